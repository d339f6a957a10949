package paint

import (
	"math"
	"slices"
)

// Shape is a closed outline. Curves are outlines with many corners.
type Shape []Point

// Poly joins corners given as x, y pairs.
func Poly(xy ...float64) Shape {
	s := make(Shape, len(xy)/2)
	for i := range s {
		s[i] = Point{xy[2*i], xy[2*i+1]}
	}
	return s
}

// Sym is Poly for one half of an outline that is symmetrical about the X axis.
func Sym(xy ...float64) Shape {
	s := Poly(xy...)
	for _, p := range slices.Backward(s) {
		s = append(s, Point{p.X, -p.Y})
	}
	return s
}

// Box is the rectangle with the given opposite corners.
func Box(x0, y0, x1, y1 float64) Shape { return Poly(x0, y0, x1, y0, x1, y1, x0, y1) }

// Slab is a Box with its corners cut off. It needs x0 < x1 and y0 < y1.
func Slab(x0, y0, x1, y1, cut float64) Shape {
	return Poly(x0+cut, y0, x1-cut, y0, x1, y0+cut, x1, y1-cut, x1-cut, y1, x0+cut, y1, x0, y1-cut, x0, y0+cut)
}

// Bar is a straight stroke from (x0, y0) to (x1, y1).
func Bar(x0, y0, x1, y1, width float64) Shape {
	from, to := Point{x0, y0}, Point{x1, y1}
	side := to.Sub(from).across(width / 2)
	return Shape{from.Add(side), to.Add(side), to.Sub(side), from.Sub(side)}
}

// Ngon is the regular polygon about the origin with a corner due east.
func Ngon(corners int, radius float64) Shape {
	s := make(Shape, corners)
	for i := range s {
		s[i] = Polar(radius, 2*math.Pi*float64(i)/float64(corners))
	}
	return s
}

// Oval is the ellipse about (x, y) with radii rx and ry.
func Oval(x, y, rx, ry float64) Shape {
	s := Ngon(48, 1)
	for i, p := range s {
		s[i] = Point{x + p.X*rx, y + p.Y*ry}
	}
	return s
}

// Disc is the circle about (x, y).
func Disc(x, y, radius float64) Shape { return Oval(x, y, radius, radius) }

// Horn is a stroke that starts at (x0, y0) with the given width, bends towards
// (bx, by) and tapers to a point at (x1, y1).
func Horn(x0, y0, bx, by, x1, y1, width float64) Shape {
	root, bend, tip := Point{x0, y0}, Point{bx, by}, Point{x1, y1}
	spine := Curve(root, bend, tip)
	s := make(Shape, 2*len(spine))
	for i, p := range spine {
		t := float64(i) / float64(len(spine)-1)
		side := bend.Sub(root).Towards(tip.Sub(bend), t).across(width / 2 * (1 - t*t))
		s[i], s[len(s)-1-i] = p.Add(side), p.Sub(side)
	}
	return s
}

// Curve is the part of an outline that leaves start heading for bend and arrives at end.
func Curve(start, bend, end Point) Shape {
	const steps = 20
	s := make(Shape, steps+1)
	for i := range s {
		t := float64(i) / steps
		s[i] = start.Towards(bend, t).Towards(bend.Towards(end, t), t)
	}
	return s
}

// Smooth rounds off every corner of s, except one that is given twice.
func (s Shape) Smooth() Shape {
	for range 3 {
		cut := make(Shape, 0, 2*len(s))
		for i, p := range s {
			next := s[(i+1)%len(s)]
			cut = append(cut, p.Towards(next, 0.25), p.Towards(next, 0.75))
		}
		s = cut
	}
	return s
}

// Scaled returns s enlarged k times about the origin.
func (s Shape) Scaled(k float64) Shape {
	scaled := make(Shape, len(s))
	for i, p := range s {
		scaled[i] = p.Mul(k)
	}
	return scaled
}

// Hollow returns s with a hole: a copy of itself scaled by k about the origin.
func (s Shape) Hollow(k float64) Shape {
	hole := s.Scaled(k)
	slices.Reverse(hole)
	return slices.Concat(s, s[:1], hole[len(hole)-1:], hole)
}

// bounds returns the opposite corners of the smallest box around s.
func (s Shape) bounds() (low, high Point) {
	low, high = s[0], s[0]
	for _, p := range s {
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}
