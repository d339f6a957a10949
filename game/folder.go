package game

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"voidwake/rules"
)

// Folder is where a player's settings, saves and scenarios live.
type Folder string

// UserFolder returns the player's own folder.
func UserFolder() (Folder, error) {
	config, err := os.UserConfigDir()
	return Folder(filepath.Join(config, "voidwake")), err
}

// SaveEntry is a save in the folder.
type SaveEntry struct {
	Name, Path string
	Saved      time.Time
}

const (
	savesFolder    = "saves"
	finishedFolder = "finished"
)

// SavePath returns where the save with a player's chosen name goes.
func (f Folder) SavePath(name string) string { return f.path(savesFolder, name) }

func (f Folder) path(folder, name string) string {
	return filepath.Join(string(f), folder, fileName(name)+SaveExtension)
}

// Saves lists the battles that can be resumed, the latest first.
func (f Folder) Saves() ([]SaveEntry, error) { return f.list(savesFolder) }

// Finished lists the battles that were played to their end, the latest first.
func (f Folder) Finished() ([]SaveEntry, error) { return f.list(finishedFolder) }

func (f Folder) list(folder string) ([]SaveEntry, error) {
	folder = filepath.Join(string(f), folder)
	files, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var saves []SaveEntry
	for _, file := range files {
		name, isSave := strings.CutSuffix(file.Name(), SaveExtension)
		if info, err := file.Info(); isSave && err == nil {
			saves = append(saves, SaveEntry{name, filepath.Join(folder, file.Name()), info.ModTime()})
		}
	}
	slices.SortStableFunc(saves, func(a, b SaveEntry) int { return b.Saved.Compare(a.Saved) })
	return saves, err
}

// Autosave keeps the match in a file of its own, so that starting one battle never costs another.
// Once the battle is over that file moves to the finished ones.
func (f Folder) Autosave(m *Match) error {
	name := fmt.Sprintf("%.40s %d", m.Scenario.Name, m.Seed)
	running := f.SavePath(name + " (autosave)")
	if m.Next().Kind != rules.Over {
		return m.Save(running)
	}
	if err := m.Save(f.path(finishedFolder, name)); err != nil {
		return err
	}
	if err := os.Remove(running); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// fileName makes any text into a name that every file system takes as one plain file.
func fileName(text string) string {
	const mostBytes = 220
	name := strings.Trim(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) || strings.ContainsRune(`<>:"/\|?*.`, r) {
			return '_'
		}
		return r
	}, text), " ")
	name = strings.ToValidUTF8(name[:min(len(name), mostBytes)], "")
	device := strings.TrimRight(strings.ToUpper(name), "0123456789")
	if slices.Contains([]string{"", "CON", "PRN", "AUX", "NUL", "COM", "LPT"}, device) {
		return name + "_"
	}
	return name
}
