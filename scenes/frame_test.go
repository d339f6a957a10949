package scenes

import (
	"flag"
	"fmt"
	"image"
	"math"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/scenes/internal/ui"
)

var benchSize = image.Pt(1600, 900)

// A window draws each frame that it is sent, as fast as it can.
type window chan func(screen *ebiten.Image)

var benchWindow = make(window)

func (window) Layout(int, int) (int, int)  { return benchSize.X, benchSize.Y }
func (window) Update() error               { return nil }
func (w window) Draw(screen *ebiten.Image) { (<-w)(screen) }

func (window) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, place ebiten.GeoM) {
	new(app).DrawFinalScreen(screen, picture, place)
}

// TestMain opens a real window when there are benchmarks to run.
func TestMain(m *testing.M) {
	if flag.Parse(); flag.Lookup("test.bench").Value.String() == "" {
		os.Exit(m.Run())
	}
	go func() { os.Exit(m.Run()) }()
	ebiten.SetWindowSize(benchSize.X, benchSize.Y)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetScreenClearedEveryFrame(false)
	panic(ebiten.RunGame(benchWindow))
}

// time returns how long some frames take.
func (w window) time(frames int, draw func(*ebiten.Image)) time.Duration {
	nothing := func(*ebiten.Image) {}
	w <- nothing
	start := time.Now()
	for range frames {
		w <- draw
	}
	w <- nothing
	return time.Since(start)
}

// BenchmarkPanning drags the board while a ship is choosing its move, by turns with drawing one
// full-screen image, and reports how many times as long a frame of it takes.
func BenchmarkPanning(b *testing.B) {
	const batch = 20
	for _, ships := range []int{12, 120} {
		b.Run(fmt.Sprint(ships, " ships"), func(b *testing.B) {
			d := drive(b, benchSize)
			d.begin(scenarioFile(b, lines(ships/2, shortName)), 1, game.Human, game.Human)
			for d.awaitGo(); !d.says("Click a lit hex"); d.awaitGo() {
				d.press(ui.KeySpace)
			}
			for range 3 {
				d.key(ebiten.KeyMinus) // until every ship is in view
			}
			centre, angle := d.frame.Bounds.Centre(), 0.0
			d.tick(ui.Input{Cursor: centre, Pressed: true, Held: true})
			pan := func(screen *ebiten.Image) {
				angle += 2 * math.Pi / batch
				d.tick(ui.Input{Cursor: centre.Add(ui.Polar(angle, 40)), Held: true})
				d.Draw(screen)
			}
			picture := ebiten.NewImage(benchSize.X, benchSize.Y)
			picture.Fill(ui.Panel)
			plain := func(screen *ebiten.Image) { screen.DrawImage(picture, nil) }

			benchWindow.time(batch, pan)
			var panning, baseline time.Duration
			for b.Loop() {
				panning += benchWindow.time(batch, pan)
				baseline += benchWindow.time(batch, plain)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(panning.Seconds()*1000/float64(b.N*batch), "ms/frame")
			b.ReportMetric(float64(panning)/float64(baseline), "×image")
		})
	}
}
