package scenes

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/ui"
)

// meddle does one thing at random: a click, a drag, a key, some typing, a resize, or a way out.
func (d *driver) meddle(random *rand.Rand) {
	d.t.Helper()
	anywhere := func() ui.Point {
		return ui.Point{X: random.Float64() * d.frame.Bounds.W, Y: random.Float64() * d.frame.Bounds.H}
	}
	switch n := random.IntN(1000); {
	case n < 350 && len(d.frame.Controls) > 0:
		d.clickAt(d.frame.Controls[random.IntN(len(d.frame.Controls))].Bounds.Centre())
	case n < 500:
		d.clickAt(anywhere())
	case n < 530:
		d.dragAlong(anywhere(), anywhere(), anywhere())
	case n < 560:
		d.point(anywhere())
		d.send(ui.Input{RightPressed: random.IntN(2) == 0, Wheel: float64(random.IntN(3) - 1)})
	case n < 720:
		d.press(ui.KeySpace)
	case n < 850:
		d.key(ebiten.KeyA + ebiten.Key(random.IntN(26)))
	case n < 930:
		d.send(ui.Input{Keys: []ui.Shortcut{ui.Press(ebiten.Key(random.IntN(int(ebiten.KeyMax))))}, Shift: random.IntN(4) == 0})
	case n < 945:
		d.press(ui.Ctrl(ebiten.KeyA + ebiten.Key(random.IntN(26))))
	case n < 960:
		d.write([...]string{"7", "Wyrm", `"a/b\`, "<é語>", "-1"}[random.IntN(5)])
	case n < 965:
		d.size = image.Pt(200+random.IntN(1800), 200+random.IntN(1000))
	case n < 967:
		d.keepThen("Leave", d.ShowTitle)
	default:
		d.wait(40)
	}
	d.done = false
}

func TestRandomInputBreaksNothing(t *testing.T) {
	for seed, entry := range drive(t, windowSizes[0]).menu() {
		t.Run(entry.Label, func(t *testing.T) {
			d, random := drive(t, windowSizes[0]), rand.New(rand.NewPCG(uint64(seed), 1))
			d.click(entry.Label)
			for range 400 {
				d.meddle(random)
			}
			if d.wait(2); len(d.frame.Controls) == 0 {
				t.Errorf("the screen offers nothing: %q", d.frame.Texts)
			}
		})
	}
}

// BenchmarkRandomInput meddles with the window, drawing it too, for as long as -benchtime says. It
// prints the live heap as it goes.
func BenchmarkRandomInput(b *testing.B) {
	const drawEvery, reportEvery = 10, 10_000
	d, random := drive(b, benchSize), rand.New(rand.NewPCG(1, 2))
	d.overflowed = map[string]bool{}
	defer func() {
		if len(d.overflowed) > 0 {
			b.Errorf("text overflows: %q", slices.Sorted(maps.Keys(d.overflowed)))
		}
	}()
	for n := 0; b.Loop(); n++ {
		if d.meddle(random); n%drawEvery == 0 {
			benchWindow.time(1, d.Draw)
		}
		if n%reportEvery == 0 {
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			fmt.Printf("%v: %d inputs, heap %d MB, %d goroutines, on %T\n", b.Elapsed().Round(1e9), n, memory.HeapAlloc>>20, runtime.NumGoroutine(), d.screen)
		}
	}
}
