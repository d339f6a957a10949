package scenes

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/maps"
	"voidwake/scenes/internal/editor"
	"voidwake/scenes/internal/ui"
)

// An author drives the editor on a file among the player's scenarios.
type author struct {
	*driver
	path string
}

func editing(t testing.TB, size image.Point, source string) *author {
	a := &author{driver: drive(t, size)}
	a.path = filepath.Join(a.folder.ScenarioFolder(), "mine.toml")
	a.store(source)
	a.open(editor.New(a.app))
	a.drop(a.path)
	return a
}

func (d *driver) drop(path string) {
	d.send(ui.Input{Dropped: path})
	d.wait(2)
}

func writeFile(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// store saves the file as a text editor would, and gives the game a second to notice.
func (a *author) store(source string) {
	writeFile(a.t, a.path, source)
	a.wait(60)
}

func (a *author) stored(suffix string) string {
	a.t.Helper()
	data, err := os.ReadFile(a.path + suffix)
	if err != nil {
		a.t.Fatal(err)
	}
	return string(data)
}

// saved saves the scenario, and loads its file.
func (a *author) saved() *maps.Scenario {
	a.t.Helper()
	a.press(ui.Ctrl(ebiten.KeyS))
	s, err := maps.Load(a.path)
	if err != nil {
		a.t.Fatal(err)
	}
	return s
}

// hex finds a hex on the screen, by the readout under the board.
func (a *author) hex(column, row int) ui.Point {
	a.t.Helper()
	const step = 9
	a.point(ui.Point{X: a.frame.Bounds.W/2 - 41, Y: a.frame.Bounds.H / 2})
	for range 200 {
		var c, r int
		for _, text := range a.frame.Texts {
			if n, _ := fmt.Sscanf(text, "[%d, %d] %s", &c, &r, new(string)); n == 3 && strings.Count(text, " ") == 2 {
				break
			}
		}
		if c == column && r == row {
			return a.cursor
		}
		a.cursor = a.cursor.Add(ui.Point{X: float64(min(max(column-c, -2), 2)), Y: float64(min(max(row-r, -2), 2))}.Mul(step))
		a.wait(1)
	}
	a.t.Fatalf("no hex [%d, %d] on the screen", column, row)
	return ui.Point{}
}

// use clicks each control in turn, after scrolling its panel to it.
func (a *author) use(labels ...string) {
	a.t.Helper()
	const wheelStep = 60
	for _, label := range labels {
		if c, found := a.control(label); found && (c.Bounds.X < 232 || c.Bounds.X > a.frame.Bounds.W-316) {
			middle := a.frame.Bounds.H / 2
			a.point(ui.Point{X: c.Bounds.X, Y: middle})
			a.send(ui.Input{Wheel: (middle - c.Bounds.Y) / wheelStep})
			a.wait(1)
		}
		a.click(label)
	}
}

// fill types into a box.
func (a *author) fill(label, text string) {
	a.t.Helper()
	a.use(label)
	a.write(text)
	a.press(ui.KeyEnter)
}
