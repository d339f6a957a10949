package face

import "voidwake/sprites/internal/paint"

func reaver(s *sitter) {
	h := s.human()
	if s.oneIn(crest, 3) == 0 && !h.old {
		h.hair = s.colour(hairColour, 0xc8382c, 0xe0d8c4, 0x2c8c84)
	}
	h.whole(wildCuts, h.warpaint)
	if s.rank == leader {
		ironCrown(s)
	}
	earring(h)
	h.kit(eyepatch, implant, respirator)
}

func girders(s *sitter) {
	for _, girder := range []paint.Shape{paint.Bar(-55, 10, -20, -55, 9), paint.Bar(30, -55, 48, 50, 7), paint.Bar(-55, -30, 55, -44, 4)} {
		s.Fill(girder, paint.Black.Fade(0.24))
	}
}

// salvage is leather under one great plate of hull, with a spike for each step in rank.
func salvage(s *sitter) {
	s.Solid(shoulders, matte(s.colour(cloth, 0x4c382e, 0x3c3634, 0x54422c), 3))
	s.oneSide(func() {
		s.Solid(paint.Bar(24, 33, -14, 56, 5), matte(paint.Hex(0x8c6440), 1))
		scarf := s.colour(cloth, 0xa83c2c, 0xb88438, 0x6c7448)
		s.Solid(paint.Poly(-15, 25, 0, 31, 15, 25, 16, 34, -3, 45, -17, 34).Smooth(), matte(scarf.Lit(0.8), 2))
		s.Solid(paint.Poly(-14, 21, 0, 28, 13, 21, 15, 30, 2, 36, -15, 30).Smooth(), matte(scarf, 2))
		for i := range s.rank {
			x := 40 - 7*float64(i)
			s.Solid(paint.Horn(x, 36, x+1, 27, x+6, 20-2*float64(i), 5.5), s.style.Deck)
		}
		s.Solid(paint.Poly(25, 40, 46, 38, 50, 54, 27, 54), s.style.Hull)
		s.Solid(paint.Poly(19, 31, 33, 28, 45, 33, 48, 43, 22, 44), s.style.Armour)
		s.Fill(paint.Bar(30, 30, 34, 43, 2.6), s.accent.Fade(0.85))
		s.Fill(paint.Bar(35, 30.5, 38.6, 43, 1.4), s.accent.Fade(0.85))
		s.Fill(paint.Disc(24, 34, 0.9), ink)
		s.Fill(paint.Disc(25, 41, 0.9), ink)
	})
}

func (h head) warpaint() {
	daub := h.colour(cloth, 0xc02c20, 0xf0e8d8, 0x201c24).Fade(0.8)
	switch h.oneIn(marking, 5) {
	case 0:
		h.Shade(h.outline(), func(p paint.Point) paint.Colour {
			return daub.Fade(paint.Ease(5, 4, abs(p.Y-eyeLine)+h.seed.Smooth(p.X, 0)))
		})
	case 1:
		h.onFace(func() {
			h.both(func() {
				h.Fill(paint.Horn(14.5, -1.5, 10, 0, 5.5, 0.5, 2.2), daub)
				h.Fill(paint.Horn(14, 2.5, 11, 4, 7, 4.5, 2), daub)
			})
		})
	case 2:
		h.onFace(func() {
			for _, x := range []float64{5, 8.5, 12} {
				h.line(x+1, -22, x, -8, x-1.5, 9, 2.2, daub)
			}
		})
	case 3:
		h.onFace(func() {
			h.Fill(paint.Horn(0, h.chin-0.6, 0, h.chin-4, 0, h.mouthLine(), 3.4), daub)
			h.Fill(paint.Horn(0, -26, 0, -18, 0, -9, 5), daub)
		})
	default:
		h.onFace(h.scar)
	}
}

func ironCrown(s *sitter) {
	for _, x := range []float64{-16, 16, -8, 8, 0} {
		s.Solid(paint.Horn(x, -27, 1.1*x, -34, 1.35*x, -45+abs(x)/3, 6), s.style.Deck)
	}
	s.Solid(even(0, -30, 20.4, -27.5, 20.4, -22, 0, -24), s.style.Armour)
	s.lamp(0, -27, 1.5, s.style.Lamp)
}
