package editor

import (
	"cmp"
	"slices"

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

func zoneColours(side rules.SideID) (fill, edge ui.Colour) {
	c := ui.SideColour(side)
	if side == rules.NoSide {
		c = ui.Dim
	}
	return ui.Fade(c, 0.07), ui.Fade(c, 0.7)
}

// drawZones draws all but any that a gesture has in hand.
func (e *Editor) drawZones(p *board.Painter) {
	g, bySide := e.canvas.gesture, map[rules.SideID][]hex.Zone{}
	shown := slices.DeleteFunc(slices.Clone(e.plan.zones), func(z *zone) bool { return g != nil && g.zone != nil && slices.Equal(z.path, g.zone.path) })
	for _, z := range shown {
		bySide[z.side] = append(bySide[z.side], z.Zone)
	}
	for side := rules.NoSide; side < rules.MaxSides; side++ {
		fill, edge := zoneColours(side)
		p.Zones(fill, edge, bySide[side]...)
	}
	for _, z := range shown {
		fill, edge := zoneColours(z.side)
		if z.belongsTo(e.selected) || slices.ContainsFunc(z.users, func(item draft.Path) bool { return slices.Equal(item, e.selected) }) {
			edge = ui.Gold
			p.Zones(fill, edge, z.Zone)
		}
		p.Tag(p.Middle(z.Zone), z.label, edge)
		if faults := e.plan.faultsOf(itemOf(z.path)); len(faults) > 0 {
			flag(p, p.Middle(z.Zone), faults)
		}
	}
}
