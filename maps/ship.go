package maps

import (
	"slices"
	"strings"

	"voidwake/maps/internal/packid"
	"voidwake/rules"
	"voidwake/rules/hex"
)

func (b *builder) ship(side rules.SideID, faction *factionFile, f *shipFile) {
	spec := rules.ShipSpec{
		Name: f.Name.V, Side: side, At: f.At.V.hex(), Facing: b.facing(f.Facing),
		Quality: f.Crew.V, Damage: f.Damage.V, Warhead: f.Warhead.V,
		Flagship: f.Flagship.V, Leader: f.Leader.V, Wardens: f.Wardens.V, Hidden: f.Hidden.V, Group: b.groupNamed(f.Group),
		Faction: b.setup.Sides[side].Faction, SalvosSpent: f.SalvosSpent.V, TorpedoesSpent: f.TorpedoesSpent.V,
		Ratings: rules.Ratings{Command: f.CrewCommand.V, Pilot: f.CrewPilot.V, BS: f.CrewBS.V}, Officers: b.officers(f),
		Mechanical: f.Mechanical.V, Pursers: f.Pursers.V, CargoMasters: f.CargoMasters.V,
	}
	if f.Faction.Set {
		spec.Faction, faction = b.Fold(f.Faction.V), b.sideFaction(f.Faction)
	}
	if f.Arrives.V > 1 {
		spec.Arrives = f.Arrives.V
		b.inTime(f.Arrives)
	}
	if _, taken := b.shipIDs[b.Fold(f.Name.V)]; taken && f.Name.Set {
		b.Refusef(f.Name.At, "there is already a ship called %q", f.Name.V)
	}
	if f.Hull.Set {
		b.outfit(&spec, f, faction)
	}
	b.shipIDs[b.Fold(f.Name.V)] = rules.ShipID(len(b.setup.Ships))
	b.shipNames = append(b.shipNames, spec.Name)
	b.setup.Ships, b.shipFiles = append(b.setup.Ships, spec), append(b.shipFiles, f)
}

// outfit fills in what depends on a ship's hull.
func (b *builder) outfit(spec *rules.ShipSpec, f *shipFile, faction *factionFile) {
	d, ok := b.design(f.Hull, faction)
	if !ok {
		return
	}
	spec.Hull, spec.Squadrons = d.Hull, b.squadrons(f, &d, faction)
	spec.Cost = d.Cost + len(spec.Squadrons)*b.catalogue.SquadronCost.V
	if before := b.squadronCount(); before <= mostSquadrons {
		b.atMost(before+len(spec.Squadrons), mostSquadrons, "squadrons", f.Hull.At)
	}
	b.crew(spec, f)
	if f.Hull.At > 0 && musterable(&d.Hull) && !b.mayField(faction, b.Fold(f.Hull.V)) {
		b.Warnf(f.Hull.At, "%s is not among the hulls of faction %q", packid.Bare(f.Hull.V), packid.Bare(spec.Faction))
	}
	if f.Warhead.Set && d.Tubes == 0 {
		b.Warnf(f.Warhead.At, "%s has no torpedo tubes, so its warhead does nothing", spec.Name)
	}
	if spec.Damage >= d.DamagePoints {
		b.Errorf(f.Damage.At, "%s has only %d damage points, so %d damage would destroy it", spec.Name, d.DamagePoints, spec.Damage)
	}
	b.deplete(spec, f)
}

// deplete checks the stocks that a ship has spent, and weakens the last of its squadrons of each type.
func (b *builder) deplete(spec *rules.ShipSpec, f *shipFile) {
	if spec.SalvosSpent > spec.Hull.Salvos() {
		b.Errorf(f.SalvosSpent.At, "%s has no torpedo tubes, so it has no salvos to spend", spec.Name)
	}
	if stock := spec.Hull.BomberTorpedoes(); spec.TorpedoesSpent > stock {
		b.Errorf(f.TorpedoesSpent.At, "%s stows only %d torpedoes for bombers", spec.Name, stock)
	}
	for _, entry := range f.HalfStrength.V {
		b.knownCraft(entry)
		craft, left := rules.CraftID(slices.Index(b.craftIDs, entry.ID)), entry.V
		for i := len(spec.Squadrons) - 1; i >= 0 && left > 0; i-- {
			if q := &spec.Squadrons[i]; q.Craft == craft {
				q.Weak = true
				left--
			}
		}
		if left > 0 && craft != rules.NoCraft {
			b.Errorf(entry.At, "%s has %s, so %d cannot be at half strength", spec.Name, several(entry.V-left, entry.ID+" squadron"), entry.V)
		}
	}
}

func (b *builder) squadronCount() int {
	n := 0
	for i := range b.setup.Ships {
		n += len(b.setup.Ships[i].Squadrons)
	}
	return n
}

var facingsSpelledOut = []string{"east", "northeast", "northwest", "west", "southwest", "southeast"}

func (b *builder) facing(v text) hex.Facing {
	var f hex.Facing
	word := strings.ReplaceAll(b.Fold(v.V), "-", "")
	if i := slices.Index(facingsSpelledOut, word); i >= 0 {
		return hex.Facing(i)
	}
	if v.Set && f.UnmarshalText([]byte(word)) != nil {
		b.Errorf(v.At, "there is no facing %q; hexes are pointy-topped, so choose from e, ne, nw, w, sw, se", v.V)
	}
	return f
}

// shipNamed returns the ship that a value names, or false if there is none.
func (b *builder) shipNamed(name text) (rules.ShipID, bool) {
	id, ok := b.shipIDs[b.Fold(name.V)]
	if !ok {
		b.noSuchShip(name, b.shipNames)
	}
	return id, ok
}

// inTime warns of a round that the battle never reaches.
func (b *builder) inTime(round number) {
	if round.V > b.setup.Rounds {
		b.Warnf(round.At, "the battle ends after round %d, so round %d never comes", b.setup.Rounds, round.V)
	}
}
