package game

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"voidwake/game/internal/files"
	"voidwake/maps/store"
	"voidwake/rules"
)

// Autosave keeps the match in a file of its own, so that no battle ever costs another, even one with
// the same seed, and no named save is written over. Once the battle is over that file moves to the
// finished ones.
func (f Folder) Autosave(m *Match) error {
	if f.Forked(m) {
		m.file = ""
	}
	if m.file != "" && !m.changed && store.Exists(m.file) {
		return nil
	}
	earlier, path := m.file, m.file
	switch {
	case m.Next().Kind == rules.Over:
		path = f.unusedPath(finishedFolder, m, "")
	case !f.holdsAutosave(earlier):
		path = f.unusedPath(savesFolder, m, autosaveMark)
	}
	if err := m.Save(path); err != nil {
		return err
	}
	if m.file, m.stamp, m.changed = path, files.StampOf(path), false; path == earlier || !f.holdsAutosave(earlier) {
		return nil
	}
	return store.Remove(earlier)
}

// File returns the save that the match was opened from, or its latest autosave, or "".
func (m *Match) File() string { return m.file }

// Forked reports whether another copy of the game has written the match's autosave, so that
// [Folder.Autosave] will leave that alone and start another.
func (f Folder) Forked(m *Match) bool { return f.holdsAutosave(m.file) && m.stamp.Overtaken(m.file) }

func (f Folder) holdsAutosave(path string) bool {
	folder, saves := filepath.Dir(path), filepath.Join(string(f), savesFolder)
	have, _ := store.Stat(folder)
	want, _ := store.Stat(saves)
	return strings.HasSuffix(path, autosaveMark+SaveExtension) && (folder == saves || os.SameFile(have, want)) // either may be a link
}

func (f Folder) unusedPath(folder string, m *Match, mark string) string {
	name := fmt.Sprintf("%.40s %d", m.Scenario.Name, m.Seed)
	if m.hosted != nil {
		name = fmt.Sprintf("%.40s online", m.Scenario.Name)
	}
	path := f.path(folder, name, mark)
	for n := 2; store.Exists(path); n++ {
		path = f.path(folder, name, fmt.Sprint(" #", n, mark))
	}
	return path
}
