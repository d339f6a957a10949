package scenes

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// viewpoint differs whenever the camera does.
func (d *driver) viewpoint() [2]ui.Point {
	return [2]ui.Point{d.battle().Where(hex.At(0, 0)), d.battle().Where(hex.At(9, 0))}
}

func (d *driver) wantInView(what string, h hex.Hex) {
	d.t.Helper()
	if !d.battle().Space().Contains(d.battle().Where(h)) {
		d.failHere("%s at %v is out of view", what, h)
	}
}

func TestTheCameraShowsEachChoiceAndEachBlow(t *testing.T) {
	const glide = 10 // ticks
	for id, speed := range map[string]int{"first-blood": 400, "flight-quarters": instant} {
		d, blows := drive(t, windowSizes[0]), 0
		d.settings.Speed = speed
		d.captainsGame(builtIn(t, id), 2, func() {
			e, _ := d.table().Event()
			if s := &d.table().Shown.State; e != nil && (e.Kind == rules.EventDamaged || e.Kind == rules.EventDestroyed || e.Kind == rules.EventAttacked) {
				blows++
				d.wantInView("the target", board.Standing(s, e.Target).At)
			}
		}, func() {
			d.wait(glide)
			v, selected := d.table().View, d.battle().Selected()
			if _, onBoard := v.Piece(selected); onBoard {
				d.wantInView("the selected unit", board.Standing(&v.State, selected).At)
			}
			if v.Next().Question == rules.AskMove {
				for _, r := range v.Routes(nil, selected) {
					d.wantInView("a lit hex", r.To)
				}
			}
		})
		if blows == 0 {
			t.Errorf("%s had no blows", id)
		}
	}
}

func TestTheCameraLeavesThePlayersViewAlone(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.begin("first-blood", 1, game.Human, "cadet")
	d.awaitGo()
	d.dragAlong(ui.Point{X: 600, Y: 300}, ui.Point{X: 560, Y: 330})
	d.key(ebiten.KeyEqual)
	set := d.viewpoint()
	for ; d.table().View.Round < 3; d.awaitGo() {
		if d.press(ui.KeySpace); d.viewpoint() != set {
			d.failHere("the camera moved")
		}
	}
	d.click("Follow the battle")
	if d.awaitGo(); d.viewpoint() == set {
		t.Error("it does not follow again")
	}
}

func TestTheCameraIsTheSameWhereverAShipIsHidden(t *testing.T) {
	track := func(column, row int) (views [][2]ui.Point) {
		lurker := fmt.Sprintf("[[side.ship]]\nname = 'Lurker'\nhull = 'frigate'\nat = [%d, %d]\nfacing = 'w'\narrives = 3\n", column, row)
		d := drive(t, windowSizes[0])
		d.settings.Speed = 400
		d.begin(scenarioFile(t, lines(2, shortName)+lurker), 1, game.Human, game.Human)
		for ; d.table().View.Round < 3; d.press(ui.KeySpace) {
			views = append(views, d.viewpoint())
		}
		return slices.Compact(views)
	}
	if near, far := track(12, 1), track(46, 10); len(near) < 10 || !slices.Equal(near, far) {
		t.Errorf("the %d and %d views differ, or are too few", len(near), len(far))
	}
}
