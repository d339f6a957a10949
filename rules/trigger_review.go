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

func (review) name() string { return "arrivals" }

func (r review) run(b *Battle) {
	b.springLurkers()
	l := look{review: r, due: true, unjudged: true}
	if cues := &b.script.byCue; b.Round > 0 && (len(cues[OnCondition]) > 0 || r.Opening && len(cues[OnRound]) > 0) {
		l.seen = make([]bool, len(b.firings))
	}
	for waiting := len(b.stack); l.step(b) && b.Result.Ending == EndingNone; {
		if len(b.stack) > waiting {
			b.then(l.review)
			return
		}
	}
}

// A look is a review in progress.
type look struct {
	review
	seen     []bool // by trigger: nothing that it asks after has changed since it was looked at
	due      bool   // reserves may be
	unjudged bool   // objectives may be newly met
}

// step does the next thing that there is to do, and reports whether there was any. Reserves come as soon as they are
// due: if they waited for a trigger that needs them, their moment would tell of a secret one (EVENT-11).
func (l *look) step(b *Battle) bool {
	switch {
	case l.due:
		came := b.arrivals()
		if l.due = false; l.Opening && b.joinDuel() || came {
			l.disturb()
		}
	case len(b.deferred) > 0:
		i := b.deferred[0]
		if b.deferred = slices.Delete(b.deferred, 0, 1); b.act(int(i)) {
			l.due = true
			l.disturb()
		}
	case l.unjudged && l.Judging:
		if l.unjudged = false; b.judgeObjectives(false) {
			clear(l.seen)
		}
	default:
		return l.tryNext(b)
	}
	return true
}

// disturb has every trigger and objective looked at again.
func (l *look) disturb() {
	clear(l.seen)
	l.unjudged = true
}

// tryNext fires the next trigger if its premises hold, and reports whether there was one to look at.
func (l *look) tryNext(b *Battle) bool {
	i := l.next(b)
	if i < 0 {
		return false
	}
	if l.seen[i], l.From = true, i+1; b.allHold(b.script.Triggers[i].If) {
		b.fire(i)
		l.wake(b.script, i)
	}
	return true
}

// next returns the trigger to look at, or -1.
func (l *look) next(b *Battle) int {
	for {
		from := min(max(l.From, 0), len(l.seen))
		i := slices.Index(l.seen[from:], false)
		if i >= 0 {
			i += from
		} else if i = slices.Index(l.seen, false); i < 0 {
			return -1
		}
		if b.rested(i) && l.cues(&b.script.Triggers[i], b.Round) {
			return i
		}
		l.seen[i], l.From = true, i+1
	}
}

func (r review) cues(t *Trigger, round int) bool {
	return t.On == OnCondition || t.On == OnRound && r.Opening && (round == t.Round || round > t.Round && t.Every > 0)
}

// wake has those triggers looked at again that ask after what one has just done.
func (l *look) wake(s *script, fired int) {
	t := &s.Triggers[fired]
	for _, i := range s.followers[fired] {
		l.seen[i] = false
	}
	for _, change := range t.Flags {
		for _, i := range s.flagReaders[change.Flag] {
			l.seen[i] = false
		}
	}
	l.due = l.due || len(t.Reinforce)+len(t.Scramble) > 0
}

// lastLook fires, once a battle's objectives have had their last judgement, the triggers that only
// speak, change flags or name a winner (EVENT-6).
func (b *Battle) lastLook() {
	if len(b.script.byCue[OnCondition]) == 0 {
		return
	}
	l := look{seen: make([]bool, len(b.firings))}
	for i := l.next(b); i >= 0; i = l.next(b) {
		t := &b.script.Triggers[i]
		open := b.Result.Ending != EndingEvent && b.Result.Ending != EndingConcession
		fitting := t.Actions == nil && len(t.Reinforce)+len(t.Scramble) == 0 || t.wins() && open
		if l.seen[i], l.From = true, i+1; fitting && b.allHold(t.If) {
			b.fire(i)
			if l.wake(b.script, i); t.wins() {
				b.giveVictory(i)
			}
		}
	}
}
