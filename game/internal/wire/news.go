package wire

import (
	"cmp"
	"encoding/json"
	"errors"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
)

// News is what a seat lacks if it has the state of an earlier step.
type News struct {
	// Events take the place of all from EventsFrom on, which after an undo is fewer than the seat has.
	EventsFrom int       `json:"events_from"`
	Events     rules.Log `json:"events,omitempty"`
	Signals    []Signal  `json:"signals,omitempty"`
	Figures    *Figures  `json:"figures,omitempty"` // if they may have changed
	Opening    *Opening  `json:"opening,omitempty"` // with step 0
}

// A Signal is the words of a trigger that an event or the result names.
type Signal struct {
	Number  int            `json:"number"`
	Message string         `json:"message,omitempty"`
	Speaker maps.Character `json:"speaker,omitzero"`
	Choices []string       `json:"choices,omitempty"`
	Chosen  string         `json:"chosen,omitempty"`
}

// Enter adds the signal to the texts of a scenario. Several may share a number, each with a part of its words.
func (g *Signal) Enter(s *maps.Scenario) {
	for len(s.Messages) <= g.Number {
		s.Messages, s.Speeches = append(s.Messages, ""), append(s.Speeches, maps.Speech{})
	}
	speech := &s.Speeches[g.Number]
	s.Messages[g.Number] = cmp.Or(g.Message, s.Messages[g.Number])
	speech.Speaker, speech.Chosen = cmp.Or(g.Speaker, speech.Speaker), cmp.Or(g.Chosen, speech.Chosen)
	if g.Choices != nil {
		speech.Choices = g.Choices
	}
}

// Figures is what seldom changes: the texts that the seat may read, and the figures of what it has seen.
type Figures struct {
	ID           string         `json:"id,omitempty"`
	Name         string         `json:"name"`
	Briefing     string         `json:"briefing,omitempty"`
	SideBriefing string         `json:"side-briefing,omitempty"`
	Objectives   []string       `json:"objectives,omitempty"` // "" for the usual wording
	Battle       *rules.Figures `json:"battle"`
}

// Opening is the view before any event.
type Opening struct {
	Battle *rules.Figures  `json:"battle"`
	View   json.RawMessage `json:"view"`
}

// UndoBar returns the error whose text is a state's no_undo, or nil for "".
func UndoBar(text string) error {
	for _, known := range [...]error{game.ErrNothingDone, game.ErrRolled, game.ErrRevealed, game.ErrOtherSide} {
		if known.Error() == text {
			return known
		}
	}
	if text == "" {
		return nil
	}
	return errors.New(text)
}
