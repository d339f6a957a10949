package maps

import (
	"cmp"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// stations reads where the fleets deploy, and gives each a stand-in there for the battle's checks.
func (b *campaignBuilder) stations(m *Mission, f *missionFile, battle *builder) {
	const usualPilots, usualSkill = 2, 12
	var taken []hex.Hex
	for _, side := range battle.file.Sides {
		for _, ship := range side.V.Ships {
			taken = append(taken, ship.V.At.V.hex())
		}
		for _, decoy := range side.V.Decoys {
			taken = append(taken, decoy.V.hex())
		}
	}
	for i := range m.Stations {
		station, deploy := &m.Stations[i], &f.Deploy[i].V
		side, name := &battle.file.Sides[station.Side].V, text{V: "(a ship of " + b.out.Fleets[i].ID + ")", At: f.Deploy[i].At}
		if m.Duel {
			if deploy.Area.At > 0 {
				b.Errorf(deploy.Area.At, "a duel has no areas")
			}
			station.Most, station.Craft = cmp.Or(deploy.Most.V, usualPilots), b.craft(deploy.Craft)
			skill := number{V: usualSkill}
			pilot := pilotFile{Name: name, Craft: deploy.Craft, Pilot: skill, Gunnery: skill, Count: number{V: 1}}
			side.Pilots = append(slices.Clip(side.Pilots), document.Value[pilotFile]{V: pilot})
			continue
		}
		station.Most = cmp.Or(deploy.Most.V, MaxCampaignShips)
		facing := battle.facing(deploy.Facing)
		hexes := formation(&battle.setup.Board, battle.area(deploy.Area), facing, taken, station.Most)
		for _, h := range hexes {
			station.posts = append(station.posts, post{at: h, facing: facing})
		}
		ship := shipFile{Name: name, Hull: text{V: "destroyer", Set: true}}
		switch free := len(hexes); {
		case deploy.Area.At == 0:
			b.Errorf(name.At, "a fleet needs an area to deploy in, such as area = [[0, 4], [4, 12]]")
		case free == station.Most:
			ship.At.V[0], ship.At.V[1] = hexes[0].Offset()
		case deploy.Area.Set && battle.setup.Board.Columns > 0:
			b.Errorf(deploy.Area.At, "this area has room for %d ships, but %d may sail; widen it, or set most", free, station.Most)
		}
		side.Ships, taken = append(slices.Clip(side.Ships), document.Value[shipFile]{V: ship}), append(taken, hexes...)
	}
}

// formation returns up to most hexes of an area in which ships can start, in line abreast about its
// middle. They have a hex between them as long as there is room for that.
func formation(board *rules.Board, area hex.Area, facing hex.Facing, taken []hex.Hex, most int) []hex.Hex {
	c0, r0 := area[0].Offset()
	c1, r1 := area[1].Offset()
	var free []hex.Hex
	for row := max(min(r0, r1), 0); row <= min(max(r0, r1), board.Rows-1); row++ {
		for column := max(min(c0, c1), 0); column <= min(max(c0, c1), board.Columns-1); column++ {
			if h := hex.At(column, row); (board.At(h) == rules.Open || board.At(h) == rules.Nebula) && !slices.Contains(taken, h) {
				free = append(free, h)
			}
		}
	}
	middle := hex.At((c0+c1)/2, (r0+r1)/2)
	ahead, astern := middle.Ahead(facing, 2*MaxBoardSide), middle.Ahead(facing, -2*MaxBoardSide)
	outOfLine := func(h hex.Hex) int {
		depth := h.Distance(ahead) - h.Distance(astern)
		return h.Distance(middle) + max(depth, -depth)
	}
	slices.SortStableFunc(free, func(a, b hex.Hex) int { return outOfLine(a) - outOfLine(b) })
	var places []hex.Hex
	for _, gap := range [...]int{2, 1} {
		for _, h := range free {
			if len(places) < most && !slices.ContainsFunc(places, func(p hex.Hex) bool { return p.Distance(h) < gap }) {
				places = append(places, h)
			}
		}
	}
	return places
}

// MissionFrom makes a mission of a scenario. Fleet i takes the places of the first ships[i] ships of
// side i, which it has to match in name wherever an objective or an event names one.
func MissionFrom(s *Scenario, ships []int) *Mission {
	m, draft := &Mission{Name: s.Name, Briefing: s.Briefing}, document.NewDraft(s.Source)
	for side, n := range ships {
		station, list := Station{Side: rules.SideID(side), Most: n}, document.Path{"side"}.At(side).To("ship")
		for _, ship := range s.Setup.Ships {
			if ship.Side == station.Side && len(station.posts) < n {
				station.posts = append(station.posts, post{ship.At, ship.Facing, ship.Hidden})
			}
		}
		var lent []document.Literal
		for _, ship := range draft.Get(list).Items()[n:] {
			lent = append(lent, ship.Literal())
		}
		draft.Set(list, document.ListOf(lent...))
		m.Stations = append(m.Stations, station)
	}
	m.battle = draft.Text()
	return m
}
