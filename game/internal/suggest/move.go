package suggest

import (
	"slices"

	"voidwake/rules"
)

// Move holds a ship's or contact's course, as nearly as is safe now and leaves room to turn next round.
func Move(v *rules.View, mover rules.Unit) rules.Route {
	const roomToTurn = 4
	piece, _ := v.Piece(mover)
	ideal := piece.At.Ahead(piece.Facing, v.HelmOf(mover).Most)
	cost := func(r rules.Route) int {
		n := Danger(r) + Torpedoed(&v.State, mover, &r) + r.To.Distance(ideal) + 2*r.Facing.TurnsTo(piece.Facing)
		for ahead := 1; ahead <= roomToTurn; ahead++ {
			if h := r.To.Ahead(r.Facing, ahead); !v.Board.Contains(h) || v.Board.At(h) == rules.Planet || v.TerrainAt(h).Harmful() {
				return n + 5*(roomToTurn+1-ahead)
			}
		}
		return n
	}
	return slices.MinFunc(v.Routes(nil, mover), func(a, b rules.Route) int { return cost(a) - cost(b) })
}

// Danger outweighs any other cost of a route.
func Danger(r rules.Route) int {
	const hazard, withdrawal = 1000, 1_000_000
	if r.Leaves {
		return withdrawal
	}
	return hazard * int(r.Hazards)
}
