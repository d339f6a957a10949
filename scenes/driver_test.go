package scenes

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/packs"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// windowSizes are those at which every screen must fit. The largest is used at a scale of 200%.
var windowSizes = []image.Point{{1280, 720}, {1920, 1080}, {3840, 2160}}

// A driver plays the real app with scripted input, and fails the test if any text overflows.
type driver struct {
	*app
	t      testing.TB
	cursor ui.Point
	inputs int // clicks and keys so far

	clipboard string // what was copied last

	afterTick func() // may be nil

	overflowed map[string]bool // if set, it collects what overflows, so that a long run can go on
}

// drive opens the title screen of a new player, at a window size.
func drive(t testing.TB, size image.Point) *driver { return driveIn(t, size, game.Folder(t.TempDir())) }

func driveIn(t testing.TB, size image.Point, folder game.Folder) *driver {
	choose.Seeds = rand.New(rand.NewPCG(1, 1))
	d := &driver{app: newApp(Start{Folder: folder}, nil), t: t}
	t.Cleanup(d.desk.Close)
	if d.size = size; size.X >= 3840 {
		d.settings.Scale = 200
	}
	d.wait(2)
	return d
}

// atEachSize runs a test at each of windowSizes.
func atEachSize(t *testing.T, test func(d *driver)) {
	for _, size := range windowSizes {
		t.Run(size.String(), func(t *testing.T) { test(drive(t, size)) })
	}
}

func (d *driver) send(in ui.Input) {
	d.t.Helper()
	in.Cursor = d.cursor
	if d.tick(in); len(d.frame.Overflows) > 0 && d.overflowed == nil {
		d.t.Fatalf("text overflows: %q", d.frame.Overflows)
	}
	d.clipboard = cmp.Or(d.frame.TakeCopy(), d.clipboard)
	for _, text := range d.frame.Overflows {
		d.overflowed[text] = true
	}
	if d.afterTick != nil {
		d.afterTick()
	}
}

func (d *driver) wait(ticks int) {
	d.t.Helper()
	for range ticks {
		d.send(ui.Input{})
	}
	for d.checksAPack() {
		time.Sleep(time.Millisecond)
		d.send(ui.Input{})
	}
}

func (d *driver) checksAPack() bool {
	_, showing := cmp.Or(d.cover, d.screen).(*packs.Screen)
	return showing && (d.says("Checking the pack…") || d.says("Checking its files…"))
}

// waitFor lets time pass until something is so.
func (d *driver) waitFor(what string, so func() bool) {
	d.t.Helper()
	const patience = 100_000
	for range patience {
		if d.wait(1); so() {
			return
		}
	}
	d.t.Fatalf("never got to %s; the screen says %q", what, d.frame.Texts)
}

// open shows a screen.
func (d *driver) open(screen shell.Screen) {
	d.t.Helper()
	d.Show(screen)
	d.wait(2)
}

// begin starts a match of a built-in scenario or a file.
func (d *driver) begin(scenario string, seed uint64, players ...string) *game.Match {
	d.t.Helper()
	s, err := maps.Load(scenario)
	if err != nil {
		d.t.Fatal(err)
	}
	m := game.New(s, players, seed)
	d.Play(m, shell.Outing{})
	d.wait(2)
	return m
}

func (d *driver) press(shortcuts ...ui.Shortcut) {
	d.t.Helper()
	for _, s := range shortcuts {
		d.inputs++
		d.send(ui.Input{Keys: []ui.Shortcut{s}})
		d.wait(2)
	}
}

func (d *driver) key(key ebiten.Key) {
	d.t.Helper()
	d.press(ui.Press(key))
}

func (d *driver) write(text string) {
	d.t.Helper()
	d.send(ui.Input{Typed: []rune(text)})
	d.wait(2)
}

func (d *driver) paste(text string) {
	d.t.Helper()
	d.send(ui.Input{Pasted: text})
	d.wait(2)
}

func (d *driver) point(at ui.Point) {
	d.t.Helper()
	d.cursor = at
	d.wait(2)
}

func (d *driver) clickAt(at ui.Point) {
	d.t.Helper()
	d.dragAlong(at)
}

// dragAlong presses the mouse at the first point and lets go at the last.
func (d *driver) dragAlong(points ...ui.Point) {
	d.t.Helper()
	d.inputs++
	d.point(points[0])
	d.send(ui.Input{Pressed: true, Held: true})
	for _, d.cursor = range points[1:] {
		d.send(ui.Input{Held: true})
	}
	d.send(ui.Input{Released: true})
	d.wait(2)
}

// control finds the enabled control with a label or caption, or else the first whose label starts so.
func (d *driver) control(label string) (ui.Control, bool) {
	for _, matches := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.HasPrefix} {
		if i := slices.IndexFunc(d.frame.Controls, func(c ui.Control) bool { return c.Enabled && (matches(c.Label, label) || c.Caption == label) }); i >= 0 {
			return d.frame.Controls[i], true
		}
	}
	return ui.Control{}, false
}

func (d *driver) offers(label string) bool {
	_, found := d.control(label)
	return found
}

// click clicks each labelled control in turn.
func (d *driver) click(labels ...string) {
	d.t.Helper()
	for _, label := range labels {
		c, found := d.control(label)
		if !found {
			d.t.Fatalf("no control %q; the screen says %q", label, d.frame.Texts)
		}
		d.clickAt(c.Bounds.Centre())
	}
}

// picture spells out all that the frame draws and where, so that it differs if the camera does.
func (d *driver) picture() string {
	drawn := fmt.Sprint(reflect.ValueOf(&d.frame).Elem().FieldByName("shown"))
	return regexp.MustCompile(`0x[0-9a-f]+`).ReplaceAllString(drawn, "image")
}

func (d *driver) says(text string) bool {
	return strings.Contains(strings.Join(d.frame.Texts, " "), text)
}

func (d *driver) wantText(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if !d.says(text) {
			d.t.Fatalf("the screen does not say %q, but %q", text, d.frame.Texts)
		}
	}
}

// scenarioFile writes a scenario and returns its path.
func scenarioFile(t testing.TB, text string) string {
	path := filepath.Join(t.TempDir(), "scenario.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// lines returns a scenario of two fleets in line abreast, with a name for each ship.
func lines(ships int, name func(side, i int) string) string {
	const perColumn = 20
	hulls := []string{"cruiser", "frigate", "destroyer", "corvette", "frigate", "carrier"}
	text := fmt.Sprintf("format = 1\nname = %q\n[board]\nsize = [48, %d]\n", name(0, -1), 8+2*min(ships, perColumn))
	for side, faction := range []string{"concord", "reaver"} {
		text += fmt.Sprintf("[[side]]\nid = %q\nfaction = %q\nname = %q\n", faction, faction, name(side, -2))
		for i := range ships {
			column := 2 + 3*(i/perColumn)
			text += fmt.Sprintf("[[side.ship]]\nname = %q\nhull = %q\nat = [%d, %d]\nfacing = %q\n",
				name(side, i), hulls[i%len(hulls)], [...]int{column, 47 - column}[side], 4+2*(i%perColumn), [...]string{"e", "w"}[side])
		}
	}
	return text
}

func shortName(side, i int) string { return fmt.Sprintf("Ship %c%d", 'A'+side, i+2) }
