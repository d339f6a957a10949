package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// sightLines is a board in a form that is quick to trace lines of fire and of open water over. A test
// holds it to [rules.Board.Sight].
type sightLines struct {
	board *rules.Board
	width int
	murk  []murk               // by cell
	rooms [][hex.Facings]uint8 // by cell: one more than [sightLines.room], or 0
}

// Murk is what a hex does to a line of fire. A line along an edge suffers what both hexes do.
type murk uint8

const (
	clouds murk = 1
	blocks murk = 2
)

func (l *sightLines) use(board *rules.Board) {
	if l.board == board {
		return
	}
	const margin = 3 // a line between two hexes on the board can graze one that is off it
	width := board.Columns + margin
	cells := (board.Rows + 1) * width
	*l = sightLines{board, width, make([]murk, cells), make([][hex.Facings]uint8, cells)}
	for i, terrain := range board.Terrain {
		l.murk[l.cell(hex.At(i%board.Columns, i/board.Columns))] = [rules.Mine + 1]murk{
			rules.Nebula: clouds, rules.Asteroids: clouds | blocks, rules.Planet: clouds | blocks,
		}[terrain]
	}
}

// cell numbers the hexes so that the same step always adds the same.
func (l *sightLines) cell(h hex.Hex) int { return h.R*l.width + h.Q + 1 }

// between returns how one hex of the board lies from another, or nil if there is no line of fire within reach.
func (l *sightLines) between(from, to hex.Hex, reach int) (b *bearing, clouded bool) {
	if from.Distance(to) > reach {
		return nil, false
	}
	b, start := &bearings[offset(from, to)], l.cell(from)
	var met murk
	for _, c := range b.crossings {
		met |= l.murk[start+int(c[0].r)*l.width+int(c[0].q)] & l.murk[start+int(c[1].r)*l.width+int(c[1].q)]
	}
	if met&blocks != 0 {
		return nil, false
	}
	return b, met != 0 || l.murk[start] == clouds || l.murk[l.cell(to)] == clouds
}

// room counts the hexes straight ahead of one on the board, up to the horizon, before an edge or anything
// that was in the way as the battle began.
func (l *sightLines) room(from hex.Hex, facing hex.Facing) int {
	known := &l.rooms[l.cell(from)][facing]
	if *known == 0 {
		*known = 1
		for h := from.Step(facing); *known <= horizon && l.board.Contains(h) && passable(l.board.At(h)); h = h.Step(facing) {
			*known++
		}
	}
	return int(*known) - 1
}

func passable(t rules.Terrain) bool { return t != rules.Planet && !t.Harmful() }
