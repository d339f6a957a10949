package rules

import "slices"

// changeObjectives cancels some objectives and opens others (EVENT-8). One that is met stays met, and
// one that is cancelled never opens.
func (b *Battle) changeObjectives(cancel, open []int) {
	changed := false
	var opened []int
	for _, i := range cancel {
		if p := &b.Progress[i]; !p.Met && !p.Cancelled {
			p.Cancelled, changed = true, true
			if !b.Terms.Objectives[i].Sealed {
				b.emit(Event{Kind: EventCancelled, Side: b.script.Objectives[i].Side, Amount: i})
			}
		}
	}
	for _, i := range open {
		if p := &b.Progress[i]; b.script.Objectives[i].Sealed && !p.Opened && !p.Cancelled {
			p.Opened, changed, opened = true, true, append(opened, i)
			b.emit(Event{Kind: EventOpened, Side: b.script.Objectives[i].Side, Amount: i})
		}
	}
	if !changed {
		return
	}
	b.reviseObjectives()
	for ship := range b.Fleet() {
		if slices.ContainsFunc(opened, func(i int) bool { return b.escapesBy(&b.Terms.Objectives[i], ship) }) {
			b.leave(ship, ShipEscaped)
		}
	}
}

// reviseObjectives gives the state terms of its own, if its objectives are not as the set-up has them.
func (s *State) reviseObjectives() {
	var revised []Objective
	for i := range s.script.Objectives {
		if o, differs := s.objectiveNow(i); differs {
			if revised == nil {
				revised = slices.Clone(s.script.Objectives)
			}
			revised[i] = o
		}
	}
	if revised != nil {
		s.amend().Objectives = revised
	} else if s.Terms != &s.script.Terms {
		s.amend().Objectives = s.script.Objectives
	}
}

// objectiveNow returns an objective as it is now known. Nobody is asked to destroy or capture a ship that has come over to them.
func (s *State) objectiveNow(objective int) (o Objective, differs bool) {
	o, p := s.script.Objectives[objective], s.Progress[objective]
	if o.Sealed && !p.Opened {
		return Objective{Side: NoSide, Sealed: true}, true
	}
	differs = o.Sealed || p.Cancelled
	o.Sealed, o.Cancelled = false, p.Cancelled
	cameOver := func(id ShipID) bool {
		ship := &s.Ships[id]
		return ship.Defected && !s.Hostile(ship.Allegiance, o.Side) && s.Hostile(s.script.Ships[id].Side, o.Side)
	}
	if s.script.defections && (o.Goal == GoalDestroy || o.Goal == GoalCapture) && slices.ContainsFunc(o.Ships, cameOver) {
		o.Ships, differs = slices.DeleteFunc(slices.Clone(o.Ships), cameOver), true
		o.Count, o.Cancelled = max(min(o.Count, len(o.Ships)), 1), o.Cancelled || len(o.Ships) == 0 && !p.Met
	}
	return o, differs
}

// amend returns the state's terms as a copy that nothing else has, to be changed.
func (s *State) amend() *Terms {
	s.Terms = new(*s.Terms)
	return s.Terms
}
