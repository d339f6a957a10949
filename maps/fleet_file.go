package maps

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
	"voidwake/rules"
)

// fleetVersion is the newest version of the fleet format.
const fleetVersion = 1

type fleetFile struct {
	Format  number                           `key:"format" required:"" range:"1..1" doc:"The version of the format."`
	Name    text                             `key:"name" required:"" doc:"The fleet's name, and that of the side that it fights as."`
	Packs   names                            `key:"packs" doc:"The ids of the packs whose weapons, factions, hulls, craft and pictures it uses."`
	Faction text                             `key:"faction" default:"concord" names:"faction" doc:"Sets its Leadership, its ships' traits and its usual craft."`
	Serves  text                             `key:"serves" names:"faction" doc:"Its faction, in a file that has [faction.ID] tables, beside which TOML allows no faction key. By default, the first of those."`
	Ships   []document.Value[fleetShipFile]  `key:"ship" doc:"Up to 20 ships."`
	Pilots  []document.Value[fleetPilotFile] `key:"pilot" doc:"Its pilots for a duel, with up to 10 craft in all."`
	designs
}

type fleetShipFile struct {
	Name      text                          `key:"name" required:"" doc:"Unique in the file."`
	Hull      text                          `key:"hull" required:"" names:"hull" doc:"A standard warship, or a hull of your own that moves."`
	Crew      document.Value[rules.Quality] `key:"crew" default:"average" doc:"The crew's quality."`
	Flagship  flag                          `key:"flagship" default:"false" doc:"+2 Leadership, for one ship of the fleet."`
	Warhead   document.Value[rules.Warhead] `key:"warhead" default:"plasma" doc:"What its tubes fire."`
	Squadrons squadronList                  `key:"squadrons" range:"0..1000" names:"craft" doc:"Craft id = number of squadrons. By default, the hull's own."`
	Officers  []document.Value[officerFile] `key:"officer" doc:"Up to eight named people, who serve at stations or lead wings."`

	Group  text `key:"group" doc:"A word shared by ships that may take one order and one move."`
	Leader flag `key:"leader" default:"false" doc:"It leads a group of two or more, and has more Leadership (LEAD-3). A group has at most one."`

	Hands        number `key:"hands" range:"1..40" doc:"People aboard, the captain included. By default, the hull's full crew."`
	CrewCommand  number `key:"crew-command" range:"1..100" doc:"The crew's Command. By default, the rating of its quality."`
	CrewPilot    number `key:"crew-pilot" range:"1..100" doc:"The crew's Pilot, likewise."`
	CrewBS       number `key:"crew-bs" range:"1..100" doc:"The crew's Ballistic Skill, likewise."`
	Mechanical   flag   `key:"mechanical" default:"false" doc:"Its hands are machines (CREW-8)."`
	Pursers      number `key:"pursers" default:"0" range:"0..39" doc:"On a civilian: hands who cannot fight (CREW-9)."`
	CargoMasters number `key:"cargo-masters" default:"0" range:"0..39" doc:"On a civilian: hands who cannot fight, as pursers are."`
}

// LoadFleet reads the fleet file at a path, which may be in a pack as for [Load].
func LoadFleet(path string) (*Fleet, error) {
	source, err := sourceAt("fleet", path, nil)
	if err != nil {
		return nil, err
	}
	return ReadFleet(path, strings.NewReader(source))
}

// ReadFleet checks a fleet file, as [Read] does a scenario.
func ReadFleet(name string, file io.Reader) (*Fleet, error) {
	return readFleet(name, file, originOf(name))
}

// ReadFleetAlone is [ReadAlone] for a fleet.
func ReadFleetAlone(name string, file io.Reader) (*Fleet, error) {
	return readFleet(name, file, alone())
}

func readFleet(name string, file io.Reader, from origin) (*Fleet, error) {
	source, err := ReadSource(name, file)
	if err != nil {
		return nil, err
	}
	fleet, b := buildFleet(source, from)
	if b.Failed() {
		return nil, problemsIn(name, b.Report)
	}
	fleet.Warnings = problemsIn(name, b.Report)
	return fleet, nil
}

var (
	factionHeader = regexp.MustCompile(`(?im)^[ \t]*(\[[ \t]*faction[ \t]*[.\]]|faction[ \t]*\.)`)
	factionKey    = regexp.MustCompile(`(?im)^[ \t]*(faction)[ \t]*=[ \t]*["']`)
)

// withServes makes TOML of a fleet that has both a faction key and faction tables, and moves nothing in it.
func withServes(source string) string {
	table, key := factionHeader.FindStringIndex(source), factionKey.FindStringSubmatchIndex(source)
	if table == nil || key == nil || table[0] < key[0] {
		return source
	}
	return source[:key[2]] + "serves " + source[key[3]:]
}

// buildFleet returns a fleet, and the builder that has its figures or its mistakes.
func buildFleet(source string, from origin) (*Fleet, *builder) {
	source = withServes(source)
	b, file := oneSidedBuilder(source), new(fleetFile)
	if !document.Decode(b.Report, fleetVersion, file) || !file.withinLimits(b.Report, theFleet) || !within(b.Report, theFleet, file.Ships, MostFleetShips, "ships") {
		return nil, b
	}
	if file.Serves.Set {
		file.Faction = file.Serves
	} else if len(file.Factions) > 0 {
		file.Faction = text{V: file.Factions[0].ID, At: file.Factions[0].At}
	}
	c, x, ok := usePacks(b.Report, from, file, file.Packs, &file.designs)
	if !ok || !file.withinLimits(b.Report, "with its packs the fleet") {
		return nil, b
	}
	b.file.designs = file.designs
	b.ownIDs()
	b.checkDesigns()
	fleet := b.fleet(file)
	if len(file.headings()) > 0 {
		fleet.Designs = portable(document.NewDraft(source), x, c)
	}
	return fleet, b
}

func (b *builder) fleet(f *fleetFile) *Fleet {
	fleet := &Fleet{Name: f.Name.V, Faction: document.Fold(f.Faction.V)}
	b.setup.Sides[0].Faction = fleet.Faction
	faction := b.faction(f.Faction)
	if faction == nil {
		return fleet
	}
	old := document.Reading{AccentsAsWritten: true} // a name that only it tells from another gains a numeral
	for i := range f.Ships {
		s := &f.Ships[i].V
		if !slices.ContainsFunc(b.shipNames, func(other string) bool { return old.Fold(other) == old.Fold(s.Name.V) }) {
			s.Name.V = UnusedName(s.Name.V, b.shipNames)
		}
		if s.Flagship.V && slices.ContainsFunc(fleet.Ships, func(other FleetShip) bool { return other.Flagship }) {
			b.Errorf(s.Flagship.At, "a fleet has only one flagship")
		}
		fleet.Ships = append(fleet.Ships, b.fleetShip(s, faction))
	}
	fleet.Pilots = b.fleetPilots(f.Pilots)
	b.checkGroups()
	b.checkLeadersLead()
	return fleet
}

func (b *builder) fleetShip(f *fleetShipFile, faction *factionFile) FleetShip {
	b.ship(0, faction, &shipFile{
		Name: f.Name, Hull: f.Hull, Crew: f.Crew, Flagship: f.Flagship, Warhead: f.Warhead, Squadrons: f.Squadrons,
		Officers: f.Officers, Hands: f.Hands, CrewCommand: f.CrewCommand, CrewPilot: f.CrewPilot, CrewBS: f.CrewBS,
		Mechanical: f.Mechanical, Pursers: f.Pursers, CargoMasters: f.CargoMasters, Group: f.Group, Leader: f.Leader,
	})
	spec := &b.setup.Ships[len(b.setup.Ships)-1]
	hull := b.Fold(f.Hull.V)
	if own := b.file.Hulls.Find(hull) != nil; spec.Hull.Form != "" && (spec.Hull.Station() || spec.Hull.Civilian && !own) {
		b.Errorf(f.Hull.At, "a fleet has only warships that move, so it cannot have the hull %q", packid.Bare(hull))
	} else if spec.Hull.Form != "" && !b.mayField(faction, hull) {
		b.Errorf(f.Hull.At, "%s cannot field the hull %q; choose from %s", faction.Name.V, packid.Bare(hull), strings.Join(packid.Shortest(b.roster(faction)), ", "))
	}
	const leastClassWithFighters = 5
	escorts := func(q rules.SquadronSpec) bool { return q.Craft < 0 || b.setup.Craft[q.Craft].Role.Escorts() }
	if f.Squadrons.Set && len(spec.Hull.Bays) > 0 && spec.Hull.Class >= leastClassWithFighters && !slices.ContainsFunc(spec.Squadrons, escorts) {
		b.Errorf(f.Squadrons.At, "%s needs at least one fighter squadron (BAY-6)", spec.Name)
	} else if f.Squadrons.Set && len(spec.Hull.Bays) > 0 && !slices.ContainsFunc(f.Squadrons.V, func(e document.Entry[int]) bool { return e.V > 0 }) {
		b.Refusef(f.Squadrons.At, "%s lists no squadrons; to fly none, put squadrons = {} in its hull", spec.Name)
	}
	ship := FleetShip{
		Name: spec.Name, Hull: hull, Crew: spec.Quality, Flagship: spec.Flagship, Warhead: spec.Warhead,
		Hands: f.Hands.V, CrewCommand: f.CrewCommand.V, CrewPilot: f.CrewPilot.V, CrewBS: f.CrewBS.V,
		Mechanical: spec.Mechanical, Pursers: spec.Pursers, CargoMasters: spec.CargoMasters, Group: spec.Group, Leader: spec.Leader,
	}
	for _, o := range spec.Officers {
		ship.Officers = append(ship.Officers, FleetOfficer(o))
	}
	for _, entry := range f.Squadrons.V {
		ship.Carry(entry.ID, entry.V)
	}
	return ship
}

func musterable(h *rules.Hull) bool { return !h.Civilian && !h.Station() }
