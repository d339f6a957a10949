package game

import (
	"errors"
	"slices"

	"voidwake/rules"
)

// The reasons that there is nothing to undo.
var (
	ErrNothingDone = errors.New("nothing to undo")
	ErrRolled      = errors.New("dice have been rolled")
	ErrRevealed    = errors.New("something has been revealed")
	ErrOtherSide   = errors.New("another side has acted")
)

// undoStack holds the positions before one person's latest commands.
type undoStack struct {
	side   rules.SideID
	points []undoPoint
	barred error // what lies beyond the oldest point
}

// An undoPoint is how a match stood before a command. For a computer player's, battle is nil.
type undoPoint struct {
	battle         *rules.Battle
	events, inputs int
	given          [rules.MaxSides]uint32
}

// mostHostedUndos bounds the positions that one seat can make a host keep.
const mostHostedUndos = 50

func (u *undoStack) bar(why error) {
	clear(u.points) // or their battles would stay in memory
	u.points, u.barred = u.points[:0], why
}

// noteForUndo records the command that has just answered a prompt.
func (m *Match) noteForUndo(asked rules.Prompt, before undoPoint) {
	u, side := &m.undo, asked.Side
	if m.hosted != nil && asked.Question == rules.AskChoice && len(u.points) > 0 && m.battle.Hostile(u.side, side) {
		m.barIfRevealed(before.events) // the choice is a secret, so it cannot be what bars an enemy's undo
		return
	}
	if before.battle == nil || side != u.side && len(u.points) > 0 {
		u.bar(ErrOtherSide)
	}
	if before.battle == nil {
		return
	}
	if m.hosted != nil && len(u.points) == mostHostedUndos {
		u.points = slices.Delete(u.points, 0, 1)
	}
	u.side, u.points = side, append(u.points, before)
	m.barIfRevealed(before.events)
}

func (m *Match) barIfRevealed(since int) {
	for i := since; i < len(m.history); i++ {
		if m.irrevocable(m.undo.side, &m.history[i]) {
			m.undo.bar(ErrRevealed)
		}
	}
}

// irrevocable reports whether a side may not take back the command that caused an event. At a distance, to be
// refused for an enemy's secret would give that away, and to take back a choice would show that there was one.
func (m *Match) irrevocable(side rules.SideID, e *rules.Event) bool {
	switch {
	case e.Kind == rules.EventEnded: // it shows every secret
		return true
	case m.hosted == nil:
		return e.Reveals()
	default:
		return (e.Kind == rules.EventChose || e.Reveals()) && m.battle.Sees(side, e)
	}
}

// CanUndo returns why the last command cannot be taken back, or nil.
func (m *Match) CanUndo() error {
	switch {
	case len(m.undo.points) > 0:
		return nil
	case m.undo.barred != nil:
		return m.undo.barred
	default:
		return ErrNothingDone
	}
}

// CanUndoAs is [Match.CanUndo] for one side, which can take back only its own commands.
func (m *Match) CanUndoAs(side rules.SideID) error {
	if len(m.undo.points) > 0 && m.undo.side != side {
		return ErrOtherSide
	}
	return m.CanUndo()
}

// Undo takes back the last command, and all that it caused.
func (m *Match) Undo() error {
	if err := m.CanUndo(); err != nil {
		return err
	}
	last := len(m.undo.points) - 1
	point := m.undo.points[last]
	m.undo.points, m.changed = m.undo.points[:last], true
	m.battle, m.history, m.inputs = point.battle, m.history[:point.events], m.inputs[:point.inputs]
	if m.hosted != nil {
		m.hosted.given = point.given
	}
	return nil
}
