package editor

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/scenes/internal/ui"
)

// problems lists what check would report. A click selects what a problem is about.
func (e *Editor) problems(f *ui.Frame, r ui.Rect) {
	faults, outside := e.plan.faults, e.work.OutsideMistakes()
	title := words.Count(len(faults), "problem")
	switch {
	case outside != nil:
		faults, title = nil, words.Count(len(outside), "problem")+" in the file"
		for _, problem := range outside {
			faults = append(faults, fault{Problem: problem})
		}
	case len(faults) == 0:
		f.Text(r.CutTop(20), "NO PROBLEMS", ui.Caps, ui.Good)
		advice := "It is ready to play. Balance has the computer play it many times."
		if e.charted() {
			advice = "Once saved, it is listed under Campaign. Play and Balance try the chosen mission alone."
		}
		f.Text(r.CutTop(20), advice, ui.Compact, ui.Dim)
		return
	}
	f.Text(r.CutTop(20), strings.ToUpper(title), ui.Caps, ui.Dim)
	f.Scroll(r, &e.scrolls.problems, func(r *ui.Rect) {
		for i, fault := range faults {
			line, message := r.CutTop(20), words.Sentence(fault.Message)
			used, lit := f.Control(line, message, outside == nil)
			if lit {
				f.Fill(line, 4, ui.Raised)
			}
			alarm(f, line.CutLeft(20).Centre(), faults[i:i+1])
			where := fmt.Sprint("line ", fault.Line)
			if outside == nil && fault.mission >= 0 && fault.mission != e.work.Mission() {
				where = e.work.Draft.Mission(fault.mission).Get(draft.Path{"id"}).Text() + ", " + where
			}
			f.Name(line.CutRight(min(f.Width(where, ui.Small)+8, 190)), where, ui.Small, ui.Faint, ui.Right)
			if f.Name(line.Inset(4, 0), message, ui.Compact, colourOf(fault.Problem), ui.Left); used {
				e.visit(fault.mission, fault.path)
			}
		}
	})
}

func colourOf(p maps.Problem) ui.Colour {
	if p.Warning {
		return ui.Gold
	}
	return ui.Bad
}

// alarm draws "!" if any of some problems is a mistake, and "?" if all are warnings.
func alarm(f *ui.Frame, at ui.Point, faults []fault) {
	worst, sign := faults[0], "?"
	if i := slices.IndexFunc(faults, func(f fault) bool { return !f.Warning }); i >= 0 {
		worst, sign = faults[i], "!"
	}
	f.Dot(at, 7, colourOf(worst.Problem))
	f.Name(ui.Around(at, 14, 14), sign, ui.Caps, ui.Space, ui.Centre)
	f.Tip(ui.Around(at, 18, 18), ui.Card{Warning: words.Sentence(worst.Message)})
}
