package editor

import (
	"fmt"
	"path/filepath"
	"strings"

	"voidwake/game/words"
	"voidwake/scenes/internal/ui"
)

// watchTicks is how often the file is looked at and unsaved work is kept.
const watchTicks = 30

// watch takes in what a text editor has saved, unless a change is half made.
func (e *Editor) watch() {
	if e.dialog != nil || e.canvas.gesture != nil || e.typing != nil && e.typing.changed() {
		return
	}
	shown := e.work.Scenario
	if e.work.Watch(); e.work.Scenario != shown {
		e.typing = nil
		e.refresh()
		e.tell("The file has changed, and was reloaded.")
	}
	if e.ticks%(4*watchTicks) == 0 {
		e.watchPacks()
	}
	if err := e.work.Keep(); err != nil {
		e.tell("No copy of unsaved work can be kept: " + err.Error())
	}
}

// Keep implements [shell.Keeper]: unsaved work is offered again the next time that the editor opens.
func (e *Editor) Keep() error {
	e.finishTyping()
	return e.work.Keep()
}

// leave goes elsewhere, unless that would lose work.
func (e *Editor) leave(to func()) {
	if err := e.Keep(); err != nil {
		e.host.Alert("Save the file first", err.Error())
		return
	}
	e.stopBattles()
	to()
}

func (e *Editor) takeDrop(f *ui.Frame) {
	if path := dropped(f); path != "" {
		e.leave(func() { edit(e.host, path, nil) })
	} else if f.In.Dropped != "" {
		e.stopBattles()
	}
}

// save writes the file and then does something. It asks first if the file would lose anything.
func (e *Editor) save(then func()) {
	loss := e.work.Loss()
	if e.refresh(); !loss.Any() {
		e.write(then)
		return
	}
	var parts []string
	if loss.Outside {
		parts = append(parts, "Something else has changed the file. Saving replaces those changes with the version on screen.")
	}
	if n := len(loss.Comments); n > 0 {
		parts = append(parts, fmt.Sprintf("Saving takes %s out of the file:\n%s", words.Count(n, "comment"), strings.Join(loss.Comments, "\n")))
	}
	e.ask("Save over the file?", strings.Join(append(parts, "The file as it is now will be kept beside it as a backup."), "\n\n"),
		action{ui.Button{Label: "Save, with a backup", Key: ui.KeyEnter, Primary: true}, func() { e.write(then) }})
}

func (e *Editor) write(then func()) {
	backup, err := e.work.Save()
	switch e.refresh(); {
	case err != nil:
		e.host.Alert("The file was not saved", err.Error())
		return
	case backup != "":
		e.tell("Saved. The old file is now " + filepath.Base(backup) + ".")
	default:
		e.tell("Saved as " + filepath.Base(e.work.Path()) + ".")
	}
	then()
}

func (e *Editor) close() {
	back := func() {
		e.stopBattles()
		e.back()
	}
	if !e.work.Unsaved() {
		e.leave(back)
		return
	}
	e.ask("There are unsaved changes", "Kept for later, they stay out of the file and are listed when the editor next opens.",
		action{ui.Button{Label: "Discard"}, func() {
			if err := e.work.Discard(); err != nil {
				e.host.Alert("The changes are still kept", err.Error())
			}
			back()
		}},
		action{ui.Button{Label: "Keep for later"}, func() { e.leave(back) }},
		action{ui.Button{Label: "Save", Key: ui.KeyEnter, Primary: true}, func() { e.save(back) }})
}

var cancel = ui.Button{Label: "Cancel", Key: ui.KeyEscape}

// ask offers some answers beside cancelling.
func (e *Editor) ask(title, message string, answers ...action) {
	buttons := []ui.Button{cancel}
	for _, answer := range answers {
		buttons = append(buttons, answer.Button)
	}
	e.open(func(f *ui.Frame) {
		used := f.Ask(title, message, &e.scrolls.dialog, buttons...)
		if used >= 0 {
			e.open(nil)
		}
		if used > 0 {
			answers[used-1].do()
		}
	})
}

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
