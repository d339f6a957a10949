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

var bearings, opposite, launchHeadings = func() (all [(2*horizon + 1) * (2*horizon + 1)]bearing, opposite [hex.Facings]hex.Facing, headings [hex.Facings]uint8) {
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

func offset(from, to hex.Hex) int {
	return (to.R-from.R+horizon)*(2*horizon+1) + to.Q - from.Q + horizon
}

// passes reports whether a straight run comes next to a hex.
func passes(from hex.Hex, heading hex.Facing, run int, h hex.Hex) bool {
	d := from.Distance(h)
	for n := max(d-1, 1); n <= min(d+1, run); n++ {
		if from.Ahead(heading, n).Distance(h) <= 1 {
			return true
		}
	}
	return false
}

// sightLines remembers lines of fire, since every route asks for much the same ones.
type sightLines struct {
	board *rules.Board
	known [1 << 13]uint32 // a line's key, and then whether it is open and whether clouded
}

func (l *sightLines) use(board *rules.Board) {
	if l.board != board {
		*l = sightLines{board: board}
	}
}

// between returns how a hex lies from one on the board, or nil if there is no line of fire within reach.
func (l *sightLines) between(from, to hex.Hex, reach int) (b *bearing, clouded bool) {
	if from.Distance(to) > reach {
		return nil, false
	}
	const isOpen, isClouded = 2, 1
	column, row := from.Offset()
	way := offset(from, to)
	key := uint32(row<<20 | column<<12 | way)
	slot := &l.known[key*0x9e3779b1>>19]
	if *slot>>2 != key {
		*slot = key << 2
		if open, clouded := l.board.Sight(from, to); clouded {
			*slot |= isOpen | isClouded
		} else if open {
			*slot |= isOpen
		}
	}
	if *slot&isOpen == 0 {
		return nil, false
	}
	return &bearings[way], *slot&isClouded != 0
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
