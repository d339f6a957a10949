package paint

import "math"

// Texture gives the brightness of a surface at p, around 1. Pixel is the width
// of a pixel there, so that detail too fine to show can be left out.
type Texture func(p Point, pixel float64) float64

// Material is what a solid is made of.
type Material struct {
	Colour  Colour
	Bevel   float64 // how far in from the edge the surface curves
	Gloss   float64 // strength of the highlight, from 0 to 1
	Texture Texture // nil for a plain surface
}

// Tinted returns m in another colour.
func (m Material) Tinted(colour Colour) Material {
	m.Colour = colour
	return m
}

// Daylight returns how squarely the sun strikes a surface whose unit normal is
// (normal.X, normal.Y, up), from -1 to 1. Every sprite is lit from the top left.
func Daylight(normal Point, up float64) float64 { return -0.36*normal.X - 0.6*normal.Y + 0.71*up }

// lit returns the colour of m where its surface falls away along slope.
func (m *Material) lit(slope Point, brightness float64) Colour {
	up := 1 / math.Sqrt(1+slope.Dot(slope))
	light := Clamp(Daylight(slope.Mul(up), up))
	highlight := light * light * light * light
	highlight *= highlight * highlight
	return m.Colour.Lit(brightness*(0.36+0.88*light)).Mix(White, m.Gloss*highlight)
}

// Solid paints s as a raised body that shadows whatever is already under it.
func (c *Canvas) Solid(s Shape, m Material) {
	const shadowLength, sheen = 0.9, 0.34
	pixel := c.Pixel()
	radius := m.Bevel / pixel / 2
	drop := int(shadowLength/pixel + 0.5)
	margin := 2*int(radius) + drop + 3
	st := &c.stencil
	body := st.cut(s, c.Frame, margin).Inset(margin)
	st.raise(radius)

	// A small sprite is nearly all edge, so its edges are shaded more lightly.
	relief := Clamp(0.6 / pixel)
	steepness := 0.9 * relief * (2*radius + 1)
	area := body.Inset(-drop - 1).Intersect(c.Image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		sunward := 1 + sheen*(0.5-float64(y-body.Min.Y)/float64(body.Dy()))
		for x := area.Min.X; x < area.Max.X; x++ {
			cover := st.cover(x, y)
			var colour Colour
			if cover < 1 {
				shade := st.shade(x, y, drop)
				if shade < 0.01 && cover == 0 {
					continue
				}
				colour = c.get(x, y).Lit(1 - relief*shade)
			}
			if cover > 0 {
				brightness := sunward
				if m.Texture != nil {
					brightness *= m.Texture(c.centreOf(x, y), pixel)
				}
				colour = colour.Mix(m.lit(st.slope(x, y).Mul(steepness), brightness), cover)
			}
			c.set(x, y, colour)
		}
	}
}
