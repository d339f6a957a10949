package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/settings"
)

// placeWindow has the window open where it last was, and returns what remembers where it then is.
func placeWindow(folder game.Folder) (remember func()) {
	if browser.Present {
		return func() {}
	}
	w := settings.LoadWindow(folder)
	for _, monitor := range ebiten.AppendMonitors(nil) {
		if monitor.Name() == w.Monitor && ebiten.Monitor().Name() != w.Monitor {
			ebiten.SetMonitor(monitor)
		}
	}
	w = w.On(ebiten.Monitor().Size())
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSize(w.Width, w.Height)
	if ebiten.SetWindowPosition(w.X, w.Y); w.Maximised {
		ebiten.MaximizeWindow()
	}
	return func() {
		if ebiten.IsWindowMinimized() {
			return
		}
		if w.Monitor, w.Maximised = ebiten.Monitor().Name(), ebiten.IsWindowMaximized(); !w.Maximised {
			w.X, w.Y = ebiten.WindowPosition()
			w.Width, w.Height = ebiten.WindowSize()
		}
		_ = w.Save(folder) // not worth keeping the player from leaving
	}
}

// nameWindow names the window once it is up. Ebitengine shows it after the first frame and then sets its size
// again, which would undo a resize by whatever waits for the title in order to place the window.
func (a *app) nameWindow() {
	const settled = 3
	if a.frames++; a.frames == settled {
		ebiten.SetWindowTitle("Voidwake")
	}
}
