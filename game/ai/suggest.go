package ai

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// SuggestMove returns the move that holds a ship's or contact's course: straight on at full speed, or
// as near to that as is safe now and leaves room to turn next round.
func SuggestMove(v *rules.View, mover rules.Unit) rules.Route {
	const roomToTurn = 4
	piece, _ := v.Piece(mover)
	ideal := piece.At.Ahead(piece.Facing, v.HelmOf(mover).Most)
	cost := func(r rules.Route) int {
		n := danger(r) + torpedoed(v, mover, r.To) + r.To.Distance(ideal) + 2*r.Facing.TurnsTo(piece.Facing)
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

// danger outweighs any other cost of a route.
func danger(r rules.Route) int {
	const hazard, withdrawal = 1000, 1_000_000
	if r.Leaves {
		return withdrawal
	}
	return hazard * int(r.Hazards)
}

// SuggestAnswer returns the sensible reply to a question that interrupts play, and otherwise Done.
func SuggestAnswer(v *rules.View) rules.Command {
	switch p := v.Next(); p.Question {
	case rules.AskGrapple:
		ship := v.ShipOf(p.Actor)
		for enemy := range v.EnemiesOf(p.Side) {
			if grapple := (rules.Grapple{Target: enemy.ID}); ship.Parties > enemy.Parties+1 && legal(v, grapple) {
				return grapple
			}
		}
	case rules.AskBrace:
		return rules.Answer{Yes: 2*p.Amount >= v.ShipOf(p.Actor).DamagePoints}
	case rules.AskIntercept, rules.AskStance:
		return rules.Answer{Yes: true}
	case rules.AskLosses:
		return rules.Sacrifice{Squadron: v.WingOf(p.Actor).Squadrons[0]}
	case rules.AskDive, rules.AskDeclare, rules.AskFire, rules.AskGain:
		return SuggestFlying(v)
	default:
	}
	return rules.Done{}
}
