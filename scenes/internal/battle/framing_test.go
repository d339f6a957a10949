package battle

import (
	"testing"

	"voidwake/maps"
	"voidwake/rules"
)

func TestNoEventOfAHiddenShipMovesTheCameraOrLeavesARemark(t *testing.T) {
	s, err := maps.Load("ghosts")
	if err != nil {
		t.Fatal(err)
	}
	battle, hidden := rules.NewBattle(&s.Setup, nil), 0
	for _, ship := range battle.Ships {
		if ship.Status != rules.ShipHidden {
			continue
		}
		hidden++
		for side := rules.NoSide; int(side) < len(battle.Sides); side++ {
			state := &battle.ViewFor(side).State
			for _, kind := range []rules.EventKind{rules.EventRolled, rules.EventHealed, rules.EventWithdrew, rules.EventDestroyed} {
				e := &rules.Event{Kind: kind, Side: ship.Side, Actor: ship.Unit(), Target: ship.Unit(), At: ship.At}
				if _, placed := sceneOf(state, e); placed || len(eventSubject(state, e, beatOf(state, e)).Hexes) > 0 {
					t.Errorf("side %d is shown where %s is %v", side, ship.Spec.Name, kind)
				}
			}
		}
	}
	if hidden == 0 {
		t.Error("no ship is hidden")
	}
}
