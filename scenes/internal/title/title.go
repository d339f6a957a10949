// Package title is the first screen.
package title

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// Screen is the main menu.
type Screen struct {
	entries []Entry
	paste   func(string)
}

// Entry is a line of the menu.
type Entry struct {
	Label, Note string
	Key         ebiten.Key
	Do          func()
	News        func() string // in place of Note, if it has any
	Urged       bool          // it is the default, in place of the first
}

// New returns the title screen, which passes on any text that is pasted.
func New(entries []Entry, paste func(string)) *Screen { return &Screen{entries, paste} }

// Update describes the screen.
func (s *Screen) Update(f *ui.Frame) {
	const buttonHeight, gap = 38, 7
	f.Navigable()
	if text, pasted := f.Pasted(); pasted {
		s.paste(text)
	}
	art.Sky(f, f.Bounds)
	tableau(f)
	height := 150 + float64(len(s.entries))*(buttonHeight+gap)
	r := ui.Rect{X: f.Bounds.W * 0.09, Y: (f.Bounds.H - height) / 2, W: 520, H: height}
	f.Text(r.CutTop(90), "VOIDWAKE", ui.Font{Size: 76, Bold: true}, ui.Ink)
	f.Text(r.CutTop(26).Inset(4, 0), "Broadsides, torpedoes and boarders, a hex at a time", ui.Font{Size: 17}, ui.Dim)
	r.CutTop(34)
	r = r.CutLeft(248).Inset(4, 0)
	usual := max(slices.IndexFunc(s.entries, func(e Entry) bool { return e.Urged }), 0)
	for i, entry := range s.entries {
		box := r.CutTop(buttonHeight)
		if f.Button(box, ui.Button{Label: entry.Label, Key: ui.Press(entry.Key), Primary: i == usual}) || i == usual && f.Key(ui.KeySpace) {
			entry.Do()
		}
		box.X += box.W + 14
		if entry.News != nil && entry.News() != "" {
			f.Name(box, entry.News(), ui.Strong, ui.Gold, ui.Left)
		} else {
			f.Name(box, entry.Note, ui.Small, ui.Dim, ui.Left)
		}
		r.CutTop(gap)
	}
}

// tableau draws a squadron passing a planet.
func tableau(f *ui.Frame) {
	at := func(x, y float64) ui.Point { return ui.Point{X: f.Bounds.W * x, Y: f.Bounds.H * y} }
	unit := f.Bounds.H
	for i, cloud := range [...]ui.Point{at(0.62, 0.2), at(0.8, 0.3), at(0.95, 0.12)} {
		f.Image(art.CloudImage(uint32(i)), ui.Around(cloud, 0.8*unit, 0.8*unit), 0, ui.White)
	}
	f.Image(art.PlanetImage(3, f.Pixels(0.62*unit)), ui.Around(at(0.86, 0.84), 0.62*unit, 0.62*unit), 0, ui.White)
	for _, ship := range [...]struct {
		form  string
		class int
		at    ui.Point
		size  float64
	}{{"frigate", 4, at(0.8, 0.24), 0.3}, {"corvette", 3, at(0.56, 0.8), 0.34}, {"battleship", 7, at(0.67, 0.5), 0.62}} {
		look := sprites.ShipLook{Form: ship.form, Class: ship.class, Colour: ui.Accent}
		art.Ship(f, look, art.Pose{At: ship.at, Size: ship.size * unit, Angle: -0.3, Opacity: 1})
	}
}
