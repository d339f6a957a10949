package sprites_test

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"voidwake/sprites"
)

// oneOfEach draws a sample from every function of the package.
func oneOfEach(size int) map[string]*image.RGBA {
	pictures := map[string]*image.RGBA{
		"Ship":    sprites.Ship(sprites.ShipLook{Faction: "veil", Class: 7, Colour: blue, Damage: sprites.Crippled}, size),
		"Wreck":   sprites.Ship(sprites.ShipLook{Faction: "brood", Class: 5, Damage: sprites.Wrecked}, size),
		"Craft":   sprites.Craft(sprites.CraftLook{Faction: "reaver", Colour: orange}, size),
		"Torpedo": sprites.Torpedo(orange, size),
		"Mines":   sprites.Mines(30, size),
		"Stars":   sprites.Stars(1, size, 1),
		"Emblem":  sprites.Emblem(-1, blue, size),
		"Glow":    sprites.Glow(size),
		"Face":    sprites.Face(sprites.FaceLook{Name: "Vex", Faction: "reaver"}, size),
		"Icon":    sprites.Icon(size),
	}
	for name, sprite := range seeded {
		pictures[name] = sprite(1, size)
	}
	return pictures
}

func TestAnySizeGivesTheSamePremultipliedSquareEveryTime(t *testing.T) {
	for _, size := range []int{-1, 0, 1, 2, 7, 33, 257} {
		again := oneOfEach(size)
		for name, img := range oneOfEach(size) {
			if side := max(size, 1); img.Rect != image.Rect(0, 0, side, side) {
				t.Errorf("%s at size %d has bounds %v", name, size, img.Rect)
			}
			if !bytes.Equal(img.Pix, again[name].Pix) {
				t.Errorf("%s at size %d differs from one call to the next", name, size)
			}
			if n := count(img, func(x, y int) bool { c := img.RGBAAt(x, y); return max(c.R, c.G, c.B) > c.A }); n > 0 {
				t.Errorf("%s at size %d has %d pixels that are not premultiplied", name, size, n)
			}
		}
	}
}

func TestOnlyTilesReachTheEdge(t *testing.T) {
	for name, img := range oneOfEach(128) {
		if name != "Stars" && name != "Face" {
			wantUnclipped(t, name, img)
		}
	}
}

func TestEachSideHasItsOwnEmblem(t *testing.T) {
	pictures := map[string]*image.RGBA{}
	for side := range 4 {
		pictures[fmt.Sprint("side ", side)] = sprites.Emblem(side, blue, 16)
	}
	wantDistinctOutlines(t, pictures)
}
