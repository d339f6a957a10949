package maps

import (
	"io"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// fleetVersion is the newest version of the fleet format.
const fleetVersion = 1

type fleetFile struct {
	Format  number                          `key:"format" required:"" range:"1..1"`
	Name    text                            `key:"name" required:""`
	Faction text                            `key:"faction" default:"concord"`
	Ships   []document.Value[fleetShipFile] `key:"ship"`
}

type fleetShipFile struct {
	Name      text                          `key:"name" required:""`
	Hull      text                          `key:"hull" required:""`
	Crew      document.Value[rules.Quality] `key:"crew" default:"average"`
	Flagship  flag                          `key:"flagship" default:"false"`
	Warhead   document.Value[rules.Warhead] `key:"warhead" default:"plasma"`
	Squadrons squadronList                  `key:"squadrons" range:"0..1000"`
}

// ReadFleet checks a fleet file. Its mistakes are returned as [Problems] in the file called name.
func ReadFleet(name string, file io.Reader) (*Fleet, error) {
	source, err := ReadSource(name, file)
	if err != nil {
		return nil, err
	}
	fleet, _, err := buildFleet(name, source)
	return fleet, err
}

// shipwright returns a builder that knows the standard hulls and craft, and has one side.
func shipwright(source string) *builder {
	b := &builder{
		Report: document.NewReport(source), file: new(scenarioFile), catalogue: standardCatalogue(),
		setup: &rules.Setup{Terms: rules.Terms{Sides: make([]rules.SideSpec, 1)}}, shipIDs: map[string]rules.ShipID{},
	}
	b.craftTypes()
	return b
}

func buildFleet(name, source string) (*Fleet, *rules.Setup, error) {
	b, file, fleet := shipwright(source), new(fleetFile), new(Fleet)
	switch {
	case !document.Decode(b.Report, fleetVersion, file):
	case len(file.Ships) > MostFleetShips:
		b.Errorf(file.Ships[MostFleetShips].At, "the fleet is over the limit of %d ships", MostFleetShips)
	default:
		fleet = b.fleet(file)
	}
	if b.Failed() {
		return nil, nil, problemsIn(name, b.Report)
	}
	return fleet, b.setup, nil
}

func (b *builder) fleet(f *fleetFile) *Fleet {
	fleet := &Fleet{Name: f.Name.V, Faction: document.Fold(f.Faction.V)}
	b.setup.Sides[0].Faction = fleet.Faction
	faction := b.catalogue.Factions.Find(fleet.Faction)
	if faction == nil {
		b.Errorf(f.Faction.At, "%s", document.Unknown("faction", f.Faction.V, b.catalogue.Factions.IDs()))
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
	return fleet
}

func (b *builder) fleetShip(f *fleetShipFile, faction *factionFile) FleetShip {
	b.ship(0, faction, &shipFile{Name: f.Name, Hull: f.Hull, Crew: f.Crew, Flagship: f.Flagship, Warhead: f.Warhead, Squadrons: f.Squadrons})
	spec := &b.setup.Ships[len(b.setup.Ships)-1]
	if spec.Hull.Form != "" && !musterable(&spec.Hull) {
		b.Errorf(f.Hull.At, "a fleet has only warships that move, so it cannot have a %s", spec.Hull.Form)
	}
	const leastClassWithFighters = 5
	escorts := func(q rules.SquadronSpec) bool { return q.Craft < 0 || b.setup.Craft[q.Craft].Role.Escorts() }
	if f.Squadrons.Set && spec.Hull.Class >= leastClassWithFighters && !slices.ContainsFunc(spec.Squadrons, escorts) {
		b.Errorf(f.Squadrons.At, "%s needs at least one fighter squadron (BAY-6)", spec.Name)
	}
	ship := FleetShip{Name: spec.Name, Hull: spec.Hull.Form, Crew: spec.Quality, Flagship: spec.Flagship, Warhead: spec.Warhead}
	for _, entry := range f.Squadrons.V {
		ship.Carry(entry.ID, entry.V)
	}
	return ship
}

func musterable(h *rules.Hull) bool { return !h.Civilian && !h.Station() }
