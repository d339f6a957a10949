package battle

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/house"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// charges reports whether the player has kept a ship's guns out of Fire at will this round (GUN-9).
func (s *Screen) charges(id rules.ShipID) bool {
	return s.chargingIn[id] == s.View.Round && s.View.Ships[id].Aimed() == 0
}

// mayCharge reports whether the selected ship has a shot to give up, and something to gain by that.
func (g *firing) mayCharge() bool {
	enemy, _ := g.mainTarget()
	return g.View.Terms.House.Of(house.ChargeDamage) > 0 && (enemy != nil || g.charges(g.ship.ID))
}

func (g *firing) chargeSwitch() table.Action {
	id, on := g.ship.ID, g.charges(g.ship.ID)
	a := table.Action{Button: ui.Button{Label: "Charge", Key: ui.Press(ebiten.KeyC), On: on}}
	a.Tip.Note = "Keep this ship's guns out of Fire at will. " + g.effect(dice.Charged)
	if g.ship.Aimed() != 0 {
		a.Why = "Its guns are aimed already."
	}
	a.Do = func() {
		if g.chargingIn[id] = g.View.Round; on {
			delete(g.chargingIn, id)
		}
		g.choose(g.selected)
	}
	return a
}
