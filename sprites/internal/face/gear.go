package face

import "voidwake/sprites/internal/paint"

var gunmetal = paint.Hex(0x4c5464)

// kit draws the tools of a person's trade or, for some who have none, something of their own.
func (h head) kit(own ...func(head)) {
	switch h.trade {
	case pilot:
		headset(h)
	case engineer:
		goggles(h)
	case medic:
		h.Solid(paint.Disc(-22, 42, 5), polished(paint.Hex(0xf0f4f8)))
		h.Fill(paint.Box(-23, 38.8, -21, 45.2), paint.Hex(0x2c9c74))
		h.Fill(paint.Box(-25.2, 41, -18.8, 43), paint.Hex(0x2c9c74))
	case noTrade, automaton:
	}
	if i := h.oneIn(gear, 8); i < len(own) && h.trade != engineer {
		own[i](h)
	}
}

func headset(h head) {
	h.both(func() { h.Solid(paint.Slab(18, -12, 24.5, 3, 2.4), polished(gunmetal)) })
	h.Solid(paint.Horn(21, 1, 19, 13, 6, 13.5, 2.2), polished(gunmetal))
	h.Solid(paint.Oval(8, 13.4, 2.6, 1.7), polished(gunmetal.Lit(0.6)))
	h.lamp(21.6, -5, 0.9, h.accent)
}

func goggles(h head) {
	h.Solid(even(0, -26, 19.6, -23.5, 19.8, -19, 0, -21.5), matte(paint.Hex(0x3c2c26), 0.8))
	h.both(func() {
		h.Solid(paint.Oval(7.4, -24, 6.4, 5.4), polished(paint.Hex(0xb08c4c)))
		h.Solid(paint.Oval(7.4, -24, 4.4, 3.5), paint.Material{Colour: paint.Hex(0x2c6470), Bevel: 2.5, Gloss: 0.8})
	})
}

func spectacles(h head) {
	rim := paint.Hex(0x2c2a30)
	h.onFace(func() {
		h.line(-2.6, eyeLine-1, 0, eyeLine-2.4, 2.6, eyeLine-1, 1, rim)
		h.both(func() {
			h.Fill(paint.Bar(h.eyeX+5.6, eyeLine-1.4, 17.5, eyeLine-2.2, 0.8), rim)
			h.In(h.Moved(paint.Pt(h.eyeX+0.2, eyeLine)), func() {
				lens := paint.Slab(-6, -4.3, 6, 4.6, 2).Smooth()
				h.Fill(lens, paint.Hex(0xc8e8ff).Fade(0.14))
				h.Fill(lens.Hollow(0.85), rim)
			})
		})
	})
}

func earring(h head) {
	h.oneSide(func() {
		h.In(h.Moved(paint.Pt(19.6, 4.6)), func() { h.Fill(paint.Disc(0, 0, 2.8).Hollow(0.6), paint.Hex(0xf0cc70)) })
	})
}

func eyepatch(h head) {
	leather := matte(paint.Hex(0x2a2224), 1.2)
	h.Solid(paint.Bar(-15, -20, 18, -4, 1.5), leather)
	h.onFace(func() {
		h.Solid(paint.Poly(h.eyeX-6, -12, h.eyeX+6.5, -10, h.eyeX+5, -1, h.eyeX-4, -1).Smooth(), leather)
	})
}

func implant(h head) {
	h.onFace(func() {
		h.Solid(paint.Poly(-h.eyeX+4.6, -11, -h.eyeX+4, -3, -h.eyeX-3, -1, -17, -5, -17, -14, -h.eyeX-2, -13), polished(paint.Hex(0x8c929c)))
		h.Fill(paint.Disc(-h.eyeX, eyeLine, 3.2), ink)
		h.lamp(-h.eyeX, eyeLine, 1.7, h.accent)
	})
}

func respirator(h head) {
	h.onFace(func() {
		h.Solid(even(2, -2, 9, 4, 16, 3, 13.5, 15, 5, h.chin+1), h.style.Frame)
		h.Solid(even(3, 4, 5, 9, 3.6, 18), h.style.Armour)
		for y := 8.0; y < 17; y += 2.6 {
			h.Fill(paint.Box(-2.6, y, 2.6, y+1.1), ink)
		}
		h.both(func() {
			h.Solid(paint.Disc(11.5, 14, 4.8), h.style.Deck)
			h.Solid(paint.Disc(11.5, 14, 2.6), h.style.Frame)
		})
	})
}
