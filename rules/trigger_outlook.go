package rules

import (
	"slices"

	"voidwake/rules/internal/lists"
)

// An outlook works out which triggers can still fire, and the forces that they would bring. Where it
// cannot tell, it takes a trigger to be possible. No side is expected to wreck its own ships.
type outlook struct {
	*State
	*forces
	live       []bool      // by trigger: it can fire, now or later
	flagRanges []flagRange // by flag
	opens      []bool      // by objective
	harms      bool        // a live trigger does damage
}

// flagRange is what a flag is or can be set to, and all that can be taken from it and added to it.
type flagRange struct{ least, most, down, up int }

// span is the rounds in which a trigger might fire.
type span struct{ from, by int }

func (s *State) outlook(f *forces) *outlook {
	o := &outlook{
		State: s, forces: f, live: make([]bool, len(s.firings)), opens: make([]bool, len(s.Progress)),
		flagRanges: lists.Convert(s.flags, func(_, now int) flagRange { return flagRange{least: now, most: now} }),
	}
	for _, i := range s.deferred {
		o.admitActions(s.script.Triggers[i].Actions, false)
	}
	for _, waiting := range s.stack {
		if d, ok := waiting.(triggerChoice); ok {
			o.admitActions(&Actions{Choices: s.choicesOf(d.Trigger)}, false)
		}
	}
	// It sweeps up and down, so that a chain of triggers takes two sweeps whichever way it is written.
	for grown, n := true, len(o.live); grown; {
		grown = false
		for k := range 2 * n {
			if i := min(k, 2*n-1-k); !o.live[i] && o.canFire(i) {
				o.admit(i, s.script.Triggers[i].Every > 0)
				grown = true
			}
		}
	}
	return o
}

// admit adds what a trigger would do, once or again and again.
func (o *outlook) admit(i int, often bool) {
	t := &o.script.Triggers[i]
	o.live[i] = true
	o.addCalled(o.State, t)
	for _, change := range t.Flags {
		r, n := &o.flagRanges[change.Flag], change.Amount
		if !change.Add {
			r.least, r.most = min(r.least, n), max(r.most, n)
			continue
		}
		if often {
			n *= o.Terms.Rounds + 1
		}
		r.down, r.up = max(r.down+min(n, 0), -2*MaxFlag), min(r.up+max(n, 0), 2*MaxFlag)
	}
	if t.Actions != nil {
		o.admitActions(t.Actions, often)
	}
}

func (o *outlook) admitActions(a *Actions, often bool) {
	o.harms = o.harms || a.Damage.Points > 0
	for _, i := range a.Open {
		o.opens[i] = true
	}
	if to := a.Defect.To; !o.Sides[to].Conceded && slices.ContainsFunc(a.Defect.Ships, func(id ShipID) bool { return o.Ships[id].Status.inPlay() }) {
		o.sides[to], o.movers[to], o.forces.fighting = true, true, o.forces.fighting|o.teamOf(to)
	}
	for _, i := range a.Choices {
		o.admit(i, often)
	}
}

func (o *outlook) canFire(i int) bool {
	t, f := &o.script.Triggers[i], o.firings[i]
	when := span{o.Round, o.Terms.Rounds}
	switch {
	case f.fired && t.Every == 0:
		return false
	case f.fired:
		when.from = max(when.from, int(f.last)+t.Every)
	}
	if t.On == OnRound {
		when.from = max(when.from, o.Round+1, t.Round)
		if t.Every == 0 {
			when.by = min(when.by, t.Round)
		}
	}
	for k := range t.If {
		if t.If[k].Kind == IfRound {
			when.from = max(when.from, t.If[k].Rounds)
		}
	}
	if when.from > when.by || !o.canBeCued(t) {
		return false
	}
	for k := range t.If {
		if !o.may(&t.If[k], true, when) {
			return false
		}
	}
	return true
}

func (o *outlook) opposed(side SideID) bool { return o.forces.fighting&^o.teamOf(side) != 0 }

func (o *outlook) canBeCued(t *Trigger) bool {
	switch {
	case t.On == OnRound || t.On == OnCondition:
		return true
	case t.On == OnChosen:
		return false
	case t.On == OnEntered && t.Side == NoSide:
		return slices.Contains(o.movers[:], true)
	case t.On == OnEntered:
		return o.movers[t.Side]
	case o.Terms.Duel != nil:
		return !slices.ContainsFunc(t.Pilots, func(id FlyerID) bool { return !o.Flyers[id].Fate.Out() && !o.flyerMayBecome(id, PlightDestroyed) })
	case t.On == OnDestroyed:
		return o.mayBecome(&o.Ships[t.Ship], PlightDestroyed)
	default:
		return o.mayBecome(&o.Ships[t.Ship], PlightCaptured)
	}
}

// may reports whether a premise could come out as wanted.
func (o *outlook) may(premise *Premise, want bool, when span) bool {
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
		return between(o.flagRanges[i].least+o.flagRanges[i].down, o.flagRanges[i].most+o.flagRanges[i].up)
	case IfShips:
		return between(o.headcount(premise))
	case IfMet, IfFailed:
		objective, progress := &o.Terms.Objectives[i], o.Progress[i]
		open := !progress.Met && !progress.Cancelled && (!objective.Sealed || o.opens[i])
		if premise.Kind == IfFailed {
			return open || !want
		}
		return progress.Met == want || open && (objective.Sealed || !o.Lapsed(objective))
	case IfAfter:
		if f := o.firings[i]; f.fired {
			return o.may(&Premise{Rounds: int(f.first) + premise.Rounds}, want, when)
		}
		return !want || o.live[i] && max(o.Round, o.script.Triggers[i].Round)+premise.Rounds <= when.by
	default:
		some := (premise.Kind == IfAny) == want // one of them has to hold; otherwise none may
		for k := range premise.Of {
			if o.may(&premise.Of[k], some, when) == some {
				return some
			}
		}
		return !some
	}
}

// headcount returns the fewest and the most of a premise's ships that could be as it asks.
func (o *outlook) headcount(premise *Premise) (least, most int) {
	count := func(is, inPlay, mayBecome bool) {
		if is && !inPlay {
			least++
		}
		if is || mayBecome {
			most++
		}
	}
	for _, id := range premise.Ships {
		ship := &o.Ships[id]
		fixed := ship.Hull.Station() && ship.active() && premise.In != nil && !premise.In.Contains(ship.At)
		count(o.fits(ship, premise), ship.Status.inPlay(), !fixed && o.mayBecome(ship, premise.Are))
	}
	for _, id := range premise.Pilots {
		count(o.Flyers[id].is(premise.Are), o.Flyers[id].Fate <= FateReserve, o.flyerMayBecome(id, premise.Are))
	}
	return least, most
}

func (o *outlook) mayBecome(ship *Ship, plight Plight) bool {
	switch plight {
	case PlightWithdrawn:
		return ship.Status.inPlay()
	case PlightDamaged, PlightCrippled, PlightDestroyed:
		return o.ships[ship.ID] && (o.opposed(ship.Side) || o.harms || o.imperilled(ship))
	case PlightCaptured:
		return o.ships[ship.ID] && o.opposed(ship.Side)
	case PlightEscaped:
		return o.ships[ship.ID] && slices.ContainsFunc(o.script.Objectives, func(objective Objective) bool {
			return objective.Goal == GoalEscape && slices.Contains(objective.Ships, ship.ID)
		})
	default:
		return o.ships[ship.ID]
	}
}

func (o *outlook) flyerMayBecome(id FlyerID, plight Plight) bool {
	violent := plight == PlightDamaged || plight == PlightCrippled || plight == PlightDestroyed
	return o.flyers[id] && plight != PlightCaptured && (!violent || o.harms || o.opposed(o.Flyers[id].Side))
}

// imperilled reports whether a ship could be destroyed with no enemy ship left.
func (s *State) imperilled(ship *Ship) bool {
	for wing := range s.Flying() {
		if s.Hostile(wing.Side, ship.Side) && !wing.Returning {
			return true
		}
	}
	return lists.Any(s.Running()) || ship.Fires > 0
}
