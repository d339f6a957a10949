package tactics

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// sightLines is a board in a form that is quick to trace lines of fire and of open water over. A test
// holds it to [rules.Board.Sight].
type sightLines struct {
	board *rules.Board
	width int
	cells []cell
	rooms [][hex.Facings]uint8 // by cell: one more than [sightLines.room], or 0

	traced *[tracedLines]tracedLine
}

// A tracedLine is a line that was traced lately. There are more slots than [offsets], so its slot and the
// cell that it ends in tell which. No hex of the board is cell 0.
type tracedLine struct {
	end int32
	met murk
}

const tracedLines = 1 << 13

// A cell is a hex as a line of fire meets it.
type cell struct {
	murk murk
	open uint8 // the distance to the nearest hex with any murk, up to the horizon
}

// Murk is what a hex does to a line of fire. A line along an edge suffers what both hexes do.
type murk uint8

const (
	clouds murk = 1
	blocks murk = 2
)

var murks = [rules.Mine + 1]murk{rules.Nebula: clouds, rules.Asteroids: clouds | blocks, rules.Planet: clouds | blocks}

func (l *sightLines) use(board *rules.Board) {
	if l.board == board {
		return
	}
	const margin = 3 // a line between two hexes on the board can graze one that is off it
	width := board.Columns + margin
	cells := slices.Repeat([]cell{{open: horizon}}, (board.Rows+3)*width)
	*l = sightLines{board, width, cells, make([][hex.Facings]uint8, len(cells)), new([tracedLines]tracedLine)}
	for i, terrain := range board.Terrain {
		if m := murks[terrain]; m != 0 {
			cells[l.cell(hex.At(i%board.Columns, i/board.Columns))] = cell{murk: m}
		}
	}
	// Two sweeps find each distance, or where rows wrap round a shorter one, which does no harm.
	for i := width; i < len(cells); i++ {
		cells[i].open = min(cells[i].open, 1+min(cells[i-1].open, cells[i-width].open, cells[i-width+1].open))
	}
	for i := len(cells) - width - 1; i >= 0; i-- {
		cells[i].open = min(cells[i].open, 1+min(cells[i+1].open, cells[i+width].open, cells[i+width-1].open))
	}
}

// cell numbers the hexes so that the same step always adds the same.
func (l *sightLines) cell(h hex.Hex) int { return (h.R+1)*l.width + h.Q + 1 }

// between returns how one hex of the board lies from another, or nil if there is no line of fire within reach.
func (l *sightLines) between(from, to hex.Hex, reach int) (b *bearing, clouded bool) {
	if from.Distance(to) > reach {
		return nil, false
	}
	way, end := offset(from, to), l.cell(to)
	known := &l.traced[(end*offsets+way)&(tracedLines-1)]
	if int(known.end) != end {
		*known = tracedLine{int32(end), l.trace(l.cell(from), end, way)}
	}
	if known.met&blocks != 0 {
		return nil, false
	}
	return &bearings[way], known.met != 0
}

// trace returns what a line of fire suffers between two cells that lie one way.
func (l *sightLines) trace(start, end, way int) (met murk) {
	first, last, line := l.cells[start], l.cells[end], &crossings[way]
	if first.murk == clouds || last.murk == clouds {
		met = clouds
	}
	for i, stop := max(int(first.open)-1, 0), int(line.count)-max(int(last.open)-1, 0); i < stop; {
		c := &line.pairs[i]
		left := l.cells[start+int(c[0].r)*l.width+int(c[0].q)]
		if i += int(left.open); left.open == 0 {
			met |= left.murk & l.cells[start+int(c[1].r)*l.width+int(c[1].q)].murk
			i++
		}
	}
	return met
}

// A crossing is the hexes that a line passes through, as [hex.Hex.Between] gives them from the origin.
type crossing struct {
	count uint8
	pairs [horizon][2]struct{ q, r int8 }
}

var crossings = func() (all [offsets]crossing) {
	var origin hex.Hex
	for to := range origin.Within(horizon) {
		line := &all[offset(origin, to)]
		for left, right := range origin.Between(to) {
			line.pairs[line.count] = [2]struct{ q, r int8 }{{int8(left.Q), int8(left.R)}, {int8(right.Q), int8(right.R)}}
			line.count++
		}
	}
	return all
}()

// room counts the hexes straight ahead of one on the board, up to the horizon, before an edge or anything
// that was in the way as the battle began.
func (l *sightLines) room(from hex.Hex, facing hex.Facing) int {
	known := &l.rooms[l.cell(from)][facing]
	if *known == 0 {
		*known = 1
		if next := from.Step(facing); l.board.Contains(next) && passable(l.board.At(next)) {
			*known = uint8(min(l.room(next, facing)+1, horizon) + 1)
		}
	}
	return int(*known) - 1
}

func passable(t rules.Terrain) bool { return t != rules.Planet && !t.Harmful() }
