// Package title is the first screen.
package title

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// Screen is the main menu.
type Screen struct{ items []item }

type item struct {
	ui.Button
	do func()
}

// New returns the title screen. It offers only what works: with no saves there is no Continue or Load.
func New(host shell.Host) *Screen {
	s := new(Screen)
	add := func(label string, key ebiten.Key, do func()) {
		s.items = append(s.items, item{ui.Button{Label: label, Key: ui.Press(key), Primary: len(s.items) == 0}, do})
	}
	saves, _ := host.Folder().Saves()
	finished, _ := host.Folder().Finished()
	if len(saves) > 0 {
		add("Continue", ebiten.KeyC, func() { host.Resume(saves[0].Path) })
		s.items[0].Tip.Note = saves[0].Name
	}
	add("Scenarios", ebiten.KeyS, host.ShowScenarios)
	if len(saves)+len(finished) > 0 {
		add("Load", ebiten.KeyL, host.ShowSaves)
	}
	add("Quit", ebiten.KeyQ, host.Quit)
	return s
}

// Update implements [shell.Screen].
func (s *Screen) Update(f *ui.Frame) {
	const buttonHeight, gap = 40, 8
	f.Navigable()
	art.Sky(f, f.Bounds)
	tableau(f)
	height := 150 + float64(len(s.items))*(buttonHeight+gap)
	r := ui.Rect{X: f.Bounds.W * 0.09, Y: (f.Bounds.H - height) / 2, W: 520, H: height}
	f.Text(r.CutTop(90), "VOIDWAKE", ui.Font{Size: 76, Bold: true}, ui.Ink)
	f.Text(r.CutTop(26).Inset(4, 0), "Broadsides, torpedoes and boarders, a hex at a time", ui.Font{Size: 17}, ui.Dim)
	r.CutTop(34)
	r = r.CutLeft(308).Inset(4, 0)
	for _, item := range s.items {
		if f.Button(r.CutTop(buttonHeight), item.Button) || item.Primary && f.Key(ui.KeySpace) {
			item.do()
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
		look := sprites.ShipLook{Faction: "concord", Form: ship.form, Class: ship.class, Colour: ui.Accent}
		art.Ship(f, look, art.Pose{At: ship.at, Size: ship.size * unit, Angle: -0.3, Opacity: 1})
	}
}
