package ledger

import (
	"database/sql"
	"encoding/json"
	"time"
)

// KeptLines is how much of a game's chat is kept.
const KeptLines = 100

// Change is what is written of one game, whole or not at all. Any part may be missing.
type Change struct {
	Header     *Header
	Due, Chore time.Time // with a Header, for [Ledger.Due] and [Ledger.Chores]. A zero Due is never.
	Move       *Move     // the last of the Header's
	Checkpoint *Checkpoint
	Line       *Line
}

// Write returns once a change is on disk.
func (l *Ledger) Write(game string, c Change) error {
	var statements []bound
	add := func(text string, args ...any) { statements = append(statements, bound{text, args}) }
	if c.Header != nil {
		header, err := json.Marshal(c.Header)
		if err != nil {
			return err
		}
		add(`INSERT INTO games VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET header = ?2, due = ?3, chore = ?4`,
			game, string(header), sql.NullInt64{Int64: c.Due.UnixMilli(), Valid: !c.Due.IsZero()}, c.Chore.UnixMilli())
	}
	if m := c.Move; m != nil {
		add(`INSERT INTO moves VALUES (?, ?, ?, nullif(?, ''), nullif(?, ''))`, game, c.Header.Moves, int(m.Side), string(m.Command), string(m.Request))
	}
	if p := c.Checkpoint; p != nil {
		add(`DELETE FROM checkpoints WHERE game = ? AND exact <= ?`, game, p.Exact)
		add(`INSERT INTO checkpoints VALUES (?, ?, ?, ?, ?)`, game, p.Exact, p.Moves, p.Revision, p.Battle)
	}
	if c.Line != nil {
		line, err := json.Marshal(c.Line)
		if err != nil {
			return err
		}
		add(`INSERT INTO chat VALUES (?, ?, ?)`, game, c.Line.Number, string(line))
		add(`DELETE FROM chat WHERE game = ? AND number <= ?`, game, c.Line.Number-KeptLines)
	}
	return l.commit(statements...)
}

// Postpone keeps a game out of [Ledger.Chores] until a time.
func (l *Ledger) Postpone(game string, until time.Time) error {
	return l.commit(bound{`UPDATE games SET chore = ? WHERE id = ?`, []any{until.UnixMilli(), game}})
}

// Delete removes all of a game.
func (l *Ledger) Delete(game string) error {
	id := []any{game}
	return l.commit(
		bound{`DELETE FROM games WHERE id = ?`, id}, bound{`DELETE FROM checkpoints WHERE game = ?`, id},
		bound{`DELETE FROM moves WHERE game = ?`, id}, bound{`DELETE FROM chat WHERE game = ?`, id},
	)
}

// bound is a statement with its arguments.
type bound struct {
	text string
	args []any
}

// pending is statements that wait for a transaction.
type pending struct {
	statements []bound
	done       bool
	err        error
}

// commit runs statements in one transaction with all others that are waiting, so that a slow disk is
// flushed once for them all.
func (l *Ledger) commit(statements ...bound) error {
	own := &pending{statements: statements}
	l.queueMu.Lock()
	l.queue = append(l.queue, own)
	l.queueMu.Unlock()

	l.mu.Lock()
	defer l.mu.Unlock()
	if own.done {
		return own.err
	}
	l.queueMu.Lock()
	batch := l.queue
	l.queue = nil
	l.queueMu.Unlock()
	err := l.transact(batch)
	if err != nil {
		_ = l.exec(`ROLLBACK`) // after some failures SQLite has done it already
	}
	for _, p := range batch {
		p.done, p.err = true, err
	}
	return err
}

func (l *Ledger) transact(batch []*pending) error {
	if err := l.exec(`BEGIN`); err != nil {
		return err
	}
	for _, p := range batch {
		for _, s := range p.statements {
			if err := l.exec(s.text, s.args...); err != nil {
				return err
			}
		}
	}
	return l.exec(`COMMIT`)
}
