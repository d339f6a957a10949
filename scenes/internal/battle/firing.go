package battle

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// firing is the choice of targets in Gunnery.
type firing struct {
	*Screen
	ship    *rules.Ship
	atWill  []rules.Command // what Space adds
	cards   map[rules.Unit]ui.Card
	actions []table.Action
}

func newFiring(s *Screen) *firing {
	g := &firing{Screen: s, ship: s.View.ShipOf(s.selected), atWill: ai.SuggestVolley(s.View), cards: map[rules.Unit]ui.Card{}}
	g.atWill = slices.DeleteFunc(g.atWill, func(c rules.Command) bool {
		aim, aims := c.(rules.Aim)
		launch, launches := c.(rules.Torpedoes)
		return aims && (s.Handed(aim.Ship.Unit()) || s.charges(aim.Ship)) || launches && s.Handed(launch.Ship.Unit())
	})
	g.actions = []table.Action{g.targetMenu(), g.systemMenu()}
	if g.mayCharge() {
		g.actions = append(g.actions, g.chargeSwitch())
	}
	if g.ship.Hull.Tubes > 0 {
		g.actions = append(g.actions, g.torpedoMenu())
	}
	if g.ship.Hull.Shuttles() > 0 {
		g.actions = append(g.actions, s.raidMenu(g.ship))
	}
	if len(g.atWill) > 0 {
		hold := s.Command("Hold", ui.Press(ebiten.KeyH), rules.Done{})
		hold.Tip.Note = "Fire only what you have aimed, and hold the rest."
		g.actions = append(g.actions, hold)
	}
	return g
}

func (s *Screen) hasAimed(u rules.Unit) bool {
	ship := s.View.ShipOf(u)
	return ship != nil && ship.Aimed() != 0
}

// yetToAim reports whether a ship's guns have a target in their sights, and none is aimed.
func (s *Screen) yetToAim(u rules.Unit) bool {
	_, could := ai.SuggestFire(s.View, s.View.ShipOf(u)).(rules.Aim)
	return could && !s.hasAimed(u) && !s.charges(rules.ShipID(u.Index))
}

func (g *firing) bar() table.Bar {
	bar := table.Bar{
		Say:     "Aim the guns of " + g.ship.Spec.Name + ".",
		How:     "Click a target. Right-click it to take one battery off.",
		Actions: g.actions,
		Accept:  g.Command("Open fire", ui.KeySpace, rules.Done{}),
	}
	aimed := false
	for ship := range g.View.ShipsOf(g.Seat) {
		aimed = aimed || ship.Aimed() != 0
	}
	if g.charges(g.ship.ID) {
		bar.Say, bar.How = g.ship.Spec.Name+" holds its fire, to charge its guns for next round.", ""
	}
	switch {
	case len(g.atWill) > 0:
		bar.Accept.Label, bar.Accept.Do = "Fire at will", g.fireAtWill
		bar.Accept.Tip.Note = "Every idle weapon takes its best target, as the broken lines show."
	case g.charges(g.ship.ID) && !aimed:
		bar.Accept.Label = "Hold fire"
	case !aimed:
		bar.Say, bar.How, bar.Accept.Label = "No enemy is in your sights.", "", "Hold fire"
	}
	return bar
}

func (g *firing) fireAtWill() {
	for _, c := range g.atWill {
		g.Do(c)
	}
	g.Then(func() rules.Command {
		if g.View.Next().Question != rules.AskTargets {
			return nil
		}
		return rules.Done{}
	})
}

func (g *firing) card(target rules.Unit) ui.Card {
	card, known := g.cards[target]
	if !known {
		if batteries, err := g.View.Allocate(g.ship, target); err != nil {
			card = refusalCard(g.name(target), err)
		} else {
			card = g.volleyCard("Fire on "+g.name(target), g.ship, target, batteries)
		}
		g.cards[target] = card
	}
	return card
}

func (g *firing) targetMenu() table.Action {
	a := table.Action{Button: ui.Button{Label: "Target", Key: ui.Press(ebiten.KeyG), Why: "No enemy is in its sights."}}
	for target := range g.View.Targets(g.Seat) {
		batteries, err := g.View.Allocate(g.ship, target)
		if err != nil {
			continue
		}
		item := g.Command(g.name(target), ui.Shortcut{}, rules.Aim{Ship: g.ship.ID, Target: target, Batteries: batteries})
		item.Tip, item.On = g.card(target), g.ship.AimedAt(target) != 0
		item.Figure, item.Detail = item.Tip.Figure, fmt.Sprintf("%s at %d VU", words.Count(batteries.Count(), "battery"), g.ship.At.Distance(g.at(target)))
		item.Preview = g.previewing(func(p *board.Painter) { p.Sight(target, ui.Gold) })
		a.Menu, a.Why = append(a.Menu, item), ""
	}
	return a
}

func (g *firing) paint(p *board.Painter) ui.Card {
	for _, c := range g.atWill {
		switch c := c.(type) {
		case rules.Aim:
			p.Dashes(p.Point(g.at(c.Ship.Unit())), p.Point(g.at(c.Target)), 1.3, 3, 6, ui.Fade(ui.Gold, 0.55))
		case rules.Torpedoes:
			from := g.at(c.Ship.Unit())
			p.Dashes(p.Point(from), p.Point(from.Ahead(c.Heading, 4)), 1.3, 3, 6, ui.Fade(ui.Bad, 0.8))
			p.Chevron(p.Point(from.Ahead(c.Heading, 4)), board.Angle(c.Heading), 9, ui.Fade(ui.Bad, 0.8))
		}
	}
	for target := range g.View.Targets(g.Seat) {
		if _, err := g.View.Allocate(g.ship, target); err == nil {
			p.Sight(target, ui.Bad)
		}
		for ship := range g.View.ShipsOf(g.Seat) {
			if ship.AimedAt(target) != 0 {
				from, to := p.Point(ship.At), p.Point(g.at(target))
				p.Line(from, to, 1.8, ui.Gold)
				p.Tag(from.Toward(to, 0.5), g.volleyTag(ship, target), ui.Gold)
			}
		}
	}
	if target := g.enemyUnder(); target != (rules.Unit{}) {
		return g.card(target)
	}
	return ui.Card{}
}

func (g *firing) click() bool {
	target := g.enemyUnder()
	batteries, err := g.View.Allocate(g.ship, target)
	if err == rules.ErrAimedElsewhere || err == rules.ErrHalfGuns {
		return g.retarget(target)
	}
	return err == nil && g.Do(rules.Aim{Ship: g.ship.ID, Target: target, Batteries: batteries})
}

// retarget takes all of the ship's batteries off their targets, and aims at another.
func (g *firing) retarget(target rules.Unit) bool {
	id := g.ship.ID
	for _, old := range g.ship.Aims {
		g.Do(rules.Aim{Ship: id, Target: old})
	}
	g.Then(func() rules.Command {
		batteries, _ := g.View.Allocate(&g.View.Ships[id], target)
		return rules.Aim{Ship: id, Target: target, Batteries: batteries}
	})
	return true
}

// back takes the last battery off the target under the pointer.
func (g *firing) back() bool {
	target := g.enemyUnder()
	aimed := g.ship.AimedAt(target)
	if target == (rules.Unit{}) || aimed == 0 {
		return false
	}
	return g.Do(rules.Aim{Ship: g.ship.ID, Target: target, Batteries: aimed &^ (1 << (bits.Len8(uint8(aimed)) - 1))})
}
