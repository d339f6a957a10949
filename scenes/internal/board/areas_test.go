package board

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"voidwake/rules/hex"
)

func TestAClaimHasTheHexesAndBordersOfItsAreas(t *testing.T) {
	random, view := rand.New(rand.NewPCG(1, 1)), image.Rect(3, 2, 11, 9)
	anywhere := func() hex.Hex { return hex.At(random.IntN(14), random.IntN(12)) }
	for range 200 {
		c, areas := newClaim(view), []hex.Zone{
			{Bounds: hex.Area{anywhere(), anywhere()}}, {Bounds: hex.Area{anywhere(), anywhere()}},
			hex.Disc(anywhere(), 1+random.IntN(3), hex.Area{hex.At(0, 0), hex.At(13, 11)}), hex.ZoneOf([]hex.Hex{anywhere(), anywhere(), anywhere()}),
		}
		for _, a := range areas {
			c.add(a)
		}
		for row := view.Min.Y; row < view.Max.Y; row++ {
			var depth int16
			for column := view.Min.X; column < view.Max.X; column++ {
				cell, h := c.cell(column, row), hex.At(column, row)
				if depth += cell.opened; depth > 0 != slices.ContainsFunc(areas, func(a hex.Zone) bool { return a.Contains(h) }) {
					t.Fatalf("%v is %d deep in %v", h, depth, areas)
				}
				for f := range hex.Facings {
					if cell.borders>>f&1 != 0 != slices.ContainsFunc(areas, func(a hex.Zone) bool { return a.Contains(h) && !a.Contains(h.Step(f)) }) {
						t.Fatalf("%v has the borders %b in %v", h, cell.borders, areas)
					}
				}
			}
		}
	}
}
