package battle

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// deckBar offers a ship's deck actions. The default is a strike while one is ready, and then end.
// Officers stay aboard, unless the player builds a wing.
func (s *Screen) deckBar(ship *rules.Ship, end table.Action) table.Bar {
	if len(ship.Hull.Bays) == 0 {
		return ending(table.Bar{Say: ship.Spec.Name + " has no bay, but its shuttles can raid.", Actions: []table.Action{s.raidMenu(ship)}}, end)
	}
	strike, noStrike := ai.SuggestStrike(s.View, ship)
	strike.Officer = rules.NoOfficer
	guard, noGuard := ai.SuggestGuard(s.View, ship)
	build := table.Action{
		Button: ui.Button{Label: "Build a " + words.Wing(&s.View.State), Key: ui.Press(ebiten.KeyB)},
		Do:     func() { s.Open(newWingBuilder(s, ship).describe) },
	}
	_, noRoom := s.View.LaunchRoom(ship, ship.Operation)
	build.Refuse(noRoom)
	bar := table.Bar{
		Say: fmt.Sprintf("%s has %s, and room for %s this round.", ship.Spec.Name,
			words.Count(ship.DeckActions(), "deck action"), words.Count(ship.TrafficLeft(), "squadron")),
		Actions: []table.Action{
			s.launchAction(strike, noStrike, ebiten.KeyS, "No bombers or boats are ready."),
			s.launchAction(guard, noGuard, ebiten.KeyP, "No fighters are ready."),
			build, s.readyMenu(ship),
		},
	}
	if noStrike != nil {
		return ending(bar, end)
	}
	bar.Accept, bar.Actions = bar.Actions[0], append(bar.Actions[1:], end)
	bar.Accept.Label = "Launch a strike"
	return bar
}

func (s *Screen) launchAction(launch rules.Launch, err error, key ebiten.Key, noCraft string) table.Action {
	a := s.Command(words.Label(launch.Mission), ui.Press(key), launch)
	switch a.Refuse(err); err {
	case nil:
		a.Tip = s.launchCard(launch)
	case rules.ErrWrongCraft:
		a.Why = noCraft
	}
	return a
}

func (s *Screen) launchCard(launch rules.Launch) ui.Card {
	squadrons := slices.Concat(launch.Strikers, launch.Fighters)
	card := ui.Card{Title: words.Label(launch.Mission), Note: words.Squadrons(&s.View.State, squadrons) + ". " + s.effect(launch.Mission)}
	card.Warning = s.officerAtRisk(launch.Ship, launch.Officer)
	if s.View.Waves() {
		card.Rows = table.OutcomeRows("Squadrons that launch", s.View.LaunchOdds(launch), ui.Good)
	}
	return card
}

func (s *Screen) readyMenu(ship *rules.Ship) table.Action {
	a := table.Action{Button: ui.Button{Label: "Ready", Key: ui.Press(ebiten.KeyR)}}
	a.Refuse(s.View.Check(rules.Ready{Ship: ship.ID, Prefer: rules.NoCraft}))
	add := func(craft rules.CraftID, label, detail string) {
		item := s.Command(label, ui.Shortcut{}, rules.Ready{Ship: ship.ID, Prefer: craft})
		item.Figure, item.Detail, item.Tip = table.Chance(ship.ReadyTest()), detail, table.TestCard("Readying", ship.ReadyTest())
		if a.Menu = append(a.Menu, item); item.Why == "" {
			a.Why = ""
		}
	}
	add(rules.NoCraft, "A mix", "Fill the bays from each type in turn.")
	choose := table.Action{
		Button: ui.Button{Label: "Choose squadrons"}, Figure: table.Chance(ship.ReadyTest()), Detail: "Say what goes in every place.",
		Do: func() { s.Open(newBayPlanner(s, ship).describe) },
	}
	if choose.Refuse(s.canChooseSquadrons(ship)); choose.Why == "" {
		a.Why = ""
	}
	a.Menu = append(a.Menu, choose)
	var listed []rules.CraftID
	for id := range s.View.SquadronsOf(ship, rules.SquadronStowed) {
		if craft := s.View.Squadrons[id].Craft; !slices.Contains(listed, craft) {
			listed = append(listed, craft)
			add(craft, s.View.CraftOf(id).Name, words.Label(s.View.CraftOf(id).Role)+"s first, in place of others if need be.")
		}
	}
	return a
}
