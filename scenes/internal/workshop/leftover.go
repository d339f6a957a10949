package workshop

import (
	"encoding/json"
	"path/filepath"

	"voidwake/game"
	"voidwake/maps/store"
)

const leftoverVersion = 1

// Leftover is work that was not saved when the game last closed.
type Leftover struct {
	id      string
	Version int    `json:"version"`
	Name    string `json:"name"`
	Path    string `json:"path"` // "" if it never had a file
	Base    string `json:"base"`
	Text    string `json:"text"`
}

func leftoverPath(folder game.Folder, id string) string {
	return filepath.Join(string(folder), "unsaved", id)
}

// Leftovers lists the unsaved work in a player's folder.
func Leftovers(folder game.Folder) []Leftover {
	var all []Leftover
	files, _ := store.List(leftoverPath(folder, ""))
	for _, file := range files {
		left := Leftover{id: file.Name()}
		if data, err := store.Read(leftoverPath(folder, left.id)); err == nil && json.Unmarshal(data, &left) == nil && left.Version == leftoverVersion {
			all = append(all, left)
		}
	}
	return all
}

// Resume goes on with the work. The version that it began from is one undo away.
func (l Leftover) Resume(folder game.Folder) *Workshop {
	w := begin(folder, file{path: l.Path, source: l.Base}, l.Base)
	w.id, w.kept = l.id, l.Text
	w.replace(l.Text)
	w.Watch()
	return w
}

// Keep puts unsaved work among the [Leftovers], or takes it out once it is saved. It is cheap to
// call when nothing has changed.
func (w *Workshop) Keep() error {
	text := w.Draft.Text()
	switch {
	case !w.Unsaved():
		return w.Discard()
	case text == w.kept:
		return nil
	}
	data, err := json.Marshal(Leftover{Version: leftoverVersion, Name: w.Name(), Path: w.file.path, Base: w.base, Text: text})
	if err == nil {
		err = store.Write(leftoverPath(w.folder, w.id), data)
	}
	if err == nil {
		w.kept = text
	}
	return err
}

// Discard takes the work out of the [Leftovers].
func (w *Workshop) Discard() error {
	if w.kept == "" {
		return nil
	}
	w.kept = ""
	return store.Remove(leftoverPath(w.folder, w.id))
}
