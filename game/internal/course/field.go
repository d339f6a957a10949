package course

import (
	"slices"

	"voidwake/game/internal/breath"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// pivot is what the field charges for a turn with no room for it, which takes a special order or a
// forced move.
const pivot = 2 * Round

// A field holds the cheapest way to a destination from each hex and facing, for a ship that is free to
// turn. It knows a helm only as a speed and a turning circle. It spreads from the destination no
// farther than it is asked.
type field struct {
	*Voyage
	width    int
	strides  [hex.Facings]int
	cells    []cell
	ways     []way // by cell, and then facing; nil until a hex outside the destination is asked about
	queue    queue
	perilous bool // some hex has a toll

	tightest, widest int // hexes between turns: the fewest that it can keep up, and at full speed
}

type cell struct {
	open, goal bool
	toll       Ticks // of entering it
	fire       Ticks // of ending a round in it
}

// A way is the rest of a voyage.
type way struct{ cost, time Ticks }

func (w way) plus(toll, time Ticks) way {
	return way{min(w.cost+toll+time, Never), min(w.time+time, Never)}
}

var noWay = way{Never, Never}

const facings = int(hex.Facings)

func newField(v *Voyage) *field {
	const margin = 2
	board, turns := v.Board, max(v.Helm.Turns, 1)
	f := &field{Voyage: v, width: board.Columns + 2*margin}
	f.tightest = max(v.Helm.Run, (v.Helm.Least+turns-1)/turns, 1)
	f.widest = max(f.tightest, (v.Helm.Most+turns-1)/turns)
	f.cells = make([]cell, (board.Rows+2*margin)*f.width)
	for facing := range hex.Facings {
		f.strides[facing] = f.index(hex.Hex{}.Step(facing)) - f.index(hex.Hex{})
	}
	for row := -1; row <= board.Rows; row++ {
		for column := -1; column <= board.Columns; column++ {
			f.survey(hex.At(column, row))
		}
	}
	return f
}

// index numbers the hexes so that a step in one direction always adds the same.
func (f *field) index(h hex.Hex) int { return (h.R+2)*f.width + h.Q + 1 }

func (f *field) survey(h hex.Hex) {
	i, terrain := f.index(h), f.Board.At(h)
	if terrain == rules.Planet {
		return
	}
	c := cell{open: f.Board.Contains(h)}
	c.goal = (c.open || f.Aim == Exit) && f.arrived(h, 0)
	if c.open && !c.goal {
		c.fire = f.fire(h)
	}
	c.toll = f.Tolls[terrain] + c.fire*f.perHex()/Round
	f.cells[i], f.perilous = c, f.perilous || c.toll > 0
}

// begin offers the ways that lead straight into the destination. Its own hexes, which may be most of the
// board, are never queued.
func (f *field) begin() {
	f.ways = make([]way, len(f.cells)*facings)
	for state := range f.ways {
		if !f.cells[state/facings].goal {
			f.ways[state] = noWay
		}
	}
	for state := range slices.Backward(f.ways) {
		if f.cells[state/facings].goal {
			f.spread(state/facings, state%facings)
		}
	}
}

func (f *field) offer(cell, facing int, w way) {
	if state := cell*facings + facing; w.cost < f.ways[state].cost {
		f.ways[state] = w
		f.queue.push(entry{w.cost, int32(state)})
	}
}

// way spreads the field until it is sure of one hex and facing.
func (f *field) way(cell int, facing hex.Facing) way {
	if f.cells[cell].goal {
		return way{}
	}
	if f.ways == nil {
		f.begin()
	}
	w := &f.ways[cell*facings+int(facing)]
	for e, found := f.queue.pop(w.cost); found; e, found = f.queue.pop(w.cost) {
		if e.state%1024 == 0 { // now and then
			breath.Take()
		}
		if e.cost == f.ways[e.state].cost {
			f.spread(int(e.state)/facings, int(e.state)%facings)
		}
	}
	return *w
}

// spread offers a way to each place that leads to it: by a step, by a turn and the run after it, or by a pivot.
func (f *field) spread(cell, facing int) {
	w, goal := f.ways[cell*facings+facing], f.cells[cell].goal
	port, starboard := (facing+1)%facings, (facing+facings-1)%facings
	turned, perHex, perTurn := w.plus(0, pivot), f.perHex(), f.perTurn()
	if f.Helm.Nimble {
		turned = w
	}
	f.offer(cell, port, turned)
	f.offer(cell, starboard, turned)
	var tolls Ticks
	for run := 1; run <= f.widest; run++ {
		tolls += f.cells[cell].toll
		if cell -= f.strides[facing]; !f.cells[cell].open {
			return
		}
		time := Ticks(run) * perHex
		if run == 1 {
			f.offer(cell, facing, w.plus(tolls, time))
		}
		if !goal {
			time = max(time, perTurn)
		}
		if goal || run >= f.tightest {
			turned = w.plus(tolls, time)
			f.offer(cell, port, turned)
			f.offer(cell, starboard, turned)
		}
	}
}

// from returns the way from a pose on the board, in which the ship may have some of its run still to go.
func (f *field) from(p Pose) way {
	start := f.index(p.At)
	cell, toRun := start, f.Helm.Run-p.Straight
	if f.Helm.Nimble {
		toRun = 0
	}
	var tolls, time Ticks
	for ; toRun > 0 && !f.cells[cell].goal; toRun-- {
		if cell += f.strides[p.Facing]; !f.cells[cell].open && !f.cells[cell].goal {
			return f.way(start, p.Facing).plus(0, pivot)
		}
		tolls, time = tolls+f.cells[cell].toll, time+f.perHex()
	}
	return f.way(cell, p.Facing).plus(tolls, time)
}
