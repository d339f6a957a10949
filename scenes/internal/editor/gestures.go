package editor

import (
	"slices"

	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

// A gesture is a drag over the board, by the mouse or from one Enter to the next. It shows as it
// goes, and changes the scenario only when it ends.
type gesture struct {
	from, to hex.Hex
	byMouse  bool

	// One of these is what it works on.
	terrain  *rules.Board // a copy, as painted so far
	moved    *piece
	turned   *piece
	placed   bool // a new ship, decoy or waypoint
	waypoint draft.Path
	zone     *zone // as drawn or moved so far

	dragged *zone // as it was, if it is being moved
	erased  bool  // to nothing
}

// steer gives the mouse and the keys to the tool, and then what is left of them to the camera.
func (e *Editor) steer(f *ui.Frame, r ui.Rect) {
	c, b := &e.canvas, &e.setup().Board
	c.byKeys, c.mouse = c.byKeys && f.In.Cursor == c.mouse, f.In.Cursor
	if !c.byKeys && (f.Hovered(r) || c.gesture != nil) {
		c.cursor = c.camera.Hex(f.In.Cursor)
	}
	if f.In.Pressed && f.Hovered(r) && !f.In.Shift {
		c.cursor, c.byKeys, e.inPanels = c.camera.Hex(f.In.Cursor), false, false
		if c.gesture = e.begin(c.cursor, true); c.gesture != nil {
			f.Clicked(r)
		}
	}
	if c.camera.Steer(f, r) && e.tools.current == selecting {
		e.chooseZone(c.cursor)
	}
	if !e.inPanels {
		e.steerByKeys(f)
	}
	if g := c.gesture; g != nil {
		if e.extend(g, onto(b, c.cursor)); g.byMouse && !f.In.Held {
			e.end()
		}
	}
}

func (e *Editor) steerByKeys(f *ui.Frame) {
	c := &e.canvas
	if right, down, pressed := f.Arrow(); pressed {
		column, row := c.cursor.Offset()
		c.cursor, c.byKeys = onto(&e.setup().Board, hex.At(column+right, row+down)), true
		c.camera.Reveal(c.cursor)
	}
	if !f.Key(ui.KeyEnter) {
		return
	}
	if c.byKeys = true; c.gesture == nil {
		if c.gesture = e.begin(c.cursor, false); c.gesture == nil && e.tools.current == selecting {
			e.chooseZone(c.cursor)
		}
		if c.gesture == nil || !c.gesture.placed {
			return
		}
	}
	e.end()
}

// begin returns the gesture that a press on a hex starts, or nil.
func (e *Editor) begin(h hex.Hex, byMouse bool) *gesture {
	g, b := &gesture{from: h, to: h, byMouse: byMouse}, &e.setup().Board
	selected, under := e.plan.piece(e.selected), e.plan.pieceIn(h, e.selected)
	switch t := e.tools.current; {
	case (t == selecting || t == routing) && e.waypointIn(h) != nil:
		g.waypoint = e.waypointIn(h)
	case under != nil && t != painting && t != marking && t != routing:
		e.choose(under.path)
		g.moved = under
	case t == selecting && selected != nil && selected.spec != nil && h == handleOf(selected):
		g.from, g.turned = selected.at, selected
	case t == selecting && e.plan.zoneIn(h) != nil && e.plan.zoneIn(h).belongsTo(e.selected):
		g.dragged, g.zone = e.plan.zoneIn(h), e.plan.zoneIn(h)
	case t == selecting || !b.Contains(h):
		return nil
	case t == painting:
		g.terrain = &rules.Board{Columns: b.Columns, Rows: b.Rows, Terrain: slices.Clone(b.Terrain)}
		e.dab(g.terrain, h)
	case t == marking:
		g.zone = &zone{path: e.tools.target}
		if old := e.plan.zone(e.tools.target); old != nil && e.tools.shape >= painted {
			g.zone.Hexes = slices.Collect(old.All())
		}
		e.shape(g, h)
	default:
		g.placed = true
	}
	return g
}

// handleOf returns the hex of the arrow that turns a ship.
func handleOf(ship *piece) hex.Hex { return ship.at.Ahead(ship.spec.Facing, 2) }

func (e *Editor) extend(g *gesture, to hex.Hex) {
	if g.terrain != nil && to != g.to {
		for h := range g.to.Between(to) {
			e.dab(g.terrain, h)
		}
		e.dab(g.terrain, to)
	}
	if g.zone != nil && to != g.to {
		e.shape(g, to)
	}
	g.to = to
}

func (e *Editor) dab(b *rules.Board, at hex.Hex) {
	for h := range at.Within(e.tools.brush) {
		if column, row := h.Offset(); b.Contains(h) {
			b.Terrain[row*b.Columns+column] = e.tools.terrain
		}
	}
}

// facing returns the way that the gesture points, or otherwise if it has gone nowhere.
func (g *gesture) facing(otherwise hex.Facing) hex.Facing {
	if g.to == g.from {
		return otherwise
	}
	return g.from.Bearing(g.to)
}

func (e *Editor) end() {
	g, b, t := e.canvas.gesture, &e.setup().Board, &e.tools
	switch e.canvas.gesture = nil; {
	case g.terrain != nil && !slices.Equal(g.terrain.Terrain, b.Terrain):
		e.change(func(d draft.Draft) { d.Paint(g.terrain) })
	case g.moved != nil && g.to != onto(b, g.from):
		e.change(func(d draft.Draft) { d.Set(g.moved.place(), draft.Hex(g.to)) })
	case g.turned != nil && g.facing(g.turned.spec.Facing) != g.turned.spec.Facing:
		e.change(func(d draft.Draft) { d.Type(g.turned.path.To("facing"), g.from.Bearing(g.to).String()) })
	case g.zone != nil && (g.dragged == nil || g.to != g.from):
		e.endZone(g)
	case g.waypoint != nil && g.to != g.from:
		e.change(func(d draft.Draft) { d.Set(g.waypoint, draft.Hex(g.to)) })
	case g.waypoint != nil && t.current == routing:
		e.deleter(g.waypoint)()
	case g.placed && t.current == routing:
		e.change(func(d draft.Draft) { d.AddHex(t.target, g.to) })
	case g.placed && t.current == placingDecoys:
		e.changeAndChoose(func(d draft.Draft) draft.Path { return d.AddDecoy(e.plan.listed(d, t.side), g.from) })
	case g.placed:
		e.changeAndChoose(func(d draft.Draft) draft.Path {
			return d.AddShip(e.plan.listed(d, t.side), t.hull, g.from, g.facing(draft.Inward(b, g.from)))
		})
	}
}

// chooseZone chooses the item with the smallest area that holds a hex, or else nothing.
func (e *Editor) chooseZone(h hex.Hex) {
	var item draft.Path
	if z := e.plan.zoneIn(h); z != nil {
		item = itemOf(z.path)
	}
	e.choose(item)
}

func (e *Editor) freeHexNear(at hex.Hex) hex.Hex {
	b := &e.setup().Board
	for h := range at.Within(b.Columns + b.Rows) {
		if h.Distance(at) > 1 && b.Contains(h) && b.At(h) == rules.Open && e.plan.pieceIn(h, nil) == nil {
			return h
		}
	}
	return at
}

// reveal selects an item, and brings its place on the board into view.
func (e *Editor) reveal(item draft.Path) {
	e.choose(item)
	if piece := e.plan.piece(item); piece != nil {
		e.canvas.cursor, e.canvas.byKeys = piece.at, e.inPanels
		e.canvas.camera.Reveal(piece.at)
	} else if z := e.plan.zone(item); z != nil {
		e.canvas.camera.Reveal(z.Nearest(z.Bounds[0]))
	}
}
