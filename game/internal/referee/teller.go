package referee

import (
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

// A teller is how far a feed's log has been told, so that a seat which keeps up has each event worded once.
type teller struct {
	narrator    words.Narrator
	told, heard int // events of the match, and those of them that the seat hears
}

// tell gives a state its events, signals and log, from one of the match's events on. The log is worded from
// only what the seat is sent.
func (f *feed) tell(s *remote.State, v *rules.View, from int) {
	history, readable := f.history(), new(maps.Scenario)
	if f.told != from {
		f.rewind(history, from)
	}
	s.Log, s.EventsFrom, f.narrator.Scenario = []words.Entry{}, f.heard, readable
	if f.told < len(history) {
		readable.ObjectiveTexts = f.objectiveTexts(v)
	}
	for ; f.told < len(history); f.told++ {
		original, sent := &history[f.told], f.told >= from
		if !f.witness.Hears(history, f.told) {
			continue
		}
		e := f.witness.Retell(history, f.told)
		if told, ok := f.signal(original, &e, v); ok {
			if told.Enter(readable); sent {
				s.Signals = append(s.Signals, told)
			}
		}
		entry, _ := f.narrator.Tell(&v.State, e)
		if f.heard++; !sent {
			s.EventsFrom = f.heard
			continue
		}
		if s.Events = append(s.Events, e); entry.Title != "" {
			s.Log = append(s.Log, entry)
		}
	}
}

// rewind goes back to the start of the round that was under way before an event, as no entry reaches back further.
func (f *feed) rewind(history rules.Log, before int) {
	start := max(before-1, 0)
	for ; start > 0; start-- {
		if e := &history[start]; e.Kind == rules.EventPhase && (e.Phase == rules.PhaseInitiative || e.Phase == rules.PhaseDuel) {
			break
		}
	}
	f.teller = teller{told: start}
	for i := range start {
		if f.witness.Hears(history, i) {
			f.heard++
		}
	}
}

// signal returns the words that an event lets the seat read, if there are any.
func (f *feed) signal(original, retold *rules.Event, v *rules.View) (_ wire.Signal, ok bool) {
	whole, i := f.match.Scenario, original.Amount
	switch {
	case original.Kind == rules.EventChose:
		return wire.Signal{Number: retold.Amount, Chosen: whole.Speeches[i].Chosen}, true
	case original.Kind == rules.EventTriggered:
		return wire.Signal{Number: retold.Amount, Message: whole.Messages[i], Speaker: whole.Speeches[i].Speaker, Choices: whole.Speeches[i].Choices}, true
	case original.Kind == rules.EventEnded && v.Result.Ending == rules.EndingEvent:
		return wire.Signal{Number: v.Result.Trigger, Message: whole.Messages[f.seen.Result.Trigger]}, true
	default:
		return wire.Signal{}, false
	}
}
