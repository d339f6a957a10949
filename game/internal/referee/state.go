package referee

import (
	"encoding/json"
	"slices"

	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/rules"
)

// A snapshot is the part of a state that is the same whatever step it follows.
type snapshot struct {
	view                *rules.View
	position, suggested json.RawMessage
}

func (f *feed) snapshot() (s *snapshot, err error) {
	if f.current != nil {
		return f.current, nil
	}
	s = &snapshot{view: f.informed().View(&f.seen)}
	if f.awaited != f.seen.Next().Side {
		s.view.Await(f.awaited)
	}
	if s.position, err = s.view.MarshalPosition(); err != nil {
		return nil, err
	}
	if f.awaited == f.side && f.side != rules.NoSide {
		if s.suggested, err = wire.EncodeCommand(f.witness.Outward(suggestion(&f.seen))); err != nil {
			return nil, err
		}
	}
	f.current = s
	return s, nil
}

func (f *feed) state(after int) (remote.State, error) {
	now, err := f.snapshot()
	if err != nil {
		return remote.State{}, err
	}
	v := now.view
	s := remote.State{
		Step: f.step(), Round: v.Round, YourTurn: now.suggested != nil, Over: v.Result.Ending != rules.EndingNone,
		Winners: []string{}, View: now.position, Suggested: now.suggested,
	}
	for side, spec := range v.Terms.Sides {
		if v.Result.Won[side] {
			s.Winners = append(s.Winners, spec.ID)
		}
	}
	if f.noUndo != nil {
		s.NoUndo = f.noUndo.Error()
	}
	from, undone := 0, false
	if after > 0 {
		since := f.marks[min(after, f.step())-1:]
		from, undone = int(slices.Min(since)), !slices.IsSorted(since)
	}
	f.tell(&s, v, from)
	if after <= 0 || undone || slices.ContainsFunc(s.Events, func(e rules.Event) bool { return e.Refigures() }) {
		s.Figures = f.figures(v)
	}
	if after <= 0 {
		s.Opening, err = f.opening()
	}
	return s, err
}

func (f *feed) figures(v *rules.View) *wire.Figures {
	whole := f.match.Scenario
	told := &wire.Figures{ID: whole.ID, Name: whole.Name, Briefing: whole.Briefing, Objectives: f.objectiveTexts(v), Battle: v.Figures()}
	if f.side != rules.NoSide {
		told.SideBriefing = whole.SideBriefings[f.side]
	}
	return told
}

// objectiveTexts returns the author's own, without the names of ships that are still unseen.
func (f *feed) objectiveTexts(v *rules.View) []string {
	texts := make([]string, len(v.Terms.Objectives))
	for number := range texts {
		if i := f.witness.Objective(number); f.match.Scenario.ObjectiveTexts[i] != "" {
			texts[number] = words.Objective(f.match.Scenario, &f.seen.State, i)
		}
	}
	return texts
}

func (f *feed) opening() (*wire.Opening, error) {
	setup := &f.match.Scenario.Setup
	v := rules.NewWitness(setup, f.side).View(setup.ViewFor(f.side))
	position, err := v.MarshalPosition()
	return &wire.Opening{Battle: v.Figures(), View: position}, err
}
