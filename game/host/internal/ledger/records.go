package ledger

import (
	"crypto/sha256"
	"encoding/base64"
	"time"

	"voidwake/game/remote"
	"voidwake/rules"
)

// Header is all of a game but its battle and its chat. It is stored as JSON, so a new field needs omitzero.
type Header struct {
	Name     string `json:"name"`
	Clock    int    `json:"clock,omitzero"` // seconds a decision
	Slow     bool   `json:"slow,omitzero"`
	DiceHash string `json:"dice-hash"`
	Size     int    `json:"size"` // roughly in ships

	Seats    []Seat  `json:"seats"` // by side
	Watchers Viewer  `json:"watchers"`
	Muster   *Muster `json:"muster,omitzero"` // until every fleet is in

	Moves   int       `json:"moves"`
	Kept    int       `json:"kept"`     // how many of the moves a checkpoint holds
	MovedAt time.Time `json:"moved-at"` // or when the game was made
	Extent  Extent    `json:"extent"`

	Asked   rules.SideID `json:"asked"`
	AskedAt time.Time    `json:"asked-at"`
	Over    bool         `json:"over,omitzero"`
	Winners []string     `json:"winners,omitempty"`
}

// Extent is how far a battle has come, by which to tell that its moves have led to the same place again.
type Extent struct {
	Inputs int `json:"inputs"`
	Events int `json:"events"`
}

// Viewer is a seat or the watchers, and how the battle stands as far as they know.
type Viewer struct {
	Token   Digest       `json:"token,omitzero"`
	Step    int          `json:"step"`
	Round   int          `json:"round"`
	Awaited rules.SideID `json:"awaited"`
	Since   time.Time    `json:"since"`
}

// Seat is who plays a side.
type Seat struct {
	Viewer
	Side   string `json:"side"`
	Title  string `json:"title"`
	Player string `json:"player"`

	Invite Digest `json:"invite,omitzero"`
	Salt   string `json:"salt,omitzero"` // of its token
	Name   string `json:"name,omitzero"`
	Force  Digest `json:"force,omitzero"` // of the fleet that it brought

	Relieved  bool `json:"relieved,omitzero"`
	Conceding bool `json:"conceding,omitzero"`
	Requests  int  `json:"requests,omitzero"` // its person's commands and undos
}

// Muster is a skirmish that waits for fleets.
type Muster struct {
	Skirmish remote.Skirmish `json:"skirmish"`
	Mode     rules.Mode      `json:"mode"`
	Seed     []byte          `json:"seed"`              // of the dice
	Designs  []Digest        `json:"designs,omitempty"` // of the fleets that came with it
}

// Checkpoint is a battle after some moves.
type Checkpoint struct {
	// Exact says that it loses nothing. Any other loses the chance to undo, and is kept beside the exact
	// one for a release that cannot play the moves between them.
	Exact    bool
	Moves    int
	Revision int    // of the rules that the later moves were made under
	Battle   []byte // from [referee.Referee.Enclose]
}

// Move is a command or an undo.
type Move struct {
	Side    rules.SideID
	Command []byte // the JSON of a [rules.Input], or nil for an undo
	Request Digest // of what a person sent
}

// Line is something said.
type Line struct {
	remote.Line
	Request Digest `json:"request,omitzero"`
}

// Digest stands for a secret or a request, without giving it away.
type Digest string

// DigestOf returns the SHA-256 of a text.
func DigestOf(text string) Digest {
	sum := sha256.Sum256([]byte(text))
	return Digest(base64.RawStdEncoding.EncodeToString(sum[:]))
}
