package battle

import (
	"cmp"
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/forecast"
	"voidwake/scenes/internal/ui"
)

// A zone is one part of an enemy's reach.
type zone struct {
	name         string
	region       *board.Region
	fill, border ui.Colour
}

type reachKey struct {
	version int
	enemy   rules.Unit
}

// paintEnemyReach outlines and names where the enemy that is pointed at can go and strike this round.
func (s *Screen) paintEnemyReach(p *board.Painter) {
	enemy := s.enemyUnder()
	if enemy == (rules.Unit{}) {
		return
	}
	for _, z := range s.reach.get(reachKey{s.Version, enemy}, func() []zone { return zonesOf(s.View, enemy) }) {
		p.Region(z.region, z.fill, z.border)
		if edge, shown := edgeNear(p, z.region, s.at(cmp.Or(s.selected, enemy))); shown {
			p.Tag(p.Point(edge), z.name, z.border)
		}
	}
}

func zonesOf(v *rules.View, enemy rules.Unit) []zone {
	piece, _ := v.Piece(enemy)
	reach, side := forecast.ReachOf(v, enemy), ui.SideColour(piece.Side)
	region := func(hexes []hex.Hex) *board.Region { return board.RegionOf(v.Board, slices.Values(hexes)) }
	return []zone{
		{"Craft", region(reach.Craft), ui.Fade(ui.Gold, 0.05), ui.Gold},
		{"Torpedoes", region(reach.Torpedoes), ui.Fade(danger, 0.08), danger},
		{"Guns in range", region(reach.Guns), ui.Fade(side, 0.08), side},
		{"Can move to", region(reach.Moves), ui.Fade(ui.White, 0.1), ui.Ink},
	}
}

// edgeNear returns the hex on a region's border that is in sight and nearest to another.
func edgeNear(p *board.Painter, r *board.Region, to hex.Hex) (nearest hex.Hex, found bool) {
	for _, h := range r.Hexes() {
		if found && h.Distance(to) >= nearest.Distance(to) || !p.Shows(p.Point(h)) {
			continue
		}
		for f := range hex.Facings {
			if !r.Has(h.Step(f)) {
				nearest, found = h, true
			}
		}
	}
	return nearest, found
}
