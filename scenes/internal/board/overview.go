package board

import (
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// Preview is a still picture of a set-up, as everyone may see it.
type Preview struct {
	// Hides, if set, says whose ships are left out.
	Hides func(rules.SideID) bool

	camera   Camera
	backdrop Backdrop
	setup    *rules.Setup
	view     *rules.View
}

// Draw fits the picture into r.
func (v *Preview) Draw(f *ui.Frame, r ui.Rect, setup *rules.Setup) {
	if v.setup != setup {
		v.setup, v.view = setup, setup.ViewFor(rules.NoSide)
	}
	v.draw(f, r, &setup.Board)
}

// DrawView is [Preview.Draw] for a position in place of a set-up.
func (v *Preview) DrawView(f *ui.Frame, r ui.Rect, view *rules.View) {
	v.setup, v.view = nil, view
	v.draw(f, r, view.Board)
}

func (v *Preview) draw(f *ui.Frame, r ui.Rect, board *rules.Board) {
	v.camera.Frame(f, r, board, 2)
	f.Clip(r, func() {
		v.backdrop.Draw(f, &v.camera, board)
		p := NewPainter(f, &v.camera)
		p.Mines(board, func(hex.Hex) bool { return true })
		p.Objectives(v.view.Terms.Objectives)
		p.Landmarks(v.view.Terms.Landmarks)
		for ship := range v.view.Fleet() {
			if v.Hides == nil || !v.Hides(ship.Side) {
				p.Base(ship.At, ship.Side)
				p.Ship(&v.view.State, ship, p.Spot(ship.Piece), 1)
			}
		}
		for _, contact := range v.view.Contacts {
			if !contact.Gone {
				p.Contact(contact.Side, p.Spot(contact.Piece), "", 1)
			}
		}
		p.PlaceLabels()
	})
	f.Outline(r, 0, 1, ui.Edge)
}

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

// State returns the public position that was last drawn.
func (v *Preview) State() *rules.State { return &v.view.State }
