// Package cutout makes an author's picture of a vessel ready to draw: free of its background, cropped,
// and with the parts that take a side's colour set apart.
package cutout

import (
	"image"
	"image/draw"

	"voidwake/sprites/internal/paint"
)

// Cutout is a vessel from above, bow east. Nothing changes it once it is made.
type Cutout struct {
	plain *image.RGBA // black where the livery goes
	trim  []uint8     // for each pixel, how brightly the livery shows
}

// New returns the vessel in a picture, or nil if nothing shows in it.
func New(picture *image.RGBA) *Cutout {
	whole := crop(picture, picture.Rect)
	if whole.Opaque() {
		clearBackground(whole)
	}
	box := visible(whole)
	if box.Empty() {
		return nil
	}
	c := &Cutout{plain: crop(whole, box), trim: make([]uint8, box.Dx()*box.Dy())}
	const enoughToTell = 0.04
	if c.liftMagenta() < enoughToTell {
		c.addMarkings()
	}
	return c
}

// Size returns the length and the beam, in pixels of the picture.
func (c *Cutout) Size() paint.Point {
	return paint.Pt(float64(c.plain.Rect.Dx()), float64(c.plain.Rect.Dy()))
}

// In returns the vessel in a livery.
func (c *Cutout) In(livery paint.Colour) *image.RGBA {
	out := crop(c.plain, c.plain.Rect)
	for i, trim := range c.trim {
		if pixel := out.Pix[4*i:][:4]; trim > 0 {
			for channel, share := range [...]float64{livery.R, livery.G, livery.B} {
				pixel[channel] = uint8(min(float64(pixel[channel])+share*float64(trim), float64(pixel[3])))
			}
		}
	}
	return out
}

// A Drive is a stretch of the stern, in pixels from the middle of the picture.
type Drive struct {
	At    paint.Point
	Width float64
}

// Drives returns the stretches of the hull that reach furthest astern.
func (c *Cutout) Drives() (drives []Drive) {
	size, box := c.Size(), c.plain.Rect
	depth, from, deepest := box.Dx()/25+1, 0, 0
	for y := range box.Dy() + 1 {
		x := 0
		for x < depth && c.plain.RGBAAt(x, y).A < 0x80 {
			x++
		}
		if x < depth {
			deepest = max(deepest, x)
			continue
		}
		if y > from {
			drives = append(drives, Drive{paint.Pt(float64(deepest)/2, float64(from+y)/2).Sub(size.Mul(0.5)), float64(y - from)})
		}
		from, deepest = y+1, 0
	}
	return drives
}

// crop returns a copy of part of a picture, with its corner at the origin.
func crop(picture *image.RGBA, box image.Rectangle) *image.RGBA {
	part := image.NewRGBA(image.Rectangle{Max: box.Size()})
	draw.Draw(part, part.Rect, picture, box.Min, draw.Src)
	return part
}

// visible returns the box around all but the faintest pixels.
func visible(picture *image.RGBA) (box image.Rectangle) {
	const faint = 24
	for i, width := 0, picture.Rect.Dx(); 4*i < len(picture.Pix); i++ {
		if picture.Pix[4*i+3] > faint {
			box = box.Union(image.Rect(i%width, i/width, i%width+1, i/width+1))
		}
	}
	return box
}

var neighbours = [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

// clearBackground erases what has the colour of the corners and can be reached from the edge. It
// leaves alone a picture whose corners differ, or that is all one colour.
func clearBackground(picture *image.RGBA) {
	const tolerance = 28
	box, ground := picture.Rect, picture.RGBAAt(0, 0)
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	isGround := func(p image.Point) bool {
		c := picture.RGBAAt(p.X, p.Y)
		return c.A == 0xff && max(apart(c.R, ground.R), apart(c.G, ground.G), apart(c.B, ground.B)) <= tolerance
	}
	pending := []image.Point{{}, {box.Max.X - 1, 0}, {0, box.Max.Y - 1}, box.Max.Sub(image.Pt(1, 1))}
	for _, corner := range pending {
		if !isGround(corner) {
			return
		}
	}
	before, fringe := crop(picture, box), []image.Point(nil)
	for len(pending) > 0 {
		p := pending[0]
		switch pending = pending[1:]; {
		case isGround(p):
			clear(picture.Pix[picture.PixOffset(p.X, p.Y):][:4])
			for _, step := range neighbours {
				pending = append(pending, p.Add(step))
			}
		case picture.RGBAAt(p.X, p.Y).A > 0:
			fringe = append(fringe, p)
		}
	}
	if len(fringe) == 0 {
		copy(picture.Pix, before.Pix)
	}
	for _, p := range fringe { // which a paint program has blended with the background
		c := before.RGBAAt(p.X, p.Y)
		half := func(v, ground uint8) uint8 { return uint8(min(max(int(v)-int(ground)/2, 0), 0x80)) }
		c.R, c.G, c.B, c.A = half(c.R, ground.R), half(c.G, ground.G), half(c.B, ground.B), 0x80
		picture.SetRGBA(p.X, p.Y, c)
	}
}
