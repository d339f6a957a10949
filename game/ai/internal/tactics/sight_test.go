package tactics

import (
	"math/rand/v2"
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
)

func TestSightLinesAreThoseOfTheRules(t *testing.T) {
	for seed := range uint64(20) {
		source := rand.New(rand.NewPCG(seed, 0))
		board := &rules.Board{Columns: 1 + source.IntN(14), Rows: 1 + source.IntN(14)}
		for range board.Columns * board.Rows {
			board.Terrain = append(board.Terrain, rules.Terrain(max(source.IntN(16)-10, 0)))
		}
		var lines sightLines
		lines.use(board)
		for i := range len(board.Terrain) * len(board.Terrain) {
			at := func(cell int) hex.Hex { return hex.At(cell%board.Columns, cell/board.Columns) }
			from, to := at(i/len(board.Terrain)), at(i%len(board.Terrain))
			b, clouded := lines.between(from, to, horizon)
			if open, exact := board.Sight(from, to); open != (b != nil) || clouded != exact {
				t.Fatalf("seed %d, %v to %v: open %t and clouded %t, and the rules give %t and %t", seed, from, to, b != nil, clouded, open, exact)
			}
		}
	}
}
