package face

import "voidwake/sprites/internal/paint"

func civilian(s *sitter) {
	h := s.human()
	h.whole(tidyCuts, h.marks)
	h.kit(spectacles, earring)
}

func porthole(s *sitter) {
	s.Fill(paint.Disc(0, 0, 72).Hollow(0.62), paint.Black.Fade(0.22))
	s.Fill(paint.Disc(0, 0, 45).Hollow(0.98), paint.White.Fade(0.16))
}

// jacket is worn open over a shirt, with a chain of office for those who lead.
func jacket(s *sitter) {
	twill := matte(s.colour(cloth, 0x6c5a44, 0x48604c, 0x70404c, 0x4c5468, 0x9c7838), 3)
	s.Solid(even(0, 35, 10, 28, 20, 32, 20, 56), matte(paint.Hex(0xd4cec0), 1.5))
	s.both(func() {
		s.Solid(paint.Poly(11, 27, 11, 27, 24, 31, 38, 35, 44, 44, 46, 60, 4, 60, 4, 60, 8, 40).Smooth(), twill)
		s.Solid(paint.Poly(10.5, 24.5, 20, 31, 16, 36, 19, 39, 5.5, 52, 8, 36), matte(twill.Colour.Lit(1.25), 1))
		if s.rank == leader {
			for i := range 6 {
				t := float64(i) / 5
				s.Solid(paint.Disc(24-22*t*t, 33+13*t, 2.1), polished(paint.Hex(0xe9c46a)))
			}
		}
	})
}
