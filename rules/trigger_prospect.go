package rules

import (
	"slices"

	"voidwake/rules/internal/lists"
)

// A prospect works out which triggers can still fire, and the forces that they would bring. Where it
// cannot tell, it takes a trigger to be possible. No side is expected to wreck its own ships.
type prospect struct {
	*State
	*forces
	live    []bool  // by trigger: it can fire, now or later
	reaches []reach // by flag
	opens   []bool  // by objective
	harms   bool    // a live trigger does damage
}

// reach is what a flag is or can be set to, and all that can be taken from it and added to it.
type reach struct{ least, most, down, up int }

// span is the rounds in which a trigger might fire.
type span struct{ from, by int }

func (s *State) prospect(f *forces) *prospect {
	p := &prospect{
		State: s, forces: f, live: make([]bool, len(s.firings)), opens: make([]bool, len(s.Progress)),
		reaches: lists.Convert(s.flags, func(_, now int) reach { return reach{least: now, most: now} }),
	}
	for _, i := range s.deferred {
		p.admitActions(s.script.Triggers[i].Actions, false)
	}
	for _, waiting := range s.stack {
		if d, ok := waiting.(dilemma); ok {
			p.admitActions(&Actions{Choices: s.choicesOf(d.Trigger)}, false)
		}
	}
	// It sweeps up and down, so that a chain of triggers takes two sweeps whichever way it is written.
	for grown, n := true, len(p.live); grown; {
		grown = false
		for k := range 2 * n {
			if i := min(k, 2*n-1-k); !p.live[i] && p.canFire(i) {
				p.admit(i, s.script.Triggers[i].Every > 0)
				grown = true
			}
		}
	}
	return p
}

// admit adds what a trigger would do, once or again and again.
func (p *prospect) admit(i int, often bool) {
	t := &p.script.Triggers[i]
	p.live[i] = true
	p.addCalled(p.State, t)
	for _, change := range t.Flags {
		r, n := &p.reaches[change.Flag], change.Amount
		if !change.Add {
			r.least, r.most = min(r.least, n), max(r.most, n)
			continue
		}
		if often {
			n *= p.Terms.Rounds + 1
		}
		r.down, r.up = max(r.down+min(n, 0), -2*MaxFlag), min(r.up+max(n, 0), 2*MaxFlag)
	}
	if t.Actions != nil {
		p.admitActions(t.Actions, often)
	}
}

func (p *prospect) admitActions(a *Actions, often bool) {
	p.harms = p.harms || a.Damage.Points > 0
	for _, i := range a.Open {
		p.opens[i] = true
	}
	if to := a.Defect.To; !p.Sides[to].Conceded && slices.ContainsFunc(a.Defect.Ships, func(id ShipID) bool { return p.Ships[id].Status <= ShipActive }) {
		p.sides[to], p.movers[to], p.forces.fighting = true, true, p.forces.fighting|p.teamOf(to)
	}
	for _, i := range a.Choices {
		p.admit(i, often)
	}
}

func (p *prospect) canFire(i int) bool {
	t, f := &p.script.Triggers[i], p.firings[i]
	when := span{p.Round, p.Terms.Rounds}
	switch {
	case f.fired && t.Every == 0:
		return false
	case f.fired:
		when.from = max(when.from, int(f.last)+t.Every)
	}
	if t.On == OnRound {
		if when.from = max(when.from, p.Round+1, t.Round); t.Every == 0 {
			when.by = min(when.by, t.Round)
		}
	}
	for k := range t.If {
		if t.If[k].Kind == IfRound {
			when.from = max(when.from, t.If[k].Rounds)
		}
	}
	if when.from > when.by || !p.canBeCued(t) {
		return false
	}
	for k := range t.If {
		if !p.may(&t.If[k], true, when) {
			return false
		}
	}
	return true
}

func (p *prospect) opposed(side SideID) bool { return p.forces.fighting&^p.teamOf(side) != 0 }

func (p *prospect) canBeCued(t *Trigger) bool {
	switch {
	case t.On == OnRound || t.On == OnCondition:
		return true
	case t.On == OnChosen:
		return false
	case t.On == OnEntered && t.Side == NoSide:
		return slices.Contains(p.movers[:], true)
	case t.On == OnEntered:
		return p.movers[t.Side]
	case p.Terms.Duel != nil:
		return !slices.ContainsFunc(t.Pilots, func(id FlyerID) bool { return !p.Flyers[id].Fate.Out() && !p.flyerMayBecome(id, PlightDestroyed) })
	case t.On == OnDestroyed:
		return p.mayBecome(&p.Ships[t.Ship], PlightDestroyed)
	default:
		return p.mayBecome(&p.Ships[t.Ship], PlightCaptured)
	}
}

// may reports whether a premise could come out as wanted.
func (p *prospect) may(premise *Premise, want bool, when span) bool {
	between := func(least, most int) bool {
		if want {
			return most >= premise.Least && least <= premise.Most
		}
		return least < premise.Least || most > premise.Most
	}
	switch i := premise.Index; premise.Kind {
	case IfRound:
		return want && premise.Rounds <= when.by || !want && premise.Rounds > when.from
	case IfFlag:
		return between(p.reaches[i].least+p.reaches[i].down, p.reaches[i].most+p.reaches[i].up)
	case IfShips:
		return between(p.headcount(premise))
	case IfMet, IfFailed:
		o, progress := &p.Terms.Objectives[i], p.Progress[i]
		open := !progress.Met && !progress.Cancelled && (!o.Sealed || p.opens[i])
		if premise.Kind == IfFailed {
			return open || !want
		}
		return progress.Met == want || open && (o.Sealed || !p.Lapsed(o))
	case IfAfter:
		if f := p.firings[i]; f.fired {
			return p.may(&Premise{Rounds: int(f.first) + premise.Rounds}, want, when)
		}
		return !want || p.live[i] && max(p.Round, p.script.Triggers[i].Round)+premise.Rounds <= when.by
	default:
		some := (premise.Kind == IfAny) == want // one of them has to hold; otherwise none may
		for k := range premise.Of {
			if p.may(&premise.Of[k], some, when) == some {
				return some
			}
		}
		return !some
	}
}

// headcount returns the fewest and the most of a premise's ships that could be as it asks.
func (p *prospect) headcount(premise *Premise) (least, most int) {
	count := func(is, inPlay, mayBecome bool) {
		if is && !inPlay {
			least++
		}
		if is || mayBecome {
			most++
		}
	}
	for _, id := range premise.Ships {
		ship := &p.Ships[id]
		fixed := ship.Hull.Station() && ship.active() && premise.In != nil && !premise.In.Contains(ship.At)
		count(p.fits(ship, premise), ship.Status <= ShipActive, !fixed && p.mayBecome(ship, premise.Are))
	}
	for _, id := range premise.Pilots {
		count(p.Flyers[id].is(premise.Are), p.Flyers[id].Fate <= FateReserve, p.flyerMayBecome(id, premise.Are))
	}
	return least, most
}

func (p *prospect) mayBecome(ship *Ship, plight Plight) bool {
	switch plight {
	case PlightWithdrawn:
		return ship.Status <= ShipActive
	case PlightDamaged, PlightCrippled, PlightDestroyed:
		return p.ships[ship.ID] && (p.opposed(ship.Side) || p.harms || p.imperilled(ship))
	case PlightCaptured:
		return p.ships[ship.ID] && p.opposed(ship.Side)
	case PlightEscaped:
		return p.ships[ship.ID] && slices.ContainsFunc(p.script.Objectives, func(o Objective) bool {
			return o.Goal == GoalEscape && slices.Contains(o.Ships, ship.ID)
		})
	default:
		return p.ships[ship.ID]
	}
}

func (p *prospect) flyerMayBecome(id FlyerID, plight Plight) bool {
	violent := plight == PlightDamaged || plight == PlightCrippled || plight == PlightDestroyed
	return p.flyers[id] && plight != PlightCaptured && (!violent || p.harms || p.opposed(p.Flyers[id].Side))
}

// imperilled reports whether a ship could be destroyed with no enemy ship left.
func (s *State) imperilled(ship *Ship) bool {
	for wing := range s.Flying() {
		if s.Hostile(wing.Side, ship.Side) && !wing.Returning {
			return true
		}
	}
	for range s.Running() {
		return true
	}
	return ship.Fires > 0
}
