package remote

import (
	"encoding/json"
	"fmt"

	"voidwake/rules"
)

// VersionHeader carries [Version] in every answer, and in a request that wants it checked.
const VersionHeader = "Voidwake-Protocol"

// Version names the protocol and the revision of the rules, which a client needs to read a view.
func Version() string { return fmt.Sprint("1.", rules.Revision) }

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

// Join is the body of POST /v1/games/{id}/seats.
type Join struct {
	Invite string `json:"invite"`
	Name   string `json:"name"`
	// Nonce is a secret of 22 characters or more. The same invite with the same nonce gets the same
	// answer again, so that a lost answer does not lose the seat.
	Nonce string `json:"nonce,omitzero"`
}

// Joined answers a [Join].
type Joined struct {
	Token string `json:"token"`
	Side  string `json:"side"`
	Link  string `json:"link"` // opens the seat on any device
}

// Play is the body of POST /v1/games/{id}/commands, and without its Command of POST /v1/games/{id}/undo.
type Play struct {
	Step    *int            `json:"step"`
	Command json.RawMessage `json:"command,omitzero"`
}

// Relieve is the body of POST /v1/games/{id}/relieve.
type Relieve struct {
	Computer bool `json:"computer"` // false takes the seat back
}

// Say is the body of POST /v1/games/{id}/chat.
type Say struct {
	Text string `json:"text"`
	ID   string `json:"id,omitzero"`   // a line that is sent again with the same ID is said once
	Name string `json:"name,omitzero"` // of a watcher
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

// Failure is the body of every answer whose status is 400 or more.
type Failure struct {
	Sentence string `json:"error"`
}
