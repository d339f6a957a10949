// Package course finds a ship's way. A [Plan] says what each move costs a [Voyage], in time and in
// danger. It guesses from a field that covers the board, and makes sure by playing the next few moves
// under the rules.
package course

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// Ticks are parts of a round. Danger is counted in them too, as the time that it is worth to avoid.
type Ticks int32

// Round is the ticks in one round, and Never the cost of what cannot be done.
const (
	Round Ticks = 120
	Never Ticks = 1 << 28
)

// Aim is what a ship has to do at its destination.
type Aim uint8

// The aims. The first two are met by any hex of a move, and the others only by its last.
const (
	Exit Aim = iota // enter it, which ends the ship's move
	Pass            // go through it, and on
	Meet            // end one move in it
	Stay            // end every round in it
)

// Area is a destination that does not move. Its value must be comparable, and may hold hexes off the board.
type Area interface{ Contains(hex.Hex) bool }

// Beyond is all that is off a board.
type Beyond struct{ Board *rules.Board }

// Contains implements [Area].
func (b Beyond) Contains(h hex.Hex) bool { return !b.Board.Contains(h) }

// Near is a destination around something that may move.
type Near struct {
	Track   [4]hex.Hex // where that is this round, and in those to come
	Radius  int
	Sighted bool // it leaves out hexes with no line of fire
	// Direct is set if nothing much is in the way, which saves making a field.
	Direct bool
}

// A Gun is an enemy that is worth keeping away from.
type Gun struct {
	At    hex.Hex
	Reach int
	Toll  Ticks // for a round within reach; twice that within half of it
}

// A Voyage is all that a plan depends on.
type Voyage struct {
	Board *rules.Board
	// Helm is how the ship usually moves. Slow, unless zero, is how it moves under an order that may fail.
	Helm, Slow rules.Helm

	Aim  Aim
	Area Area // or if nil, Near
	Near Near
	Due  Ticks // to stay: what it costs besides to be elsewhere when time is up

	Tolls [rules.Mine + 1]Ticks // for entering a hex
	Guns  [12]Gun
}

// arrived reports whether a hex is in the destination, some rounds from now.
func (v *Voyage) arrived(h hex.Hex, rounds int) bool {
	if v.Area != nil {
		return v.Area.Contains(h)
	}
	centre := v.Near.centre(rounds)
	if h.Distance(centre) > v.Near.Radius {
		return false
	}
	if v.Near.Sighted {
		open, _ := v.Board.Sight(h, centre)
		return open
	}
	return true
}

func (n *Near) centre(rounds int) hex.Hex { return n.Track[min(rounds, len(n.Track)-1)] }

// fire is the toll of ending a round in a hex.
func (v *Voyage) fire(h hex.Hex) (toll Ticks) {
	for i := 0; i < len(v.Guns) && v.Guns[i].Toll > 0; i++ {
		g := &v.Guns[i]
		if d := g.At.Distance(h); d <= g.Reach {
			if open, _ := v.Board.Sight(g.At, h); open && 2*d <= g.Reach {
				toll += 2 * g.Toll
			} else if open {
				toll += g.Toll
			}
		}
	}
	return toll
}

// perHex is the time that a step takes at full speed.
func (v *Voyage) perHex() Ticks { return Round / Ticks(max(v.Helm.Most, 1)) }

// perTurn is the time that a turn takes, if the ship does nothing but turn.
func (v *Voyage) perTurn() Ticks { return Round / Ticks(max(v.Helm.Turns, 1)) }

// A Pose is how a ship lies between two moves.
type Pose struct {
	At       hex.Hex
	Facing   hex.Facing
	Straight int // hexes run since it last turned
}

// After returns the pose in which a route ends.
func After(r *rules.Route) Pose { return Pose{r.To, r.Facing, int(r.Straight)} }
