package board

import (
	"voidwake/rules"
	"voidwake/rules/hex"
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
				p.Contact(contact.Side, p.Spot(contact.Piece), 1)
			}
		}
		p.PlaceLabels()
	})
	f.Outline(r, 0, 1, ui.Edge)
}

// State returns the public position that was last drawn.
func (v *Preview) State() *rules.State { return &v.view.State }
