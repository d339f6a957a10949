package workshop

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/maps/store"
)

// file is what the scenario's file held when it was last looked at.
type file struct {
	path     string // "" if there is none yet
	source   string
	windows  bool // its line ends
	mistakes maps.Problems
}

func readFile(path string) (file, error) {
	opened, err := store.Open(path)
	if err != nil {
		return file{}, err
	}
	defer func() { _ = opened.Close() }()
	var raw bytes.Buffer
	source, err := maps.ReadSource(path, io.TeeReader(opened, &raw))
	return file{path: path, source: source, windows: bytes.ContainsRune(raw.Bytes(), '\r')}, err
}

// Open edits a file, with any work on it that was left unsaved.
func Open(folder game.Folder, path string) (*Workshop, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	for _, left := range Leftovers(folder) {
		if left.Path == path {
			return left.Resume(folder), nil
		}
	}
	f, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return begin(folder, f, f.source), nil
}

// Path returns the scenario's file, or "" if it has not been saved yet.
func (w *Workshop) Path() string { return w.file.path }

// Watch looks at the file, and reports whether something else has changed it. The change is taken
// in, unless it has [Workshop.OutsideMistakes] or there is a [Workshop.Conflict].
func (w *Workshop) Watch() bool {
	f, err := readFile(w.file.path)
	if err != nil || f.source == w.file.source { // a text editor may remove the file while it saves
		return false
	}
	w.file = f
	if problems := begin(w.folder, f, f.source).Problems; problems.Failed() && !w.Problems.Failed() && f.source != w.base {
		w.file.mistakes = problems
	} else if f.source != w.base && (!w.Unsaved() || f.source == w.Draft.Text()) {
		w.Reload()
	}
	return true
}

// OutsideMistakes returns the problems that keep the file's latest version from being shown.
func (w *Workshop) OutsideMistakes() maps.Problems { return w.file.mistakes }

// Conflict reports whether the file has changed while there was unsaved work.
func (w *Workshop) Conflict() bool { return w.changedOutside() && w.file.mistakes == nil }

func (w *Workshop) changedOutside() bool { return w.file.path != "" && w.file.source != w.base }

// Reload shows the file's version. What was on screen is one undo away.
func (w *Workshop) Reload() {
	w.replace(w.file.source)
	w.base, w.file.mistakes = w.file.source, nil
}

// Loss is what saving would take out of the file.
type Loss struct {
	Comments []string
	Outside  bool // changes that something else made
}

// Any reports whether there is any loss.
func (l Loss) Any() bool { return l.Outside || len(l.Comments) > 0 }

// Loss looks at the file, and returns what saving now would take out of it.
func (w *Workshop) Loss() Loss {
	w.Watch()
	lost := draft.New(w.file.source).Comments()
	for _, kept := range w.Draft.Comments() {
		if i := slices.Index(lost, kept); i >= 0 {
			lost = slices.Delete(lost, i, i+1)
		}
	}
	return Loss{lost, w.changedOutside()}
}

// Save writes the file, among the player's scenarios or campaigns if it is new. If that has a [Loss], it first
// makes a backup and returns its path.
func (w *Workshop) Save() (backup string, err error) {
	lossy := w.Loss().Any()
	saved := file{path: w.file.path, source: w.Draft.Text(), windows: w.file.windows}
	if saved.path == "" {
		saved.path = w.newPath()
	}
	data := saved.source
	if saved.windows {
		data = strings.ReplaceAll(data, "\n", "\r\n")
	}
	if lossy {
		backup, err = game.ReplaceFile(saved.path, []byte(data))
	} else {
		err = store.Write(saved.path, []byte(data))
	}
	if err != nil {
		return "", fmt.Errorf("%s was not saved: %w", saved.path, err)
	}
	w.file, w.base = saved, saved.source
	return backup, w.Keep()
}
