package board

import (
	"slices"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

type sight struct {
	unit   rules.Unit
	colour ui.Colour
}

// Sight has [Painter.PlaceLabels] put brackets around a unit's own picture, and not the hex that it may share.
func (p *Painter) Sight(u rules.Unit, c ui.Colour) { p.sights = append(p.sights, sight{u, c}) }

func (p *Painter) drawSights() {
	for _, s := range p.sights {
		i := slices.IndexFunc(p.Bodies, func(b Body) bool { return slices.Contains(b.Units, s.unit) })
		if i < 0 {
			continue
		}
		b := p.Bodies[i]
		half := min(max(b.Length, b.Beam)*0.62, p.Camera.Width/2) + 1
		for _, corner := range [...]ui.Point{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
			at, arm := b.At.Add(corner.Mul(half)), corner.Mul(max(0.4*half, 4))
			p.Line(at, at.Sub(ui.Point{X: arm.X}), 2.2, s.colour)
			p.Line(at, at.Sub(ui.Point{Y: arm.Y}), 2.2, s.colour)
		}
	}
}
