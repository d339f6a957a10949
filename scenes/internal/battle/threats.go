package battle

import (
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/forecast"
	"voidwake/scenes/internal/ui"
)

// paintThreats marks arcs, reach, the zones of fighters and torpedo tracks.
func (s *Screen) paintThreats(p *board.Painter) {
	state := &s.Shown.State
	if !s.Playing() {
		for _, shade := range s.arcShades() {
			p.Shade(shade.hex, shade.colour)
		}
		s.paintEnemyReach(p)
	}
	for wing := range state.Flying() {
		zone, shown := wing.Spotting()
		if !shown || state.Phase > rules.PhaseGunnery { // it spots until the guns have fired, and then hunts
			zone, shown = state.ZoneOf(wing, rules.Unit{})
		}
		if shown && zone.Radius > 0 && !s.Playing() {
			colour := ui.SideColour(wing.Side)
			p.Region(board.RegionOf(state.Board, zone.Centre.Within(zone.Radius)), ui.Colour{}, ui.Fade(colour, 0.35))
		}
	}
	if e, _ := s.Event(); e == nil || e.Actor.Kind != rules.KindSalvo {
		for salvo := range state.Running() {
			paintTrack(p, state, salvo)
		}
	}
}

// swath returns the hexes within 1 VU of a stretch of a salvo's run, less those of except.
func swath(s *rules.State, v *rules.Salvo, from, to int, except *board.Region) *board.Region {
	region := new(board.Region)
	for n := from; n <= to; n++ {
		for h := range v.At.Ahead(v.Facing, n).Within(1) {
			if s.Board.Contains(h) && !except.Has(h) {
				region.Add(h)
			}
		}
	}
	return region
}

// paintTrack marks every hex that a salvo threatens on its next run, and more faintly on the one after.
func paintTrack(p *board.Painter, s *rules.State, v *rules.Salvo) {
	next, following := s.Track(v)
	soon, colour := swath(s, v, 1, next, new(board.Region)), ui.SideColour(v.Side)
	p.Region(swath(s, v, next+1, next+following, soon), ui.Fade(colour, 0.04), ui.Colour{})
	p.Region(soon, ui.Fade(colour, 0.12), ui.Fade(colour, 0.35))
	p.Dashes(p.Point(v.At), p.Point(v.At.Ahead(v.Facing, next)), 2, 2, 7, colour)
}

type shade struct {
	hex    hex.Hex
	colour ui.Colour
}

type arcsKey struct {
	version int
	ship    rules.Unit
	enemies bool
}

// arcShades tints the hexes that guns cover: every enemy's on request, and those of the ship that is
// choosing its targets or is pointed at, unless that is an enemy that may yet move. More batteries,
// and shorter range, are brighter.
func (s *Screen) arcShades() []shade {
	key := arcsKey{version: s.Version, enemies: s.enemyArcs}
	key.ship = s.under(func(u rules.Unit) bool {
		ship := s.View.ShipOf(u)
		return ship != nil && (!s.View.Hostile(s.Seat, ship.Side) || !forecast.YetToMove(&s.View.State, ship))
	})
	if s.control != nil && s.View.Next().Question == rules.AskTargets {
		key.ship = s.selected
	}
	return s.arcs.get(key, func() []shade {
		var shades []shade
		for ship := range s.View.Fleet() {
			if ship.Unit() == key.ship || key.enemies && s.View.Hostile(s.Seat, ship.Side) {
				shades = append(shades, arcsOf(&s.View.State, ship)...)
			}
		}
		return shades
	})
}

func arcsOf(s *rules.State, ship *rules.Ship) []shade {
	var shades []shade
	for h := range ship.At.Within(ship.Hull.Reach()) {
		if inRange, all := s.Covering(ship, h); all > 0 && s.Board.Contains(h) && h != ship.At {
			weight := (0.15*float64(inRange) + 0.055*float64(all)) / float64(len(ship.Hull.Batteries))
			shades = append(shades, shade{h, ui.Fade(ui.SideColour(ship.Side), weight)})
		}
	}
	return shades
}
