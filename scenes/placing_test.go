package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/scenes/internal/ui"
)

func TestAMenuNeverOverlapsTheSelectedShip(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.begin("first-blood", 1, game.Human, "cadet")
	d.awaitGo()
	screen := d.battle()
	ship, space := d.table().View.ShipOf(screen.Selected()), screen.Space()
	for x := space.X + 60; x < space.Right(); x += 80 {
		from := space.Centre().Add(ui.Point{Y: -200})
		d.dragAlong(from, from.Add(ui.Point{X: x, Y: space.Bottom() - 90}.Sub(screen.Where(ship.At))))
		d.key(ebiten.KeyO)
		if menu := d.table().MenuBounds(); menu.Area() == 0 || distance(menu, screen.Where(ship.At)) < d.hexWidth()/2-1 {
			t.Errorf("the menu is at %v, and the ship at %v", menu, screen.Where(ship.At))
		}
		d.press(ui.KeyEscape)
	}
}
