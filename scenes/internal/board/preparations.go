package board

import (
	"math"

	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

// Shield draws a bow around one arc of a ship.
func (p *Painter) Shield(spot Spot, arc hex.Arc, c ui.Colour) {
	const stroke = math.Pi / 12
	middle := spot.Angle + [...]float64{hex.Fore: 0, hex.Port: -math.Pi / 2, hex.Starboard: math.Pi / 2, hex.Aft: math.Pi}[arc]
	strokes := 2
	if arc == hex.Port || arc == hex.Starboard {
		strokes = 4
	}
	rim := func(n int) ui.Point { return spot.At.Add(ui.Polar(middle+float64(n)*stroke, 0.64*p.Camera.Width)) }
	for n := -strokes; n < strokes; n++ {
		p.Line(rim(n), rim(n+1), 3, c)
	}
}

// MarkLine joins a ship to the one that its navigator marks.
func (p *Painter) MarkLine(from, to hex.Hex, c ui.Colour) {
	radius, centre := 0.75*p.Camera.Width, p.Point(to)
	back := p.Point(from).Sub(centre).Angle()
	p.Dashes(p.Point(from), centre.Add(ui.Polar(back, radius)), 1.3, 2, 5, ui.Fade(c, 0.7))
	p.Circle(centre, radius, 1.5, true, c)
}
