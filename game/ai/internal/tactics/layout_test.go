package tactics

import (
	"testing"

	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// mounting gives a ship 2d6 guns of one range.
func mounting(reach int, mounts ...rules.Mount) func(*rules.ShipSpec) {
	return func(s *rules.ShipSpec) {
		s.Hull.Batteries = nil
		for _, mount := range mounts {
			s.Hull.Batteries = append(s.Hull.Batteries, rules.Battery{Weapon: &rules.Weapon{Range: reach, Dice: dice.D(2, 6)}, Mount: mount})
		}
	}
}

func TestALayoutIsKnownByItsFigures(t *testing.T) {
	const fore, port, starboard = rules.MountFore, rules.MountPort, rules.MountStarboard
	for name, c := range map[string]struct {
		guns func(*rules.ShipSpec)
		want layout
	}{
		"only forward":     {mounting(4, fore, fore), layout{hex.Fore, true, true, 40}},
		"only to port":     {mounting(6, port), layout{hex.Port, true, true, 60}},
		"mostly forward":   {mounting(10, fore, fore, port, starboard), layout{hex.Fore, true, false, 100}},
		"on both beams":    {mounting(6, port, starboard), layout{hex.Port, false, false, 60}},
		"covered astern":   {mounting(10, fore, fore, rules.MountAllRound), layout{hex.Fore, false, false, 100}},
		"with none at all": {mounting(6), layout{}},
	} {
		ship := rules.ShipSpec{Hull: rules.Hull{Class: 4}}
		c.guns(&ship)
		want(t, layoutOf(&ship.Hull), c.want, "the layout of guns %s", name)
	}
}

func TestNoStandardWarshipHasAnUnusualLayout(t *testing.T) {
	for _, faction := range maps.Factions() {
		for _, ship := range faction.Warships {
			if l := layoutOf(&ship.Hull); l.lopsided || l.lingers() || l.haste() != 100 {
				t.Errorf("the %s %s has %+v", faction.Name, ship.Hull.Name, l)
			}
		}
	}
}

// prospect is what our ship makes of ending its move at the centre with a facing.
func (m *meeting) prospect(facing hex.Facing) int {
	c, _, _ := m.look()
	return c.prospects(c.survey(m.ship), &rules.Route{To: centre, Facing: facing})
}

func TestAShipWithGunsInOneArcTurnsThatArcToItsQuarry(t *testing.T) {
	anchored := func(s *rules.ShipSpec) { s.At, s.Hull.Speed = east(4), 0 }
	for mount, arc := range map[rules.Mount]hex.Arc{rules.MountFore: hex.Fore, rules.MountPort: hex.Port, rules.MountStarboard: hex.Starboard} {
		m, best := arranged(t, mounting(6, mount, mount), anchored), hex.Facing(0)
		for facing := range hex.Facings {
			if m.prospect(facing) > m.prospect(best) {
				best = facing
			}
		}
		want(t, centre.ArcTo(best, east(4)), arc, "the quarry's arc with guns to %v", mount)
	}
}

func TestLongGunsInReachAskForNoMoreSpeed(t *testing.T) {
	for reach, flanks := range map[int]bool{6: true, 14: false} {
		m := arranged(t, mounting(reach, rules.MountDorsal), at(east(12)))
		c, _, _ := m.look()
		action, _ := c.engineer(c.survey(m.ship), &rules.Route{To: east(3), Facing: hex.East})
		want(t, action == rules.EngFlank, flanks, "flank speed with range %d", reach)
	}
}

func TestShortGunsMindDistanceMore(t *testing.T) {
	cost := func(reach int) int {
		guns := mounting(reach, rules.MountDorsal)
		return arranged(t, guns, at(east(12))).prospect(hex.East) - arranged(t, guns, at(east(16))).prospect(hex.East)
	}
	if short, usual := cost(1), cost(6); short <= usual {
		t.Errorf("four hexes cost a short gun %d and a cannon %d", short, usual)
	}
}
