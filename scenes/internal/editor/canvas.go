package editor

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// canvas is the board in the middle of the screen.
type canvas struct {
	camera   board.Camera
	backdrop board.Backdrop
	cursor   hex.Hex
	mouse    ui.Point // where it last was
	byKeys   bool     // the cursor was last moved
	gesture  *gesture
}

func (e *Editor) board(f *ui.Frame, r ui.Rect) {
	const leastHexWidth = 8
	c := &e.canvas
	if e.setup().Board.Columns == 0 {
		art.Sky(f, r)
		f.Aligned(r, "There is no board to show.", ui.Body, ui.Dim, ui.Centre)
		return
	}
	status := r.CutBottom(26).Inset(12, 0)
	c.camera.Frame(f, r, &e.setup().Board, leastHexWidth)
	live := e.belowBanner(r)
	e.steer(f, live)
	terrain := &e.setup().Board
	if c.gesture != nil && c.gesture.terrain != nil {
		terrain = c.gesture.terrain
	}
	pointing := c.byKeys && !e.inPanels || f.Hovered(live)
	f.Clip(r, func() {
		p := board.NewPainter(f, &c.camera)
		c.backdrop.Draw(f, &c.camera, terrain)
		p.Mines(terrain, func(hex.Hex) bool { return true })
		e.drawFighting(p)
		e.drawZones(p)
		e.drawRoutes(p)
		e.drawPieces(p)
		e.drawTool(p, pointing)
		p.PlaceLabels()
	})
	if pointing && terrain.Contains(c.cursor) {
		f.Aligned(status.CutRight(150), fmt.Sprint(c.cursor, " ", terrain.At(c.cursor)), ui.Small, ui.Ink, ui.Right)
	}
	f.Text(status, e.hint(), ui.Small, ui.Dim)
	f.Fill(ui.Rect{X: r.X, Y: status.Bottom(), W: r.W, H: 1}, 0, ui.Edge)
}

func (e *Editor) hint() string {
	switch c := &e.canvas; {
	case e.inPanels:
		return "Tab and the arrow keys move among the controls. Esc returns to the board."
	case c.byKeys && c.gesture != nil:
		return "The arrow keys drag, Enter lets go, and Esc cancels."
	case c.byKeys:
		return "The arrow keys move, and Enter presses. Tab goes to the panels."
	}
	if e.tools.current == marking {
		return shapes[e.tools.shape].hint
	}
	return hints[e.tools.current]
}

func (p *piece) look() sprites.ShipLook { return art.HullLook(&p.spec.Hull, p.spec.Faction, p.side) }

// placeOf returns where a piece is shown, which follows a gesture.
func (e *Editor) placeOf(c *piece) (at hex.Hex, facing hex.Facing) {
	if at = c.at; c.spec != nil {
		facing = c.spec.Facing
	}
	switch g := e.canvas.gesture; {
	case g != nil && g.moved == c:
		at = g.to
	case g != nil && g.turned == c:
		facing = g.facing(facing)
	}
	return at, facing
}

func (e *Editor) drawPieces(p *board.Painter) {
	for i := range e.plan.pieces {
		c := &e.plan.pieces[i]
		at, facing := e.placeOf(c)
		spot := board.Spot{At: p.Point(at), Angle: board.Angle(facing)}
		if !p.Shows(spot.At) {
			continue
		}
		if slices.Equal(c.path, e.selected) {
			if p.Ring(at, 2, ui.Gold); c.spec != nil && e.tools.current == selecting {
				handle := p.Point(at.Ahead(facing, 2))
				p.Dot(handle, 9, ui.Fade(ui.Gold, 0.25))
				p.Chevron(handle.Add(ui.Polar(spot.Angle, 4)), spot.Angle, 8, ui.Gold)
			}
		}
		switch {
		case c.spec == nil || c.spec.Hull.Class == 0:
			p.Contact(c.side, spot, 1)
		case c.spec.Hidden || c.spec.Arrives != 0:
			p.Hull(c.look(), spot, 0.5)
		default:
			p.Base(at, c.side)
			p.Hull(c.look(), spot, 1)
		}
	}
	for i := range e.plan.pieces {
		e.drawLabel(p, &e.plan.pieces[i])
	}
}

func (e *Editor) drawLabel(p *board.Painter, c *piece) {
	h, _ := e.placeOf(c)
	at := p.Point(h)
	if !p.Shows(at) {
		return
	}
	if faults := e.plan.faultsOf(c.path); len(faults) > 0 {
		p.Ring(h, 2, colourOf(faults[0].Problem))
		flag(p, at, faults)
	}
	if c.spec == nil {
		return
	}
	note := words.Arrival(c.spec.Arrives)
	if c.spec.Hidden && note == "" {
		note = "hidden"
	}
	if kindOf(e.selected) == "group" && draft.Same(c.spec.Group, e.selected[1]) {
		p.Ring(h, 2, ui.Gold)
	}
	note = cmp.Or(note, e.get(c.path.To("orders").To("do")).Text())
	p.Caption(at, c.side, c.spec.Name, note)
}

// flag labels a point with the worst of some faults.
func flag(p *board.Painter, at ui.Point, faults []fault) {
	p.Label(board.Label{
		Rank: board.RankBadge, At: at, W: 14, H: 14, Toward: board.Above / 2, Reach: p.Camera.Bounds.W, Colour: ui.Dim,
		Draw: func(r ui.Rect) { alarm(p.Frame, r.Centre(), faults) },
	})
}

// drawTool shows what a press, or letting go, would do.
func (e *Editor) drawTool(p *board.Painter, pointing bool) {
	b, t, g := &e.setup().Board, &e.tools, e.canvas.gesture
	if g == nil && (!pointing || !b.Contains(e.canvas.cursor)) {
		return
	}
	if g == nil {
		g = &gesture{from: e.canvas.cursor, to: e.canvas.cursor, moved: e.plan.pieceIn(e.canvas.cursor, nil)}
	}
	spot := board.Spot{At: p.Point(g.from), Angle: board.Angle(g.facing(draft.Inward(b, g.from)))}
	switch {
	case g.zone != nil:
		if !g.erased {
			p.Zones(ui.Fade(ui.Gold, 0.15), ui.Gold, g.zone.Zone)
		}
	case t.current == painting || t.current == marking && t.shape >= painted:
		p.Region(board.RegionOf(b, g.to.Within(t.brush)), ui.Fade(ui.White, 0.08), ui.White)
		return
	case g.moved != nil:
	case t.current == placingShips:
		p.Hull(e.hullLook(t.hull), spot, 0.6)
	case t.current == placingDecoys:
		p.Contact(t.side, spot, 0.6)
	}
	p.Ring(g.to, 1.5, ui.Fade(ui.White, 0.7))
}

// lineUp stands in for the board in a duel.
func (e *Editor) lineUp(f *ui.Frame, r ui.Rect) {
	board.LineUp(f, r, e.setup(), func(*rules.PilotSpec) bool { return true })
}
