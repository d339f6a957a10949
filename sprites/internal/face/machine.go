package face

import "voidwake/sprites/internal/paint"

// machine draws a robot, built of what its faction builds ships from.
func machine(s *sitter) {
	width, jaw := s.between(cheekWidth, 17, 21), s.between(jawWidth, 7, 15)
	light := s.colour(eyeColour, 0x78e8ff, 0xffc860, 0xff6c58, 0x98f8a0)
	casing := s.style.Hull
	casing.Colour, casing.Bevel = casing.Colour.Mix(s.colour(complexion, 0xf0f0f0, 0x404858, 0xc8a060, 0x909090), 0.45), 3

	s.both(func() { s.Solid(paint.Bar(10, 10, 8, 34, 2.4), s.style.Deck) })
	for y := 30.0; y > 12; y -= 4 {
		s.Solid(paint.Slab(-6.5, y, 6.5, y+4, 1), s.style.Frame)
	}
	s.clothes(s)
	s.aerials(width, light)
	s.both(func() { s.Solid(paint.Slab(width-3, -15, width+5, 3, 2.5), s.style.Frame) })
	skull := []paint.Shape{
		even(width-6, -34, width, -27, width, 4, jaw, 20),
		even(9, -38, width+1, -28, width+1, 4, jaw, 21, jaw, 21).Smooth(),
		even(5, -37, width+3, -25, width-1, -2, jaw, 16, 3, 23),
	}[s.oneIn(hairCut, 3)]
	s.Solid(skull, casing)
	s.paintwork(skull)
	s.Solid(even(3.4, -35, 4.6, -22, 0, -17), s.style.Deck)
	s.Fill(paint.Box(-1.1, -33, 1.1, -22), s.accent)
	s.Solid(even(0, 2, jaw-1, 5, jaw-2.5, 18, 0, 20), s.style.Armour)
	s.voice(light)
	s.optics(width, light)
}

func (s *sitter) aerials(width float64, light paint.Colour) {
	switch s.oneIn(crest, 3) {
	case 0:
		s.oneSide(func() {
			s.Solid(paint.Bar(width+2.5, -12, width+5, -39, 1.5), s.style.Deck)
			s.lamp(width+5, -39, 1.4, light)
		})
	case 1:
		s.both(func() { s.Solid(paint.Poly(width-2, -8, width, -26, width+9, -40, width+7, -12), s.style.Deck) })
	}
}

func (s *sitter) optics(width float64, light paint.Colour) {
	glass := paint.Hex(0x10141e)
	lens := func(x, y, radius float64) {
		s.Solid(paint.Disc(x, y, radius+1.6), s.style.Frame)
		s.Fill(paint.Disc(x, y, radius), glass)
		s.lamp(x, y, 0.52*radius, light)
	}
	switch s.oneIn(eyeHeight, 5) {
	case 0:
		lens(0, -8, 7.5)
	case 1:
		s.both(func() { lens(8.4, -8, 4.6) })
	case 2:
		s.oneSide(func() {
			lens(-7, -8, 6)
			lens(9, -12, 2.6)
			lens(9, -3.6, 2.6)
		})
	case 3:
		s.Fill(paint.Slab(2-width, -13, width-2, -3, 3), glass)
		s.line(4-width, -8, 0, -8, width-4, -8, 3, light)
		s.lamp(s.between(gaze, -7, 7), -8, 2, light)
	default:
		s.Fill(even(0, -11, width-1.5, -15, width-3, -4, 0, -1), glass)
		s.both(func() {
			s.Glow(paint.Pt(9, -7.5), 9, light.Fade(0.6))
			s.Fill(paint.Poly(4, -8, 14, -11, 13, -6.4, 5, -5), light)
		})
	}
}

func (s *sitter) voice(light paint.Colour) {
	if s.oneIn(mouthWidth, 2) == 0 {
		for y := 8.0; y < 16; y += 3 {
			s.Fill(paint.Box(-4.4, y, 4.4, y+1.4), ink)
		}
		return
	}
	s.Fill(paint.Slab(-5.4, 8, 5.4, 15, 1.2), ink)
	for i := range 4 {
		x, level := 2.2*float64(i)-3.3, 0.8+1.8*s.seed.Cell(i, 6)
		s.Fill(paint.Box(x-0.6, 11.5-level, x+0.6, 11.5+level), light)
	}
}

// paintwork gives a casing the markings by which its shipmates know it.
func (s *sitter) paintwork(casing paint.Shape) {
	enamel := s.colour(hairColour, 0xe85c48, 0xf0c040, 0x48b890, 0x4c94f0, 0xa878e0, 0x383c48, 0xf08c38)
	inside := []func(p paint.Point) float64{
		func(p paint.Point) float64 { return -17 - p.Y },
		func(p paint.Point) float64 { return p.X - 3 },
		func(p paint.Point) float64 { return p.Y + 2 },
		func(p paint.Point) float64 { return abs(p.X) - 10 },
		func(p paint.Point) float64 { return 5 - abs(p.Y+18+0.6*abs(p.X)) },
	}[s.oneIn(marking, 5)]
	s.Retouch(casing, func(p paint.Point, old paint.Colour) paint.Colour {
		return old.Mix(enamel.Lit(0.35+old.G), 0.85*paint.Clamp(0.5+inside(p)/s.Pixel()))
	})
}
