package face

import "voidwake/sprites/internal/paint"

// brood draws a head of shell and bone, with a horn each side for each step in rank.
func brood(s *sitter) {
	shell := s.style.Hull.Tinted(s.colour(complexion, 0xa09884, 0x94646c, 0x74845c, 0x6c6488, 0xac8450, 0x587c7c))
	plate := s.style.Armour.Tinted(shell.Colour.Lit(0.72).Mix(s.style.Armour.Colour, 0.35))
	width, chin := s.between(cheekWidth, 17, 23), s.between(chinLength, 18, 26)

	s.both(func() {
		s.broodCrest(plate)
		for i := range s.rank {
			x := 5 + 5.5*float64(i)
			s.Solid(paint.Horn(x, -26, 1.6*x, -36, 1.5*x, -48+2*float64(i), 6), s.style.Deck)
		}
	})
	for y := 30.0; y > 10; y -= 5 {
		s.Solid(paint.Oval(0, y, 11, 5), s.style.Frame)
	}
	carapace(s)
	s.Solid(even(8, -35, width, -27, width+2, -6, 0.6*width, 10, 4, chin).Smooth(), shell)
	s.broodJaws(chin, plate)
	s.broodEyes(width)
	s.both(func() { s.Solid(paint.Horn(1, -9, 0.4*width, -17, width+4, -19-s.between(browTilt, 0, 6), 6), plate) })
	for i := range 4 {
		y, w := -13-6*float64(i), 4+s.between(browWeight, 1.2, 3)*float64(i)
		s.Solid(even(0, y-7, w, y-8, w, y-8, 0.7*w, y, 0, y+7).Smooth(), plate.Tinted(plate.Colour.Lit(1+0.1*float64(i))))
		s.Fill(even(0, y-3, 1.4, y-1, 0, y+3), s.broodLight().Fade(0.7))
	}
}

func (s *sitter) broodLight() paint.Colour {
	return s.colour(eyeColour, 0xe4f878, 0xe4f878, 0xffb848, 0x8cf8a8, 0xff8470)
}

func (s *sitter) broodCrest(plate paint.Material) {
	switch s.oneIn(hairCut, 4) {
	case 0: // a frill
		s.Solid(paint.Poly(0, -40, 24, -43, 24, -43, 27, -30, 39, -26, 39, -26, 33, -14, 41, -4, 41, -4, 14, 14).Smooth(), plate)
		for _, tip := range paint.Poly(25, -45, 41, -27, 43, -4) {
			s.Solid(paint.Horn(8, -8, 0.7*tip.X, 0.5*tip.Y, tip.X, tip.Y, 4), s.style.Deck)
		}
	case 1: // tendrils
		for i := range 4 {
			t := float64(i)
			s.Solid(paint.Horn(12, -28+6*t, 44-6*t, -26+8*t, 37-6*t, 24+3*t, 9), plate)
		}
	case 2: // horns
		s.Solid(paint.Horn(14, -18, 46, -20, 33, -47, 12), s.style.Deck)
		s.Solid(paint.Horn(14, -4, 30, 0, 38, -12, 7), s.style.Deck)
	default: // feelers
		s.Solid(paint.Horn(14, -8, 28, -10, 34, -28, 14), plate)
		s.Solid(paint.Horn(8, -28, 20, -54, 39, -36, 3.6), s.style.Deck)
		s.lamp(39, -36, 1.6, s.broodLight())
	}
}

func (s *sitter) broodEyes(width float64) {
	eye := func(x, y, rx, ry float64) {
		s.In(s.Moved(paint.Pt(x, y)).Turned(-s.between(eyeSlant, 0.25, 0.6)), func() {
			s.Fill(paint.Oval(0, 0, rx+1.1, ry+1.1), ink)
			s.Solid(paint.Oval(0, 0, rx, ry), paint.Material{Colour: s.broodLight(), Bevel: 0.6 * ry, Gloss: 0.7})
			s.Glow(paint.Point{}, 1.9*rx, s.broodLight().Fade(0.45))
			s.Fill(paint.Oval(0, 0, 0.16*rx, 0.85*ry), ink.Fade(0.85))
		})
	}
	s.both(func() {
		switch x := 0.52 * width; s.oneIn(eyeHeight, 3) {
		case 0:
			eye(x, -6.5, 6.6, 4.2)
		case 1:
			eye(x, -8, 5.4, 3)
			eye(x-0.5, -0.5, 3.4, 1.9)
		default:
			eye(x-3, -6, 3.4, 2.9)
			eye(x+4.5, -10, 2.7, 2.3)
			eye(x+2.5, -1.5, 2.2, 1.8)
		}
	})
}

func (s *sitter) broodJaws(chin float64, plate paint.Material) {
	s.Fill(even(0, 5, 7, 7, 4, chin-3).Smooth(), ink)
	s.both(func() {
		switch s.oneIn(mouthWidth, 3) {
		case 0:
			s.Solid(paint.Horn(3, 6, 4.5, 11, 1.5, 17, 3), s.style.Deck)
			s.Solid(paint.Horn(11, 5, 20, 20, 2.5, chin+6, 7.5), s.style.Deck)
		case 1:
			for i := 2.0; i >= 0; i-- {
				s.Solid(paint.Horn(2.2+3.6*i, 7-i, 1+6*i, 20, 3.5+3*i, chin+11-3*i, 4.6), plate)
			}
		default:
			for i := range 3 {
				y := 15 - 4.4*float64(i)
				s.Solid(paint.Horn(8+1.6*float64(i), y, 5, y+1, 0.6, y+5, 4), s.style.Deck)
			}
		}
	})
}

func ribs(s *sitter) {
	s.both(func() {
		for i := range 4 {
			t := float64(i)
			s.Fill(paint.Horn(54, 40-24*t, 46, 8-22*t, 24-4*t, -2-17*t, 9), paint.Black.Fade(0.22))
		}
	})
}

func carapace(s *sitter) {
	s.Solid(shoulders, s.style.Frame)
	s.both(func() {
		s.Solid(paint.Horn(36, 36, 44, 30, 43, 17, 6), s.style.Deck)
		for i := range 3 {
			x := 38 - 10*float64(i)
			s.Solid(paint.Poly(x-8, 30-float64(i), x+7, 32-float64(i), x+10, 54, x-8, 52).Smooth(), s.style.Armour)
		}
		s.Solid(paint.Horn(0, 44, 10, 41, 17, 29, 4), s.style.Deck)
	})
	s.lamp(0, 42, 2.2, s.style.Lamp)
}
