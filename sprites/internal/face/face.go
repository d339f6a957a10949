// Package face draws portraits: a head and shoulders on a framed tile.
//
// The tile is 100 units across. The crown is near y = -35, the eyes at y = -7,
// the chin near y = 21, and the shoulders begin at y = 30.
package face

import (
	"hash/fnv"
	"image"
	"math"
	"slices"
	"strings"

	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

// Subject is who a portrait shows.
type Subject struct {
	Name, Title, Faction string
	Style                yard.Style   // of the faction's ships
	Paint                paint.Colour // of the faction, or transparent
	Picture              *image.RGBA  // may be nil
}

// people is how one faction's own look.
type people struct {
	sky     paint.Ramp // from behind the head outwards
	accent  paint.Colour
	setting func(*sitter) // what is behind them
	clothes func(*sitter)
	figure  func(*sitter) // a living one, clothes and all
}

func peopleOf(faction string) people {
	switch faction {
	case "concord":
		return people{paint.HexRamp(0x5c86b8, 0x274470, 0x101c34), paint.Hex(0xe9c46a), bulkheads, uniform, concord}
	case "reaver":
		return people{paint.HexRamp(0xc87438, 0x66301c, 0x22120e), paint.Hex(0xe0563a), girders, salvage, reaver}
	case "veil":
		return people{paint.HexRamp(0x48c0a4, 0x18685c, 0x0a2424), paint.Hex(0xb8fff0), halo, robe, veil}
	case "brood":
		return people{paint.HexRamp(0x7c8c3c, 0x3a4024, 0x1a1218), paint.Hex(0xe4f878), ribs, carapace, brood}
	default:
		return people{paint.HexRamp(0xb0a8a0, 0x6c6468, 0x2a262c), paint.Hex(0xc9c4dc), porthole, jacket, civilian}
	}
}

// sitter is a canvas with a portrait taking shape on it.
type sitter struct {
	*paint.Canvas
	people
	post
	style yard.Style
	seed  noise.Source
}

// Draw returns a portrait, size pixels square.
func Draw(who Subject, size int) *image.RGBA {
	name := fnv.New32a()
	name.Write([]byte(strings.Join(strings.Fields(strings.ToLower(who.Name)), " ")))
	s := &sitter{paint.NewCanvas(size, 100), peopleOf(who.Faction), postOf(who.Title + " " + who.Name), who.Style, noise.Source(name.Sum32())}

	for i := range s.sky {
		s.sky[i] = s.sky[i].Mix(who.Paint.Lit(1/float64(1+i*i+i)), 0.8*who.Paint.A)
	}

	s.Shade(paint.Box(-50, -50, 50, 50), func(p paint.Point) paint.Colour { return s.sky.At(p.Sub(paint.Pt(-8, -10)).Len() / 72) })
	if who.Picture != nil {
		s.paste(who.Picture)
	} else {
		s.pose(size)
	}
	tile := paint.Slab(-49.5, -49.5, 49.5, 49.5, 6)
	s.Fill(tile.Scaled(1.1).Hollow((1-max(0.025, s.Pixel()/50))/1.1), s.sky[0].Mix(s.accent, 0.35))
	s.Erase(tile.Scaled(1.25).Hollow(0.8))
	return s.Image
}

func (s *sitter) pose(size int) {
	s.setting(s)
	closeness := 1.04 + 0.16*paint.Ease(96, 40, float64(size)) // a small tile is mostly face
	s.In(s.Moved(paint.Pt(0, 22*(closeness-1))).Scaled(closeness), func() {
		if s.trade == automaton {
			machine(s)
		} else {
			s.figure(s)
		}
	})
}

// paste fills the tile from a picture: the middle of a wide one, and near the top of a tall one, where a head is.
func (s *sitter) paste(picture *image.RGBA) {
	size := picture.Rect.Size()
	side := min(size.X, size.Y)
	square := image.Rect(0, 0, side, side).Add(image.Pt((size.X-side)/2, (size.Y-side)/5))
	s.Paste(picture.SubImage(square).(*image.RGBA), paint.Pt(-50, -50), paint.Pt(50, 50))
}

// trait is one thing that a name decides. Each is drawn by itself, so that a new title or faction changes no other.
// A new one goes last, or every face changes.
type trait int

const (
	complexion trait = iota
	jawWidth
	chinLength
	cheekWidth
	gaze
	eyeGap
	eyeHeight
	eyeSlant
	eyeColour
	browTilt
	browWeight
	noseLength
	noseWidth
	mouthWidth
	lipWeight
	humour
	age
	hairCut
	hairColour
	handedness
	marking
	gear
	crest
	cloth
)

func (s *sitter) between(t trait, low, high float64) float64 {
	return low + (high-low)*s.seed.Cell(int(t), 0)
}

func (s *sitter) oneIn(t trait, n int) int { return int(s.between(t, 0, float64(n))) }

func (s *sitter) colour(t trait, rgbs ...uint32) paint.Colour {
	return paint.Hex(rgbs[s.oneIn(t, len(rgbs))])
}

func (s *sitter) mirrored() paint.Frame { return s.Turned(math.Pi).Flipped() }

// both draws on the right, and again on the left.
func (s *sitter) both(draw func()) {
	s.In(s.mirrored(), draw)
	draw()
}

// oneSide draws something lopsided, on whichever side the name has it.
func (s *sitter) oneSide(draw func()) {
	if s.oneIn(handedness, 2) == 0 {
		draw()
	} else {
		s.In(s.mirrored(), draw)
	}
}

// line draws a curved stroke that tapers at both ends.
func (s *sitter) line(x0, y0, bx, by, x1, y1, width float64, colour paint.Colour) {
	from, bend, to := paint.Pt(x0, y0), paint.Pt(bx, by), paint.Pt(x1, y1)
	along := to.Sub(from)
	out := paint.Pt(-along.Y, along.X).Mul(width / along.Len())
	s.Fill(append(paint.Curve(from, bend.Add(out), to), paint.Curve(to, bend.Sub(out), from)...), colour)
}

// lamp draws a small light.
func (s *sitter) lamp(x, y, radius float64, colour paint.Colour) {
	s.Glow(paint.Pt(x, y), 3.4*radius, colour.Fade(0.7))
	s.Fill(paint.Disc(x, y, radius), colour)
	s.Fill(paint.Disc(x-0.15*radius, y-0.15*radius, 0.5*radius), paint.White.Fade(0.85))
}

// even is the outline whose right half, from top to bottom, is given as x, y pairs.
func even(xy ...float64) paint.Shape {
	shape := paint.Poly(xy...)
	for _, p := range slices.Backward(shape) {
		shape = append(shape, paint.Pt(-p.X, p.Y))
	}
	return shape
}

func matte(colour paint.Colour, bevel float64) paint.Material {
	return paint.Material{Colour: colour, Bevel: bevel, Gloss: 0.06}
}

func polished(colour paint.Colour) paint.Material {
	return paint.Material{Colour: colour, Bevel: 1, Gloss: 0.45}
}
