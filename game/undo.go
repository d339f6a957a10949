package game

import (
	"errors"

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

type undoPoint struct {
	battle *rules.Battle
	events int
}

func (u *undoStack) bar(why error) { u.points, u.barred = u.points[:0], why }

// note records a command by side. For a computer's, before is nil.
func (u *undoStack) note(side rules.SideID, before *rules.Battle, events int, happened rules.Log) {
	if before == nil || side != u.side && len(u.points) > 0 {
		u.bar(ErrOtherSide)
	}
	if before == nil {
		return
	}
	u.side, u.points = side, append(u.points, undoPoint{before, events})
	for i := range happened {
		if e := &happened[i]; e.Reveals() || e.Kind == rules.EventEnded { // the end shows every secret
			u.bar(ErrRevealed)
		}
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
	m.battle, m.history, m.inputs = point.battle, m.history[:point.events], m.inputs[:len(m.inputs)-1]
	return nil
}
