package remote

// NewGame is the body of POST /v1/games. It has one of Scenario, Source and Skirmish.
type NewGame struct {
	Scenario string    `json:"scenario,omitzero"` // a built-in id
	Source   string    `json:"source,omitzero"`   // a scenario file's text
	Skirmish *Skirmish `json:"skirmish,omitzero"`
	Players  []string  `json:"players"` // by side: "human", or a computer player's name
	Mode     string    `json:"mode,omitzero"`
	Clock    int       `json:"clock,omitzero"` // seconds a decision
	Pace     string    `json:"pace,omitzero"`  // "live" or "slow"
}

// Created answers a [NewGame].
type Created struct {
	ID        string       `json:"id"`
	DiceHash  string       `json:"dice_hash"`
	Watch     string       `json:"watch"` // a token for the public view
	WatchLink string       `json:"watch_link"`
	Seats     []Invitation `json:"seats"`
}

// Invitation lets one person take a side.
type Invitation struct {
	Side   string `json:"side"`
	Invite string `json:"invite"`
	Link   string `json:"link"`
}

// Joined answers POST /v1/games/{id}/seats.
type Joined struct {
	Token string `json:"token"`
	Side  string `json:"side"`
	Link  string `json:"link"` // opens the seat on any device
}

// Summary answers GET /v1/games/{id}/summary.
type Summary struct {
	Name       string   `json:"name"`
	Side       string   `json:"side,omitzero"` // none for a watcher
	Round      int      `json:"round"`
	Mustering  bool     `json:"mustering,omitzero"`
	YourTurn   bool     `json:"your_turn"`
	WaitingFor string   `json:"waiting_for,omitzero"` // a player's name, or else a side's
	Over       bool     `json:"over"`
	Winners    []string `json:"winners"`
}
