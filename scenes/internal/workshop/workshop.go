// Package workshop is a scenario or a campaign being edited: its undo, its file, its unsaved work and its balance.
package workshop

import (
	"crypto/rand"
	"slices"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/maps/draft"
)

// Workshop holds one file's text. It is not safe for concurrent use.
type Workshop struct {
	// Draft is for reading; make changes through [Workshop.Change]. It is narrowed to any open mission.
	Draft draft.Draft
	// Scenario is as much as could be made of the draft or the open mission, to look at. [Workshop.Battle] is to play.
	Scenario *maps.Scenario
	Problems maps.Problems

	folder     game.Folder
	file       file
	base       string // the text as it was last loaded or saved
	mission    int
	campaign   *maps.Campaign // if it is one, with no mistakes
	figures    *draft.Figures
	learnt     string // their text
	undo, redo []version
	id, kept   string // the name and the text of its copy among the unsaved work
}

// A version is a text, and the mission that was open when it was changed.
type version struct {
	text    string
	mission int
}

// New starts work that has no file yet from a text.
func New(folder game.Folder, source string) *Workshop {
	return begin(folder, file{}, source)
}

func begin(folder game.Folder, f file, source string) *Workshop {
	w := &Workshop{folder: folder, file: f, base: source, mission: -1, id: rand.Text()}
	w.show(source)
	return w
}

func (w *Workshop) show(source string) {
	if w.Draft = draft.New(source); w.Draft.IsCampaign() {
		w.campaign, w.Problems = w.checkCampaign(source)
		w.OpenMission(w.mission)
		return
	}
	w.campaign, w.mission = nil, -1
	w.Scenario, w.Problems = maps.Inspect(w.file.path, source)
	w.learn()
}

// learn tells the draft what the scenario's packs add.
func (w *Workshop) learn() {
	if w.figures == nil || w.learnt != w.Scenario.Figures {
		w.figures, w.learnt = draft.FiguresOf(w.Scenario), w.Scenario.Figures
	}
	w.Draft = w.Draft.Knowing(w.figures)
}

// Repack looks again at the packs that the text lists, wherever they are, and reports whether they have changed.
func (w *Workshop) Repack() bool {
	packs := w.Draft.Get(draft.Path{"packs"})
	if packs == nil {
		return false
	}
	now, _ := maps.Inspect(w.origin(), "format = 1\npacks = "+string(packs.Literal()))
	if now.Figures == w.learnt {
		return false
	}
	before := w.learnt
	w.Recheck()
	return w.learnt != before
}

// origin returns the path from which the text's packs are looked for.
func (w *Workshop) origin() string {
	if w.Draft.IsCampaign() {
		return w.name()
	}
	return w.file.path
}

// replace shows another text, as one step to undo.
func (w *Workshop) replace(source string) {
	const mostSteps = 500
	if old := w.Draft.Text(); source != old {
		w.undo, w.redo = append(slices.Delete(w.undo, 0, max(len(w.undo)-mostSteps, 0)), version{old, w.mission}), nil
		w.show(source)
	}
}

// Change makes the changes of edit as one step, or if one fails none of them.
func (w *Workshop) Change(edit func(draft.Draft)) error {
	d := draft.New(w.Draft.Text()).Knowing(w.figures).Mission(w.mission)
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

func (w *Workshop) step(from, to *[]version) {
	if last := len(*from) - 1; last >= 0 {
		w.mission = (*from)[last].mission
		*to = append(*to, version{w.Draft.Text(), w.mission})
		w.show((*from)[last].text)
		*from = (*from)[:last]
	}
}

// Unsaved reports whether there are changes that no file has.
func (w *Workshop) Unsaved() bool { return w.Draft.Text() != w.base }

// Name returns the scenario's or the campaign's title.
func (w *Workshop) Name() string { return w.Draft.Mission(-1).Get(draft.Path{"name"}).Text() }
