package maps

import (
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// carriedFile is what a campaign writes into a mission's battle besides its fleets, so that the text stands alone.
type carriedFile struct {
	Units       []document.Value[carriedUnit]   `key:"unit"`
	Absent      []document.Value[carriedMember] `key:"absent"`
	Silent      names                           `key:"silent"`  // characters who have fallen
	InPlay      flag                            `key:"in-play"` // the units are not the stand-ins of a check
	EnemyRating number                          `key:"enemy-rating" range:"-50..50"`
}

// carriedUnit is a fleet's ship or pilot. The mission knows it only as KnownAs and by its Officers, whatever its name.
type carriedUnit struct {
	Name     text  `key:"name" required:""`
	KnownAs  names `key:"known-as"`
	Officers names `key:"officers"`
	Perks    names `key:"perks"`
}

// carriedMember is a ship or an officer that the campaign names, and that is not in the battle.
type carriedMember struct {
	Name text                 `key:"name" required:""`
	Fate document.Value[Fate] `key:"fate" required:""`
}

// carry applies what a campaign brings to its battle. It needs the sides, and comes before the script.
func (b *builder) carry() {
	f := &b.file.Carried.V
	if !b.file.Carried.Set {
		return
	}
	b.absent, b.officerNames = map[string]Fate{}, map[string]bool{}
	var fleets []rules.SideID
	if b.setup.Duel != nil {
		fleets = b.carryPilots(f.Units)
	} else {
		fleets = b.carryShips(f.Units)
	}
	for _, v := range f.Absent {
		if f.InPlay.V {
			b.absent[b.Fold(v.V.Name.V)] = v.V.Fate.V
		}
	}
	opposes := func(side rules.SideID) bool {
		return fleets != nil && !slices.Contains(fleets, side) && b.setup.Sides[side].Team != b.setup.Sides[fleets[0]].Team
	}
	const ratingPerSkill = 10
	by := f.EnemyRating.V
	for i := range b.setup.Ships {
		if ship := &b.setup.Ships[i]; opposes(ship.Side) {
			drill(ship, rules.Ratings{Command: by, Pilot: by, BS: by})
		}
	}
	for i := range b.setup.Pilots {
		if p := &b.setup.Pilots[i]; opposes(p.Side) {
			p.Pilot, p.Gunnery = p.Pilot+by/ratingPerSkill, p.Gunnery+by/ratingPerSkill
		}
	}
}

func (b *builder) carryShips(units []document.Value[carriedUnit]) (sides []rules.SideID) {
	ids := map[string]rules.ShipID{}
	for _, v := range units {
		if id, ok := b.shipNamed(v.V.Name); ok {
			ids[v.V.Name.V], sides = id, append(sides, b.setup.Ships[id].Side)
			delete(b.shipIDs, b.Fold(v.V.Name.V))
		}
	}
	b.shipNames = slices.DeleteFunc(b.shipNames, func(name string) bool { _, carried := ids[name]; return carried })
	b.gatherCompanies()
	for _, v := range units {
		id, found := ids[v.V.Name.V]
		if !found {
			continue
		}
		for _, perk := range v.V.Perks.V {
			if f := b.catalogue.perk(perk.V); f != nil {
				b.catalogue.fit(&b.setup.Ships[id], f)
			}
		}
		for i, name := range slices.Concat(v.V.KnownAs.V, v.V.Officers.V) {
			if _, taken := b.shipIDs[b.Fold(name.V)]; !taken && b.companies[b.Fold(name.V)] == nil {
				b.shipIDs[b.Fold(name.V)], b.officerNames[b.Fold(name.V)] = id, i >= len(v.V.KnownAs.V)
				b.shipNames = append(b.shipNames, name.V)
			}
		}
	}
	return sides
}

func (b *builder) carryPilots(units []document.Value[carriedUnit]) (sides []rules.SideID) {
	var signs []callSign
	for _, v := range units {
		craft, ok := b.pilotsNamed(v.V.Name)
		if !ok || len(craft) == 0 {
			continue
		}
		sides = append(sides, b.setup.Pilots[craft[0]].Side)
		b.callSigns = slices.DeleteFunc(b.callSigns, func(s callSign) bool { return s.name == v.V.Name.V })
		for _, name := range slices.Concat(v.V.KnownAs.V, v.V.Officers.V) {
			signs = append(signs, callSign{name.V, craft})
		}
	}
	b.callSigns = append(b.callSigns, signs...)
	return sides
}

// isAbsent reports whether a name is only that of something of the campaign's that is not in the battle.
func (b *builder) isAbsent(name text) bool {
	folded := b.Fold(name.V)
	_, absent := b.absent[folded]
	_, here := b.shipIDs[folded]
	return absent && !here && b.companies[folded] == nil && b.findPilots(name.V) == nil && !slices.Contains(b.sideIDs(), folded)
}

// countCarried adds a campaign's own to a condition on ships: each officer beside any other in the same ship,
// and those who are absent as they stand. It returns how many are absent, and how many of those are as it asks.
func (b *builder) countCarried(f *conditionFile, p *rules.Premise) (absent, so int) {
	ships := names{}
	var officers []rules.ShipID
	for _, name := range f.Ships.V {
		switch folded := b.Fold(name.V); {
		case b.isAbsent(name):
			if absent++; f.In.At == 0 && b.absent[folded].is(f.Are.V) {
				so++
			}
		case b.officerNames[folded]:
			officers = append(officers, b.shipIDs[folded])
		default:
			ships.V = append(ships.V, name)
		}
	}
	if officers != nil {
		p.Ships = append(b.shipList(ships), officers...)
	}
	return absent, so
}

// silenced reports whether a character has fallen, so that what they would have said is only told.
func (b *builder) silenced(id string) bool {
	return slices.ContainsFunc(b.file.Carried.V.Silent.V, func(silent text) bool { return silent.V == id })
}
