package sprites

import (
	"math"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// Globe is one [Planet], drawn over a round cluster of planet hexes.
type Globe struct {
	Centre hex.Hex
	Radius int
}

// Size returns the side of the globe's square, in hex-widths.
func (g Globe) Size() float64 { return (float64(g.Radius)*math.Sqrt(3) + 1.05) / 0.9 }

// Globes covers a board's planet hexes with globes, the largest that fit first.
func Globes(board *rules.Board) []Globe {
	const widest = 4
	var globes []Globe
	covered := map[hex.Hex]bool{}
	for radius := widest; radius >= 0; radius-- {
		for i, terrain := range board.Terrain {
			centre := hex.At(i%board.Columns, i/board.Columns)
			fits := terrain == rules.Planet
			for h := range centre.Within(radius) {
				if fits = fits && board.At(h) == rules.Planet && !covered[h]; !fits {
					break
				}
			}
			if fits {
				globes = append(globes, Globe{centre, radius})
				for h := range centre.Within(radius) {
					covered[h] = true
				}
			}
		}
	}
	return globes
}
