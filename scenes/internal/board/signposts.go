package board

import (
	"fmt"
	"math"

	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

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
