package maps

import (
	"slices"
	"sync"

	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
	"voidwake/rules"
)

// Faction is a faction as a fleet is raised from it. None of its lists is empty.
type Faction struct {
	ID, Name   string
	Summary    string // how it fights, or ""
	Leadership int
	Livery     rules.Livery
	Pack       string // the id of the pack that it comes from, or ""
	Designs    string // what a [Fleet] of it has to hold

	// Warships is one of each hull that a [Fleet] may have, with the faction's traits and its usual
	// squadrons, in the order in which they are listed.
	Warships []rules.ShipSpec
	HullIDs  []string // by warship

	FleetNames, ShipNames, CallSigns []string
	Warheads                         []rules.Warhead
	Fighters, Bombers                []string // the craft types that its pilots fly in a duel
}

// Fleet returns a fleet of the faction, with no ships or pilots yet.
func (f *Faction) Fleet() Fleet { return Fleet{Name: f.Name, Faction: f.ID, Designs: f.Designs} }

// Factions returns the standard factions. They are shared, and must not be changed.
func Factions() []Faction { return factions() }

// FactionByID returns a standard faction, or nil.
func FactionByID(id string) *Faction { return factionAmong(factions(), id) }

// OwnFaction returns the fleet's faction, be it standard or among its Designs, or else nil.
func (f *Fleet) OwnFaction() *Faction {
	if standard := FactionByID(f.Faction); standard != nil {
		return standard
	}
	b, x := checkedDesigns(f.Designs)
	id := b.Fold(x.reword("faction", f.Faction))
	if b.Failed() || b.file.Factions.Find(id) == nil {
		return nil
	}
	return new(b.describe(id, f.Designs))
}

func factionAmong(all []Faction, id string) *Faction {
	if i := slices.IndexFunc(all, func(f Faction) bool { return f.ID == document.Fold(id) }); i >= 0 {
		return &all[i]
	}
	return nil
}

var factions = sync.OnceValue(func() (all []Faction) {
	b, _ := checkedDesigns("")
	for _, id := range b.catalogue.Factions.IDs() {
		all = append(all, b.describe(id, ""))
	}
	return all
})

// describe returns a sound faction. What it does not say is as the standard faction of its shape has it.
func (b *builder) describe(id, designs string) Faction {
	f := b.faction(text{V: id})
	out := Faction{ID: id, Name: f.Name.V, Summary: f.Summary.V, Leadership: f.Leadership.V, Livery: f.livery(), Pack: packid.Pack(id), Designs: designs}
	for _, hull := range b.roster(f) {
		if ship, ok := b.prototype(hull, id, f); ok && musterable(&ship.Hull) {
			out.Warships, out.HullIDs = append(out.Warships, ship), append(out.HullIDs, hull)
		}
	}
	like := b.catalogue.Factions.Find(out.Livery.Shape)
	out.FleetNames, out.ShipNames = firstListed(f.FleetNames, like.FleetNames), firstListed(f.ShipNames, like.ShipNames)
	if out.CallSigns, out.Warheads = firstListed(f.CallSigns, like.CallSigns), f.Warheads.V; len(out.Warheads) == 0 {
		out.Warheads = []rules.Warhead{rules.WarheadPlasma}
	}
	flown := func(listed, usual names, role rules.CraftRole) []string {
		ofRole := slices.DeleteFunc(slices.Clone(f.Squadrons.V), func(id text) bool { return b.setup.Craft[slices.Index(b.craftIDs, b.Fold(id.V))].Role != role })
		ids := firstListed(listed, names{V: ofRole}, usual)
		for i := range ids {
			ids[i] = b.Fold(ids[i])
		}
		return slices.Compact(ids)
	}
	out.Fighters, out.Bombers = flown(f.Fighters, like.Fighters, rules.Fighter), flown(f.Bombers, like.Bombers, rules.Bomber)
	return out
}

// firstListed returns the texts of the first list that has any.
func firstListed(lists ...names) (texts []string) {
	for _, list := range lists {
		for _, item := range list.V {
			texts = append(texts, item.V)
		}
		if texts != nil {
			break
		}
	}
	return texts
}

// prototype returns a ship of a hull as a faction builds it, if it can.
func (b *builder) prototype(hull, id string, faction *factionFile) (rules.ShipSpec, bool) {
	trial := newBuilder(document.NewReport(""), b.file, b.catalogue)
	trial.craftIDs, trial.weapons, trial.setup.Sides = b.craftIDs, b.weapons, []rules.SideSpec{{Faction: id}}
	trial.ship(0, faction, &shipFile{Hull: text{V: hull, Set: true}})
	return trial.setup.Ships[0], !trial.Failed()
}
