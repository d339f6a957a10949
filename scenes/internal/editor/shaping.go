package editor

import (
	"slices"

	"voidwake/maps/draft"
	"voidwake/rules/hex"
)

// shape carries the drawing or the moving of a zone on to a hex.
func (e *Editor) shape(g *gesture, to hex.Hex) {
	b, t, z := &e.setup().Board, &e.tools, &zone{path: g.zone.path}
	switch {
	case g.dragged != nil:
		z.Zone = g.dragged.shifted(g.from, to, b)
	case t.shape == block:
		z.Bounds = hex.Area{g.from, to}
	case t.shape == disc:
		z.Zone = hex.Disc(g.from, max(g.from.Distance(to), 1), boundsOf(b))
	default:
		stroke := slices.Collect(to.Within(t.brush))
		for at := range g.to.Between(to) {
			stroke = slices.AppendSeq(stroke, at.Within(t.brush))
		}
		hexes := slices.DeleteFunc(slices.Concat(g.zone.Hexes, stroke), func(h hex.Hex) bool {
			return !b.Contains(h) || t.shape == erasing && slices.Contains(stroke, h)
		})
		if g.erased = len(hexes) == 0; !g.erased {
			z.Zone = hex.ZoneOf(hexes)
		}
	}
	g.zone = z
}

// endZone writes a zone. The brush stays in hand, for more strokes on the same area.
func (e *Editor) endZone(g *gesture) {
	if g.erased {
		e.tell("An area needs at least one hex.")
		return
	}
	var written draft.Path
	e.change(func(d draft.Draft) { written = d.SetZone(g.zone.path, g.zone.Zone) })
	if g.zone.path == nil && e.exists(written) {
		e.choose(written)
	}
	if e.use(selecting); g.dragged == nil && e.tools.shape >= painted && e.get(written) != nil {
		e.aim(marking, written)
	}
}
