// Package shell is what screens know of the program around them, so that none imports another.
package shell

import (
	"errors"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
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
