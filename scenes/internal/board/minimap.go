package board

import (
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// Minimap draws the whole board small, with the camera's window on it. A click moves the camera.
func Minimap(f *ui.Frame, r ui.Rect, c *Camera, s *rules.State) {
	f.Box(r, 6, ui.Space, ui.Edge)
	size := extent(s.Board).Add(ui.Point{X: 1, Y: 1})
	unit := min((r.W-16)/size.X, (r.H-16)/size.Y)
	origin := r.Centre().Sub(extent(s.Board).Mul(unit / 2))
	place := func(p ui.Point) ui.Point { return origin.Add(p.Mul(unit)) }
	f.Fill(ui.Around(r.Centre(), size.X*unit, size.Y*unit), 2, ui.Raised)
	const roomForTerrain = 2.5
	for i, terrain := range s.Board.Terrain {
		if terrain != rules.Open && unit >= roomForTerrain {
			f.Dot(place(world(hex.At(i%s.Board.Columns, i/s.Board.Columns))), unit/2, ui.Edge)
		}
	}
	for _, contact := range s.Contacts {
		if !contact.Gone {
			f.Outline(ui.Around(place(world(contact.At)), 6, 6), 3, 1, ui.SideColour(contact.Side))
		}
	}
	for ship := range s.Fleet() {
		art.Emblem(f, ship.Side, place(world(ship.At)), 8)
	}
	window := ui.Around(place(c.centre), c.Bounds.W/c.Width*unit, c.Bounds.H/c.Width*unit)
	f.Outline(window.Intersect(r.Inset(3, 3)), 0, 1, ui.Faint)
	if f.In.Held && f.Hovered(r) && !c.pressed {
		c.set(view{f.In.Cursor.Sub(origin).Mul(1 / unit), c.Width})
	}
}
