package remote

import (
	"cmp"
	"encoding/json"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

// State is how a battle stands for one seat or a watcher, with what has happened since a step that it names.
type State struct {
	Step     int           `json:"step"`
	Round    int           `json:"round"`
	YourTurn bool          `json:"your_turn"`
	Over     bool          `json:"over"`
	Winners  []string      `json:"winners"` // side ids
	Log      []words.Entry `json:"log"`
	// View is the position. Suggested is the default command, on the seat's turn.
	View      json.RawMessage `json:"view"`
	Suggested json.RawMessage `json:"suggested,omitempty"`
	NoUndo    string          `json:"no_undo,omitempty"` // why the seat cannot take a command back

	// The rest is what a [Mirror] needs besides.
	news
}

// news is what a seat lacks if it has the state of an earlier step.
type news struct {
	// Events take the place of all from EventsFrom on, which after an undo is fewer than the seat has.
	EventsFrom int       `json:"events_from"`
	Events     rules.Log `json:"events,omitempty"`
	Signals    []signal  `json:"signals,omitempty"`
	Figures    *figures  `json:"figures,omitempty"` // if they may have changed
	Opening    *opening  `json:"opening,omitempty"` // with step 0
}

// A signal is the words of a trigger that an event or the result names.
type signal struct {
	Number  int            `json:"number"`
	Message string         `json:"message,omitempty"`
	Speaker maps.Character `json:"speaker,omitzero"`
	Choices []string       `json:"choices,omitempty"`
	Chosen  string         `json:"chosen,omitempty"`
}

// enter adds the signal to the texts of a scenario. Several may share a number, each with a part of its words.
func (g *signal) enter(s *maps.Scenario) {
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

// figures is what seldom changes: the texts that the seat may read, and the figures of what it has seen.
type figures struct {
	ID           string         `json:"id,omitempty"`
	Name         string         `json:"name"`
	Briefing     string         `json:"briefing,omitempty"`
	SideBriefing string         `json:"side-briefing,omitempty"`
	Objectives   []string       `json:"objectives,omitempty"` // "" for the usual wording
	Battle       *rules.Figures `json:"battle"`
}

// opening is the view before any event.
type opening struct {
	Battle *rules.Figures  `json:"battle"`
	View   json.RawMessage `json:"view"`
}
