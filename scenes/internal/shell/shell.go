// Package shell is what screens know of the program around them, so that none imports another.
package shell

import (
	"errors"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/settings"
	"voidwake/scenes/internal/ui"
)

// Screen is one screen of the game.
type Screen interface {
	// Update takes this tick's input and describes the screen.
	Update(f *ui.Frame)
}

// Keeper is a screen with something to lose when the window closes.
type Keeper interface {
	// Keep saves it. After an error the window stays open, and the player is asked.
	Keep() error
}

// PackUser is a screen that shows something of the player's packs.
type PackUser interface {
	// PacksChanged is called after one has been installed, removed or saved.
	PacksChanged()
}

// Host moves between screens.
type Host interface {
	Folder() game.Folder
	Settings() settings.Settings
	// ChangeSettings changes the settings, puts them into effect and saves them.
	ChangeSettings(change func(*settings.Settings))
	// Sound plays the sound of an event that those at the screen may see.
	Sound(v *rules.View, e *rules.Event)

	Show(screen Screen)
	ShowTitle()
	ShowScenarios()
	ShowSeats(s *maps.Scenario)
	// Play shows a match. The zero Outing suits one that stands alone.
	Play(m *game.Match, o Outing)
	ShowResults(m *game.Match)
	ShowSaves()
	// ShowManual and ShowSettings go over the screen, and return to it. The topic is a rule's number, or "".
	ShowManual(topic string)
	ShowSettings()
	// Open opens a save or a scenario file, or says why it cannot.
	Open(path string)

	// Alert puts a message over the screen until it is dismissed.
	Alert(title, message string)
	Quit()
}

// Outing is what differs in a match that is played for another screen. Any field may be left out.
type Outing struct {
	// Keep replaces the autosave: each round, at the end, and on leaving. With it there is no Save or Load,
	// unless there is SaveAs too. That fails with [ErrNameTaken] if it may not overwrite.
	Keep   func() error
	SaveAs func(name string, overwrite bool) error
	// Leave replaces going to the title screen, and Home names where it goes: "the editor".
	Leave func()
	Home  string
	// Finish replaces the results screen, and Onward is the button that leads to it.
	Finish func()
	Onward string
	// Over describes the screen of play, by calling battle, and adds something of its own.
	Over func(f *ui.Frame, battle func(*ui.Frame))
	// Concede lets a side give up while it is not being asked.
	Concede func()
	// Stakes says what else a side risks by conceding in a position.
	Stakes func(position *rules.State, side rules.SideID) string
}

// ErrNameTaken says that there is already a save of that name.
var ErrNameTaken = errors.New("there is already a save of that name")

// FilesButton stands in a browser for the desktop's file manager.
var FilesButton = ui.Button{Label: "Files", Centred: true, Tip: ui.Card{Note: "Open a file, or download your own."}}

// Where names a folder of the player's, to follow "in".
func Where(folder string) string {
	if browser.Present {
		return "this browser, under Files"
	}
	return folder
}

// Page draws the frame of a menu screen, and returns the room for its body and for its buttons.
func Page(f *ui.Frame, title, subtitle string) (body, footer ui.Rect) {
	const widest, tallest = 1360, 900
	f.Navigable()
	art.Sky(f, f.Bounds)
	body = ui.Around(f.Bounds.Centre(), min(f.Bounds.W-80, widest), min(f.Bounds.H-48, tallest))
	heading := body.CutTop(46)
	if browser.Present && f.Button(heading.CutRight(90).Inset(0, 5), FilesButton) {
		browser.ShowFiles()
	}
	f.Name(heading, title, ui.Display, ui.Ink, ui.Left)
	f.Name(body.CutTop(24), subtitle, ui.Body, ui.Dim, ui.Left)
	body.CutTop(14)
	footer = body.CutBottom(40)
	body.CutBottom(16)
	return body, footer
}

// Back draws the button that leaves a page, at the left of its footer.
func Back(f *ui.Frame, footer ui.Rect) bool {
	return f.Button(footer.CutLeft(130), ui.Button{Label: "Back", Key: ui.KeyEscape})
}

// Pane draws a panel and returns the room inside it.
func Pane(f *ui.Frame, r ui.Rect) ui.Rect {
	f.Box(r, 8, ui.Panel, ui.Edge)
	return r.Inset(18, 14)
}

// Item draws one entry of a list, cutting the room for it off the top of r, and reports whether it
// was clicked.
func Item(f *ui.Frame, r *ui.Rect, title, detail string, chosen bool) bool {
	box := r.CutTop(54)
	r.CutTop(6)
	used := f.Selectable(box, title, chosen)
	box = box.Inset(14, 7)
	f.Name(box.CutTop(22), title, ui.Strong, ui.Ink, ui.Left)
	f.Name(box, detail, ui.Small, ui.Dim, ui.Left)
	return used
}
