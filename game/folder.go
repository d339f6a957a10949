package game

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"voidwake/game/internal/files"
	"voidwake/maps/store"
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
	return files.Path(filepath.Join(string(f), folder), files.Name(name)+suffix+SaveExtension)
}

// Saves lists the battles that can be resumed, the latest first.
func (f Folder) Saves() ([]SaveEntry, error) { return f.list(savesFolder) }

// Finished lists the battles that were played to their end, the latest first.
func (f Folder) Finished() ([]SaveEntry, error) { return f.list(finishedFolder) }

func (f Folder) list(folder string) ([]SaveEntry, error) {
	paths, err := files.In(filepath.Join(string(f), folder), SaveExtension)
	var saves []SaveEntry
	for _, path := range paths {
		if info, err := store.Stat(path); err == nil {
			saves = append(saves, SaveEntry{files.GivenName(path), path, info.ModTime()})
		}
	}
	slices.SortStableFunc(saves, func(a, b SaveEntry) int { return b.Saved.Compare(a.Saved) })
	return saves, err
}
