package board

import (
	"cmp"
	"math"
	"slices"

	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

// Layout is where everything on the board was put in the last frame. Every label and card gets its
// place from it, and so covers no unit and no other. Kept between frames, it holds each still.
type Layout struct {
	Bodies []Body
	Boxes  []Box

	discs       []disc    // the room of the units
	bows        []disc    // which no line to a label should cross
	keeps       []ui.Rect // what is better left uncovered
	blocked     []ui.Rect // what is drawn over the board
	labels      []Label   // still to be placed
	panels      []Panel
	sights      []sight
	was, chosen map[string]ui.Point // by key: a label's offset from its point, and a card's corner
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

// Clear starts a frame.
func (l *Layout) Clear() {
	*l = Layout{Bodies: l.Bodies[:0], Boxes: l.Boxes[:0], discs: l.discs[:0], bows: l.bows[:0], keeps: l.keeps[:0], was: l.chosen}
}

// Block keeps labels and cards off something that is drawn over the board.
func (l *Layout) Block(r ui.Rect) { l.blocked = append(l.blocked, r) }

// Keep has labels and cards leave a hex uncovered if they can.
func (p *Painter) Keep(h hex.Hex) {
	if at := p.Point(h); p.Shows(at) {
		p.keeps = append(p.keeps, ui.Around(at, 0.9*p.Camera.Width, rowHeight*p.Camera.Width))
	}
}

func (l *Layout) take(b Box, remembered ui.Point) {
	if l.chosen == nil {
		l.chosen = map[string]ui.Point{}
	}
	l.Boxes, l.chosen[b.Key] = append(l.Boxes, b), remembered
}

// free reports whether r covers nothing that it must not.
func (l *Layout) free(r ui.Rect) bool {
	spaced := r.Inset(-1, -1)
	return !slices.ContainsFunc(l.discs, func(d disc) bool { return d.meets(r) }) &&
		!slices.ContainsFunc(l.Boxes, func(b Box) bool { return spaced.Intersect(b.Rect).Area() > 0 }) &&
		!slices.ContainsFunc(l.blocked, func(b ui.Rect) bool { return spaced.Intersect(b).Area() > 0 })
}

// kept returns how much of the hexes that are better left uncovered r covers.
func (l *Layout) kept(r ui.Rect) (area float64) {
	for _, keep := range l.keeps {
		area += r.Intersect(keep).Area()
	}
	return area
}

// Rank is the order in which labels choose their places.
type Rank uint8

// The ranks.
const (
	RankFan Rank = iota
	RankHeadline
	RankBadge
	RankPlate
	RankTag
	RankSignpost
	RankMark
)

// Label is something small that belongs to a point of the board. It goes on the point, or beside the
// unit that is there, or farther off with a line to it. With no room within its reach it is left out.
type Label struct {
	Key    string // the same from frame to frame
	Rank   Rank
	At     ui.Point
	W, H   float64
	Toward float64   // the direction that it prefers
	Reach  float64   // how far off it may go; with 0, it goes only on the point
	Colour ui.Colour // of the line
	Draw   func(r ui.Rect)
	Else   *Label // a smaller one to try in its place
}

// Label has a label drawn by [Painter.PlaceLabels].
func (p *Painter) Label(l Label) { p.labels = append(p.labels, l) }

// PlaceLabels draws the labels. It comes after the units.
func (p *Painter) PlaceLabels() {
	slices.SortStableFunc(p.labels, func(a, b Label) int { return cmp.Compare(a.Rank, b.Rank) })
	p.drawSights()
	var placed []func()
	for i := range p.labels {
		for l := &p.labels[i]; l != nil && p.Open().Contains(l.At); l = l.Else {
			radius := p.radiusAt(l.At)
			if r, ok := p.placeFor(l, radius); ok {
				p.take(Box{Key: l.Key, Rect: r}, r.Centre().Sub(l.At))
				p.leader(l, r, radius)
				placed = append(placed, func() { l.Draw(r) })
				break
			}
		}
	}
	for _, draw := range placed { // over all of the lines
		draw()
	}
	p.labels = nil
}

// radiusAt returns how far from a point the unit that is on it reaches.
func (l *Layout) radiusAt(at ui.Point) (radius float64) {
	for _, d := range l.discs {
		if off := d.at.Sub(at).Len(); off < d.radius {
			radius = max(radius, d.radius-off)
		}
	}
	return radius
}

// nearerAnother reports whether a label in r would seem to belong to a unit other than that at a point.
func (p *Painter) nearerAnother(r ui.Rect, at ui.Point) bool {
	own := r.Centre().Sub(at).Len()
	return slices.ContainsFunc(p.Bodies, func(b Body) bool {
		off := r.Centre().Sub(b.At)
		return off.X*off.X+off.Y*off.Y < 1.1*own*own && b.At.Sub(at).Len() > p.Camera.Width/2
	})
}

// tether returns where the line to a label in r starts, on a unit of some radius.
func tether(at ui.Point, r ui.Rect, radius float64) ui.Point {
	way := nearest(r, at).Sub(at)
	return at.Add(way.Mul(0.8 * radius / max(way.Len(), 1)))
}

func (l *Layout) onBow(at ui.Point) bool {
	return slices.ContainsFunc(l.bows, func(d disc) bool { return d.meets(ui.Around(at, 6, 6)) })
}

func (p *Painter) leader(l *Label, r ui.Rect, radius float64) {
	if end := nearest(r, l.At); end != l.At && l.Colour != (ui.Colour{}) {
		start := tether(l.At, r, radius)
		p.Line(start, end, 3.6, ui.Fade(ui.Space, float64(l.Colour.A)/255))
		p.Line(start, end, 1.6, l.Colour)
		p.Dot(start, 2.2, l.Colour)
	}
}

// A berth is a way to set a label against a circle: the direction, and which part of the label
// touches, from -1 to 1 each way.
type berth struct{ direction, shift ui.Point }

var berths = func() (all []berth) {
	const directions = 12
	sign := func(v float64) float64 { return math.Round(min(max(10*v, -1), 1)) }
	for i := range directions {
		d := ui.Polar(2*math.Pi*float64(i)/directions, 1)
		all = append(all, berth{d, ui.Point{X: sign(d.X), Y: sign(d.Y)}})
	}
	for _, slide := range [...]float64{-0.4, 0.4, -0.9, 0.9} {
		for _, side := range [...]float64{1, -1} {
			all = append(all, berth{ui.Point{Y: side}, ui.Point{X: slide, Y: side}}, berth{ui.Point{X: side}, ui.Point{X: side, Y: slide}})
		}
	}
	return all
}()

// placeFor returns the free place that costs least. Costs are in pixels of distance.
func (p *Painter) placeFor(l *Label, radius float64) (best ui.Rect, found bool) {
	const perRadian, staying, forCoveringKept, forCrossing, forMisleading = 3, 10, 26, 25, 14
	least, open := math.Inf(1), p.Open()
	try := func(offset ui.Point, cost float64) {
		r := ui.Around(l.At.Add(offset), l.W, l.H)
		cost += gap(r, l.At)
		if cost >= least || !open.Holds(r) || !p.free(r) {
			return
		}
		if halfway := nearest(r, l.At).Toward(l.At, 0.5); halfway.Sub(l.At).Len() > radius && p.radiusAt(halfway) > 0 {
			cost += forCrossing
		}
		if radius > 0 && (p.nearerAnother(r, l.At) || p.onBow(tether(l.At, r, radius))) {
			cost += forMisleading
		}
		if cost += forCoveringKept * p.kept(r) / r.Area(); cost < least {
			best, least, found = r, cost, true
		}
	}
	if try(ui.Point{}, 0); l.Reach == 0 {
		return best, found
	}
	if offset, known := p.was[l.Key]; known && !p.Zooming() && offset.Len() <= radius+l.Reach+l.W {
		try(offset, -staying)
	}
	for off := 1.0; off <= l.Reach && radius+off < least; off += 4 + off/3 {
		for _, b := range berths {
			offset := b.direction.Mul(radius + off).Add(ui.Point{X: b.shift.X * l.W / 2, Y: b.shift.Y * l.H / 2})
			try(offset, perRadian*math.Abs(math.Remainder(offset.Angle()-l.Toward, 2*math.Pi)))
		}
	}
	return best, found
}
