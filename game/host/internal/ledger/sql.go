package ledger

import (
	"context"
	"database/sql"
	"errors"
)

// statement prepares a text once. The caller holds mu.
func (l *Ledger) statement(text string) (*sql.Stmt, error) {
	if s := l.prepared[text]; s != nil {
		return s, nil
	}
	s, err := l.conn.PrepareContext(context.Background(), text)
	if err == nil {
		l.prepared[text] = s
	}
	return s, err
}

// exec runs a statement that has no result. The caller holds mu.
func (l *Ledger) exec(text string, args ...any) error {
	s, err := l.statement(text)
	if err == nil {
		_, err = s.Exec(args...)
	}
	return err
}

// selectAll returns what scan makes of each row of a query.
func selectAll[T any](l *Ledger, scan func(*sql.Rows, *T) error, text string, args ...any) (all []T, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s, err := l.statement(text)
	if err != nil {
		return nil, err
	}
	rows, err := s.Query(args...)
	if err != nil {
		return nil, err
	}
	for err == nil && rows.Next() {
		all = append(all, *new(T))
		err = scan(rows, &all[len(all)-1])
	}
	return all, errors.Join(err, rows.Err(), rows.Close())
}

// selectOne is [selectAll] for one row. With none it returns [ErrNoGame].
func selectOne[T any](l *Ledger, scan func(*sql.Rows, *T) error, text string, args ...any) (*T, error) {
	all, err := selectAll(l, scan, text, args...)
	if err != nil {
		return nil, err
	}
	if len(all) == 0 {
		return nil, ErrNoGame
	}
	return &all[0], nil
}

// plain scans a row of one column.
func plain[T any](rows *sql.Rows, value *T) error { return rows.Scan(value) }
