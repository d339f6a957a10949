// Package referee is the host's end of the protocol: it holds a match, and words it for each seat as a [remote.State].
package referee

import (
	"cmp"

	"voidwake/game"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/rules"
)

// A Referee plays a match for a host, and tells each seat what it may know. Watchers are [rules.NoSide].
// The same calls of Do and Undo always lead to the same steps and states. It is not safe for concurrent use.
type Referee struct {
	match *game.Match
	feeds []*feed // the watchers', and then each side's
}

// New takes over a match, and rolls up to its first decision.
func New(m *game.Match) *Referee {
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

// Step counts the changes that a seat may know of, and is never 0. Its own commands and undos always raise it.
func (r *Referee) Step(side rules.SideID) int { return r.feed(side).step() }

// Awaited returns whose go it is as far as a seat knows, or [rules.NoSide] once the battle is over.
func (r *Referee) Awaited(side rules.SideID) rules.SideID { return r.feed(side).awaited }

// Round returns the round as far as a seat knows.
func (r *Referee) Round(side rules.SideID) int { return r.feed(side).seen.Round }

// State returns how the battle stands for a seat, and all that has happened after one of its steps.
func (r *Referee) State(side rules.SideID, after int) (remote.State, error) {
	return r.feed(side).state(after)
}

// Read returns the command that a seat has sent, for [Referee.Do]. Its error is [wire.ErrUnreadable] or a [rules.Refusal].
func (r *Referee) Read(side rules.SideID, command []byte) (rules.Command, error) {
	c, err := wire.DecodeCommand(command)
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
		answered := asked.Side == actor
		if answered && next == asked && f.shutOut(asked, rules.AskContacts) {
			continue
		}
		switch {
		case f.side == actor:
			f.await(next.Side)
		case !answered || !f.shutOut(asked, rules.AskChoice):
			f.noUndo = game.ErrOtherSide
		case f.noUndo == nil:
			f.noUndo = r.match.CanUndoAs(f.side)
		case rolled && f.noUndo == game.ErrRevealed:
			f.noUndo = game.ErrRolled
		}
		if f.shutOut(next, rules.AskContacts) { // or its first change would show
			f.noUndo = cmp.Or(f.noUndo, game.ErrOtherSide)
		}
		if !f.shutOut(next, rules.AskChoice) {
			f.catchUp()
		}
	}
}
