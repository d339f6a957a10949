package maps

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
	"voidwake/rules"
)

// factionFile is a faction, and what it does to each standard hull of class 2 and up.
type factionFile struct {
	BasedOn    text   `key:"based-on" names:"faction" doc:"The faction whose drawn shapes it takes, and any key left out but name and summary. Without one it has no traits, and is otherwise as the first standard faction."`
	Name       text   `key:"name" doc:"What players call it. By default, its id."`
	Summary    text   `key:"summary" doc:"How it fights, in a line, for a player who is choosing."`
	Leadership number `key:"leadership" range:"2..10" doc:"Its ships' Leadership (LEAD-1)."`
	Squadrons  names  `key:"squadrons" names:"craft" doc:"Up to three craft types. A ship has a squadron of each for each point of bay Strength."`
	Hulls      names  `key:"hulls" names:"hull" doc:"What its fleets may have. By default, the standard warships."`

	CostPercent   number                        `key:"cost-percent" range:"50..200" doc:"Its hulls' cost, as a percentage of the standard."`
	DamagePercent number                        `key:"damage-percent" range:"50..200" doc:"Their damage points, likewise."`
	ShieldPercent number                        `key:"shield-percent" range:"0..200" doc:"Their shields, likewise."`
	Speed         number                        `key:"speed" range:"0..2" doc:"Added to their speed."`
	ForeArmour    number                        `key:"fore-armour" range:"0..9" doc:"Added to their fore armour."`
	Tubes         number                        `key:"tubes" range:"0..9" doc:"Added to the salvo of each that has tubes."`
	Parties       number                        `key:"parties" range:"0..9" doc:"Added to their boarding parties."`
	RamPerClass   number                        `key:"ram-bonus-per-class" range:"0..9" doc:"Added to the damage of their rams, for each point of class."`
	RegrowthPer   number                        `key:"damage-points-per-regrowth" range:"0..999" doc:"They heal one point a round for each so many damage points. With 0 they do not heal."`
	DorsalWeapon  text                          `key:"dorsal-weapon" names:"weapon" doc:"What they have in place of each dorsal cannon."`
	Ability       document.Value[rules.Ability] `key:"ability" doc:"What its ships can do that others cannot (HULL-5)."`

	Shape      text  `key:"shape" names:"shape" doc:"The outlines that its ships, craft and people are drawn with."`
	Colour     text  `key:"colour" doc:"Of its drawn hulls, as #rrggbb."`
	ShipNames  names `key:"ship-names" doc:"For the ships of a fleet that the game builds."`
	FleetNames names `key:"fleet-names" doc:"What such a fleet is called, after the faction's name."`
	CallSigns  names `key:"call-signs" doc:"For its pilots."`

	Warheads document.Value[[]rules.Warhead] `key:"warheads" doc:"What the tubes of such a fleet fire: one of these for each ship."`
	Fighters names                           `key:"duel-fighters" names:"craft" doc:"What its pilots fly in a duel, and its mooks the first. By default, the fighters among its squadrons."`
	Bombers  names                           `key:"duel-bombers" names:"craft" doc:"What they attack a duel's ship in. By default, the bombers among its squadrons."`
}

func (f *factionFile) origin() (basedOn, name text, standsAlone bool) { return f.BasedOn, f.Name, true }

func (f *factionFile) livery() rules.Livery {
	livery := rules.Livery{Name: f.Name.V, Shape: document.Fold(f.Shape.V)}
	if colourPattern.MatchString(f.Colour.V) {
		livery.Colour = "#" + strings.ToLower(strings.TrimPrefix(f.Colour.V, "#"))
	}
	return livery
}

var colourPattern = regexp.MustCompile(`^#?[[:xdigit:]]{6}$`)

// neutralFaction changes nothing. It stands in where a hull is checked for no side in particular.
var neutralFaction factionFile

// faction resolves a faction into one definition, or returns nil if it is unknown or broken.
func (b *builder) faction(id text) *factionFile {
	l := lineageOf(b, "faction", id, b.file.Factions, b.catalogue.Factions)
	if l.chain == nil {
		return nil
	}
	f := &factionFile{Shape: text{V: l.root}}
	if b.catalogue.Factions.Find(l.root) == nil {
		first := b.catalogue.Factions[0]
		f.Shape.V, f.Leadership, f.Squadrons = first.ID, first.V.Leadership, first.V.Squadrons
	}
	for _, layer := range l.chain {
		if layer.BasedOn.Set {
			f.Summary = text{}
		}
		if layer.Squadrons.Set {
			f.Fighters, f.Bombers = names{}, names{}
		}
		document.Overlay(f, layer)
	}
	f.Name.V = l.name
	return f
}

func (b *builder) checkFactions() {
	const mostSquadronTypes, mostNames = 3, 1000
	for _, entry := range b.file.Factions {
		f := &entry.V
		b.faction(text{V: entry.ID, At: entry.At})
		if f.Colour.Set && !colourPattern.MatchString(f.Colour.V) {
			b.Errorf(f.Colour.At, `colour %q should be six hexadecimal digits, as "#d9632b" is`, f.Colour.V)
		}
		if shapes := b.catalogue.Factions.IDs(); f.Shape.Set && !slices.Contains(shapes, b.Fold(f.Shape.V)) {
			b.Errorf(f.Shape.At, "%s", document.Unknown("shape", f.Shape.V, shapes))
		}
		if f.DorsalWeapon.Set {
			b.weapon(f.DorsalWeapon)
		}
		if n := len(f.Squadrons.V); n > mostSquadronTypes {
			b.Errorf(f.Squadrons.At, "this is %d squadrons for each point of bay Strength, which has berths for %d (BAY-1)", n, mostSquadronTypes)
		}
		if slices.ContainsFunc([]names{f.Hulls, f.ShipNames, f.FleetNames, f.CallSigns, f.Fighters, f.Bombers}, func(list names) bool { return len(list.V) > mostNames }) {
			b.Errorf(entry.At, "a list of faction %q is over the limit of %d names", entry.ID, mostNames)
			continue
		}
		for _, craft := range slices.Concat(f.Squadrons.V, f.Fighters.V, f.Bombers.V) {
			b.knownCraft(document.Entry[int]{ID: b.Fold(craft.V), At: craft.At})
		}
		b.checkRoster(f.Hulls)
	}
}

func (b *builder) checkRoster(hulls names) {
	fights := false
	for _, id := range hulls.V {
		if !fights || b.file.Hulls.Find(id.V) == nil { // the file's own are checked anyway
			d, ok := b.design(id, &neutralFaction)
			fights = fights || !ok || musterable(&d.Hull)
			b.squadrons(&shipFile{Name: id, Hull: id}, &d, &neutralFaction)
		}
	}
	if hulls.Set && !fights {
		b.Errorf(hulls.At, `"hulls" needs a warship that moves; leave the key out for the standard ones`)
	}
}

func (f *factionFile) lists(hull string) bool {
	return slices.ContainsFunc(f.Hulls.V, func(id text) bool { return document.Fold(id.V) == hull })
}

// mayField reports whether a faction may have a hull. Any may have one that the file itself adds.
func (b *builder) mayField(f *factionFile, hull string) bool {
	return !f.Hulls.Set || f.lists(hull) || !packid.InPack(hull) && b.catalogue.Hulls.Find(hull) == nil
}

// roster returns the hulls that a faction is offered.
func (b *builder) roster(f *factionFile) (ids []string) {
	for _, id := range f.Hulls.V {
		if !slices.Contains(ids, b.Fold(id.V)) {
			ids = append(ids, b.Fold(id.V))
		}
	}
	if !f.Hulls.Set {
		return b.catalogue.Hulls.IDs()
	}
	return ids
}

// unclaimed returns the hulls of packs that no faction lists, which are offered to any that has no list.
func (b *builder) unclaimed(f *factionFile) []string {
	claimed := map[string]bool{}
	for _, other := range b.file.Factions {
		for _, id := range other.V.Hulls.V {
			claimed[b.Fold(id.V)] = true
		}
	}
	return slices.DeleteFunc(b.file.ids("hull"), func(id string) bool { return f.Hulls.Set || !packid.InPack(id) || claimed[id] })
}

// refit gives a standard hull a faction's traits.
func (b *builder) refit(h *rules.Hull, f *factionFile) {
	if h.Class == 1 {
		return
	}
	scale := func(n *int, percent number) {
		if percent.Set {
			*n = (*n*percent.V + 50) / 100
		}
	}
	scale(&h.Cost, f.CostPercent)
	scale(&h.DamagePoints, f.DamagePercent)
	scale(&h.Shields, f.ShieldPercent)
	h.Parties = min(h.Parties+f.Parties.V, rules.MaxParties)
	h.Ability = f.Ability.V
	if f.RegrowthPer.V > 0 {
		h.Regrowth = max(h.DamagePoints/f.RegrowthPer.V, 1)
	}
	if h.Tubes > 0 {
		h.Tubes += f.Tubes.V
	}
	if !h.Station() {
		h.Speed = min(h.Speed+f.Speed.V, rules.MaxShipSpeed)
		h.Armour.Fore += f.ForeArmour.V
		h.RamBonus = h.Class * f.RamPerClass.V
	}
	for i, battery := range h.Batteries {
		if f.DorsalWeapon.Set && isDorsalCannon(battery) {
			h.Batteries[i].Weapon = b.weapon(f.DorsalWeapon)
		}
	}
}

// sideFaction is [builder.faction], with one that changes nothing in place of one that is wrong.
func (b *builder) sideFaction(id text) *factionFile { return cmp.Or(b.faction(id), &neutralFaction) }
