package ledger

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, folder string) *Ledger {
	l, err := Open(folder)
	check(t, err)
	t.Cleanup(func() { _ = l.Close() })
	return l
}

func TestAFolderMayHaveAnyName(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "Zoë's games #1, 100%25 & more")
	check(t, open(t, folder).Write("g", Change{Header: new(Header)}))
	if info, err := os.Stat(filepath.Join(folder, FileName)); err != nil || info.Size() == 0 {
		t.Errorf("the database is elsewhere: %v", err)
	}
}

func TestAnotherDatabaseIsRefusedAndLeftAlone(t *testing.T) {
	for cause, script := range map[string]string{
		"newer Voidwake":      `PRAGMA user_version = 99`,
		"not a Voidwake host": `PRAGMA application_id = 0`,
		"not a database":      "",
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, FileName)
		if script == "" {
			check(t, os.WriteFile(path, bytes.Repeat([]byte("text "), 100), 0o600))
		} else {
			l := open(t, folder)
			check(t, errors.Join(l.exec(script), l.Close()))
		}
		before, _ := os.ReadFile(path)
		_, err := Open(folder)
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), cause) || !bytes.Equal(before, after) {
			t.Errorf("want %q and no change, and got %v", cause, err)
		}
	}
}

func TestAChangeThatDoesNotFitIsNotWrittenInPart(t *testing.T) {
	l := open(t, t.TempDir())
	check(t, l.Write("g", Change{Header: new(Header)}))
	change := Change{Header: &Header{Moves: 1}, Move: &Move{Command: []byte("{}")}, Checkpoint: &Checkpoint{Exact: true, Battle: make([]byte, 100_000)}}
	for want, pages := range []string{"1", "100000"} { // it cannot go below the pages in use
		check(t, l.exec(`PRAGMA max_page_count = `+pages))
		written := l.Write("g", change)
		header, err := l.Header("g")
		check(t, err)
		moves, err := l.Moves("g", 0)
		if check(t, err); header.Moves != want || len(moves) != want || (written == nil) != (want == 1) {
			t.Errorf("with room for %s pages: %v, a count of %d, and %d moves", pages, written, header.Moves, len(moves))
		}
	}
}

func TestMovesAreReadInOrderAcrossPages(t *testing.T) {
	l := open(t, t.TempDir())
	check(t, l.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1100) INSERT INTO moves SELECT 'g', i, i % 3, NULL, NULL FROM n`))
	moves, err := l.Moves("g", 3)
	if check(t, err); len(moves) != 1097 {
		t.Fatalf("there are %d moves", len(moves))
	}
	for i, m := range moves {
		if int(m.Side) != (i+4)%3 || m.Command != nil {
			t.Fatalf("move %d is %+v", i, m)
		}
	}
}

func TestADeletedGameLeavesNoRow(t *testing.T) {
	l := open(t, t.TempDir())
	for _, id := range []string{"old", "new"} {
		check(t, l.Write(id, Change{Header: &Header{Moves: 1}, Move: new(Move), Checkpoint: &Checkpoint{Battle: []byte{1}}, Line: new(Line)}))
	}
	check(t, l.Delete("old"))
	tables, err := selectAll(l, plain[string], `SELECT name FROM sqlite_schema WHERE type = 'table'`)
	check(t, err)
	for _, table := range tables {
		rows, err := selectOne(l, plain[int], `SELECT count(*) FROM `+table)
		if check(t, err); *rows != 1 {
			t.Errorf("%s has %d rows", table, *rows)
		}
	}
}
