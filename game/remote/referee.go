package remote

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"voidwake/game"
	"voidwake/rules"
)

// A Referee plays a match for a host, and tells each seat what it may know. Watchers are [rules.NoSide].
// The same calls of Do and Undo always lead to the same steps and states. It is not safe for concurrent use.
type Referee struct {
	match *game.Match
	feeds []*feed // the watchers', and then each side's
}

// NewReferee takes over a match, and rolls up to its first decision.
func NewReferee(m *game.Match) *Referee {
	r := &Referee{match: m}
	for m.Roll() {
	}
	for side := rules.NoSide; int(side) < len(m.Players); side++ {
		r.feeds = append(r.feeds, newFeed(m, side))
	}
	return r
}

// Match returns the match, which is only to be read.
func (r *Referee) Match() *game.Match { return r.match }

func (r *Referee) feed(side rules.SideID) *feed { return r.feeds[side-rules.NoSide] }

// Step counts, from 1, the changes that a seat may know of. Its own commands and undos always raise it.
func (r *Referee) Step(side rules.SideID) int { return r.feed(side).step() }

// Awaited returns whose go it is as far as a seat knows, or [rules.NoSide] once the battle is over.
func (r *Referee) Awaited(side rules.SideID) rules.SideID { return r.feed(side).awaited }

// Round returns the round as far as a seat knows.
func (r *Referee) Round(side rules.SideID) int { return r.feed(side).seen.Round }

// State returns how the battle stands for a seat, and all that has happened after one of its steps.
func (r *Referee) State(side rules.SideID, after int) (State, error) {
	return r.feed(side).state(after)
}

// Read returns the command that a seat has sent, for [Referee.Do]. Its error is [ErrUnreadable] or a [rules.Refusal].
func (r *Referee) Read(side rules.SideID, command []byte) (rules.Command, error) {
	c, err := decodeCommand(command)
	if err != nil {
		return nil, err
	}
	return r.feed(side).informed().Inward(c)
}

// Do plays a side's command, in the match's own numbers, and rolls up to the next decision. Nil stands for the
// default answer. A command that is refused changes nothing.
func (r *Referee) Do(side rules.SideID, c rules.Command) error {
	m, asked, rolled := r.match, r.match.Next(), false
	if err := m.DoAs(side, c); err != nil {
		return err
	}
	for m.Roll() {
		rolled = true
	}
	f := r.feed(side)
	f.barred, f.noUndo = cmp.Or(f.noUndo, f.barred), m.CanUndoAs(side)
	r.publish(side, asked, rolled)
	return nil
}

// Undo takes back a side's last command, or says why it cannot.
func (r *Referee) Undo(side rules.SideID) error {
	asked, f := r.match.Next(), r.feed(side)
	if f.noUndo != nil {
		return f.noUndo
	}
	if err := r.match.Undo(); err != nil {
		return err
	}
	if r.match.CanUndo() != nil { // the match's own reason may be an enemy's secret
		f.noUndo = f.barred
	}
	r.publish(side, asked, false)
	return nil
}

// publish tells each seat what it may know of a side's command or undo, which came when something was asked.
//
// Two things that a side does in private leave no trace for its enemies. They are not told of each change that it
// makes to its contacts. And while it ponders a scenario's choice they are told nothing new, so that they then
// see all at once what they would have seen had there been no choice.
func (r *Referee) publish(actor rules.SideID, asked rules.Prompt, rolled bool) {
	next := r.match.Next()
	for _, f := range r.feeds {
		outsider := f.seen.Hostile(f.side, actor)
		if outsider && asked.Question == rules.AskContacts && next == asked {
			continue
		}
		switch {
		case f.side == actor:
			f.await(next.Side)
		case !outsider || asked.Question != rules.AskChoice:
			f.noUndo = game.ErrOtherSide
		case rolled && f.noUndo != game.ErrOtherSide:
			f.noUndo = game.ErrRolled
		}
		shutOut := f.seen.Hostile(f.side, next.Side) && (next.Question == rules.AskContacts || next.Question == rules.AskChoice)
		if shutOut {
			f.noUndo = cmp.Or(f.noUndo, game.ErrOtherSide)
		}
		if !shutOut || next.Question != rules.AskChoice {
			f.catchUp()
		}
	}
}

// enclosed is a referee as it is stored.
type enclosed struct {
	Format int            `json:"voidwake-referee"`
	Save   []byte         `json:"save"`
	Feeds  []enclosedFeed `json:"feeds"`
}

type enclosedFeed struct {
	Marks  []int32 `json:"marks"`
	NoUndo string  `json:"no-undo"`
}

const enclosedFormat = 1

// Enclose returns the match and every seat's steps, secrets included, for [ResumeReferee].
func (r *Referee) Enclose() ([]byte, error) {
	save, err := r.match.Enclose()
	if err != nil {
		return nil, err
	}
	stored := enclosed{Format: enclosedFormat, Save: save}
	for _, f := range r.feeds {
		stored.Feeds = append(stored.Feeds, enclosedFeed{f.marks, cmp.Or(f.noUndo, game.ErrNothingDone).Error()})
	}
	return json.Marshal(stored)
}

// Settled reports whether [ResumeReferee] would give the very same states: no seat can undo, and none is
// waiting to be told of something.
func (r *Referee) Settled() bool {
	return r.match.CanUndo() != nil && r.match.Next().Question != rules.AskChoice
}

// ResumeReferee opens what [Referee.Enclose] wrote, under these rules or earlier ones. Nothing before it can be undone.
func ResumeReferee(data []byte) (*Referee, error) {
	var stored enclosed
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, fmt.Errorf("%w: %w", game.ErrDamaged, err)
	}
	if stored.Format != enclosedFormat {
		return nil, fmt.Errorf("the game is stored in format %d, and this version of Voidwake reads format %d", stored.Format, enclosedFormat)
	}
	m, rewound, err := game.ResumeEnclosed(stored.Save)
	if err != nil {
		return nil, err
	}
	r := NewReferee(m)
	if len(stored.Feeds) != len(r.feeds) {
		return nil, fmt.Errorf("%w: it has the steps of %d seats", game.ErrDamaged, len(stored.Feeds))
	}
	for i, f := range r.feeds {
		marks := stored.Feeds[i].Marks
		if len(marks) == 0 || slices.Min(marks) < 0 {
			return nil, fmt.Errorf("%w: a seat has no steps", game.ErrDamaged)
		}
		f.marks, f.noUndo = marks, undoBar(stored.Feeds[i].NoUndo)
		if rewound { // seats may have events that have now not happened
			f.marks = append(f.marks, 0)
		}
		if int(f.marks[len(f.marks)-1]) != len(m.History()) || rewound {
			f.catchUp()
		}
	}
	return r, nil
}

// undoBar returns the reason for not undoing that has a text, or nil for none.
func undoBar(text string) error {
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
