package settings

import (
	"path/filepath"

	"github.com/pelletier/go-toml/v2"

	"voidwake/game"
	"voidwake/maps/store"
	"voidwake/scenes/internal/playerfile"
)

// Window is where the window was when it last closed, in the system's logical pixels. It has a file of
// its own, so that moving the window never rewrites what a player has typed in the settings.
type Window struct {
	Monitor   string `toml:"monitor"`
	X         int    `toml:"x"`
	Y         int    `toml:"y"`
	Width     int    `toml:"width"`
	Height    int    `toml:"height"`
	Maximised bool   `toml:"maximised"`
}

const windowFormat = 1

type storedWindow struct {
	Format int `toml:"format"`
	Window
}

func windowPathIn(folder game.Folder) string { return filepath.Join(string(folder), "window.toml") }

// LoadWindow returns the window that is remembered in a folder, or the zero Window if none can be read.
func LoadWindow(folder game.Folder) Window {
	var w storedWindow
	if data, err := textOf(windowPathIn(folder)); err != nil || playerfile.Decode(data, windowFormat, &w) != nil || w.Format != windowFormat {
		return Window{}
	}
	return w.Window
}

// Save remembers the window in a folder.
func (w Window) Save(folder game.Folder) error {
	data, err := toml.Marshal(storedWindow{windowFormat, w})
	if err != nil {
		return err
	}
	return store.Write(windowPathIn(folder), data)
}

// On returns the window as it opens on a monitor of some size, wholly in view. The zero Window opens in
// the middle, with room around it.
func (w Window) On(width, height int) Window {
	const usualWidth, usualHeight, leastWidth, leastHeight = 1600, 900, 320, 180
	if w.Width < leastWidth || w.Height < leastHeight {
		w.Width, w.Height = min(usualWidth, width*7/8), min(usualHeight, height*7/8)
		w.X, w.Y = (width-w.Width)/2, (height-w.Height)/2
	}
	w.Width, w.Height = min(w.Width, width), min(w.Height, height)
	w.X, w.Y = min(max(w.X, 0), width-w.Width), min(max(w.Y, 0), height-w.Height)
	return w
}
