package sprites_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"testing"

	"voidwake/sprites"
)

var (
	factions = []string{"concord", "reaver", "veil", "brood"}
	forms    = []string{
		"patrol-fighter", "starfighter", "scout", "corvette", "frigate", "transport",
		"destroyer", "cruiser", "carrier", "battleship", "dreadnought", "station",
	}
)

// everyShip has each faction's forms at the largest class, so that size tells none apart.
func everyShip() map[string]sprites.ShipLook {
	looks := map[string]sprites.ShipLook{}
	for _, faction := range factions {
		for _, form := range forms {
			looks[faction+" "+form] = sprites.ShipLook{Faction: faction, Form: form, Class: 8, Colour: blue}
		}
	}
	return looks
}

func TestEveryShipHasItsOwnOutline(t *testing.T) {
	pictures := map[string]*image.RGBA{}
	for name, look := range everyShip() {
		pictures[name] = sprites.Ship(look, 96)
	}
	wantDistinctOutlines(t, pictures)
}

func TestEveryShipShowsItsSide(t *testing.T) {
	for name, look := range everyShip() {
		ours := sprites.Ship(look, 80)
		look.Colour = orange
		if share := changed(ours, sprites.Ship(look, 80)); share < 0.12 {
			t.Errorf("only %.0f%% of the %s is in its side's colour", 100*share, name)
		}
	}
}

func TestEachDegreeOfDamageShowsAndFitsTheSquare(t *testing.T) {
	for name, look := range everyShip() {
		var before *image.RGBA
		for look.Damage = sprites.Intact; look.Damage <= sprites.Wrecked; look.Damage++ {
			name, after := fmt.Sprintf("%s at damage %d", name, look.Damage), sprites.Ship(look, 120)
			wantUnclipped(t, name, after)
			if before != nil && changed(before, after) < 0.05 {
				t.Errorf("%s looks as it did before", name)
			}
			before = after
		}
	}
}

func TestAWreckIsDark(t *testing.T) {
	for name, look := range everyShip() {
		look.Damage = sprites.Wrecked
		img := sprites.Ship(look, 80)
		if n := count(img, func(x, y int) bool { return img.RGBAAt(x, y).B > 190 }); n > 0 {
			t.Errorf("the wrecked %s has %d bright pixels", name, n)
		}
	}
}

func TestLengthFollowsClass(t *testing.T) {
	const hex = 100
	promised := map[int]float64{1: 0.6, 3: 1.05, 6: 1.65}
	for _, faction := range factions {
		shorter := 0.0
		for class := 1; class <= 8; class++ {
			length := float64(extent(sprites.Ship(sprites.ShipLook{Faction: faction, Class: class, Colour: blue}, 2.4*hex)).Dx()) / hex
			if length <= shorter {
				t.Errorf("%s class %d is no longer than class %d", faction, class, class-1)
			}
			if want, ok := promised[class]; ok && math.Abs(length/want-1) > 0.12 {
				t.Errorf("%s class %d is %.2f hexes long, want about %.2f", faction, class, length, want)
			}
			shorter = length
		}
	}
}

func TestUnknownLooksFallBack(t *testing.T) {
	for name, pair := range map[string][2]sprites.ShipLook{
		"faction":    {{Faction: "pirate", Class: 4}, {Faction: "concord", Class: 4}},
		"form":       {{Form: "barge", Class: 6}, {Form: "cruiser", Class: 6}},
		"low class":  {{Class: -3}, {Class: 1}},
		"high class": {{Class: 99}, {Class: 8}},
	} {
		if !bytes.Equal(sprites.Ship(pair[0], 64).Pix, sprites.Ship(pair[1], 64).Pix) {
			t.Errorf("%s: %+v is not drawn as %+v", name, pair[0], pair[1])
		}
	}
}

func BenchmarkShip(b *testing.B) {
	for _, faction := range factions {
		for _, class := range []int{6, 8} {
			b.Run(fmt.Sprintf("%s/class%d", faction, class), func(b *testing.B) {
				for b.Loop() {
					sprites.Ship(sprites.ShipLook{Faction: faction, Class: class, Colour: blue}, 220)
				}
			})
		}
	}
}
