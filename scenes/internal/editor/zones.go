package editor

import (
	"cmp"
	"slices"
	"strconv"

	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// A zone is an area on the board: one with an id, or the corners that a key gives.
type zone struct {
	hex.Zone
	path  draft.Path
	users []draft.Path // the items that name it
	label string
	side  rules.SideID
	hexes *board.Region // of one that is no block, once it has been drawn
}

// isPlace reports whether a key holds an area.
func isPlace(k *draft.Key) bool { return k.OrID || k.Name == "area" && k.Form != draft.ByID }

func (p *plan) addAreas(d draft.Draft) {
	for _, n := range d.Get(draft.Path{"area"}).Items() {
		path := draft.Path{"area", draft.Folded(n.Key())}
		if z, ok := d.ZoneAt(path, &p.scenario.Setup.Board); ok && p.scenario.Setup.Board.Columns > 0 {
			p.zones = append(p.zones, &zone{Zone: z, path: path, label: cmp.Or(n.Get("name").Text(), n.Key()), side: rules.NoSide})
		}
	}
}

// addZone adds the corners at a key, or notes the use of the area that it names.
func (p *plan) addZone(d draft.Draft, key draft.Path) {
	item, table := itemOf(key), key[:len(key)-1]
	side := max(p.sideOf(item), p.sideNamed(d.Get(item.To("side")).Text()))
	label := cmp.Or(d.Get(table.To("kind")).Text(), d.Get(table.To("do")).Text(), d.Get(item.To("id")).Text(), kindOf(item))
	if kindOf(item) == "deploy" {
		side = p.sideNamed(d.Mission(-1).Get(draft.Path{"fleet", item[1], "id"}).Text())
	}
	if named := p.zone(draft.Path{"area", draft.Folded(d.Get(key).Text())}); named != nil {
		if named.users = append(named.users, item); kindOf(item) == "objective" {
			named.side = side
		}
	} else if z, ok := d.ZoneAt(key, &p.scenario.Setup.Board); ok {
		p.zones = append(p.zones, &zone{Zone: z, path: key, label: label, side: side})
	}
}

// zone returns the zone whose shape is written at a path, or nil.
func (p *plan) zone(path draft.Path) *zone {
	if i := slices.IndexFunc(p.zones, func(z *zone) bool { return slices.Equal(z.path, path) }); i >= 0 {
		return p.zones[i]
	}
	return nil
}

// zoneIn returns the smallest zone that holds a hex, or nil.
func (p *plan) zoneIn(h hex.Hex) (smallest *zone) {
	for _, z := range p.zones {
		if z.Contains(h) && (smallest == nil || board.HexesIn(z.Bounds) < board.HexesIn(smallest.Bounds)) {
			smallest = z
		}
	}
	return smallest
}

func (z *zone) belongsTo(item draft.Path) bool { return slices.Equal(itemOf(z.path), item) }

// shifted returns the zone after a drag from one hex to another, which stops it at the board's edge.
func (z *zone) shifted(from, to hex.Hex, b *rules.Board) hex.Zone {
	move := func(h hex.Hex) hex.Hex { return onto(b, hex.Hex{Q: h.Q + to.Q - from.Q, R: h.R + to.R - from.R}) }
	switch {
	case z.Radius > 0:
		return hex.Disc(move(z.Centre), z.Radius, boundsOf(b))
	case len(z.Hexes) > 0:
		moved := make([]hex.Hex, len(z.Hexes))
		for i, h := range z.Hexes {
			moved[i] = move(h)
		}
		return hex.ZoneOf(moved)
	}
	c0, r0 := z.Bounds[0].Offset()
	c1, r1 := z.Bounds[1].Offset()
	fromColumn, fromRow := from.Offset()
	toColumn, toRow := to.Offset()
	right := min(max(toColumn-fromColumn, -min(c0, c1)), b.Columns-1-max(c0, c1))
	down := min(max(toRow-fromRow, -min(r0, r1)), b.Rows-1-max(r0, r1))
	return hex.Zone{Bounds: hex.Area{hex.At(c0+right, r0+down), hex.At(c1+right, r1+down)}}
}

func (z *zone) draw(p *board.Painter, b *rules.Board, fill, edge ui.Colour) {
	if z.Block() {
		p.Areas(fill, edge, z.Bounds)
		return
	}
	if z.hexes == nil {
		z.hexes = board.RegionOf(b, z.All())
	}
	p.Region(z.hexes, fill, edge)
}

func (z *zone) colours() (fill, edge ui.Colour) {
	c := ui.SideColour(z.side)
	if z.side == rules.NoSide {
		c = ui.Dim
	}
	return ui.Fade(c, 0.07), ui.Fade(c, 0.7)
}

func (e *Editor) drawZones(p *board.Painter) {
	b, blocks := &e.setup().Board, map[rules.SideID][]hex.Area{}
	shown := slices.DeleteFunc(slices.Clone(e.plan.zones), func(z *zone) bool {
		return e.canvas.gesture != nil && e.canvas.gesture.zone != nil && slices.Equal(z.path, e.canvas.gesture.zone.path)
	})
	for _, z := range shown {
		if fill, edge := z.colours(); z.Block() {
			blocks[z.side] = append(blocks[z.side], z.Bounds)
		} else {
			z.draw(p, b, fill, edge)
		}
	}
	for side := rules.NoSide; side < rules.MaxSides; side++ {
		fill, edge := (&zone{side: side}).colours()
		p.Areas(fill, edge, blocks[side]...)
	}
	for _, z := range shown {
		fill, edge := z.colours()
		if z.belongsTo(e.selected) || slices.ContainsFunc(z.users, func(item draft.Path) bool { return slices.Equal(item, e.selected) }) {
			edge = ui.Gold
			z.draw(p, b, fill, edge)
		}
		at := p.Point(z.Bounds[0]).Toward(p.Point(z.Bounds[1]), 0.5)
		if !z.Block() {
			at = p.Point(z.Nearest(p.Camera.Hex(at)))
		}
		p.Tag(at, z.label, edge)
		if faults := e.plan.faultsOf(itemOf(z.path)); len(faults) > 0 {
			flag(p, at, faults)
		}
	}
}

// A route is the waypoints of some orders.
type route struct {
	path draft.Path
	ship *piece // whose orders they are from the start, if any
	via  []hex.Hex
	loop bool
}

func (p *plan) addRoutes(d draft.Draft, via draft.Path) {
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
