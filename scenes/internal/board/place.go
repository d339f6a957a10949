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
	obstacles
	nearby obstacles // of the label that is being placed

	labels      []Label // still to be placed
	panels      []Panel
	sights      []sight
	was, chosen map[string]memory // by key
	steady      bool
}

// A memory is where a label was, from its point, and the radius of the unit there; or a card's corner.
type memory struct {
	ui.Point
	radius float64
}

// Clear starts a frame. While it is steady, labels move for little but to get out of the way.
func (l *Layout) Clear(steady bool) {
	*l = Layout{obstacles: l.emptied(), nearby: l.nearby, was: l.chosen, steady: steady}
}

// Block keeps labels and cards off something that is drawn over the board.
func (l *Layout) Block(r ui.Rect) { l.blocked = append(l.blocked, r) }

// Keep has labels and cards leave a hex uncovered if they can.
func (p *Painter) Keep(h hex.Hex) {
	if at := p.Point(h); p.Shows(at) {
		p.keeps = append(p.keeps, ui.Around(at, 0.9*p.Camera.Width, rowHeight*p.Camera.Width))
	}
}

func (l *Layout) take(b Box, remembered memory) {
	if l.chosen == nil {
		l.chosen = map[string]memory{}
	}
	l.Boxes, l.chosen[b.Key] = append(l.Boxes, b), remembered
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

// inSight reports whether enough of a hex around a point is in view for it to be labelled.
func (p *Painter) inSight(at ui.Point) bool {
	return p.Open().Inset(-0.35*p.Camera.Width, -0.35*p.Camera.Width).Contains(at)
}

// PlaceLabels draws the labels. It comes after the units.
func (p *Painter) PlaceLabels() {
	slices.SortStableFunc(p.labels, func(a, b Label) int { return cmp.Compare(a.Rank, b.Rank) })
	p.drawSights()
	var placed []func()
	for i := range p.labels {
		for l := &p.labels[i]; l != nil && p.inSight(l.At); l = l.Else {
			radius := p.radiusAt(l.At)
			if r, ok := p.placeFor(l, radius); ok {
				p.take(Box{Key: l.Key, Rect: r}, memory{r.Centre().Sub(l.At), radius})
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

// tether returns where the line to a label in r starts, on a unit of some radius.
func tether(at ui.Point, r ui.Rect, radius float64) ui.Point {
	way := nearest(r, at).Sub(at)
	return at.Add(way.Mul(0.8 * radius / max(way.Len(), 1)))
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
	const perRadian, forCoveringKept, forCrossing, forMisleading = 3, 45, 25, 14
	least, open, near := math.Inf(1), p.Open(), &p.nearby
	farthest := radius + l.Reach + 2
	bounds := ui.Around(l.At, 2*(farthest+l.W), 2*(farthest+l.H))
	near.gather(&p.obstacles, bounds)
	open = open.Intersect(bounds.Inset(1, 1))
	try := func(offset ui.Point, cost float64) {
		r := ui.Around(l.At.Add(offset), l.W, l.H)
		if !open.Holds(r) || !near.free(r) {
			return
		}
		if cost += gap(r, l.At) + perRadian*math.Abs(math.Remainder(offset.Angle()-l.Toward, 2*math.Pi)); cost >= least {
			return
		}
		if halfway := nearest(r, l.At).Toward(l.At, 0.5); halfway.Sub(l.At).Len() > radius && near.radiusAt(halfway) > 0 {
			cost += forCrossing
		}
		if radius > 0 && (near.ambiguous(r, l.At, p.Camera.Width) || near.onBow(tether(l.At, r, radius))) {
			cost += forMisleading
		}
		if cost += forCoveringKept * near.kept(r) / r.Area(); cost < least {
			best, least, found = r, cost, true
		}
	}
	if try(ui.Point{}, -perRadian*math.Pi); l.Reach == 0 {
		return best, found
	}
	if was, known := p.was[l.Key]; known {
		staying := 10.0
		if p.steady {
			staying = 50
		}
		for _, more := range [...]float64{0, 2} { // pixels are rounded
			try(was.Add(ui.Polar(was.Angle(), radius-was.radius+more)), -staying)
		}
	}
	for off := 1.0; off <= l.Reach && radius+off < least; off += 4 + off/3 {
		for _, b := range berths {
			try(b.direction.Mul(radius+off).Add(ui.Point{X: b.shift.X * l.W / 2, Y: b.shift.Y * l.H / 2}), 0)
		}
	}
	return best, found
}
