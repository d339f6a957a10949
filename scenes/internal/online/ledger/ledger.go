// Package ledger keeps a player's online games, and how they last set one up, in a file of their folder.
package ledger

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"github.com/pelletier/go-toml/v2"

	"voidwake/game"
	"voidwake/game/remote"
	"voidwake/maps/store"
	"voidwake/scenes/internal/playerfile"
)

const format = 1

// Ledger is what lasts of online play from one run of the game to the next.
type Ledger struct {
	Name   string `toml:"name" comment:"What the other players call you."`
	Secret string `toml:"secret" comment:"Lets this folder use an invite again, if the host's answer was lost."`
	Venue  Venue  `toml:"venue,omitempty" comment:"Where the last game was hosted: network, named or computer."`
	Host   string `toml:"host,omitempty" comment:"The host that was last named, and its key."`
	Key    string `toml:"key,omitempty"`
	Here   Here   `toml:"here,omitempty" comment:"The host inside the window."`
	Games  []Game `toml:"game,omitempty"` // the newest first
}

// Venue is where a game is hosted.
type Venue string

// The venues.
const (
	Network  Venue = "network"  // in the window, for its local network
	Named    Venue = "named"    // on a voidwake-host
	Computer Venue = "computer" // in the window, for this computer alone
)

// Here is where the window's own host listens. Its links hold the port, so that stays once chosen.
type Here struct {
	Port    int  `toml:"port"`
	Network bool `toml:"network" comment:"Other computers may connect."`
}

// Game is a seat, or a watcher's place.
type Game struct {
	Link     Link     `toml:"link" comment:"Whoever has this link has your place."`
	Name     string   `toml:"name"`
	Players  []string `toml:"players,omitempty"` // their names, by side
	Company  string   `toml:"company,omitempty"` // "With Ana"
	Invite   string   `toml:"invite,omitempty"`  // that the seat came by
	DiceHash string   `toml:"dice-hash,omitempty"`

	Entered bool      `toml:"entered,omitempty"` // the battle has been opened
	Seen    int       `toml:"seen,omitempty"`    // events that have been shown
	Read    int       `toml:"read,omitempty"`    // the number of the last line of chat that has
	Replay  string    `toml:"replay,omitempty"`  // its file among the finished battles, once it is over
	Outcome string    `toml:"outcome,omitempty"`
	Ended   time.Time `toml:"ended,omitempty"`

	// Whoever made the game has its watchers' token, and the invite of each other person's side.
	Watch   string            `toml:"watch,omitempty"`
	Invites map[string]string `toml:"invites,omitempty"`
}

// Link is a link that is stored as its text.
type Link struct{ remote.Link }

// MarshalText implements [encoding.TextMarshaler].
func (l Link) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (l *Link) UnmarshalText(text []byte) (err error) {
	l.Link, err = remote.ParseLink(string(text))
	return err
}

type stored struct {
	Format int `toml:"format"`
	Ledger
}

func pathIn(folder game.Folder) string { return filepath.Join(string(folder), "online.toml") }

// Load returns a folder's ledger, which is empty if it has none.
func Load(folder game.Folder) (Ledger, error) {
	data, err := store.Read(pathIn(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return Ledger{}, nil
	}
	if err != nil {
		return Ledger{}, err
	}
	l, err := read(data)
	if err != nil {
		return Ledger{}, fmt.Errorf("%s: %w", pathIn(folder), err)
	}
	return l, nil
}

func read(data []byte) (Ledger, error) {
	var s stored
	err := playerfile.Decode(data, format, &s)
	if err == nil && slices.ContainsFunc(s.Games, func(g Game) bool { return g.Link == Link{} }) {
		err = errors.New("a game has no link")
	}
	return s.Ledger, err
}

// Change alters the ledger as it is in the folder now, which another copy of the game may have
// written, and returns it. A file that cannot be read is left alone: its links may be the only ones.
func Change(folder game.Folder, alter func(*Ledger)) (Ledger, error) {
	l, err := Load(folder)
	if err != nil {
		return l, err
	}
	alter(&l)
	data, err := toml.Marshal(stored{format, l})
	if err != nil {
		return l, err
	}
	return l, store.WritePrivate(pathIn(folder), data)
}

// Find returns the game that a link leads to, or nil. An invite leads to the seat that it gave, and a
// host may go by several names.
func (l *Ledger) Find(link remote.Link) *Game {
	i := slices.IndexFunc(l.Games, func(g Game) bool {
		if g.Link.Game != link.Game {
			return false
		}
		return link.Invite != "" && link.Invite == g.Invite || link.Invite == "" && link.Token == g.Link.Token && link.Watch == g.Link.Watch
	})
	if i < 0 {
		return nil
	}
	return &l.Games[i]
}

// Enter returns the game that a seat's or a watcher's link leads to, having added it if it is new.
func (l *Ledger) Enter(link remote.Link) *Game {
	if l.Find(link) == nil {
		l.Games = slices.Insert(l.Games, 0, Game{Link: Link{link}})
	}
	return l.Find(link)
}

// Forget takes a game out.
func (l *Ledger) Forget(link remote.Link) {
	l.Games = slices.DeleteFunc(l.Games, func(g Game) bool { return g.Link.Link == link })
}
