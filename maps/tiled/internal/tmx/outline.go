package tmx

import (
	"cmp"
	"math"
	"strings"
)

// Shape is the kind of an [Outline].
type Shape uint8

// The shapes.
const (
	Spot   Shape = iota // one corner
	Block               // a rectangle along the axes
	Circle              // or nearly
	Closed              // any other figure
	Line
)

// Outline is where an object is on its map.
type Outline struct {
	Shape       Shape
	Corners     Points
	Least, Most Point // the top left and bottom right of the box around it
	// Heading is where the object's right-hand side is turned to, in degrees clockwise from the right.
	Heading float64
}

// Outline returns an object's outline in a layer with an offset.
func (o *Placed) Outline(offset Point) Outline {
	const flippedAcross = 1 << 31
	out := Outline{}
	if o.Rotation != nil && !math.IsInf(*o.Rotation, 0) && !math.IsNaN(*o.Rotation) {
		out.Heading = *o.Rotation
	}
	var corners Points
	out.Shape, corners = o.figure()
	if out.Shape == Block && math.Mod(out.Heading, 90) != 0 {
		out.Shape = Closed
	}
	sin, cos := math.Sincos(out.Heading * math.Pi / 180)
	for _, c := range corners {
		out.Corners = append(out.Corners, Point{offset.X + o.X + c.X*cos - c.Y*sin, offset.Y + o.Y + c.X*sin + c.Y*cos})
	}
	out.Least, out.Most = out.Corners[0], out.Corners[0]
	for _, c := range out.Corners {
		out.Least, out.Most = Point{min(out.Least.X, c.X), min(out.Least.Y, c.Y)}, Point{max(out.Most.X, c.X), max(out.Most.Y, c.Y)}
	}
	if o.GID&flippedAcross != 0 {
		out.Heading += 180
	}
	return out
}

// figure returns an object's shape and corners before it is turned or moved.
func (o *Placed) figure() (Shape, Points) {
	size, from := Point{o.Width, o.Height}, Point{}
	if o.GID != 0 {
		size, from = o.tileBox()
	}
	long, short := max(size.X, size.Y), min(size.X, size.Y)
	switch {
	case len(o.Polygon) > 0:
		return Closed, o.Polygon
	case len(o.Polyline) > 0:
		return Line, o.Polyline
	case bool(o.Point) || !(short > 0):
		return Spot, Points{{from.X + size.X/2, from.Y + size.Y/2}}
	case bool(o.Ellipse || o.Capsule) && short > 0.85*long:
		return Circle, rounded(size, Point{size.X / 2, size.Y / 2})
	case bool(o.Ellipse):
		return Closed, rounded(size, Point{size.X / 2, size.Y / 2})
	case bool(o.Capsule):
		return Closed, rounded(size, Point{short / 2, short / 2})
	}
	return Block, Points{from, {from.X + size.X, from.Y}, {from.X + size.X, from.Y + size.Y}, {from.X, from.Y + size.Y}}
}

// rounded returns the outline of a box with its corners rounded off.
func rounded(size, radius Point) (corners Points) {
	const perQuarter = 8
	for quarter, centre := range [...]Point{{size.X - radius.X, size.Y - radius.Y}, {radius.X, size.Y - radius.Y}, radius, {size.X - radius.X, radius.Y}} {
		for step := range perQuarter + 1 {
			sin, cos := math.Sincos(float64(quarter*perQuarter+step) * math.Pi / 2 / perQuarter)
			corners = append(corners, Point{centre.X + radius.X*cos, centre.Y + radius.Y*sin})
		}
	}
	return corners
}

// tileBox returns the size of a tile object, and its top left corner from its place.
func (o *Placed) tileBox() (size, from Point) {
	natural := sizeOfTile(o.Tile, o.set)
	size = Point{cmp.Or(o.Width, natural.X), cmp.Or(o.Height, natural.Y)}
	anchor := o.set.Alignment
	if anchor == "" || anchor == "unspecified" {
		anchor = "bottomleft"
	}
	from = Point{
		-size.X * share(strings.HasSuffix(anchor, "left"), strings.HasSuffix(anchor, "right")),
		-size.Y * share(strings.HasPrefix(anchor, "top"), strings.HasPrefix(anchor, "bottom")),
	}
	if shift := o.set.Offset; shift != nil && natural.X > 0 && natural.Y > 0 { // it is scaled with the tile
		from = Point{from.X + shift.X*size.X/natural.X, from.Y + shift.Y*size.Y/natural.Y}
	}
	return size, from
}

func sizeOfTile(tile Tile, set Tileset) Point {
	picture := cmp.Or(tile.Image, new(Image))
	return Point{
		float64(cmp.Or(tile.Width, picture.Width, tile.ImageWidth, set.TileWidth)),
		float64(cmp.Or(tile.Height, picture.Height, tile.ImageHeight, set.TileHeight)),
	}
}

func share(none, all bool) float64 {
	switch {
	case none:
		return 0
	case all:
		return 1
	}
	return 0.5
}

// Middle returns the centre of the box around it.
func (o Outline) Middle() Point { return Point{(o.Least.X + o.Most.X) / 2, (o.Least.Y + o.Most.Y) / 2} }

// Covers reports whether a point is inside a closed outline, or within reach of its edge or of a line.
func (o Outline) Covers(p Point, reach float64) (inside bool) {
	a := o.Corners[len(o.Corners)-1]
	if o.Shape == Line {
		a = o.Corners[0]
	}
	for _, b := range o.Corners {
		dx, dy := b.X-a.X, b.Y-a.Y
		along := min(max(((p.X-a.X)*dx+(p.Y-a.Y)*dy)/max(dx*dx+dy*dy, 1e-9), 0), 1)
		if math.Hypot(a.X+along*dx-p.X, a.Y+along*dy-p.Y) <= reach {
			return true
		}
		if o.Shape != Line && (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+dx*(p.Y-a.Y)/dy {
			inside = !inside
		}
		a = b
	}
	return inside
}
