package board

import (
	"slices"

	"voidwake/scenes/internal/ui"
)

// obstacles are what a label or card has to find its place among.
type obstacles struct {
	Bodies []Body
	Boxes  []Box

	discs   []disc    // the room of the units
	bows    []disc    // which no line to a label should cross
	keeps   []ui.Rect // what is better left uncovered
	blocked []ui.Rect // what is drawn over the board
}

func (o *obstacles) emptied() obstacles {
	return obstacles{o.Bodies[:0], o.Boxes[:0], o.discs[:0], o.bows[:0], o.keeps[:0], o.blocked[:0]}
}

// gather makes o those of all that reach into r, so that a search there need not ask about the rest.
func (o *obstacles) gather(all *obstacles, r ui.Rect) {
	meets := func(other ui.Rect) bool { return r.Intersect(other).Area() > 0 }
	*o = obstacles{
		filter(o.Bodies, all.Bodies, func(b Body) bool { return disc{b.At, b.Length}.meets(r) }),
		filter(o.Boxes, all.Boxes, func(b Box) bool { return meets(b.Rect) }),
		filter(o.discs, all.discs, func(d disc) bool { return d.meets(r) }),
		filter(o.bows, all.bows, func(d disc) bool { return d.meets(r) }),
		filter(o.keeps, all.keeps, meets),
		filter(o.blocked, all.blocked, meets),
	}
}

func filter[T any](storage, all []T, wanted func(T) bool) []T {
	storage = storage[:0]
	for _, v := range all {
		if wanted(v) {
			storage = append(storage, v)
		}
	}
	return storage
}

// Box is a label or a card that has its place.
type Box struct {
	Key string
	ui.Rect
	solid bool // it takes the mouse
}

type disc struct {
	at     ui.Point
	radius float64
}

// gap returns the distance from a point to the nearest of r.
func gap(r ui.Rect, p ui.Point) float64 { return nearest(r, p).Sub(p).Len() }

func nearest(r ui.Rect, p ui.Point) ui.Point {
	return ui.Point{X: min(max(p.X, r.X), r.Right()), Y: min(max(p.Y, r.Y), r.Bottom())}
}

func (d disc) meets(r ui.Rect) bool {
	off := nearest(r, d.at).Sub(d.at)
	return off.X*off.X+off.Y*off.Y < d.radius*d.radius
}

// free reports whether r covers nothing that it must not.
func (o *obstacles) free(r ui.Rect) bool {
	spaced := r.Inset(-1, -1)
	return !slices.ContainsFunc(o.discs, func(d disc) bool { return d.meets(r) }) &&
		!slices.ContainsFunc(o.Boxes, func(b Box) bool { return spaced.Intersect(b.Rect).Area() > 0 }) &&
		!slices.ContainsFunc(o.blocked, func(b ui.Rect) bool { return spaced.Intersect(b).Area() > 0 })
}

// kept returns how much of the hexes that are better left uncovered r covers.
func (o *obstacles) kept(r ui.Rect) (area float64) {
	for _, keep := range o.keeps {
		area += r.Intersect(keep).Area()
	}
	return area
}

// radiusAt returns how far from a point the unit that is on it reaches.
func (o *obstacles) radiusAt(at ui.Point) (radius float64) {
	for _, d := range o.discs {
		if off := d.at.Sub(at).Len(); off < d.radius {
			radius = max(radius, d.radius-off)
		}
	}
	return radius
}

// ambiguous reports whether a label in r could seem to belong to a unit other than that at a point.
func (o *obstacles) ambiguous(r ui.Rect, at ui.Point, hexWidth float64) bool {
	own := r.Centre().Sub(at).Len()
	return slices.ContainsFunc(o.Bodies, func(b Body) bool {
		off := r.Centre().Sub(b.At)
		return off.X*off.X+off.Y*off.Y < 1.7*own*own && b.At.Sub(at).Len() > hexWidth/2
	})
}

func (o *obstacles) onBow(at ui.Point) bool {
	return slices.ContainsFunc(o.bows, func(d disc) bool { return d.meets(ui.Around(at, 6, 6)) })
}
