package board

import (
	"math"
	"strings"
	"testing"

	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// Labels keep off a ship's hex, so that is where its paint has to be.
func TestEveryHullFillsItsHexAndStaysInIt(t *testing.T) {
	const pixels, solid = 160, 200
	seen := map[sprites.ShipLook]bool{}
	for _, s := range maps.BuiltIn() {
		for _, faction := range maps.Factions() {
			for i := range s.Setup.Ships {
				seen[art.HullLook(&s.Setup.Ships[i].Hull, faction.ID, 0)] = true
			}
		}
	}
	for look := range seen {
		picture, farthest := sprites.Ship(look, pixels), 0.0
		for i := range pixels * pixels {
			if picture.Pix[4*i+3] >= solid {
				farthest = max(farthest, math.Hypot(float64(i%pixels-pixels/2), float64(i/pixels-pixels/2)))
			}
		}
		if reach := farthest / pixels * fit(look, widestBeam); reach > hullRoom || reach < 0.3 {
			t.Errorf("%+v reaches %.2f hexes from its middle", look, reach)
		}
	}
}

func TestAPrizeKeepsItsHullAndTakesItsCaptorsColour(t *testing.T) {
	for _, s := range maps.BuiltIn() {
		state := &rules.NewBattle(&s.Setup, nil).State
		for ship := range state.Fleet() {
			want := art.ShipLook(state, ship)
			ship.Side, ship.Prize = (ship.Side+1)%rules.SideID(len(state.Sides)), true
			if want.Colour = ui.SideColour(ship.Side); art.ShipLook(state, ship) != want {
				t.Errorf("%s as a prize looks %+v", ship.Spec.Name, art.ShipLook(state, ship))
			}
		}
	}
}

func TestAShipIsDrawnAsItsOwnFactionsHullInAnyFleet(t *testing.T) {
	s, err := maps.Read("mixed.toml", strings.NewReader(`format = 1
name = "Mixed"
board = { size = [10, 10] }
side = [
  { id = "ours", faction = "concord", ship = [{ name = "Prize", hull = "frigate", faction = "veil", at = [1, 1], facing = "e" }] },
  { id = "theirs", faction = "reaver", ship = [{ name = "Foe", hull = "frigate", at = [8, 8], facing = "w" }] },
]`))
	if err != nil {
		t.Fatal(err)
	}
	state := &rules.NewBattle(&s.Setup, nil).State
	if look := art.ShipLook(state, &state.Ships[0]); look.Faction != "veil" {
		t.Errorf("it is drawn as %s", look.Faction)
	}
}
