package board

import (
	"fmt"
	"math"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// Leaf is one of the units of a stack that is fanned out.
type Leaf struct {
	Unit rules.Unit
	ui.Rect
}

// Fan spreads a stack's wings and salvos around its hex, each on the side of its counter and where it
// covers nothing, and lights one. It appends them to leaves as they get their places.
func (p *Painter) Fan(s *rules.State, k *Stack, lit rules.Unit, leaves *[]Leaf) {
	const apart = math.Pi / 3
	for _, t := range k.Tokens {
		toward := Above
		if len(k.Tokens) > 1 {
			toward = t.At.Sub(p.Point(k.Hex)).Angle()
		}
		for i, u := range t.Units {
			if !large(u) {
				p.leaf(s, u, nearest(p.Open().Inset(1, 1), t.At), toward+apart*(float64(i)-float64(len(t.Units)-1)/2), u == lit, leaves)
			}
		}
	}
}

func (p *Painter) leaf(s *rules.State, u rules.Unit, at ui.Point, toward float64, lit bool, leaves *[]Leaf) {
	const picture, padding = 40, 3
	piece, _ := s.Piece(u)
	name, t, colour := words.Name(s, u), tallyOf(s, u), ui.SideColour(piece.Side)
	edge := colour
	if lit {
		edge = ui.White
	}
	p.Label(Label{
		Key: fmt.Sprint("leaf ", u), Rank: RankFan, At: at, Toward: toward, Reach: p.Camera.Bounds.W, Colour: edge,
		W: max(picture+p.badgeWidth(t)+padding, p.nameWidth(name, ui.Tiny)) + 2*padding + 2, H: picture + lineHeight + 2*padding,
		Draw: func(r ui.Rect) {
			*leaves = append(*leaves, Leaf{u, r})
			p.Box(r, 7, ui.Blend(ui.Panel, colour, 0.1), edge)
			r = r.Inset(padding+1, padding)
			p.line(r.CutBottom(lineHeight), name, ui.Tiny, ui.Ink)
			p.craft(s, u, Spot{r.CutLeft(picture).Centre(), Angle(piece.Facing)}, picture+2, 1)
			p.drawBadge(ui.Around(r.Centre(), p.badgeWidth(t), badgeHeight), piece.Side, t)
		},
	})
}
