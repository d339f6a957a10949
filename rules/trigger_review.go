package rules

import "slices"

// A review comes as a round opens and as a phase ends. It brings on reserves, carries out what fired
// triggers have left to do, and looks at the triggers in order, again while any fires (EVENT-1). It ends
// because none fires twice in a round.
type review struct {
	Opening bool `json:"opening,omitzero"` // of a round
	Judging bool `json:"judging,omitzero"` // objectives are met as it goes
	From    int  `json:"from,omitzero"`    // the trigger that is next, after a roll or a choice
}

func (review) name() string { return "arrivals" } // as the oldest saves call it

func (r review) run(b *Battle) {
	b.springLurkers()
	walk := reviewer{review: r, due: true, unjudged: true}
	if cues := &b.script.byCue; b.Round > 0 && (len(cues[OnCondition]) > 0 || r.Opening && len(cues[OnRound]) > 0) {
		walk.seen = make([]bool, len(b.firings))
	}
	for waiting := len(b.stack); walk.step(b) && b.Result.Ending == EndingNone; {
		if len(b.stack) > waiting {
			b.then(walk.review)
			return
		}
	}
}

// A reviewer is a review in progress.
type reviewer struct {
	review
	seen     []bool // by trigger: nothing that it asks after has changed since it was looked at
	due      bool   // reserves may have come due
	unjudged bool   // objectives may be newly met
}

// step does the next thing that there is to do, and reports whether there was any. Reserves come as soon as they are
// due: if they waited for a trigger that needs them, their moment would tell of a secret one (EVENT-11).
func (r *reviewer) step(b *Battle) bool {
	switch {
	case r.due:
		came := b.arrivals()
		r.due = false
		if r.Opening && b.joinDuel() || came {
			r.disturb()
		}
	case len(b.deferred) > 0:
		i := b.deferred[0]
		b.deferred = slices.Delete(b.deferred, 0, 1)
		if b.act(int(i)) {
			r.due = true
			r.disturb()
		}
	case r.unjudged && r.Judging:
		r.unjudged = false
		if b.judgeObjectives(false) {
			clear(r.seen)
		}
	default:
		return r.tryNext(b)
	}
	return true
}

// disturb has every trigger and objective looked at again.
func (r *reviewer) disturb() {
	clear(r.seen)
	r.unjudged = true
}

// tryNext fires the next trigger if its premises hold, and reports whether there was one to look at.
func (r *reviewer) tryNext(b *Battle) bool {
	i := r.next(b)
	if i < 0 {
		return false
	}
	r.seen[i], r.From = true, i+1
	if b.allHold(b.script.Triggers[i].If) {
		b.fire(i)
		r.wake(b.script, i)
	}
	return true
}

// next returns the trigger to look at, or -1.
func (r *reviewer) next(b *Battle) int {
	for {
		from := min(max(r.From, 0), len(r.seen))
		i := slices.Index(r.seen[from:], false)
		if i >= 0 {
			i += from
		} else if i = slices.Index(r.seen, false); i < 0 {
			return -1
		}
		if b.rested(i) && r.cues(&b.script.Triggers[i], b.Round) {
			return i
		}
		r.seen[i], r.From = true, i+1
	}
}

func (r review) cues(t *Trigger, round int) bool {
	return t.On == OnCondition || t.On == OnRound && r.Opening && (round == t.Round || round > t.Round && t.Every > 0)
}

// wake has those triggers looked at again that ask after what one has just done.
func (r *reviewer) wake(s *script, fired int) {
	t := &s.Triggers[fired]
	for _, i := range s.followers[fired] {
		r.seen[i] = false
	}
	for _, change := range t.Flags {
		for _, i := range s.flagReaders[change.Flag] {
			r.seen[i] = false
		}
	}
	r.due = r.due || len(t.Reinforce)+len(t.Scramble) > 0
}

// lastReview fires, once a battle's objectives have had their last judgement, the triggers that only
// speak, change flags or name a winner (EVENT-6).
func (b *Battle) lastReview() {
	if len(b.script.byCue[OnCondition]) == 0 {
		return
	}
	r := reviewer{seen: make([]bool, len(b.firings))}
	for i := r.next(b); i >= 0; i = r.next(b) {
		t := &b.script.Triggers[i]
		open := b.Result.Ending != EndingEvent && b.Result.Ending != EndingConcession
		fitting := t.Actions == nil && len(t.Reinforce)+len(t.Scramble) == 0 || t.wins() && open
		r.seen[i], r.From = true, i+1
		if fitting && b.allHold(t.If) {
			b.fire(i)
			r.wake(b.script, i)
			if t.wins() {
				b.giveVictory(i)
			}
		}
	}
}
