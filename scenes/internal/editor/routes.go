package editor

import (
	"slices"
	"strconv"

	"voidwake/maps/draft"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// A route is the waypoints of some orders.
type route struct {
	path draft.Path
	ship *piece // whose orders they are from the start, if any
	via  []hex.Hex
	loop bool
}

func (p *plan) addRoute(d draft.Draft, via draft.Path) {
	p.routes = append(p.routes, route{via, p.piece(itemOf(via)), d.HexesAt(via), d.Get(via[:len(via)-1].To("loop")).Text() == "true"})
}

// waypointIn returns the path of a waypoint in a hex, of the route being drawn or else of the chosen item's, or nil.
func (e *Editor) waypointIn(h hex.Hex) draft.Path {
	for _, r := range e.plan.routes {
		if i := slices.Index(r.via, h); i >= 0 && e.inHand(r) {
			return r.path.At(i)
		}
	}
	return nil
}

func (e *Editor) inHand(r route) bool {
	if e.tools.current == routing {
		return slices.Equal(r.path, e.tools.target)
	}
	return slices.Equal(itemOf(r.path), e.selected)
}

func (e *Editor) drawRoutes(p *board.Painter) {
	for _, r := range e.plan.routes {
		colour, width := ui.Fade(ui.Dim, 0.5), 1.5
		var points []ui.Point
		if r.ship != nil {
			at, _ := e.placeOf(r.ship)
			colour, points = ui.Fade(ui.SideColour(r.ship.side), 0.5), append(points, p.Point(at))
		}
		if e.inHand(r) {
			colour, width = ui.Gold, 2
		}
		first := len(points)
		for i, h := range r.via {
			if g := e.canvas.gesture; g != nil && slices.Equal(g.waypoint, r.path.At(i)) {
				h = g.to
			}
			points = append(points, p.Point(onto(&e.setup().Board, h)))
		}
		legs := points
		if r.loop && len(r.via) > 1 {
			legs = append(legs, points[first])
		}
		for i := 1; i < len(legs); i++ {
			if from, to := legs[i-1], legs[i]; from != to {
				p.Dashes(from, to, width, max(7, p.Camera.Width/4), max(5, p.Camera.Width/6), colour)
				p.Chevron(from.Toward(to, 0.55), to.Sub(from).Angle(), 7, colour)
			}
		}
		for i, at := range points[first:] {
			if !e.inHand(r) {
				p.Dot(at, 3, colour)
				continue
			}
			p.Dot(at, 9, colour)
			p.Name(ui.Around(at, 20, 16), strconv.Itoa(i+1), ui.Caps, ui.Space, ui.Centre)
		}
	}
}
