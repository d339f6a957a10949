package maps

import (
	"strings"

	"voidwake/rules"
)

func (b *builder) events() {
	for _, v := range b.file.Events {
		f := &v.V
		t := rules.Trigger{Round: f.Round.V, Area: b.area(f.Entered), Side: b.sideNamed(f.Side), To: b.sideNamed(f.To)}
		b.inTime(f.Round)
		cues := 0
		for cue, given := range [...]bool{
			rules.OnRound: f.Round.At > 0, rules.OnDestroyed: f.Destroyed.At > 0,
			rules.OnCaptured: f.Captured.At > 0, rules.OnEntered: f.Entered.At > 0,
		} {
			if given {
				t.On = rules.Cue(cue)
				cues++
			}
		}
		switch {
		case cues != 1:
			b.Errorf(v.At, "an event needs exactly one of round, destroyed, captured and entered")
		case f.Side.Set && t.On != rules.OnEntered:
			b.Errorf(f.Side.At, `side goes only with entered; to choose who sees the message, use "to"`)
		case f.Message.At == 0 && f.Reinforce.At == 0:
			b.Warnf(v.At, "this event has no message and no reinforcements")
		}
		if b.setup.Duel != nil {
			b.duelEvent(&t, f)
		} else {
			b.shipEvent(&t, f)
		}
		b.setup.Triggers = append(b.setup.Triggers, t)
		b.out.Messages = append(b.out.Messages, strings.TrimSpace(f.Message.V))
	}
}

func (b *builder) shipEvent(t *rules.Trigger, f *eventFile) {
	for _, name := range [...]text{f.Destroyed, f.Captured} {
		if name.Set {
			t.Ship, _ = b.shipNamed(name)
		}
	}
	b.reinforce(t, f.Reinforce.V)
}

// reinforce keeps ships off the board until a trigger fires. One with a round of its own comes at
// whichever is sooner.
func (b *builder) reinforce(t *rules.Trigger, ships []text) {
	for _, name := range ships {
		id, ok := b.shipNamed(name)
		if !ok {
			continue
		}
		t.Reinforce = append(t.Reinforce, id)
		if ship := &b.setup.Ships[id]; ship.Arrives == 0 {
			ship.Arrives = rules.OnTrigger
		}
	}
}
