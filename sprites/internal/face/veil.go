package face

import "voidwake/sprites/internal/paint"

// veil draws one of a slender, pearly people with lit eyes, who wear the vanes of their ships.
func veil(s *sitter) {
	h := s.human()
	h.skin = paint.HexRamp(0xe4e4f0, 0xb8c8e0, 0xa89cc8, 0x6c88ac, 0x585c8c).At(s.between(complexion, 0, 1))
	h.hair = s.colour(hairColour, 0xeef0f4, 0xc4d4e4, 0x28344c, 0xe8dcc0, 0x7cb8b8)
	h.jaw, h.cheek, h.chin, h.old = h.jaw-2.5, h.cheek-0.8, h.chin+1, false

	hooded := s.oneIn(crest, 4) == 0
	spread := s.between(browWeight, 0, 14)
	s.both(func() {
		for i := range s.rank + 1 {
			t := float64(i)
			s.vane(14, -12+5*t, 30+4*t, -14+7*t+spread/2, 29+5*t+spread*(1-t/4), -47+11*t+spread, 7)
		}
	})
	if hooded {
		silk := paint.Material{Colour: s.robeColour(), Bevel: 3, Gloss: 0.25}
		s.Solid(even(0, -46, 20, -38, 28, -10, 26, 20, 18, 36).Smooth(), matte(silk.Colour.Lit(0.4), 3))
		h.bust()
		h.tracery()
		h.features()
		s.both(func() {
			s.Solid(paint.Poly(-0.5, -45, -0.5, -45, 20, -39, 29, -10, 27, 18, 6, 38, 6, 38, 20, 10, 18, -20, -0.5, -28, -0.5, -28).Smooth(), silk)
			s.Solid(paint.Horn(0, -29, 24, -22, 19, 12, 4.5), matte(h.hair, 1.2))
		})
	} else {
		h.whole([]cut{{loose, drawnBack}, {knotted, drawnBack}, {bobbed, fringed}, {nil, stubbled}, {loose, swept}, {tailed, drawnBack}}, h.tracery)
	}
	h.onFace(func() {
		light := s.veilLight()
		s.both(func() {
			s.Fill(h.almond(), paint.Hex(0x12283c))
			s.lamp(h.eyeX, eyeLine-0.2, 1.45, light)
		})
		s.Solid(even(0, -26, 2.6, -21, 0, -15.5), s.style.Deck)
		s.lamp(0, -21, 1, light)
	})
	if s.oneIn(gear, 3) == 0 {
		gauze := even(0, -1.5, 9, 0, h.cheek+0.4, -2, h.cheek-2, 14, 0, h.chin+10)
		s.Shade(gauze, func(p paint.Point) paint.Colour {
			return s.robeColour().Lit(0.9 + 0.35*s.seed.Smooth(16*p.X/(50-p.Y), 0)).Fade(0.86)
		})
		s.both(func() { s.line(0, -1.5, 9, 1.2, h.cheek+0.4, -2, 1.1, s.style.Deck.Colour) })
	}
}

func (s *sitter) veilLight() paint.Colour {
	return s.colour(eyeColour, 0x6cffe0, 0x7cc8ff, 0xffe090, 0xe0a0ff)
}

func halo(s *sitter) {
	s.Fill(paint.Disc(0, 0, 43).Hollow(0.975), s.accent.Fade(0.3))
	s.Fill(paint.Disc(0, 0, 54).Hollow(0.9), s.accent.Fade(0.08))
}

func (s *sitter) robeColour() paint.Colour {
	return s.colour(cloth, 0x8098ae, 0x3c5490, 0xd8dce8, 0x74589c, 0x28344c, 0xc8b484, 0x9c5c7c)
}

func (s *sitter) vane(x0, y0, bx, by, x1, y1, width float64) {
	s.Solid(paint.Horn(x0, y0, bx, by, x1, y1, width), s.style.Deck)
	s.Fill(paint.Horn(x0, y0, bx, by, x1, y1, 0.4*width), s.veilLight().Lit(0.72))
}

func robe(s *sitter) {
	s.Solid(even(8, 26, 18, 33, 33, 38, 39, 48, 40, 60, 40, 60).Smooth(), paint.Material{Colour: s.robeColour(), Bevel: 3, Gloss: 0.25})
	s.Solid(even(0, 28, 9, 24, 10, 33, 0, 48), s.style.Frame)
	s.both(func() {
		s.vane(4, 52, 26, 44, 44, 29, 8)
		s.vane(0, 48, 14, 36, 17, 18, 6.5)
	})
	s.lamp(0, 43, 1.7, s.style.Lamp)
}

// tracery draws fine lines of light on the skin.
func (h head) tracery() {
	light := h.accent.Fade(0.8)
	h.onFace(func() {
		h.both(func() {
			switch h.oneIn(marking, 4) {
			case 0:
				h.line(h.eyeX, -4, h.eyeX+0.6, 3, h.eyeX-0.6, 11, 1.1, light)
			case 1:
				h.line(6, -1, 11, 0.5, 15, -4, 0.9, light)
				h.line(8, 2.5, 11.5, 3.4, 14.4, 0, 0.9, light)
			case 2:
				for i := range 3 {
					h.Fill(paint.Disc(7+3*float64(i), -1.4-0.4*float64(i*i), 0.75), light)
				}
			}
		})
	})
}
