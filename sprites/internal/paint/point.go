package paint

import "math"

// Point is a position or a direction. X runs east and Y south.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar returns the point at a distance from the origin, angle radians clockwise of east.
func Polar(distance, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{distance * cos, distance * sin}
}

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product of p and q.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Len returns the distance of p from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Towards returns the point a fraction t of the way from p to q.
func (p Point) Towards(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// across returns the direction at right angles to p, with the given length.
func (p Point) across(length float64) Point { return Point{-p.Y, p.X}.Mul(length / p.Len()) }

// Frame places a local system of coordinates on the image. Its axes are
// perpendicular and equally long, so it never distorts.
type Frame struct{ origin, east, south Point }

// Moved returns the frame with its origin at the local point p.
func (f Frame) Moved(p Point) Frame { return Frame{f.toImage(p), f.east, f.south} }

// Turned returns the frame rotated clockwise by angle radians.
func (f Frame) Turned(angle float64) Frame {
	d := Polar(1, angle)
	return Frame{f.origin, f.direction(d), f.direction(Point{-d.Y, d.X})}
}

// Scaled returns the frame with everything in it k times as large.
func (f Frame) Scaled(k float64) Frame { return Frame{f.origin, f.east.Mul(k), f.south.Mul(k)} }

// Flipped returns the frame mirrored in its X axis.
func (f Frame) Flipped() Frame { return Frame{f.origin, f.east, f.south.Mul(-1)} }

// Pixel returns the width of one pixel in local units.
func (f Frame) Pixel() float64 { return 1 / f.east.Len() }

func (f Frame) direction(d Point) Point { return f.east.Mul(d.X).Add(f.south.Mul(d.Y)) }

func (f Frame) toImage(p Point) Point { return f.origin.Add(f.direction(p)) }

// centreOf returns the local position of the middle of a pixel.
func (f *Frame) centreOf(x, y int) Point {
	d := Point{float64(x) + 0.5, float64(y) + 0.5}.Sub(f.origin)
	return Point{d.Dot(f.east), d.Dot(f.south)}.Mul(1 / f.east.Dot(f.east))
}
