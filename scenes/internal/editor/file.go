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

// ask offers some answers beside cancelling.
func (e *Editor) ask(title, message string, answers ...action) {
	buttons := []ui.Button{ui.Cancel}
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
