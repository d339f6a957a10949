package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

const horizon = 24 // the farthest that one ship's place bears on another's

// A bearing is how one hex lies from another.
type bearing struct {
	distance uint8
	lanes    uint8                // the headings on which a point-blank salvo would find it
	arcs     [hex.Facings]hex.Arc // by the facing of the ship that looks
}

// back is the arc in which the far ship, with its facing, sees the near one.
func (b *bearing) back(facing hex.Facing) hex.Arc { return b.arcs[opposite[facing]] }

// inLane reports whether a ship with a facing could launch a point-blank salvo along the bearing.
func (b *bearing) inLane(facing hex.Facing) bool { return b.lanes&launchHeadings[facing] != 0 }

var bearings, opposite, launchHeadings = func() (all [offsets]bearing, opposite [hex.Facings]hex.Facing, headings [hex.Facings]uint8) {
	var origin hex.Hex
	for f := range hex.Facings {
		opposite[f] = f.Turn(3)
		for _, turn := range launchTurns {
			headings[f] |= 1 << f.Turn(turn)
		}
	}
	for to := range origin.Within(horizon) {
		b := &all[offset(origin, to)]
		b.distance = uint8(origin.Distance(to))
		for f := range hex.Facings {
			b.arcs[f] = origin.ArcTo(f, to)
			if passes(origin, f, pointBlank, to) {
				b.lanes |= 1 << f
			}
		}
	}
	return all, opposite, headings
}()

// arcTo is [hex.Hex.ArcTo], looked up where it can be.
func arcTo(from hex.Hex, facing hex.Facing, to hex.Hex, distance int) hex.Arc {
	if distance > horizon {
		return from.ArcTo(facing, to)
	}
	return bearings[offset(from, to)].arcs[facing]
}

const offsets = (2*horizon + 1) * (2*horizon + 1)

// offset numbers the ways that one hex can lie from another within the horizon.
func offset(from, to hex.Hex) int {
	return (to.R-from.R+horizon)*(2*horizon+1) + to.Q - from.Q + horizon
}

// passes reports whether a straight run comes next to a hex.
func passes(from hex.Hex, heading hex.Facing, run int, h hex.Hex) bool {
	step, q, r := hex.Hex{}.Step(heading), h.Q-from.Q, h.R-from.R
	if aside := q*step.R - r*step.Q; aside < -1 || aside > 1 {
		return false
	}
	d := from.Distance(h)
	for n := max(d-1, 1); n <= min(d+1, run); n++ {
		if from.Ahead(heading, n).Distance(h) <= 1 {
			return true
		}
	}
	return false
}

// onward returns the hex some way straight ahead, or the last before an edge or a planet.
func onward(board *rules.Board, from hex.Hex, facing hex.Facing, run int) hex.Hex {
	for range run {
		next := from.Step(facing)
		if !board.Contains(next) || board.At(next) == rules.Planet {
			break
		}
		from = next
	}
	return from
}
