package face

import "voidwake/sprites/internal/paint"

var shoulders = even(11, 28, 22, 31, 38, 35, 44, 44, 46, 60, 46, 60).Smooth()

func concord(s *sitter) {
	h := s.human()
	h.whole(tidyCuts, h.marks)
	if s.rank == leader && s.trade != engineer {
		peakedCap(s)
	}
	h.kit(spectacles, implant)
}

func bulkheads(s *sitter) {
	s.both(func() {
		s.Fill(paint.Poly(50, -50, 26, -50, 40, -32, 40, 50, 50, 50), paint.Black.Fade(0.24))
		s.Fill(paint.Bar(40, -32, 40, 50, 0.8), paint.White.Fade(0.16))
		s.Fill(paint.Bar(26, -50, 40, -32, 0.8), paint.White.Fade(0.16))
	})
}

// uniform is a tunic with a high collar, and a bar on each shoulder for each step in rank.
func uniform(s *sitter) {
	wool := matte(s.colour(cloth, 0x2c4470, 0x34507c, 0x283858), 3)
	if s.trade == medic {
		wool.Colour = paint.Hex(0xc4d0e0)
	}
	s.Solid(shoulders, wool)
	s.Solid(paint.Poly(-4, 33, 15, 38, 13, 56, -4, 56), matte(wool.Colour.Lit(1.15), 0.8))
	s.Solid(paint.Disc(11, 41, 1.3), polished(s.accent))
	s.Solid(paint.Disc(10.5, 46, 1.3), polished(s.accent))
	s.both(func() {
		s.Solid(paint.Poly(0.6, 28.5, 11.4, 22.5, 13.4, 30.5, 0.6, 36), s.style.Deck)
		s.Fill(paint.Bar(3.5, 31, 10.5, 27.4, 1.3), wool.Colour.Lit(0.8))
		s.Solid(paint.Poly(19, 29, 38, 33.5, 41, 40, 18, 34.5), s.style.Armour)
		for i := range s.rank {
			x := 34 - 4.4*float64(i)
			s.Solid(paint.Bar(x, 25+0.24*x, x, 29.8+0.24*x, 2.6), polished(s.accent))
		}
	})
	if s.rank >= captain && s.trade != medic {
		for i, ribbon := range []uint32{0xc84848, 0xe8e4d8, 0x48a0d8} {
			s.Fill(paint.Box(-26+4*float64(i), 42, -22.4+4*float64(i), 44.6), paint.Hex(ribbon))
		}
	}
}

func peakedCap(s *sitter) {
	s.Solid(even(0, -46, 14, -45, 29, -37, 20, -27, 0, -27).Smooth(), paint.Material{Colour: s.style.Deck.Colour, Bevel: 3, Gloss: 0.2})
	s.Solid(even(0, -31, 20.6, -29, 20.2, -21, 0, -23), matte(paint.Hex(0x22304e), 1))
	s.Solid(even(0, -24, 20, -22.5, 20, -22.5, 15, -17, 0, -15.5).Smooth(), paint.Material{Colour: paint.Hex(0x1a1e2a), Bevel: 1.5, Gloss: 0.35})
	s.line(-19, -22.6, 0, -25.4, 19, -22.6, 1.4, s.accent)
	s.Solid(even(0, -38, 3.4, -33, 8, -34, 4, -29.5, 0, -27), polished(s.accent))
}
