package draft

import (
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// Hex writes a hex.
func Hex(h hex.Hex) Literal { return Literal(h.String()) }

// Area writes an area.
func Area(a hex.Area) Literal { return document.ListOf(Hex(a[0]), Hex(a[1])) }

func hexOf(n *Node) (h hex.Hex, ok bool) {
	pair := n.Items()
	if len(pair) != 2 {
		return h, false
	}
	return hex.At(pair[0].Int(), pair[1].Int()), true
}

// HexesAt reads the list of hexes at a path, as far as it is one.
func (d Draft) HexesAt(p Path) (hexes []hex.Hex) {
	for _, n := range d.Get(p).Items() {
		h, ok := hexOf(n)
		if !ok {
			break
		}
		hexes = append(hexes, h)
	}
	return hexes
}

// AreaAt reads the two corners at a path.
func (d Draft) AreaAt(p Path) (hex.Area, bool) {
	if corners := d.HexesAt(p); len(corners) >= 2 {
		return hex.Area(corners[:2]), true
	}
	return hex.Area{}, false
}

func isArea(p Path) bool { return len(p) == 2 && p[0] == "area" }

// ZoneAt reads an area of any shape, or the corners that another key gives, and brings it onto a board.
func (d Draft) ZoneAt(p Path, b *rules.Board) (hex.Zone, bool) {
	board := hex.Area{hex.At(0, 0), hex.At(b.Columns-1, b.Rows-1)}
	if isArea(p) {
		if hexes := slices.DeleteFunc(d.HexesAt(p.To("hexes")), func(h hex.Hex) bool { return !b.Contains(h) }); len(hexes) > 0 {
			return hex.ZoneOf(hexes), true
		}
		if centre, ok := hexOf(d.Get(p.To("centre"))); ok {
			return hex.Disc(board.Nearest(centre), min(max(d.Get(p.To("radius")).Int(), 0), b.Columns+b.Rows), board), true
		}
		p = p.To("corners")
	}
	corners, ok := d.AreaAt(p)
	return hex.Zone{Bounds: hex.Area{board.Nearest(corners[0]), board.Nearest(corners[1])}}, ok
}

// SetZone reshapes the area at a path, or with nil adds one. Any other key is given the corners of a block
// or, for another shape, the id of a new area. It returns the path under which the shape is written.
func (d Draft) SetZone(p Path, z hex.Zone) Path {
	shape := shapeOf(z)
	switch {
	case isArea(p) && d.Get(p) != nil:
		for _, key := range [...]string{"corners", "centre", "radius", "hexes"} {
			if i := slices.IndexFunc(shape, func(f Field) bool { return f.Key == key }); i >= 0 {
				d.Set(p.To(key), shape[i].Value)
			} else {
				d.Remove(p.To(key))
			}
		}
		return p
	case p != nil && z.Block():
		d.Set(p, Area(z.Bounds))
		return p
	}
	area := Path{"area", d.Unused("area", "area")}
	if d.Define(area, shape...); p != nil {
		d.Set(p, document.Quote(area[1]))
	}
	return area
}

func shapeOf(z hex.Zone) []Field {
	switch {
	case z.Block():
		return []Field{{Key: "corners", Value: Area(z.Bounds)}}
	case z.Radius > 0:
		return []Field{{Key: "centre", Value: Hex(z.Centre)}, number("radius", z.Radius)}
	}
	var rows strings.Builder
	for i, h := range z.Hexes {
		if i == 0 || h.R != z.Hexes[i-1].R {
			rows.WriteString("\n ")
		}
		rows.WriteString(" " + string(Hex(h)) + ",")
	}
	return []Field{{Key: "hexes", Value: Literal("[" + rows.String() + "\n]")}}
}

// AddHex adds a hex to a list, and returns its path.
func (d Draft) AddHex(list Path, h hex.Hex) Path { return d.push(list, Hex(h)) }
