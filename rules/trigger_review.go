package rules

import "slices"

// A review comes as a round opens and as a phase ends. It carries out what fired triggers have left to do,
// brings on reserves, and looks at the triggers in order, again while any fires (EVENT-1). It ends because
// none fires twice in a round.
type review struct {
	Opening bool `json:"opening,omitzero"` // of a round
	Judging bool `json:"judging,omitzero"` // objectives are met as it goes
	From    int  `json:"from,omitzero"`    // the trigger that is next, after a roll or a choice
}

func (review) name() string { return "arrivals" }

func (r review) run(b *Battle) {
	b.springLurkers()
	l := look{review: r, unsettled: true}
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
	seen      []bool // by trigger: nothing that it asks after has changed since it was looked at
	unsettled bool   // reserves may be due, or objectives newly met
}

// step does the next thing that there is to do, and reports whether there was any.
func (l *look) step(b *Battle) bool {
	if len(b.deferred) > 0 {
		i := b.deferred[0]
		if b.deferred = slices.Delete(b.deferred, 0, 1); b.act(int(i)) {
			clear(l.seen)
			l.unsettled = true
		}
		return true
	}
	i := l.next(b)
	if l.unsettled && (i < 0 || len(b.script.Triggers[i].If) > 0) {
		l.settle(b)
		return true
	}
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
	l.unsettled = l.unsettled || len(t.Reinforce)+len(t.Scramble) > 0
}

func (l *look) settle(b *Battle) {
	changed := b.arrivals()
	if l.Opening && b.joinDuel() {
		changed = true
	}
	if l.Judging && b.judgeObjectives(false) {
		changed = true
	}
	if l.unsettled = false; changed {
		clear(l.seen)
	}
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
