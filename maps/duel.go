package maps

import (
	"fmt"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

type chaseFile struct {
	Range     document.Value[rules.Band]  `key:"range" default:"distant" doc:"The band at which every pair of groups starts."`
	Terrain   document.Value[rules.Going] `key:"terrain" default:"open" doc:"What the craft fly through."`
	Advantage text                        `key:"advantage" names:"side" doc:"A sure ambush: the side whose team starts with Advantage."`
	Ambush    text                        `key:"ambush" names:"side" doc:"In place of advantage: the side that lies in wait, and rolls stealth against sensors for it (CHASE-20)."`

	Ship document.Value[duelShipFile] `key:"target" doc:"A capital ship, on which its enemies may make a run (CHASE-22)."`
}

// aviatorFile has the keys of a pilot that a duel and a fleet share.
type aviatorFile struct {
	Name    text   `key:"name" required:"" doc:"Unique among the pilots. With a count, each craft has its number after it."`
	Craft   text   `key:"craft" required:"" names:"craft" doc:"A standard craft type, or one of your own."`
	Pilot   number `key:"pilot" required:"" range:"3..25" doc:"The Pilot skill, for 3d6."`
	Gunnery number `key:"gunnery" required:"" range:"3..25" doc:"The Gunnery skill, for 3d6."`
	Mook    flag   `key:"mook" default:"false" doc:"A major wound or 0 HP puts it out."`
	Traits  names  `key:"traits" names:"trait" doc:"Any of ace, daredevil and cautious. The computer has a mook press its attack unless it is cautious."`
	Robot   number `key:"robot" range:"3..25" doc:"The skill of a robot aboard."`

	BasicSpeed document.Value[float64] `key:"basic-speed" range:"1..15" doc:"Its reflexes, such as 6.25. The quicker declare later and shoot first. By default, 5."`
	HT         number                  `key:"ht" range:"3..20" doc:"The pilot's own, for High-G rolls. By default, 11."`
}

type pilotFile struct {
	aviatorFile
	Count   number `key:"count" default:"1" range:"1..40" doc:"How many such craft start together as one group."`
	Arrives number `key:"arrives" range:"1..200" doc:"The round in which it joins."`
}

// A callSign is a name that objectives and events may use: of a whole entry, or of one of its craft.
type callSign struct {
	name  string
	craft []rules.FlyerID
}

// arena reads the board, or the terms of a duel. A file with pilots and neither is taken for a duel.
func (b *builder) arena() {
	f := b.file
	hasPilots := slices.ContainsFunc(f.Sides, func(s document.Value[sideFile]) bool { return len(s.V.Pilots) > 0 })
	switch {
	case f.Board.At > 0 && f.Chase.At > 0:
		b.Errorf(max(f.Board.At, f.Chase.At), "a scenario has a [board] or a [chase], not both")
	case f.Board.At == 0 && f.Chase.At == 0 && hasPilots:
		b.Errorf(0, "a duel needs a [chase] table, even an empty one")
	case f.Board.At == 0 && f.Chase.At == 0:
		b.Errorf(0, `the file needs the key "board", or "chase" for a duel`)
	}
	if !hasPilots && f.Chase.At == 0 || f.Board.At > 0 && (f.Chase.At == 0 || !hasPilots) {
		b.board()
		return
	}
	chase := &f.Chase.V
	b.setup.Duel = &rules.Duel{Range: min(chase.Range.V, chase.Terrain.V.LastBand()), Going: chase.Terrain.V}
	if chase.Range.V > b.setup.Duel.Range {
		b.Errorf(chase.Range.At, "in %s terrain sensors reach only to distant", chase.Terrain.V)
	}
}

// duelTerms reads what [chase] says of the sides, once they are known.
func (b *builder) duelTerms() {
	duel, f := b.setup.Duel, &b.file.Chase.V
	b.sideNamed(f.Ship.V.Side)
	if name := f.Ship.V.Name; name.Set && b.findPilots(name.V) != nil {
		b.Errorf(name.At, "there is already a pilot called %q", name.V)
	}
	if duel.Ambush = b.sideNamed(f.Advantage); !f.Ambush.Set {
		return
	}
	if f.Advantage.Set {
		b.Errorf(max(f.Ambush.At, f.Advantage.At), `give "ambush", which is rolled for, or "advantage", which is sure, but not both`)
	}
	duel.Ambush, duel.Contested = b.sideNamed(f.Ambush), true
}

// forces reads a side's ships, or in a duel its pilots.
func (b *builder) forces(id rules.SideID, faction *factionFile, f *sideFile, at document.Place) {
	duel, side := b.setup.Duel != nil, b.setup.Sides[id].ID
	switch {
	case duel && len(f.Ships) > 0:
		b.Errorf(f.Ships[0].At, "a duel has no ships; use [[side.pilot]], or [board] in place of [chase]")
	case duel && len(f.Pilots) == 0 && !b.ownsDuelShip(id):
		b.Errorf(at, "side %q has no pilots; add one with [[side.pilot]]", side)
	case duel && len(f.Decoys) > 0:
		b.Errorf(f.Decoys[0].At, "a duel has no decoys")
	case !duel && len(f.Pilots) > 0:
		b.Errorf(f.Pilots[0].At, "only a duel has pilots; use [[side.ship]], or [chase] in place of [board]")
	case !duel && len(f.Ships) == 0:
		b.Errorf(at, "side %q has no ships; add one with [[side.ship]]", side)
	}
	if duel {
		if b.ownsDuelShip(id) {
			b.duelShip(id, faction)
		}
		for i := range f.Pilots {
			b.pilot(id, &f.Pilots[i].V)
		}
		return
	}
	for i := range f.Ships {
		b.ship(id, faction, &f.Ships[i].V)
	}
}

func (b *builder) pilot(side rules.SideID, f *pilotFile) {
	spec := rules.PilotSpec{Aviator: rules.Aviator{
		Name: f.Name.V, Side: side, Craft: rules.CraftID(slices.Index(b.craftIDs, b.Fold(f.Craft.V))),
		Pilot: f.Pilot.V, Gunnery: f.Gunnery.V, Robot: f.Robot.V, Mook: f.Mook.V, BasicSpeed: int(4 * f.BasicSpeed.V), HT: f.HT.V,
	}}
	if spec.Craft == rules.NoCraft && f.Craft.Set {
		b.Errorf(f.Craft.At, "%s", unknown("craft", f.Craft.V, b.craftIDs))
	}
	for _, trait := range f.Traits.V {
		switch b.Fold(trait.V) {
		case "ace":
			spec.Ace = true
		case "daredevil":
			spec.Daredevil = true
		case "cautious":
			spec.Cautious = true
		default:
			b.Errorf(trait.At, "%s", document.Unknown("trait", trait.V, StandardIDs("trait")))
		}
	}
	if f.Arrives.V > 1 {
		spec.Arrives = f.Arrives.V
		b.inTime(f.Arrives)
	}
	signs := []callSign{{name: f.Name.V}}
	for i := range f.Count.V {
		id := rules.FlyerID(len(b.setup.Pilots))
		if signs[0].craft = append(signs[0].craft, id); f.Count.V > 1 {
			spec.Number, spec.Wingman = i+1, i > 0
			signs = append(signs, callSign{fmt.Sprint(f.Name.V, " ", i+1), []rules.FlyerID{id}})
		}
		b.setup.Pilots = append(b.setup.Pilots, spec)
	}
	if i := slices.IndexFunc(signs, func(s callSign) bool { return b.findPilots(s.name) != nil }); i >= 0 && f.Name.Set {
		b.Refusef(f.Name.At, "there is already a pilot called %q", signs[i].name)
	}
	b.callSigns = append(b.callSigns, signs...)
}

func (b *builder) findPilots(name string) []rules.FlyerID {
	for _, sign := range b.callSigns {
		if b.Fold(sign.name) == b.Fold(name) {
			return sign.craft
		}
	}
	return nil
}

func (b *builder) pilotsOf(side rules.SideID) (craft []rules.FlyerID) {
	for id := range b.setup.Pilots {
		if b.setup.Pilots[id].Side == side {
			craft = append(craft, rules.FlyerID(id))
		}
	}
	return craft
}

// pilotsNamed returns the craft of the entry, the pilot or the side that a value names, or false if there are none.
func (b *builder) pilotsNamed(name text) ([]rules.FlyerID, bool) {
	if b.isAbsent(name) {
		return nil, true
	}
	craft := b.findPilots(name.V)
	for id := range b.setup.Pilots {
		if craft == nil && b.setup.Sides[b.setup.Pilots[id].Side].ID == b.Fold(name.V) {
			craft = b.pilotsOf(b.setup.Pilots[id].Side)
		}
	}
	if craft == nil {
		var known []string
		for _, sign := range b.callSigns {
			known = append(known, sign.name)
		}
		b.Errorf(name.At, "%s", document.Unknown("pilot", name.V, known))
	}
	return craft, craft != nil
}
