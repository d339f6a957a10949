package maps

import (
	"cmp"
	"reflect"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// events makes a trigger of each event, and after them all one of each choice.
func (b *builder) events() {
	events := b.file.Events
	b.eventIDs.kind, b.objectiveIDs.kind = "event", "objective"
	for i := range events {
		b.define(&b.eventIDs, events[i].V.ID, i)
	}
	for i := range b.file.Objectives {
		b.define(&b.objectiveIDs, b.file.Objectives[i].V.ID, i)
	}
	next := len(events)
	for i := range events {
		f := &events[i].V
		var choices []int
		var speech Speech
		for k := range f.Choices {
			choices, speech.Choices = append(choices, next), append(speech.Choices, oneLine(f.Choices[k].V.Text.V))
			next++
		}
		b.checkChoices(f, events[i].At)
		b.actions(b.cue(f, events[i].At), &f.actionsFile, choices, speech)
	}
	for i := range events {
		for k := range events[i].V.Choices {
			t := rules.Trigger{On: rules.OnChosen, Side: rules.NoSide, To: b.setup.Triggers[i].To}
			b.actions(t, &events[i].V.Choices[k].V.actionsFile, nil, Speech{Chosen: b.out.Speeches[i].Choices[k]})
		}
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// cue returns a trigger with all that says when an event fires.
func (b *builder) cue(f *eventFile, at document.Place) rules.Trigger {
	zone := b.zone(f.Entered)
	t := rules.Trigger{
		ID: f.ID.V, On: rules.OnCondition, Round: f.Round.V, Area: zone.Bounds, Shape: zone.Shape,
		Side: b.sideNamed(f.Side), To: rules.NoSide, If: b.premises(f.If, 1), Every: f.Every.V,
	}
	b.inTime(f.Round)
	cues := [...]bool{rules.OnRound: f.Round.At > 0, rules.OnDestroyed: f.Destroyed.At > 0, rules.OnCaptured: f.Captured.At > 0, rules.OnEntered: f.Entered.At > 0}
	for cue, given := range cues {
		if given {
			t.On = rules.Cue(cue)
		}
	}
	switch n := countOf(cues[:]...); {
	case n > 1 || n == 0 && len(f.If) == 0:
		b.Errorf(at, `an event needs exactly one of "round", "destroyed", "captured" and "entered", or else "if"`)
	case f.Side.Set && t.On != rules.OnEntered:
		b.Errorf(f.Side.At, `"side" goes only with "entered"; to choose who sees the message, use "to"`)
	case f.ID.At == 0 && len(f.Choices) == 0 && f.idle():
		b.Warnf(at, "this event has no message and no reinforcements, and does nothing else")
	case f.Every.Set && t.On == rules.OnDestroyed:
		b.Warnf(f.Every.At, "a ship is destroyed only once; to fire again and again, use if = [{ ships = [%q], are = \"destroyed\" }]", f.Destroyed.V)
	}
	b.fated(&t, f)
	return t
}

// idle reports whether there is nothing but who would hear and speak.
func (f actionsFile) idle() bool {
	f.To, f.Speaker = text{}, text{}
	return reflect.ValueOf(f).IsZero()
}

// fated reads the ship or the pilots whose fate an event waits for.
func (b *builder) fated(t *rules.Trigger, f *eventFile) {
	if name := cmp.Or(f.Destroyed, f.Captured); name.Set && b.isAbsent(name) {
		t.On, t.If = rules.OnCondition, append(t.If, rules.Premise{Kind: rules.IfAny}) // which never holds
		return
	}
	if b.setup.Duel == nil {
		for i, name := range [...]text{f.Destroyed, f.Captured} {
			if name.Set && b.isCompany(name) {
				b.Errorf(name.At, "this takes one ship; for a group or a side, write if = [{ ships = [%q], are = %q }]", name.V, [...]string{"destroyed", "captured"}[i])
			} else if name.Set {
				t.Ship, _ = b.shipNamed(name)
			}
		}
		return
	}
	if at := max(f.Captured.At, f.Entered.At); at > 0 {
		b.Errorf(at, `in a duel an event fires on "round" or "destroyed"`)
	}
	if f.Destroyed.Set && !b.isDuelShip(f.Destroyed) {
		t.Ship = rules.NoShip
		t.Pilots, _ = b.pilotsNamed(f.Destroyed)
	}
}

func (b *builder) checkChoices(f *eventFile, at document.Place) {
	const fewest, most = 2, 4
	switch n := len(f.Choices); {
	case n == 0:
	case n < fewest || n > most:
		b.Errorf(f.Choices[min(n-1, most)].At, "an event has from %d to %d choices, not %d", fewest, most, n)
	case f.To.At == 0:
		b.Errorf(at, `an event with choices needs "to": the side that picks one`)
	case f.Win.At > 0:
		b.Errorf(f.Win.At, `the battle would end before the choice is made; put "win" in a choice`)
	}
	for i := range f.Choices {
		if text := f.Choices[i].V.Text; text.Set && oneLine(text.V) == "" {
			b.Errorf(text.At, "a choice needs some text to be picked by")
		}
	}
}
