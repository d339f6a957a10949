package remote

// Room is all that goes on around a battle. It changes without moving a step.
type Room struct {
	// Version changes with the rest. Send it as `heard` to wait for the next change.
	Version  int64  `json:"version"`
	Name     string `json:"name"`
	Side     string `json:"side,omitzero"` // of whoever asked; none for a watcher
	DiceHash string `json:"dice_hash"`
	Pace     string `json:"pace"`
	Clock    int    `json:"clock,omitzero"` // seconds a decision. It runs once every seat is taken.

	Seats    []Seat `json:"seats"`    // by side
	Watchers int    `json:"watchers"` // who are waiting for news now
	Chat     []Line `json:"chat"`     // the latest lines, oldest first

	// Muster is the terms of a skirmish that still waits for fleets, without any fleet.
	Muster *Skirmish `json:"muster,omitzero"`
}

// Seat is who plays a side.
type Seat struct {
	Side      string `json:"side"`
	Title     string `json:"title"`  // the side's name
	Player    string `json:"player"` // "human", or a computer player's name
	Name      string `json:"name,omitzero"`
	Joined    bool   `json:"joined"`
	Connected bool   `json:"connected"`
	Ready     bool   `json:"ready"`              // it has its fleet
	Relieved  bool   `json:"relieved,omitzero"`  // it is with the computer for now
	Conceding bool   `json:"conceding,omitzero"` // it concedes when it is next asked
}

// Line is something said.
type Line struct {
	Number int    `json:"number"` // from 1
	From   string `json:"from"`
	Side   string `json:"side,omitzero"` // none for a watcher
	Text   string `json:"text"`
}
