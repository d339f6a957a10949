package board

import (
	"math"
	"math/rand/v2"
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

var (
	window    = ui.Rect{X: 212, Y: 90, W: 784, H: 530}
	testBoard = &rules.Board{Columns: 48, Rows: 36}
)

// A rig is a following camera, and the ticks that move it.
type rig struct {
	Camera
	frame ui.Frame
}

func newRig(first ...hex.Hex) *rig {
	r := &rig{Camera: Camera{Pace: 0.5}, frame: ui.Frame{Scale: 1}}
	r.Follow()
	r.Show(Subject{Hexes: first})
	r.tick()
	return r
}

func (r *rig) tick() { r.Frame(&r.frame, window, testBoard, smallest) }

func (r *rig) settle(s Subject) {
	for r.Show(s); r.Gliding(); {
		r.tick()
	}
}

func (r *rig) shows(h hex.Hex) bool {
	return window.Holds(ui.Around(r.Point(h), r.Width, r.Width))
}

func (r *rig) now() view { return view{r.centre, r.Width} }

func randomHexes(random *rand.Rand) (hexes []hex.Hex) {
	spread := 1 + random.IntN(testBoard.Rows)
	column, row := random.IntN(testBoard.Columns-spread+1), random.IntN(testBoard.Rows-spread+1)
	for range 1 + random.IntN(5) {
		hexes = append(hexes, hex.At(column+random.IntN(spread), row+random.IntN(spread)))
	}
	return hexes
}

func TestASubjectIsShownWholeAndNearlyAsLargeAsItFits(t *testing.T) {
	random, r := rand.New(rand.NewPCG(1, 1)), newRig(hex.At(0, 0))
	for range 500 {
		hexes := randomHexes(random)
		r.settle(Subject{Hexes: hexes})
		for _, h := range hexes {
			if !r.shows(h) {
				t.Fatalf("%v of %v is out of view", h, hexes)
			}
		}
		low, high := span(hexes)
		if fits := min(window.W/(high.X-low.X+2.5), window.H/(high.Y-low.Y+2.5), closest); r.Width < 0.75*fits {
			t.Fatalf("hexes are %.0f wide for %v, where %.0f would fit", r.Width, hexes, fits)
		}
	}
}

func TestACloseViewShowsLittleOfTheVoidOffTheBoard(t *testing.T) {
	for _, corner := range []hex.Hex{hex.At(0, 0), hex.At(47, 0), hex.At(0, 35), hex.At(47, 35)} {
		r := newRig(corner)
		for _, p := range []ui.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
			near := window.Centre().Add(ui.Point{X: p.X * (window.W/2 - 1.5*r.Width), Y: p.Y * (window.H/2 - 1.5*r.Width)})
			if !testBoard.Contains(r.Hex(near)) {
				t.Errorf("framing %v, %v is off the board", corner, near)
			}
		}
	}
}

func TestContextIsShownWhileItLeavesTheSubjectReadable(t *testing.T) {
	ship, enemy, friend, straggler := hex.At(10, 10), hex.At(20, 10), hex.At(12, 14), hex.At(45, 33)
	r := newRig(hex.At(0, 0))
	r.settle(Subject{Hexes: []hex.Hex{ship}, Context: []hex.Hex{enemy, straggler, friend}})
	if !r.shows(ship) || !r.shows(enemy) || !r.shows(friend) || r.shows(straggler) || r.Width < readable {
		t.Errorf("with hexes %.0f wide it shows the enemy %t, the friend %t, the straggler %t", r.Width, r.shows(enemy), r.shows(friend), r.shows(straggler))
	}
}

func TestTheCameraGlidesAndNeverJumps(t *testing.T) {
	random, r := rand.New(rand.NewPCG(2, 2)), newRig(hex.At(0, 0))
	for range 300 {
		before := r.now()
		if r.Show(Subject{Hexes: randomHexes(random)}); r.now() != before {
			t.Fatal("it cut to a subject")
		}
		way, zoom := r.goal.centre.Sub(r.from.centre).Len(), math.Abs(1/r.goal.width-1/r.from.width)
		for range random.IntN(40) { // so that some are interrupted
			before = r.now()
			if r.tick(); r.centre.Sub(before.centre).Len() > way/15 || math.Abs(1/r.Width-1/before.width) > zoom/15+1e-12 {
				t.Fatalf("it went from %v to %v in one tick", before, r.now())
			}
		}
	}
}

func TestWithNoPaceTheCameraCuts(t *testing.T) {
	r, far := newRig(hex.At(0, 0)), hex.At(40, 30)
	if r.Pace = 0; !r.Show(Subject{Hexes: []hex.Hex{far}}) || r.Gliding() || !r.shows(far) {
		t.Error("it did not cut")
	}
}

func TestTheCameraStaysForWhatItShowsAlready(t *testing.T) {
	a, b := hex.At(10, 10), hex.At(20, 12)
	r := newRig(a, b)
	before := r.now()
	for _, s := range []Subject{{}, {Hexes: []hex.Hex{a, b}}, {Hexes: []hex.Hex{b}, Passing: true}} {
		if ready := r.Show(s); !ready || r.Gliding() || r.now() != before {
			t.Errorf("it moved for %v", s)
		}
	}
}

func TestAViewThatThePlayerSetStaysUntilTheyLetGo(t *testing.T) {
	far := Subject{Hexes: []hex.Hex{hex.At(44, 33)}}
	for name, set := range map[string]func(*rig){
		"zoomed": func(r *rig) { r.Zoom(-1, window.Centre()) },
		"panned": func(r *rig) { r.pan(ui.Point{X: 50}) },
		"whole":  func(r *rig) { r.Reset() },
	} {
		r := newRig(hex.At(10, 10))
		for set(r); r.now() != r.goal || name == "whole" && r.Width == closest; {
			r.tick()
		}
		before := r.now()
		if ready := r.Show(far); !ready {
			t.Errorf("%s: an event would wait for it", name)
		}
		if r.tick(); r.now() != before || r.Gliding() {
			t.Errorf("%s: it moved", name)
		}
		r.Follow()
		if r.settle(Subject{}); !r.shows(far.Hexes[0]) || r.Width != closest {
			t.Errorf("%s: it did not go back to the battle", name)
		}
	}
}

func TestThePlayerCannotLoseTheBoard(t *testing.T) {
	r := newRig(hex.At(10, 10))
	if r.pan(ui.Point{X: 1e6, Y: 1e6}); !testBoard.Contains(r.Hex(window.Centre())) {
		t.Error("the middle of the view is off the board")
	}
}

func TestATouchpadZoomsAsFarAsTheWheelThatItAddsUpTo(t *testing.T) {
	wheel, touchpad := newRig(hex.Hex{}), newRig(hex.Hex{})
	before := wheel.Width
	wheel.turnWheel(-2, window.Centre())
	for range 100 {
		touchpad.turnWheel(-0.02, window.Centre())
	}
	if want := math.Round(before / ui.ZoomStep / ui.ZoomStep); wheel.Width != want || touchpad.Width != want {
		t.Errorf("hexes are %v wide by the wheel and %v by the touchpad, want %v", wheel.Width, touchpad.Width, want)
	}
}
