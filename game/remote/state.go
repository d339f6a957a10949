package remote

import (
	"encoding/json"

	"voidwake/game/internal/wire"
	"voidwake/game/words"
)

// State is how a battle stands for one seat or a watcher, with what has happened since a step that it names.
// While a skirmish waits for fleets its step is 0, and it has no view.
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

	news // for a [Mirror]

	// Room comes with a GET that names another version of it as `heard`.
	Room *Room `json:"room,omitempty"`
	// TimeLeft is the seconds that whoever is asked has left, while a clock runs.
	TimeLeft *int `json:"time_left,omitempty"`
}

// news is embedded under this name so that it is no part of the promise: it follows the revision of the rules.
type news = wire.News
