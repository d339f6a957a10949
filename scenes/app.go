package scenes

import (
	"cmp"
	"image"
	"os"
	"os/signal"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/device"
	"voidwake/scenes/internal/online"
	"voidwake/scenes/internal/settings"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/sound"
	"voidwake/scenes/internal/ui"
)

// Screens are laid out for at least this many logical pixels.
const (
	leastWidth  = 1280
	leastHeight = 720
)

// app is the [ebiten.Game]. It draws only when the picture has changed.
type app struct {
	folder   game.Folder
	settings settings.Settings
	mixer    *sound.Mixer
	screen   shell.Screen
	cover    shell.Screen // the manual or the settings, in place of screen until it is closed
	alerts   []alert
	packs    packWatch
	tab      tab
	desk     *online.Desk

	signals chan os.Signal // that ask the program to end
	closing func()         // is called while there is still a window

	devices device.Devices
	size    image.Point // in device pixels
	density float64     // device pixels to one of the system's
	frame   ui.Frame
	painter ui.Painter
	stale   bool
	done    bool
	faults  int
	frames  int
}

func newApp(start Start, mixer *sound.Mixer) *app {
	a := &app{folder: start.Folder, mixer: mixer, signals: make(chan os.Signal, 1), density: 1}
	maps.KeepPacksIn(a.folder.PackFolder())
	a.loadSettings()
	a.openDesk()
	a.ShowTitle()
	switch m := start.Match; {
	case m != nil && m.Inputs() == 0 && !start.Rewound && slices.Contains(m.Players, game.Human):
		a.Show(choose.NewOpening(a, m.Scenario, m.Players, func() { a.Play(m, shell.Outing{}) }))
	case m != nil || start.Problem != nil:
		a.open(m, start.Rewound, start.Problem)
	case start.Campaign != "":
		a.Open(start.Campaign)
	case start.Link != "":
		a.desk.Open(start.Link)
	case start.Pack != "":
		a.install(start.Pack)
	}
	return a
}

// Layout implements [ebiten.Game]: one pixel of the picture is one of the display.
func (a *app) Layout(width, height int) (int, int) {
	a.density = ebiten.Monitor().DeviceScaleFactor()
	a.size = image.Pt(max(int(float64(width)*a.density), 64), max(int(float64(height)*a.density), 64))
	return a.size.X, a.size.Y
}

// Update implements [ebiten.Game].
func (a *app) Update() error {
	a.tab.updating.Lock()
	defer a.tab.updating.Unlock()
	defer a.recoverFromFault()
	a.nameWindow()
	for in := range a.devices.Ticks(a.scale()) {
		if a.tick(in); a.done {
			a.closing()
			return ebiten.Termination
		}
	}
	a.devices.Follow(a.frame.Caret)
	if text := a.frame.TakeCopy(); text != "" {
		if err := a.devices.Copy(text); err != nil {
			a.Alert("That could not be copied", err.Error()+"\n\n"+text)
		}
	}
	return nil
}

func (a *app) tick(in ui.Input) {
	if browser.Present {
		a.takeFromPage(&in)
		defer a.keepInLull(in)
	}
	if a.signalled() { // nobody may be there to ask
		a.saveAndQuit()
	} else if in.Closing {
		a.Quit()
	}
	if slices.Contains(in.Keys, ui.KeyHelp) && a.cover == nil {
		a.ShowManual(a.frame.Rule)
	}
	if slices.Contains(in.Keys, ui.Press(ebiten.KeyF11)) {
		a.ChangeSettings(func(s *settings.Settings) { s.FullScreen = !s.FullScreen })
	}
	if a.desk.Tick(a.screen) {
		a.frame.Animate()
	}
	a.watchPacks()
	if in.Dropped != "" && maps.IsPack(in.Dropped) {
		a.install(in.Dropped)
		in.Dropped = ""
	}
	scale := a.scale()
	bounds := ui.Rect{W: float64(a.size.X) / scale, H: float64(a.size.Y) / scale}
	a.frame.Density = a.density
	a.stale = a.frame.Describe(bounds, scale, in, a.describe) || a.stale
	if a.frame.TakeUse() {
		a.mixer.Click()
	}
}

// signalled reports whether a signal has come. Only the first is caught, so if the save fails and the
// window stays to ask, another ends the program.
func (a *app) signalled() bool {
	select {
	case <-a.signals:
		signal.Stop(a.signals)
		return true
	default:
		return false
	}
}

func (a *app) describe(f *ui.Frame) {
	alerted := len(a.alerts) > 0
	f.Inert(alerted, func() { cmp.Or(a.cover, a.screen).Update(f) })
	if path := f.In.Dropped; path != "" { // unless the screen has taken it
		a.keepThen("Leave", func() { a.Open(path) })
	}
	if !alerted {
		return
	}
	if a.alerts[0].show(f) {
		a.alerts = a.alerts[1:]
	}
}

// Draw implements [ebiten.Game].
func (a *app) Draw(screen *ebiten.Image) {
	defer a.recoverFromFault()
	if a.stale {
		a.painter.Paint(screen, &a.frame)
		a.stale = false
	}
}

// DrawFinalScreen implements [ebiten.FinalScreenDrawer]. A plain copy is the cheapest way.
func (*app) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, place ebiten.GeoM) {
	screen.DrawImage(picture, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
}
