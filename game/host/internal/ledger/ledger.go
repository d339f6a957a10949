// Package ledger is the host's database. A game in it is a header, a checkpoint of its battle, the
// moves made, and its chat.
package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"sync"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// FileName is the database's name in its folder.
const FileName = "games.db"

// applicationID marks the file as ours: "VWHS".
const applicationID = 0x56574853

// migrations[n] takes a database from version n to the next. A released one is never changed.
var migrations = []string{`
	CREATE TABLE games (id TEXT PRIMARY KEY, header TEXT NOT NULL, due INTEGER, chore INTEGER NOT NULL) STRICT;
	CREATE INDEX games_due ON games (due) WHERE due IS NOT NULL;
	CREATE INDEX games_chore ON games (chore);
	CREATE TABLE checkpoints (
		game TEXT, exact INTEGER, moves INTEGER NOT NULL, revision INTEGER NOT NULL, battle BLOB NOT NULL, PRIMARY KEY (game, exact)
	) STRICT;
	CREATE TABLE moves (
		game TEXT, number INTEGER, side INTEGER NOT NULL, input TEXT, request TEXT, PRIMARY KEY (game, number)
	) STRICT, WITHOUT ROWID;
	CREATE TABLE chat (game TEXT, number INTEGER, line TEXT NOT NULL, PRIMARY KEY (game, number)) STRICT, WITHOUT ROWID;`,
}

// Ledger is an open database, which no other program can open meanwhile. It is safe for concurrent use.
type Ledger struct {
	db *sql.DB

	mu       sync.Mutex // held while the connection is in use
	conn     *sql.Conn
	prepared map[string]*sql.Stmt

	queueMu sync.Mutex
	queue   []*pending
}

// Open opens the database in a folder, and makes or migrates it if need be.
func Open(folder string) (*Ledger, error) {
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return nil, err
	}
	if err := createPrivately(path); err != nil {
		return nil, err
	}
	l := &Ledger{prepared: map[string]*sql.Stmt{}}
	if l.db, err = sql.Open("sqlite", (&url.URL{Scheme: "file", Path: filepath.ToSlash(path), OmitHost: true}).String()); err != nil {
		return nil, err
	}
	if l.conn, err = l.db.Conn(context.Background()); err == nil {
		err = l.migrate()
	}
	if locked, ok := errors.AsType[*sqlite.Error](err); ok && locked.Code()&0xff == sqlite3.SQLITE_BUSY {
		err = errors.New("another host is using it")
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), l.Close())
	}
	return l, nil
}

// createPrivately makes an empty file that only its owner can read, unless there is one: it will hold the dice.
//
//nolint:forbidigo // SQLite needs the real disk
func createPrivately(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

func (l *Ledger) migrate() error {
	script := func(text string) error {
		_, err := l.conn.ExecContext(context.Background(), text)
		return err
	}
	// A host that has just been killed may hold its lock a moment longer.
	if err := script(`PRAGMA busy_timeout = 1000; PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL`); err != nil {
		return err
	}
	var application, version, tables int
	const marks = `SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version`
	switch err := l.conn.QueryRowContext(context.Background(), marks).Scan(&application, &version, &tables); {
	case err != nil:
		return err
	case application != applicationID && tables > 0 || version < 0:
		return errors.New("this is not a Voidwake host's database")
	case version > len(migrations):
		return fmt.Errorf("the database is version %d, from a newer Voidwake; this one reads up to version %d", version, len(migrations))
	}
	err := script(`PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 16777216; BEGIN EXCLUSIVE; COMMIT`)
	for ; err == nil && version < len(migrations); version++ {
		err = script(fmt.Sprintf(`BEGIN; %s PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT`, migrations[version], applicationID, version+1))
	}
	return err
}

// Close closes the database. Any later use of it fails.
func (l *Ledger) Close() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	var errs []error
	for _, statement := range l.prepared {
		errs = append(errs, statement.Close())
	}
	if l.conn != nil {
		errs = append(errs, l.conn.Close())
	}
	return errors.Join(append(errs, l.db.Close())...)
}
