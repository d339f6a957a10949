// Package wire is the part of the host's protocol that only its two ends need to know. Package remote has the
// types that a client's caller sees.
package wire

import (
	"encoding/json"
	"fmt"

	"voidwake/rules"
)

// VersionHeader carries [Version] in every answer, and in a request that wants it checked.
const VersionHeader = "Voidwake-Protocol"

// Version names the protocol and the revision of the rules, which a client needs to read a view.
func Version() string { return fmt.Sprint("1.", rules.Revision) }

// Join is the body of POST /v1/games/{id}/seats.
type Join struct {
	Invite string `json:"invite"`
	Name   string `json:"name"`
	Nonce  string `json:"nonce,omitzero"` // with the same one, a used invite gets the same answer again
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

// Failure is the body of every answer whose status is 400 or more.
type Failure struct {
	Sentence string `json:"error"`
}
