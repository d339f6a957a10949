package maps

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/maps/internal/document"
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
			b.Errorf(deploy.Area.At, `this area has room for %s, but %d may sail; widen it, or lower "most"`, several(free, "ship"), station.Most)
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
