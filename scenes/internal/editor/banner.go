package editor

import "voidwake/scenes/internal/ui"

// A notice is shown over the board for a while.
type notice struct {
	text  string
	until int
}

func (e *Editor) tell(text string) {
	const seconds = 6
	e.notice = notice{text, e.ticks + int(seconds/ui.Tick)}
}

// banner says at the top of r how the file differs from the screen, or else shows the notice.
func (e *Editor) banner(f *ui.Frame, r ui.Rect) {
	r = bannerRoom(r)
	text := "The file has changed, but so has this version."
	switch {
	case e.work.OutsideMistakes() != nil:
		text = "The file has mistakes, so its last good version is shown."
	case e.work.Conflict():
	case e.ticks < e.notice.until:
		r = ui.Around(r.Centre(), min(f.Width(e.notice.text, ui.Body)+32, r.W), 32)
		f.Box(r, 16, ui.Raised, ui.Accent)
		f.Name(r.Inset(14, 0), e.notice.text, ui.Body, ui.Ink, ui.Centre)
		return
	default:
		return
	}
	f.Box(r, 8, ui.Raised, ui.Gold)
	r = r.Inset(8, 6)
	trailingActions(f, &r, action{ui.Button{Label: "Load the file's version", Tip: ui.Card{Note: "Undo brings this version back."}}, func() {
		e.work.Reload()
		e.refresh()
		e.tell("Loaded. Undo brings the other version back.")
	}})
	f.Text(r.Inset(6, 0), text, ui.Body, ui.Gold)
}

func bannerRoom(r ui.Rect) ui.Rect { return r.CutTop(54).Inset(10, 6) }

// outOfStep reports whether the file has a version that is not shown.
func (e *Editor) outOfStep() bool { return e.work.Conflict() || e.work.OutsideMistakes() != nil }

// belowBanner returns the part of r that the mouse can reach.
func (e *Editor) belowBanner(r ui.Rect) ui.Rect {
	if e.outOfStep() {
		r.CutTop(bannerRoom(r).Bottom() - r.Y)
	}
	return r
}
