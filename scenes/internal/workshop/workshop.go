// Package workshop is a scenario being edited: its undo, its file, its unsaved work and its balance.
package workshop

import (
	"crypto/rand"
	"slices"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/maps/draft"
)

// Workshop holds one scenario. It is not safe for concurrent use.
type Workshop struct {
	// Draft is for reading; make changes through [Workshop.Change].
	Draft draft.Draft
	// Scenario is as much as could be made of the draft. It can be played only if Problems has no mistake.
	Scenario *maps.Scenario
	Problems maps.Problems

	folder     game.Folder
	file       file
	base       string // the text as it was last loaded or saved
	undo, redo []string
	id, kept   string // the name and the text of its copy among the unsaved work
}

// New starts a scenario that has no file yet from a text.
func New(folder game.Folder, source string) *Workshop {
	w := &Workshop{folder: folder, base: source, id: rand.Text()}
	w.show(source)
	return w
}

func (w *Workshop) show(source string) {
	w.Draft = draft.New(source)
	w.Scenario, w.Problems = maps.Inspect(w.file.path, source)
}

// replace shows another text, as one step to undo.
func (w *Workshop) replace(source string) {
	const mostSteps = 500
	if old := w.Draft.Text(); source != old {
		w.undo, w.redo = append(slices.Delete(w.undo, 0, max(len(w.undo)-mostSteps, 0)), old), nil
		w.show(source)
	}
}

// Change makes the changes of edit as one step, or if one fails none of them.
func (w *Workshop) Change(edit func(draft.Draft)) error {
	d := draft.New(w.Draft.Text())
	if edit(d); d.Err() == nil {
		w.replace(d.Text())
	}
	return d.Err()
}

// CanUndo reports whether there is a step to take back.
func (w *Workshop) CanUndo() bool { return len(w.undo) > 0 }

// CanRedo reports whether a step was just taken back.
func (w *Workshop) CanRedo() bool { return len(w.redo) > 0 }

// Undo takes back the last change or reload.
func (w *Workshop) Undo() { w.step(&w.undo, &w.redo) }

// Redo is the inverse of Undo.
func (w *Workshop) Redo() { w.step(&w.redo, &w.undo) }

func (w *Workshop) step(from, to *[]string) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, w.Draft.Text())
		w.show((*from)[last])
		*from = (*from)[:last]
	}
}

// Unsaved reports whether there are changes that no file has.
func (w *Workshop) Unsaved() bool { return w.Draft.Text() != w.base }
