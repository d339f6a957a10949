package editor

import (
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
	live := r
	if e.outOfStep() {
		live.CutTop(bannerRoom(r).Bottom() - r.Y)
	}
	e.steer(f, live)
	terrain := &e.setup().Board
	if c.gesture != nil && c.gesture.terrain != nil {
		terrain = c.gesture.terrain
	}
	pointing := c.byKeys && !e.inPanels || f.Hovered(live)
	f.Clip(r, func() {
		p := &board.Painter{Frame: f, Camera: &c.camera}
		c.backdrop.Draw(f, &c.camera, terrain)
		p.Mines(terrain, func(hex.Hex) bool { return true })
		e.drawFighting(p)
		e.drawZones(p)
		e.drawPieces(p)
		e.drawTool(p, pointing)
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
	return hints[e.tools.current]
}

func (e *Editor) drawZones(p *board.Painter) {
	tags := map[hex.Area]float64{}
	for _, z := range e.plan.zones {
		item := itemOf(z.path)
		fill, edge := ui.Fade(ui.SideColour(z.side), 0.07), ui.Fade(ui.SideColour(z.side), 0.7)
		selected := slices.Equal(item, e.selected)
		if selected {
			edge = ui.Gold
		}
		if tags[z.area] == 0 || selected {
			p.Region(z.region, fill, edge)
		}
		at := p.Point(z.area[0]).Toward(p.Point(z.area[1]), 0.5).Add(ui.Point{Y: 19 * tags[z.area]})
		tags[z.area]++
		p.Tag(at, z.label, edge)
		if faults := e.plan.faultsOf(item); len(faults) > 0 {
			alarm(p.Frame, at.Add(ui.Point{X: p.Frame.Width(z.label, ui.Caps)/2 + 15}), faults)
		}
	}
}

func (p *piece) look() sprites.ShipLook { return art.HullLook(&p.spec.Hull, p.spec.Faction, p.side) }

func drawShip(p *board.Painter, look sprites.ShipLook, spot board.Spot, opacity float64) {
	const square = 2.4 // hex widths
	art.Ship(p.Frame, look, art.Pose{At: spot.At, Size: square * p.Camera.Width, Angle: spot.Angle, Opacity: opacity})
}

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
			p.Contact(c.side, spot, "", 1)
		case c.spec.Hidden || c.spec.Arrives != 0:
			drawShip(p, c.look(), spot, 0.5)
		default:
			p.Base(at, c.side)
			drawShip(p, c.look(), spot, 1)
		}
	}
	for i := range e.plan.pieces {
		e.drawLabel(p, &e.plan.pieces[i])
	}
}

func (e *Editor) drawLabel(p *board.Painter, c *piece) {
	const roomForNames = 16
	h, _ := e.placeOf(c)
	at, w := p.Point(h), p.Camera.Width
	if !p.Shows(at) {
		return
	}
	if faults := e.plan.faultsOf(c.path); len(faults) > 0 {
		p.Ring(h, 2, colourOf(faults[0].Problem))
		alarm(p.Frame, at.Add(ui.Point{X: 0.5 * w, Y: -0.6 * w}), faults)
	}
	if c.spec == nil || w < roomForNames {
		return
	}
	lines := []string{c.spec.Name, words.Arrival(c.spec.Arrives)}
	if c.spec.Hidden && lines[1] == "" {
		lines[1] = "hidden"
	}
	for i, line := range lines {
		if r := ui.Around(at.Add(ui.Point{Y: 0.55*w + 8 + 13*float64(i)}), min(p.Frame.Width(line, ui.Tiny)+6, 110), 13); line != "" {
			p.Fill(r, 3, ui.Fade(ui.Space, 0.6))
			p.Inert(true, func() { p.Name(r, line, ui.Tiny, [...]ui.Colour{ui.SideColour(c.side), ui.Dim}[i], ui.Centre) })
		}
	}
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
	case t.current == painting:
		p.Region(board.RegionOf(b, g.to.Within(t.brush)), ui.Fade(ui.White, 0.08), ui.White)
		return
	case t.current == marking:
		p.Region(board.AreaRegion(hex.Area{g.from, g.to}), ui.Fade(ui.Gold, 0.15), ui.Gold)
	case g.moved != nil:
	case t.current == placingShips:
		drawShip(p, e.hullLook(t.hull), spot, 0.6)
	case t.current == placingDecoys:
		p.Contact(t.side, spot, "", 0.6)
	}
	p.Ring(g.to, 1.5, ui.Fade(ui.White, 0.7))
}

// lineUp stands in for the board in a duel.
func (e *Editor) lineUp(f *ui.Frame, r ui.Rect) {
	board.LineUp(f, r, e.setup(), func(*rules.PilotSpec) bool { return true })
}
