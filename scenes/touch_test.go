package scenes

import (
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

// touch has the fingers at each of some places for a tick, and then lifts them.
func (d *driver) touch(places ...[]ui.Point) {
	d.t.Helper()
	for _, fingers := range places {
		d.send(ui.Input{Fingers: fingers})
	}
	d.wait(3)
}

func (d *driver) tapAt(at ui.Point) {
	d.t.Helper()
	d.touch([]ui.Point{at})
}

// aboutToMove begins a battle, and returns a place on the screen that the first ship may move to.
func (d *driver) aboutToMove() (*game.Match, ui.Point) {
	m := d.begin("first-blood", 1, game.Human, "cadet")
	d.acceptUntil(rules.AskMove)
	return m, d.battle().Where(d.table().View.Routes(nil, d.battle().Selected())[0].To)
}

func TestATapShowsWhatPointingDoesAndASecondActs(t *testing.T) {
	d := drive(t, windowSizes[0])
	m, to := d.aboutToMove()
	d.point(to)
	pointed, inputs := slices.Clone(d.frame.Texts), m.Inputs()
	pointed = slices.DeleteFunc(pointed, func(text string) bool { return strings.HasSuffix(text, "Click a lit hex.") })
	d.point(ui.Point{})
	d.tapAt(to)
	if d.wantText(pointed...); m.Inputs() != inputs || d.offers("Face ") {
		t.Fatal("one tap has moved the ship")
	}
	d.wantText("Double-tap a lit hex.")
	if d.tapAt(to); m.Inputs() == inputs && !d.offers("Face ") {
		t.Error("two taps have not moved the ship")
	}
}

func TestALongTouchOnlyLooks(t *testing.T) {
	d := drive(t, windowSizes[0])
	m, to := d.aboutToMove()
	inputs := m.Inputs()
	d.tapAt(to)
	if d.touch(slices.Repeat([][]ui.Point{{to}}, 60)...); m.Inputs() != inputs || d.offers("Face ") {
		t.Error("the ship has moved")
	}
}

func TestAFingerDragsTheBoardAndTwoZoomIt(t *testing.T) {
	d := drive(t, windowSizes[0])
	_, from := d.aboutToMove()
	corner, by := d.battle().Where(hex.At(0, 0)), ui.Point{X: 40, Y: -30}
	d.touch([]ui.Point{from}, []ui.Point{from.Add(by)}) // as quick a flick as there can be
	if moved := d.battle().Where(hex.At(0, 0)).Sub(corner); moved.Sub(by).Len() > 2 {
		t.Errorf("a drag by %v moved the board by %v", by, moved)
	}

	width := d.hexWidth()
	apart := func(by float64) []ui.Point { return []ui.Point{from.Sub(ui.Point{X: by}), from.Add(ui.Point{X: by})} }
	d.touch(apart(100), apart(80), apart(50))
	if got := d.hexWidth(); got < width/2-1 || got > width/2+1 {
		t.Errorf("a pinch to half took hexes from %v wide to %v", width, got)
	}
}
