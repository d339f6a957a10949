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

// grappling is the choice that follows a move that ends next to an enemy.
type grappling struct {
	*Screen
	passive
	targets []*rules.Ship
	cards   []ui.Card
}

func newGrappling(s *Screen) *grappling {
	const roundsShown = 3
	g, ship := &grappling{Screen: s}, s.View.ShipOf(s.selected)
	for enemy := range s.View.EnemiesOf(s.Seat) {
		if s.View.CanGrapple(ship, enemy.ID) != nil {
			continue
		}
		card := table.TestCard("Grapple "+enemy.Spec.Name, s.View.Next().Test)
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
		g.targets, g.cards = append(g.targets, enemy), append(g.cards, card)
	}
	return g
}

func (g *grappling) bar() table.Bar {
	bar := table.Bar{Say: g.name(g.selected) + " is alongside an enemy. Board it?", Accept: g.Command("Keep clear", ui.KeySpace, rules.Done{})}
	for i, enemy := range g.targets {
		a := g.Command(fmt.Sprintf("Grapple %.20s", enemy.Spec.Name), ui.Press(ebiten.KeyDigit1+ebiten.Key(i)), rules.Grapple{Target: enemy.ID})
		a.Tip = g.cards[i]
		bar.Actions = append(bar.Actions, a)
	}
	return bar
}

func (g *grappling) paint(p *board.Painter) ui.Card {
	card := g.cards[0]
	for i, enemy := range g.targets {
		if p.Sight(enemy.Unit(), ui.Bad); enemy.Unit() == g.enemyUnder() {
			card = g.cards[i]
		}
	}
	return card
}

func (g *grappling) click() bool {
	enemy := g.View.ShipOf(g.enemyUnder())
	return enemy != nil && g.Do(rules.Grapple{Target: enemy.ID})
}
