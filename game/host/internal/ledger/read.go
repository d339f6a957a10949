package ledger

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"time"
)

// ErrNoGame is the answer for an id that is not stored.
var ErrNoGame = errors.New("there is no such game")

// Header returns a game's header.
func (l *Ledger) Header(game string) (*Header, error) {
	return selectOne(l, fromJSON[Header], `SELECT header FROM games WHERE id = ?`, game)
}

// Checkpoints returns a game's latest exact checkpoint, and its latest of any kind.
func (l *Ledger) Checkpoints(game string) (exact, latest *Checkpoint, err error) {
	scan := func(rows *sql.Rows, c *Checkpoint) error {
		return rows.Scan(&c.Exact, &c.Moves, &c.Revision, &c.Battle)
	}
	all, err := selectAll(l, scan, `SELECT exact, moves, revision, battle FROM checkpoints WHERE game = ? ORDER BY exact DESC`, game)
	if err != nil || len(all) == 0 {
		return nil, nil, cmp.Or(err, errors.New("the game has no checkpoint"))
	}
	return &all[0], &all[len(all)-1], nil
}

// Moves returns a game's moves, less the first skip of them.
func (l *Ledger) Moves(game string, skip int) (moves []Move, err error) {
	const page = 1000 // so that a long battle does not keep others from the database
	scan := func(rows *sql.Rows, m *Move) error { return rows.Scan(&m.Side, &m.Command) }
	for {
		some, err := selectAll(l, scan, `SELECT side, input FROM moves WHERE game = ? AND number > ? ORDER BY number LIMIT ?`, game, skip+len(moves), page)
		if moves = append(moves, some...); err != nil || len(some) < page {
			return moves, err
		}
	}
}

// Played reports whether a request made one of a game's moves.
func (l *Ledger) Played(game string, request Digest) (bool, error) {
	found, err := selectAll(l, plain[int], `SELECT number FROM moves WHERE game = ? AND request = ? ORDER BY number DESC LIMIT 1`, game, string(request))
	return len(found) > 0, err
}

// Chat returns a game's latest [KeptLines], the oldest first.
func (l *Ledger) Chat(game string) ([]Line, error) {
	return selectAll(l, fromJSON[Line], `SELECT line FROM chat WHERE game = ? ORDER BY number`, game)
}

// Count returns how many games are stored.
func (l *Ledger) Count() (int, error) {
	n, err := selectOne(l, plain[int], `SELECT count(*) FROM games`)
	if err != nil {
		return 0, err
	}
	return *n, nil
}

// Due lists the games in which the computer is to answer by a time, the longest overdue first.
func (l *Ledger) Due(by time.Time) ([]string, error) {
	return selectAll(l, plain[string], `SELECT id FROM games WHERE due <= ? ORDER BY due`, by.UnixMilli())
}

// Chores lists the games that need a checkpoint, or clearing away, by a time.
func (l *Ledger) Chores(by time.Time) ([]string, error) {
	return selectAll(l, plain[string], `SELECT id FROM games WHERE chore <= ?`, by.UnixMilli())
}

func fromJSON[T any](rows *sql.Rows, value *T) error {
	var text []byte
	if err := rows.Scan(&text); err != nil {
		return err
	}
	return json.Unmarshal(text, value)
}
