package game

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"voidwake/game/internal/stamp"
	"voidwake/maps/store"
	"voidwake/rules"
)

// Folder is where a player's settings, saves and scenarios live.
type Folder string

// UserFolder returns the player's own folder.
func UserFolder() (Folder, error) {
	config, err := os.UserConfigDir()
	return Folder(filepath.Join(config, "voidwake")), err
}

// PackFolder returns where the player's packs are kept, for [maps.KeepPacksIn].
func (f Folder) PackFolder() string { return filepath.Join(string(f), "packs") }

// SaveEntry is a save in the folder.
type SaveEntry struct {
	Name, Path string
	Saved      time.Time
}

const (
	savesFolder    = "saves"
	finishedFolder = "finished"
	autosaveMark   = " (autosave)"
)

// SavePath returns where the save with a player's chosen name goes.
func (f Folder) SavePath(name string) string {
	if stem, marked := strings.CutSuffix(strings.TrimSpace(name), autosaveMark); marked {
		return f.path(savesFolder, stem, " (autosave%29") // escaped, so that it is not taken for one
	}
	return f.path(savesFolder, name, "")
}

func (f Folder) path(folder, name, suffix string) string {
	return pathIn(filepath.Join(string(f), folder), fileName(name)+suffix+SaveExtension)
}

// Saves lists the battles that can be resumed, the latest first.
func (f Folder) Saves() ([]SaveEntry, error) { return f.list(savesFolder) }

// Finished lists the battles that were played to their end, the latest first.
func (f Folder) Finished() ([]SaveEntry, error) { return f.list(finishedFolder) }

func (f Folder) list(folder string) ([]SaveEntry, error) {
	folder = filepath.Join(string(f), folder)
	files, err := store.List(folder)
	var saves []SaveEntry
	for _, file := range files {
		name, isSave := strings.CutSuffix(file.Name(), SaveExtension)
		if info, err := file.Info(); isSave && err == nil {
			saves = append(saves, SaveEntry{givenName(name), filepath.Join(folder, file.Name()), info.ModTime()})
		}
	}
	slices.SortStableFunc(saves, func(a, b SaveEntry) int { return b.Saved.Compare(a.Saved) })
	return saves, err
}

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
	if m.file, m.stamp, m.changed = path, stamp.Of(path), false; path == earlier || !f.holdsAutosave(earlier) {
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
