package board

import (
	"math"
	"slices"

	"voidwake/scenes/internal/ui"
)

// Panel is something large that is shown over the board, as near to a point as it can be while
// covering no unit, label or other panel. With no such room it goes in the dock, beside the board.
type Panel struct {
	Key   string // the same from frame to frame
	Near  ui.Point
	W, H  float64 // no wider than [ui.CardWidth], or it will not fit the dock
	Solid bool    // it has controls, so takes the mouse from what is under it
	Draw  func(r ui.Rect)
}

// Panel has a panel drawn by [Painter.PlaceCards].
func (p *Painter) Panel(panel Panel) { p.panels = append(p.panels, panel) }

// Card is [Painter.Panel] for a tooltip.
func (p *Painter) Card(near ui.Point, c ui.Card) {
	if !c.Empty() {
		w, h := p.CardSize(c)
		p.Panel(Panel{Key: "card", Near: near, W: w, H: h, Draw: func(r ui.Rect) { p.Frame.Card(r, c) }})
	}
}

// PlaceCards draws the panels asked for since it was last called. It comes after the labels. One that
// finds no room even in the dock puts out any earlier one that is in its way.
func (p *Painter) PlaceCards(dock ui.Rect) {
	labels := len(p.Boxes)
	for _, panel := range p.panels {
		r := p.roomFor(&panel, dock)
		kept := slices.DeleteFunc(p.Boxes[labels:], func(b Box) bool { return b.Intersect(r).Area() > 0 })
		p.Boxes = p.Boxes[:labels+len(kept)]
		p.take(Box{panel.Key, r, panel.Solid}, memory{Point: ui.Point{X: r.X, Y: r.Y}})
	}
	for _, panel := range p.panels {
		if i := slices.IndexFunc(p.Boxes[labels:], func(b Box) bool { return b.Key == panel.Key }); i >= 0 {
			r := p.Boxes[labels+i].Rect
			if dock.Holds(r) { // or scraps of what it covers would show beside it
				p.Fill(ui.Rect{X: dock.X + 1, Y: r.Y, W: dock.W - 1, H: r.H}, 0, ui.Panel)
			}
			panel.Draw(r)
		}
	}
	p.panels = nil
}

// Covers reports whether a panel that takes the mouse is over a point.
func (l *Layout) Covers(at ui.Point) bool {
	return slices.ContainsFunc(l.Boxes, func(b Box) bool { return b.solid && b.Contains(at) })
}

// roomFor returns the free place that costs least. Costs are in pixels of distance.
func (p *Painter) roomFor(panel *Panel, dock ui.Rect) ui.Rect {
	const step, margin, forDocking, perKeptHex, staying = 12, 4, 520, 130, 70
	open, hexArea := p.Open().Inset(margin, margin), p.Camera.Width*p.Camera.Width
	docked := ui.Rect{X: min(dock.Centre().X-panel.W/2, dock.Right()-panel.W), Y: dock.Bottom() - panel.H - margin, W: panel.W, H: panel.H}
	best, least := docked, math.Inf(1)
	try := func(r ui.Rect, cost float64) {
		if cost >= least || !panel.Solid && gap(r, panel.Near) < 0.6*p.Camera.Width || !p.free(r) {
			return
		}
		if cost += perKeptHex * p.kept(r) / hexArea; cost < least {
			best, least = r, cost
		}
	}
	corner, known := p.was[panel.Key]
	if r := (ui.Rect{X: corner.X, Y: corner.Y, W: panel.W, H: panel.H}); known && (open.Holds(r) || dock.Holds(r)) {
		if panel.Solid && r.Contains(p.In.Cursor) && p.free(r) {
			return r
		}
		try(r, min(r.Centre().Sub(panel.Near).Len(), forDocking)-staying)
	}
	for r := docked; r.Y >= dock.Y; r.Y -= step {
		try(r, forDocking+(docked.Y-r.Y)/step)
	}
	columns, rows := math.Ceil((open.W-panel.W)/step), math.Ceil((open.H-panel.H)/step)
	for row := 0.0; row <= rows && panel.H <= open.H; row++ {
		for column := 0.0; column <= columns; column++ {
			r := ui.Rect{X: open.X + min(column*step, open.W-panel.W), Y: open.Y + min(row*step, open.H-panel.H), W: panel.W, H: panel.H}
			try(r, r.Centre().Sub(panel.Near).Len())
		}
	}
	return best
}
