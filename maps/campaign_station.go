package maps

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// stations reads where the fleets deploy, and puts stand-ins there for the battle's checks, who answer to
// every name that the campaign gives.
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
	carried := &battle.file.Carried
	standIn := func(fleet, n int) text {
		name := text{V: fmt.Sprintf("(ship %d of %s)", n+1, b.out.Fleets[fleet].ID), At: f.Deploy[fleet].At}
		carried.Set, carried.V.Units = true, append(carried.V.Units, document.Value[carriedUnit]{V: carriedUnit{Name: name}})
		if unit := &carried.V.Units[len(carried.V.Units)-1].V; b.Stored && n == 0 { // release 0.1.0 let a mission use this name
			unit.KnownAs.V = []text{{V: "(a ship of " + b.out.Fleets[fleet].ID + ")"}}
		}
		return name
	}
	for i := range m.Stations {
		station, deploy := &m.Stations[i], &f.Deploy[i].V
		side := &battle.file.Sides[station.Side].V
		if m.Duel {
			if deploy.Area.At > 0 {
				b.Errorf(deploy.Area.At, "a duel has no areas")
			}
			deploy.Craft.V = cmp.Or(deploy.Craft.V, "fury")
			station.Most, station.Craft = cmp.Or(deploy.Most.V, usualPilots), b.craft(deploy.Craft)
			for n := range station.Most {
				skill := number{V: usualSkill}
				pilot := pilotFile{aviatorFile: aviatorFile{Name: standIn(i, n), Craft: deploy.Craft, Pilot: skill, Gunnery: skill}, Count: number{V: 1}}
				side.Pilots = append(slices.Clip(side.Pilots), document.Value[pilotFile]{V: pilot})
			}
			continue
		}
		station.Most = cmp.Or(deploy.Most.V, MaxCampaignShips)
		facing := battle.facing(deploy.Facing)
		hexes := formation(&battle.setup.Board, battle.zone(deploy.Area), facing, taken, station.Most)
		for _, h := range hexes {
			station.posts = append(station.posts, post{at: h, facing: facing})
		}
		switch free := len(hexes); {
		case deploy.Area.At == 0:
			b.Errorf(f.Deploy[i].At, "a fleet needs an area to deploy in, such as area = [[0, 4], [4, 12]]")
		case free < station.Most && deploy.Area.Set && battle.setup.Board.Columns > 0 && (deploy.Area.V.ID == "" || f.Areas.Find(deploy.Area.V.ID) != nil):
			b.Errorf(deploy.Area.At, "this area has room for %d ships, but %d may sail; widen it, or set most", free, station.Most)
		}
		for n := range station.Most {
			ship := shipFile{Name: standIn(i, n), Hull: text{V: "destroyer", Set: true}, Squadrons: squadronList{Set: true}}
			if n < len(hexes) {
				ship.At.V[0], ship.At.V[1] = hexes[n].Offset()
			}
			side.Ships = append(slices.Clip(side.Ships), document.Value[shipFile]{V: ship})
		}
		taken = append(taken, hexes...)
	}
	for n, name := range append([]string{flagshipName}, b.out.given...) {
		unit := &carried.V.Units[n%len(carried.V.Units)].V
		unit.Officers.V = append(unit.Officers.V, text{V: name})
	}
}

// formation returns up to most hexes of an area in which ships can start, in line abreast about its
// middle. They have a hex between them as long as there is room for that.
func formation(board *rules.Board, zone hex.Zone, facing hex.Facing, taken []hex.Hex, most int) []hex.Hex {
	c0, r0 := zone.Bounds[0].Offset()
	c1, r1 := zone.Bounds[1].Offset()
	var free []hex.Hex
	for row := max(min(r0, r1), 0); row <= min(max(r0, r1), board.Rows-1); row++ {
		for column := max(min(c0, c1), 0); column <= min(max(c0, c1), board.Columns-1); column++ {
			if h := hex.At(column, row); (board.At(h) == rules.Open || board.At(h) == rules.Nebula) && zone.Contains(h) && !slices.Contains(taken, h) {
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
