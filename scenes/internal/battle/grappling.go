package battle

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// grappling is the choice that follows a move that ends next to an enemy, unless it came with the facing.
// The default move keeps clear without asking, except of a ship that an objective wants captured.
type grappling struct {
	*Screen
	passive
	holds []hold
}

// A hold is an enemy that a ship could grapple.
type hold struct {
	enemy  *rules.Ship
	button ui.Button
}

func newGrappling(s *Screen) *grappling {
	return &grappling{Screen: s, holds: s.holdsOf(s.View.ShipOf(s.selected))}
}

func (s *Screen) holdsOf(ship *rules.Ship) (holds []hold) {
	for enemy := range s.View.EnemiesOf(ship.Side) {
		if s.View.CanGrapple(ship, enemy.ID) == nil {
			key := ui.Press(ebiten.KeyDigit1 + ebiten.Key(len(holds)))
			holds = append(holds, hold{enemy, ui.Button{Label: fmt.Sprintf("Grapple %.20s", enemy.Spec.Name), Key: key, Tip: s.grappleCard(ship, enemy)}})
		}
	}
	return holds
}

// wanted reports whether an objective of the player's team is to capture a hold's enemy.
func (s *Screen) wanted(h hold) bool {
	return slices.ContainsFunc(s.View.Terms.Objectives, func(o rules.Objective) bool {
		return o.Goal == rules.GoalCapture && !o.Sealed && !s.View.Hostile(o.Side, s.Seat) && slices.Contains(o.Ships, h.enemy.ID)
	})
}

func (s *Screen) grappleCard(ship, enemy *rules.Ship) ui.Card {
	const roundsShown = 3
	card := table.TestCard("Grapple "+enemy.Spec.Name, s.View.Leadership(ship, dice.ForGrapple))
	card.Rows = append(card.Rows, ui.Row{Label: "Parties", Value: fmt.Sprintf("%d against %d", ship.Parties, enemy.Parties), Heading: true})
	for _, led := range [...]*rules.Ship{ship, enemy} {
		if n := led.LeaderDice(); n > 0 {
			card.Rows = append(card.Rows, ui.Row{Label: led.SkillAt(rules.DutyBoarders).Of + ", of " + led.Spec.Name, Value: fmt.Sprintf("+%dd6", n)})
		}
	}
	for _, rounds := range [...]int{1, roundsShown} {
		odds := ship.CaptureOdds(enemy, rounds).AtLeast(1)
		card.Rows = append(card.Rows, ui.Row{Label: "Captured within " + words.Count(rounds, "round"), Value: words.Percent(odds)})
	}
	card.Note = s.effect(dice.ForGrapple)
	return card
}

func (g *grappling) bar() table.Bar {
	bar := table.Bar{Say: g.name(g.selected) + " is alongside an enemy. Board it?", Accept: g.Command("Keep clear", ui.KeySpace, rules.Done{})}
	for _, h := range g.holds {
		bar.Actions = append(bar.Actions, table.Action{Button: h.button, Do: func() { g.Do(rules.Grapple{Target: h.enemy.ID}) }})
	}
	return bar
}

func (g *grappling) paint(p *board.Painter) ui.Card {
	card := g.holds[0].button.Tip
	for _, h := range g.holds {
		if p.Sight(h.enemy.Unit(), ui.Bad); h.enemy.Unit() == g.enemyUnder() {
			card = h.button.Tip
		}
	}
	return card
}

func (g *grappling) click() bool {
	enemy := g.View.ShipOf(g.enemyUnder())
	return enemy != nil && g.Do(rules.Grapple{Target: enemy.ID})
}

// boardingPlan is that choice made beforehand, while the facing is picked, which saves asking.
type boardingPlan struct {
	holds  []hold
	chosen *rules.Ship // nil to keep clear
}

// switches returns a button for each hold, of which at most one is on.
func (b *boardingPlan) switches() (actions []table.Action) {
	for _, h := range b.holds {
		on := b.chosen == h.enemy
		h.button.On = on
		actions = append(actions, table.Action{Button: h.button, Do: func() {
			if b.chosen = h.enemy; on {
				b.chosen = nil
			}
		}})
	}
	return actions
}

// carryOut answers for a ship whose move has just been given. If something else comes first, such as
// a hazard on the way, the player is asked in the usual way.
func (b *boardingPlan) carryOut(t *table.Table, mover rules.Unit) {
	var answer rules.Command = rules.Done{}
	if b.chosen != nil {
		answer = rules.Grapple{Target: b.chosen.ID}
	}
	t.Then(func() rules.Command {
		if p := t.View.Next(); p.Question != rules.AskGrapple || p.Actor != mover {
			return nil
		}
		return answer
	})
}
