package suggest

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// Move holds a ship's or contact's course, as nearly as is safe now and leaves room to turn next round.
func Move(v *rules.View, mover rules.Unit) rules.Route {
	const roomToTurn = 4
	piece, _ := v.Piece(mover)
	ideal := piece.At.Ahead(piece.Facing, v.HelmOf(mover).Most)
	cost := func(r rules.Route) int {
		n := Danger(r) + torpedoed(v, mover, r.To) + r.To.Distance(ideal) + 2*r.Facing.TurnsTo(piece.Facing)
		for ahead := 1; ahead <= roomToTurn; ahead++ {
			if h := r.To.Ahead(r.Facing, ahead); !v.Board.Contains(h) || v.Board.At(h) == rules.Planet || v.TerrainAt(h).Harmful() {
				return n + 5*(roomToTurn+1-ahead)
			}
		}
		return n
	}
	return slices.MinFunc(v.Routes(nil, mover), func(a, b rules.Route) int { return cost(a) - cost(b) })
}

// torpedoed is the cost of ending a move in the track of a salvo.
func torpedoed(v *rules.View, mover rules.Unit, at hex.Hex) int {
	const cost = 1500 // worse than one hazard
	if ship := v.ShipOf(mover); ship != nil {
		moved := *ship
		moved.At = at
		if _, hit := v.SalvoAgainst(&moved); hit {
			return cost
		}
	}
	return 0
}

// Danger outweighs any other cost of a route.
func Danger(r rules.Route) int {
	const hazard, withdrawal = 1000, 1_000_000
	if r.Leaves {
		return withdrawal
	}
	return hazard * int(r.Hazards)
}
