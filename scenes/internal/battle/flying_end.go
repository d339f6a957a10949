package battle

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/ai"
	"voidwake/rules"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// endFlight returns the action that ends Flight, whose tip warns of anything that it would waste.
func (s *Screen) endFlight() table.Action {
	end := s.Command("End flight", ui.Press(ebiten.KeyD), rules.Done{})
	end.Tip = ui.Card{Note: "Attacks are made, wings fly home, and idle decks ready more squadrons.", Warning: s.leftUndone()}
	return end
}

// ending makes the end of Flight a bar's default, and says if that would waste anything.
func ending(bar table.Bar, end table.Action) table.Bar {
	if bar.Accept, bar.Warn = end, end.Tip.Warning; bar.Warn != "" {
		bar.Accept.Label += " anyway"
	}
	return bar
}

// leftUndone names the most useful thing that the side can still do in Flight, if there is one.
func (s *Screen) leftUndone() string {
	v := s.View
	for w := range v.WingsOf(s.Seat) {
		if w.CanFly() == nil {
			return s.name(w.Unit()) + " has not flown"
		}
	}
	for _, deed := range [...]struct {
		words string
		can   func(*rules.Ship) bool
	}{{"launch a strike", s.canStrike}, {"launch fighters", s.canGuard}, {"send a raid", s.canRaid}} {
		for ship := range v.ShipsOf(s.Seat) {
			if deed.can(ship) {
				return fmt.Sprintf("%.20s can still %s", ship.Spec.Name, deed.words)
			}
		}
	}
	return ""
}

// hasSortie reports whether a unit's default in Flight is to fly or launch, and not to end the phase.
func (s *Screen) hasSortie(u rules.Unit) bool {
	if ship := s.View.ShipOf(u); ship != nil {
		return s.canStrike(ship)
	}
	return s.waiting(u)
}

func (s *Screen) canStrike(ship *rules.Ship) bool {
	_, err := ai.SuggestStrike(s.View, ship)
	return err == nil
}

func (s *Screen) canGuard(ship *rules.Ship) bool {
	_, err := ai.SuggestGuard(s.View, ship)
	return err == nil
}

func (s *Screen) canRaid(ship *rules.Ship) bool {
	for enemy := range s.View.EnemiesOf(ship.Side) {
		if s.View.Check(rules.Raid{Ship: ship.ID, Target: enemy.ID}) == nil {
			return true
		}
	}
	return false
}

// officerAtRisk warns that one of a ship's officers flies with a wing, unless none does.
func (s *Screen) officerAtRisk(carrier rules.ShipID, officer int) string {
	if officer == rules.NoOfficer {
		return ""
	}
	return fmt.Sprintf("%.20s leads it, and could be lost", s.View.Ships[carrier].Spec.Officers[officer-1].Name)
}
