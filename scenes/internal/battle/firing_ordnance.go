package battle

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

func (g *firing) torpedoMenu() table.Action {
	a := table.Action{Button: ui.Button{Label: "Torpedoes", Key: ui.Press(ebiten.KeyT)}}
	a.Refuse(g.ship.CanLaunch())
	for i, label := range [...]string{"To port", "Dead ahead", "To starboard"} {
		salvo := g.View.SalvoFrom(g.ship, g.ship.Facing.Turn(1-i))
		item := g.Command(label, ui.Shortcut{}, rules.Torpedoes{Ship: g.ship.ID, Heading: salvo.Facing})
		g.describeSalvo(&item, salvo)
		a.Menu = append(a.Menu, item)
	}
	return a
}

// describeSalvo gives a menu item the odds and the track of a salvo that it would launch.
func (s *Screen) describeSalvo(item *table.Action, salvo rules.Salvo) {
	item.Tip = table.TestCard("Torpedoes", salvo.Test())
	item.Detail = "No ship is in its way now."
	item.Preview = s.previewing(func(p *board.Painter) { paintTrack(p, &s.View.State, &salvo) })
	if victim, run, soon := s.View.FirstInTheWay(&salvo); victim != nil {
		item.Figure = table.Chance(salvo.Test())
		arrived := salvo
		arrived.At = salvo.At.Ahead(salvo.Facing, run)
		item.Tip.Note = "After turrets: " + s.salvoWarning(&arrived, victim) + "."
		if item.Detail = "Reaches " + victim.Spec.Name + " this round."; !soon {
			item.Detail = "Reaches " + victim.Spec.Name + " next round, if it stays."
		}
	}
}

func (s *Screen) raidMenu(ship *rules.Ship) table.Action {
	a := table.Action{Button: ui.Button{Label: "Raid", Key: ui.Press(ebiten.KeyR), Why: s.effect(dice.ForShuttles) + " None is that near."}}
	for enemy := range s.View.EnemiesOf(ship.Side) {
		raid := rules.Raid{Ship: ship.ID, Target: enemy.ID}
		if err := s.View.Check(raid); err != nil {
			if err != rules.ErrOutOfRange && a.Menu == nil {
				a.Refuse(err)
			}
			continue
		}
		item := s.Command(enemy.Spec.Name, ui.Shortcut{}, raid)
		item.Figure, item.Detail = words.Percent(s.View.RaidOdds(ship, enemy).AtLeast(1)), s.effect(dice.ForRaid)
		item.Tip = table.TestCard("Shuttles get through", s.View.ShuttleTest(ship, enemy))
		item.Tip.Note = fmt.Sprintf("Then Command %s against %s, in the Flight phase.", boardersCommand(ship), boardersCommand(enemy))
		a.Menu, a.Why = append(a.Menu, item), ""
	}
	return a
}
