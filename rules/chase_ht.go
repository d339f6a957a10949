package rules

import "voidwake/rules/dice"

// queueHT queues the rolls of CHASE-17 for a craft that has come down from hp.
func (b *Battle) queueHT(f *Flyer, hp int, major bool) {
	turn := solo{f.ID}
	for range f.overkill(f.HP) - f.overkill(hp) {
		b.then(breakUp{turn})
	}
	if hp > 0 {
		b.then(holdUp{turn})
	}
	if major && f.Profile.Flammable && !f.Burning {
		b.then(ignite{turn})
	}
}

// holdUp is the HT roll, once a round, of a craft at 0 HP or less.
type holdUp struct{ solo }

func (holdUp) name() string { return "hold-up" }

func (r holdUp) ask(s *State) (Prompt, bool) {
	f := &s.Flyers[r.Flyer]
	t := dice.Success(dice.ForHoldUp, f.Profile.HT)
	t.Add(dice.Wrecked, -f.overkill(f.HP))
	return r.roll(s, t, f.HP <= 0 && !f.HeldUp)
}

func (r holdUp) resolve(b *Battle, o dice.Outcome) {
	f := &b.Flyers[r.Flyer]
	f.HeldUp = true
	if !o.Passed {
		b.putOut(f, FateEjected)
	}
}

type breakUp struct{ solo }

func (breakUp) name() string { return "break-up" }

func (r breakUp) ask(s *State) (Prompt, bool) {
	return r.roll(s, dice.Success(dice.ForBreakUp, s.Flyers[r.Flyer].Profile.HT), true)
}

func (r breakUp) resolve(b *Battle, o dice.Outcome) {
	if !o.Passed {
		b.putOut(&b.Flyers[r.Flyer], FateDestroyed)
	}
}

type ignite struct{ solo }

func (ignite) name() string { return "ignite" }

func (r ignite) ask(s *State) (Prompt, bool) {
	return r.roll(s, dice.Success(dice.ForIgnite, s.Flyers[r.Flyer].Profile.HT), true)
}

func (r ignite) resolve(b *Battle, o dice.Outcome) {
	if f := &b.Flyers[r.Flyer]; !o.Passed {
		f.Burning = true
		b.note(EventIgnited, f)
	}
}

type burn struct{ solo }

func (burn) name() string { return "burn" }

func (r burn) ask(s *State) (Prompt, bool) {
	return r.roll(s, dice.Total(dice.ForBurn, dice.D(1, 6), 0), s.Flyers[r.Flyer].Burning)
}

func (r burn) resolve(b *Battle, o dice.Outcome) {
	f := &b.Flyers[r.Flyer]
	hp := f.HP
	b.tell(EventBurned, f, nil, o.Value, Detail{})
	b.injure(f, o.Value, false)
	b.queueHT(f, hp, false)
}
