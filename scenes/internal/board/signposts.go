package board

import (
	"fmt"
	"math"
	"slices"

	"voidwake/rules"
	"voidwake/scenes/internal/art"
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

// Signpost points from the edge of the view to a ship or contact that is out of it.
func (p *Painter) Signpost(u rules.Unit, side rules.SideID, at ui.Point) {
	const size = 28
	if p.inSight(at) {
		return
	}
	edge := nearest(p.Open().Inset(size/2+1, size/2+1), at)
	angle := at.Sub(edge).Angle()
	p.Label(Label{
		Key: fmt.Sprint("signpost ", u), Rank: RankSignpost, At: edge, W: size, H: size, Toward: angle + math.Pi/2, Reach: 1,
		Draw: func(r ui.Rect) {
			p.Box(r, size/2, ui.Fade(ui.Panel, 0.9), ui.Fade(ui.SideColour(side), 0.45))
			art.Emblem(p.Frame, side, r.Centre().Sub(ui.Polar(angle, 3)), 10)
			p.Chevron(r.Centre().Add(ui.Polar(angle, 10)), angle, 6.5, ui.SideColour(side))
		},
	})
}
