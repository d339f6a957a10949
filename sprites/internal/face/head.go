package face

import "voidwake/sprites/internal/paint"

// eyeLine is the height of the eyes.
const eyeLine = -7

var (
	ink   = paint.Hex(0x1c1216)
	skins = paint.HexRamp(0xf6d6c0, 0xeabf9c, 0xd6a074, 0xb47a50, 0x8c5a3c, 0x68422e)
)

// head is a human head. A name does not say whether it is a man's or a woman's, so none has a beard or make-up.
type head struct {
	*sitter
	skin, hair, iris paint.Colour
	cheek, jaw, chin float64
	turn             float64 // how far the features lie from the middle
	eyeX             float64
	old              bool
}

func (s *sitter) human() head {
	h := head{
		sitter: s,
		skin:   skins.At(s.between(complexion, 0, 1)),
		hair:   s.colour(hairColour, 0x26222a, 0x26222a, 0x3c2a24, 0x5c3a26, 0x8c4426, 0xb8642c, 0xc8a05c, 0x30303e),
		iris:   s.colour(eyeColour, 0x4a2c1a, 0x6c4420, 0x3c6c94, 0x487048, 0x5c6874, 0x34221a),
		cheek:  s.between(cheekWidth, 17.2, 19.4),
		jaw:    s.between(jawWidth, 12, 17),
		chin:   s.between(chinLength, 19.5, 23),
		turn:   s.between(gaze, -2, 2),
		eyeX:   s.between(eyeGap, 7.4, 8.4),
		old:    s.oneIn(age, 5) == 0,
	}
	if h.old {
		h.hair = h.hair.Mix(paint.Hex(0xd8dade), 0.8)
	}
	return h
}

func (h head) outline() paint.Shape {
	return even(8, -35, 18, -28, 18.4, -12, h.cheek, 0, h.jaw, h.chin-9, 0.36*h.jaw, h.chin).Smooth()
}

// shadow is the skin's colour out of the light.
func (h head) shadow() paint.Colour { return h.skin.Lit(0.56).Mix(paint.Hex(0x6c2430), 0.22) }

// bust draws the neck, the clothes over it, and the bare face.
func (h head) bust() {
	width := 0.3*h.jaw + 4.4
	h.Shade(even(width, 8, width, 25, width+9, 34, 0, 48), func(p paint.Point) paint.Colour {
		return h.shadow().Mix(h.skin, 0.75*paint.Ease(h.chin+1, h.chin+7, p.Y-0.3*p.X))
	})
	h.clothes(h.sitter)
	h.both(func() {
		h.Solid(paint.Poly(16, -9, 21.5, -11, 22, -4, 19.5, 3, 16, 3).Smooth(), matte(h.skin.Mix(h.shadow(), 0.25), 1))
		h.line(20, -8, 20.4, -4, 18.4, 0, 1, h.shadow())
	})
	h.Solid(h.outline(), matte(h.skin, 1.6))
	h.Shade(h.outline(), func(p paint.Point) paint.Colour {
		edge := h.turn + 11.5 - 5*paint.Ease(0, h.chin, p.Y) - 2.5*paint.Ease(6, 0, abs(p.Y-eyeLine))
		return h.shadow().Fade(0.42*paint.Ease(edge-2, edge+2.5, p.X) + 0.2*paint.Ease(-12, -19, p.X))
	})
	h.onFace(func() {
		h.Glow(paint.Pt(-4, -19), 13, paint.White.Fade(0.2))
		h.both(func() {
			h.Glow(paint.Pt(9.5, 3), 7.5, paint.Hex(0xd8544c).Fade(0.2))
			h.Glow(paint.Pt(h.eyeX-1.5, eyeLine-1.2), 7.5, h.shadow().Fade(0.7))
		})
	})
}

func abs(v float64) float64 { return max(v, -v) }

// onFace draws about the middle of the features.
func (h head) onFace(draw func()) { h.In(h.Moved(paint.Pt(h.turn, 0)), draw) }

func (h head) features() {
	h.onFace(func() {
		h.eyes()
		h.brows()
		h.nose()
		h.mouth()
		if h.old {
			h.wrinkles()
		}
	})
}

// eye returns the corners of the right eye, and the bends of its lids.
func (h head) eye() (inner, upper, outer, lower paint.Point) {
	open, slant := h.between(eyeHeight, 3, 4.4), h.between(eyeSlant, -0.1, 1.3)
	return paint.Pt(h.eyeX-3.9, eyeLine+0.7), paint.Pt(h.eyeX-0.6, eyeLine-open), paint.Pt(h.eyeX+4.1, eyeLine-slant), paint.Pt(h.eyeX+0.8, eyeLine+0.72*open)
}

func (h head) almond() paint.Shape {
	inner, upper, outer, lower := h.eye()
	return append(paint.Curve(inner, upper, outer), paint.Curve(outer, lower, inner)...)
}

func (h head) eyes() {
	inner, upper, outer, _ := h.eye()
	soft := h.Pixel() / 2
	h.both(func() {
		h.Shade(h.almond(), func(p paint.Point) paint.Colour {
			from := p.Sub(paint.Pt(h.eyeX-0.1, eyeLine-0.4)).Len()
			colour := paint.Hex(0xeee6e0).Mix(h.iris.Lit(1+0.25*(p.Y-eyeLine)), paint.Ease(2.1+soft, 2.1-soft, from))
			return colour.Mix(ink, paint.Ease(1+soft, 1-soft, from))
		})
		h.line(inner.X-0.3, inner.Y, upper.X, upper.Y-0.3, outer.X+0.9, outer.Y, 1.15, ink)
		h.line(inner.X+0.4, inner.Y-1.8, upper.X, upper.Y-1.8, outer.X, outer.Y-1.3, 0.5, h.shadow().Fade(0.8))
	})
	for _, x := range []float64{-h.eyeX, h.eyeX} {
		h.Fill(paint.Disc(x-0.7, eyeLine-0.9, 0.5), paint.White.Fade(0.9))
	}
}

func (h head) brows() {
	tilt := h.between(browTilt, -0.6, 1.8)
	h.both(func() {
		h.Fill(paint.Horn(h.eyeX-4.6, eyeLine-5.2+tilt, h.eyeX+2, eyeLine-7.6, h.eyeX+5.8, eyeLine-4.6-tilt/2, h.between(browWeight, 1.4, 2.4)), h.hair.Lit(0.62))
	})
}

func (h head) noseTip() float64 { return h.between(noseLength, 2.2, 4.4) }

func (h head) nose() {
	tip, width := h.noseTip(), h.between(noseWidth, 2.9, 4.3)
	h.In(h.Moved(paint.Pt(0.3*h.turn, 0)), func() {
		h.Fill(paint.Poly(1.4, eyeLine-1, 2.6, eyeLine+3, width+1, tip, 1, tip+1.5, 1.4, tip-2).Smooth(), h.shadow().Fade(0.5))
		h.Fill(even(width, tip-0.4, width-0.6, tip+1, 0.6, tip+2.4).Smooth(), h.shadow().Fade(0.75))
		h.both(func() { h.Fill(paint.Oval(0.58*width, tip+0.5, 0.95, 0.5), ink.Fade(0.55)) })
		h.line(-0.4, eyeLine+1, -0.6, tip-3, -0.5, tip-0.2, 1.1, paint.White.Fade(0.22))
	})
}

func (h head) mouthLine() float64 { return 0.58*h.noseTip() + 0.42*h.chin }

func (h head) mouth() {
	y, width, full := h.mouthLine(), h.between(mouthWidth, 5, 6.8), h.between(lipWeight, 1.3, 2.2)
	smile := h.between(humour, -0.3, 1.2)
	lip := h.skin.Lit(0.82).Mix(paint.Hex(0xa83c44), 0.3)
	h.oneSide(func() {
		left, right := paint.Pt(-width, y-0.5*smile), paint.Pt(width, y-smile)
		parting := paint.Curve(right, paint.Pt(0, y+0.6*smile), left)
		h.line(-3, y+full+1.5, 0, y+full+2.4, 3, y+full+1.5, 1.2, h.shadow().Fade(0.5))
		h.Fill(append(paint.Curve(left, paint.Pt(0, y+2.3*full+smile), right), parting...), lip)
		h.Fill(append(paint.Shape{left, {X: -1.5, Y: y - 0.85*full}, {Y: y - 0.55*full}, {X: 1.5, Y: y - 0.85*full}}, parting...), lip.Lit(0.76))
		h.line(left.X-0.6, left.Y, 0, y+0.6*smile, right.X+0.6, right.Y, 0.75, ink.Fade(0.8))
	})
}

func (h head) wrinkles() {
	crease := h.shadow().Fade(0.6)
	h.line(-8, -18, 0, -19.5, 8, -18, 0.6, crease)
	h.both(func() {
		h.line(5, h.noseTip(), 8.4, h.noseTip()+3, 8.6, h.mouthLine()+1.5, 0.8, crease)
		h.line(h.eyeX-2.5, eyeLine+3, h.eyeX+1, eyeLine+4.8, h.eyeX+4.4, eyeLine+2.2, 0.6, crease)
	})
}

// marks draws what life has left on the skin, for some.
func (h head) marks() {
	h.onFace(func() {
		switch h.oneIn(marking, 9) {
		case 0:
			h.scar()
		case 1:
			for i := range 22 {
				h.Fill(paint.Disc(26*h.seed.Cell(i, 1)-13, 5*h.seed.Cell(i, 2)-2.5, 0.42), h.shadow().Fade(0.7))
			}
		}
	})
}

func (h head) scar() {
	h.oneSide(func() {
		h.line(14.5, -3, 12, 3, 7.5, 7, 1.5, h.shadow())
		for i := range 3 {
			x, y := 13.2-1.7*float64(i), 2.4*float64(i)-0.2
			h.line(x-1.3, y-1, x, y, x+1.3, y+1, 0.7, h.shadow())
		}
	})
}
