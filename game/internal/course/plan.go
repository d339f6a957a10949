package course

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// Plan prices the moves of one voyage. A cost is the time until the ship arrives or, if it is to stay,
// a round for each that ends elsewhere. Tolls are added to either.
type Plan struct {
	voyage Voyage
	field  *field // nil if the way is direct
	sea    *sea
	known  map[outset]Ticks
}

// A window is the part of the future that is planned move by move, as seen from one of those moves.
type window struct {
	round int8 // of the move, counted from this one; always 0 if the destination does not move
	more  int8 // moves after it
	final bool // time is up after the last of them
}

func (p *Plan) window(roundsLeft int) window {
	const toArrive, toCircle = 3, 6 // the slowest ship comes about in six turns
	more := toArrive
	switch v := &p.voyage; {
	case v.Helm.Nimble:
		more = 0 // the field is exact for it
	case v.Aim == Stay && v.Area != nil:
		more = toCircle
	}
	if p.voyage.Aim == Stay && roundsLeft <= more {
		return window{more: int8(roundsLeft), final: true}
	}
	return window{more: int8(more)}
}

func (p *Plan) next(w window) window {
	if w.more--; p.voyage.Area == nil {
		w.round++
	}
	return w
}

// Time is about how long the cheapest way from a pose takes, or [Never].
func (p *Plan) Time(from Pose) Ticks { return p.way(from, 0).time }

// Rest is about what the voyage costs from a pose, or [Never].
func (p *Plan) Rest(from Pose) Ticks { return p.way(from, 0).cost }

// Perilous reports whether lower tolls could change the way.
func (p *Plan) Perilous() bool { return p.field != nil && p.field.perilous }

// Arrives reports whether a route from a hex gets to the destination.
func (p *Plan) Arrives(from hex.Hex, r *rules.Route) bool {
	cost, over := p.move(from, r, window{})
	return over && cost < Never || p.voyage.arrived(r.To, 0)
}

// Guess is a quick estimate of [Plan.Cost].
func (p *Plan) Guess(from hex.Hex, r *rules.Route, roundsLeft int) Ticks {
	return p.guess(from, r, p.window(roundsLeft))
}

// Cost is what the voyage costs if it starts with a route from a hex, and has some rounds after this one.
func (p *Plan) Cost(from hex.Hex, r *rules.Route, roundsLeft int) Ticks {
	return p.cost(from, r, p.window(roundsLeft))
}

func (p *Plan) cost(from hex.Hex, r *rules.Route, w window) Ticks {
	cost, over := p.move(from, r, w)
	if over || w.more == 0 {
		return p.guess(from, r, w)
	}
	return min(cost+p.best(outset{After(r), p.next(w)}), Never)
}

func (p *Plan) guess(from hex.Hex, r *rules.Route, w window) Ticks {
	cost, over := p.move(from, r, w)
	if over {
		return cost
	}
	round := int(p.next(w).round)
	rest := p.way(After(r), round)
	if p.voyage.Aim == Stay && rest.time == 0 && w.more > 0 {
		return cost + p.overshoot(After(r), round)
	}
	if left := Ticks(w.more) * Round; w.final && rest.time > left+left/4 {
		cost += p.voyage.Due
	}
	return min(cost+rest.cost, Never)
}

// move is the cost of one move by itself, and whether it ends the voyage.
func (p *Plan) move(at hex.Hex, r *rules.Route, w window) (cost Ticks, over bool) {
	v, time := &p.voyage, Round
	for i := 0; i < r.Path.Len() && (r.Hazards > 0 || v.Aim <= Pass); i++ {
		at = at.Step(r.Path.At(i))
		if !over && v.Aim <= Pass && p.arrived(at, 0) {
			if time, over = min(Ticks(i+1)*v.perHex(), Round), true; v.Aim == Exit {
				return cost + time, true
			}
		}
		if r.Hazards > 0 {
			cost += v.Tolls[v.Board.At(at)]
		}
	}
	if r.Leaves {
		return Never, true
	}
	if v.Aim > Pass {
		if over = w.final && w.more == 0; p.arrived(r.To, int(w.round)) {
			time, over = 0, over || v.Aim == Meet
		} else if over {
			time += v.Due
		} else if v.Aim == Stay && v.Area == nil && w.round == 0 {
			time += 2 * Round // this round is certain, and the track is not
		}
	}
	if p.field != nil {
		cost += p.field.cells[p.field.index(r.To)].fire
	}
	return cost + time, over
}

func (p *Plan) arrived(h hex.Hex, round int) bool {
	if p.field != nil && round == 0 {
		return p.field.cells[p.field.index(h)].goal
	}
	return p.voyage.arrived(h, round)
}

// overshoot is a small cost for a ship in its destination that is heading out of it.
func (p *Plan) overshoot(from Pose, round int) (cost Ticks) {
	for run := p.voyage.Helm.Least; run > 0 && !p.voyage.arrived(from.At.Ahead(from.Facing, run), round); run-- {
		cost += Round / 8
	}
	return cost
}

// way is the field's, or with none that across open space.
func (p *Plan) way(from Pose, round int) way {
	v := &p.voyage
	if round > 0 && v.arrived(from.At, round) {
		return way{}
	}
	if p.field != nil {
		return p.field.from(from)
	}
	centre := v.Near.centre(round)
	steps := from.At.Distance(centre) - v.Near.Radius
	if steps <= 0 {
		return way{}
	}
	time := Ticks(steps) * v.perHex()
	if turns := Ticks(from.Facing.TurnsTo(from.At.Bearing(centre))); !v.Helm.Nimble {
		time += turns * turns * v.perTurn() / 3
	}
	return way{time, time}
}
