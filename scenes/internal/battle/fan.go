package battle

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// fan is the crowded hex that the pointer has come to rest on, and the leaves that it spreads into.
type fan struct {
	hex             hex.Hex
	rested, strayed float64 // seconds on the hex, and off the way to any leaf
	leaves          []board.Leaf
}

// open reports whether a stack is fanned out. It takes a moment, so that a mouse can pass over.
func (n *fan) open(k *board.Stack) bool {
	const moment = 0.2
	return k.Hex == n.hex && n.rested >= moment && k.Crowded()
}

// changing reports whether a stack is about to open or close, though the pointer is still.
func (n *fan) changing(k *board.Stack, p *pointer) bool {
	return k.Hex == n.hex && k.Crowded() && p.present && (!n.open(k) || n.strayed > 0)
}

// follow keeps the fan open while the mouse is on a leaf or on its way to one, and points at that leaf.
func (n *fan) follow(p *pointer, centre ui.Point) {
	const lane, patience = 22, 0.3
	p.leaf = rules.Unit{}
	onTheWay := func(l board.Leaf) bool {
		way := l.Centre().Sub(centre)
		return p.point.Sub(centre.Toward(l.Centre(), min(p.point.Sub(centre).Len()/way.Len(), 1))).Len() < lane
	}
	byMouse := p.present && !p.keyboard
	switch i := slices.IndexFunc(n.leaves, func(l board.Leaf) bool { return l.Inset(-2, -2).Contains(p.point) }); {
	case byMouse && i >= 0:
		p.hex, p.leaf, n.strayed = n.hex, n.leaves[i].Unit, 0
	case byMouse && slices.ContainsFunc(n.leaves, onTheWay):
		n.strayed = 0
	case p.present && p.hex == n.hex:
		n.rested, n.strayed = n.rested+ui.Tick, 0
	case byMouse && len(n.leaves) > 0 && n.strayed < patience:
		n.strayed += ui.Tick
	default:
		*n = fan{hex: p.hex}
	}
}
