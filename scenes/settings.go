package scenes

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/settings"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

func (a *app) Settings() settings.Settings { return a.settings }

func (a *app) ChangeSettings(change func(*settings.Settings)) {
	stored, _ := settings.Load(a.folder) // another copy of the game may have changed others
	change(&stored)
	change(&a.settings)
	if err := errors.Join(a.applySettings(), stored.Save(a.folder)); err != nil {
		a.Alert("The settings could not be saved", err.Error())
	}
}

func (a *app) loadSettings() {
	var err error
	a.settings, err = settings.Load(a.folder)
	if err != nil {
		a.Alert("The settings could not be read", err.Error()+"\n\nThe usual ones stand in for them.")
	}
	if err := a.applySettings(); err != nil {
		a.Alert("A key in the settings is left as usual", shell.Reason(err))
	}
}

func (a *app) applySettings() (err error) {
	ebiten.SetFullscreen(a.settings.FullScreen && !browser.Present) // which has its own
	a.mixer.SetVolume(a.settings.Volume)
	ui.SetPalette(a.settings.ColourBlind)
	ui.Keys, err = ui.ParseKeymap(a.settings.Keys)
	a.settings.Keys = ui.Keys.Names()
	return err
}

// scale is the device pixels to a logical one. Unless the player has chosen, a large window shows the
// same things larger. It is never so large that a screen would not fit.
func (a *app) scale() float64 {
	const roomyWidth, roomyHeight = 1600, 900
	fit := func(w, h float64) float64 { return min(float64(a.size.X)/w, float64(a.size.Y)/h) }
	wanted := max(fit(roomyWidth, roomyHeight), a.density)
	if a.settings.Scale > 0 {
		wanted = a.density * float64(a.settings.Scale) / 100
	}
	return min(wanted, fit(leastWidth, leastHeight))
}
