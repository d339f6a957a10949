package remote

import (
	"errors"
	"fmt"
	"slices"

	"voidwake/game/internal/wire"
	"voidwake/maps"
	"voidwake/rules"
)

// A Mirror is a seat's copy of what a host has told it. The zero value is at step 0, and has nothing. Taking
// a state changes nothing that the fields pointed to before, so a copy of a mirror can be read on another goroutine.
type Mirror struct {
	Step int // to ask for what came after
	// View is the position, and Opening the same before any event. As more is revealed a view has more ships,
	// squadrons, craft types, duellists and objectives, and those that it had keep their ids.
	View, Opening *rules.View
	Events        rules.Log      // an undo makes it shorter
	Scenario      *maps.Scenario // its terms, and the texts that the seat may read by now
	NoUndo        error          // why the last command cannot be taken back, or nil

	figures *wire.Figures
}

// Take moves on to a state that was asked for after the mirror's step or any earlier one. An older state is
// ignored. If it fails, the mirror is as it was.
func (m *Mirror) Take(s *State) error {
	if s.Step < m.Step {
		return nil
	}
	next := *m
	if err := next.take(s); err != nil {
		return fmt.Errorf("the host's answer does not fit the battle: %w", err)
	}
	*m = next
	return nil
}

func (m *Mirror) take(s *State) (err error) {
	if s.Figures != nil {
		m.figures = s.Figures
	}
	if o := s.Opening; o != nil && o.Battle != nil {
		if m.Opening, err = o.Battle.View(o.View, nil); err != nil {
			return err
		}
	}
	if m.Opening == nil || m.figures == nil || m.figures.Battle == nil || s.EventsFrom < 0 || s.EventsFrom > len(m.Events) {
		return errors.New("it follows a step that was never had")
	}
	if m.View, err = m.figures.Battle.View(s.View, s.Events); err != nil {
		return err
	}
	if s.EventsFrom < len(m.Events) {
		m.Events = slices.Clip(m.Events[:s.EventsFrom])
	}
	m.Events = append(m.Events, s.Events...)
	m.Step, m.NoUndo = s.Step, wire.UndoBar(s.NoUndo)
	if s.Figures != nil || s.Signals != nil {
		if m.Scenario, err = m.readable(s); err != nil {
			return err
		}
	}
	return m.checkSignals(s.Events)
}

// readable returns the scenario with the texts of a state added.
func (m *Mirror) readable(s *State) (*maps.Scenario, error) {
	f, terms := m.figures, m.View.Terms
	if len(f.Objectives) != len(terms.Objectives) {
		return nil, errors.New("its objectives and their texts differ in number")
	}
	next := &maps.Scenario{
		ID: f.ID, Name: f.Name, Briefing: f.Briefing, Setup: rules.Setup{Terms: *terms},
		SideBriefings: make([]string, len(terms.Sides)), ObjectiveTexts: f.Objectives,
	}
	if m.View.Side != rules.NoSide {
		next.SideBriefings[m.View.Side] = f.SideBriefing
	}
	if old := m.Scenario; old != nil {
		kept := 0 // an undo may have freed the last numbers
		for i := range m.Events[:s.EventsFrom] {
			if e := &m.Events[i]; signalled(e) {
				kept = max(kept, e.Amount+1)
			}
		}
		next.Messages, next.Speeches = slices.Clone(old.Messages[:kept]), slices.Clone(old.Speeches[:kept])
	}
	for _, g := range s.Signals {
		if g.Number < 0 || g.Number > len(next.Messages) {
			return nil, fmt.Errorf("signal %d is out of turn", g.Number)
		}
		g.Enter(next)
	}
	return next, nil
}

// checkSignals returns an error if the view or some events name a signal that has not been sent.
func (m *Mirror) checkSignals(events rules.Log) error {
	lacks := func(number int) bool { return number < 0 || number >= len(m.Scenario.Messages) }
	p, result := m.View.Next(), m.View.Result
	if p.Question == rules.AskChoice && lacks(p.Amount) || result.Ending == rules.EndingEvent && lacks(result.Trigger) ||
		slices.ContainsFunc(events, func(e rules.Event) bool { return signalled(&e) && lacks(e.Amount) }) {
		return errors.New("a signal is missing")
	}
	return nil
}

func signalled(e *rules.Event) bool {
	return e.Kind == rules.EventTriggered || e.Kind == rules.EventChose
}
