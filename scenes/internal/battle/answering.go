package battle

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// answering is a defender's choice, in the middle of someone else's move.
type answering struct {
	*Screen
	passive
	offer table.Bar
	card  ui.Card
}

func newAnswering(s *Screen) *answering {
	a, v, p := &answering{Screen: s}, s.View, s.View.Next()
	actor, other := s.name(p.Actor), s.name(p.Target)
	switch wing := v.WingOf(p.Actor); p.Question {
	case rules.AskBrace:
		a.card = table.TestCard("Brace "+actor, p.Test)
		a.card.Note = s.effect(dice.ForBrace)
		a.yesOrNo(braceQuestion(other, actor, p.Amount, v.ShipOf(p.Actor).DamagePoints), "Brace", "Ride it out", ui.Card{})
	case rules.AskIntercept:
		a.card = s.forecastCard("Attack "+other, wing, p.Target, v.Forecast(wing, wing.At, p.Target))
		a.yesOrNo(fmt.Sprintf("%s is passing %s. Attack it?", other, actor), "Attack", "Let it pass", ui.Card{})
	case rules.AskStance:
		a.card = s.forecastCard("If both attack", wing, p.Target, v.StanceOdds(wing, p.Target, true))
		a.yesOrNo(fmt.Sprintf("%s has met %s. Attack, or try to avoid it?", actor, other),
			"Attack", "Avoid", s.forecastCard("If you avoid and they attack", wing, p.Target, v.StanceOdds(wing, p.Target, false)))
	case rules.AskRun:
		a.card = s.forecastCard("If you roll it", wing, p.Target, v.Forecast(wing, wing.At, p.Target))
		a.yesOrNo(fmt.Sprintf("Fly %s through the flak, and pick a system to strike?", actor),
			"Fly the run", "Roll it", ui.Card{})
	case rules.AskPressOn:
		a.pressOn(wing, p.Target, p.Amount)
	default:
		a.losses(wing, p.Amount)
	}
	if wing := v.WingOf(p.Actor); wing != nil {
		a.offer.Warn = s.officerAtRisk(wing.Carrier, wing.Officer)
	}
	return a
}

func braceQuestion(attacker, ship string, threat, left int) string {
	if threat >= left {
		return fmt.Sprintf("%s could destroy %s, which has %s left. Brace?", attacker, ship, words.Count(left, "damage point"))
	}
	return fmt.Sprintf("%s could cost %s about %d of its %d damage points. Brace?", attacker, ship, threat, left)
}

func (a *answering) yesOrNo(question, yes, no string, ifNo ui.Card) {
	answers := [...]table.Action{
		a.Command(no, ui.Press(ebiten.KeyN), rules.Answer{}),
		a.Command(yes, ui.Press(ebiten.KeyY), rules.Answer{Yes: true}),
	}
	answers[0].Tip = ifNo
	standing := table.Action{Button: ui.Button{Label: "From now on", Key: ui.Press(ebiten.KeyF)}, Menu: []table.Action{
		a.Command(yes+", always", ui.Shortcut{}, rules.Answer{Yes: true, Always: true}),
		a.Command(no+", always", ui.Shortcut{}, rules.Answer{Always: true}),
	}}
	for i := range standing.Menu {
		standing.Menu[i].Detail = "You can change this under Crew, in Navigation."
	}
	if ai.SuggestAnswer(a.View) == (rules.Answer{Yes: true}) {
		answers[0], answers[1] = answers[1], answers[0]
	}
	a.offer = table.Bar{Say: question, Accept: answers[0], Actions: []table.Action{answers[1], standing}}
}

// pressOn asks the survivors of a strike, and shows their odds against the ship that they were sent at.
func (a *answering) pressOn(w *rules.Wing, quarry rules.Unit, lost int) {
	unit, left := "squadron", len(w.Squadrons)
	if a.View.Waves() {
		unit, left = "Hit", a.View.Hits(w.Unit())
	}
	if path, err := a.View.Approach(w, quarry); err == nil && quarry.Kind == rules.KindShip {
		a.card = a.forecastCard("If it attacks "+a.name(quarry), w, quarry, a.View.Forecast(w, path.From(w.At), quarry))
	}
	question := fmt.Sprintf("%s lost %s, and has %d left. Press on?", a.name(w.Unit()), words.Count(lost, unit), left)
	a.yesOrNo(question, "Press on", "Turn home", ui.Card{Note: "It gives up the attack, and flies home with any move that it has left."})
}

func (a *answering) losses(w *rules.Wing, hits int) {
	first := w.Squadrons[0]
	choose := table.Action{Button: ui.Button{Label: "Another squadron", Key: ui.Press(ebiten.KeyS)}}
	for _, id := range w.Squadrons {
		item := a.Command(a.View.CraftOf(id).Name, ui.Shortcut{}, rules.Sacrifice{Squadron: id})
		item.Detail = a.squadronWords(id)
		choose.Menu = append(choose.Menu, item)
	}
	a.offer = table.Bar{
		Say:     fmt.Sprintf("%s loses %s. Which squadron takes it?", a.name(w.Unit()), words.Count(hits, "Hit")),
		Actions: []table.Action{choose, a.Command("Escorts first, always", ui.Press(ebiten.KeyF), rules.Sacrifice{Squadron: first, Always: true})},
		Accept:  a.Command(fmt.Sprintf("%.20s", a.View.CraftOf(first).Name), ui.KeySpace, rules.Sacrifice{Squadron: first}),
	}
}

func (a *answering) bar() table.Bar { return a.offer }

func (a *answering) paint(p *board.Painter) ui.Card {
	if other := a.View.Next().Target; other != (rules.Unit{}) {
		p.Sight(other, ui.Bad)
	}
	return a.card
}
