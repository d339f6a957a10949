package maps

import (
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// MostFleetShips is the most ships in a [Fleet].
const MostFleetShips = 20

// Fleet is ships of one faction, on no board yet, and its pilots for a duel. It may lack either.
type Fleet struct {
	Name    string       `toml:"name"`
	Faction string       `toml:"faction"`
	Ships   []FleetShip  `toml:"ship,omitempty"`
	Pilots  []FleetPilot `toml:"pilot,omitempty"`
	// Designs is the text of its own weapons, factions, hulls and craft, and of a copy of its packs'.
	Designs string `toml:"-"`
	// Warnings are those of the file that it was read from.
	Warnings Problems `toml:"-"`
}

// FleetShip is a ship of a standard hull, or of one of its fleet's own. It is written with the keys that a scenario's ships have.
type FleetShip struct {
	Name      string         `toml:"name"`
	Hull      string         `toml:"hull"`
	Crew      rules.Quality  `toml:"crew,omitempty"`
	Flagship  bool           `toml:"flagship,omitempty"`
	Warhead   rules.Warhead  `toml:"warhead,omitempty"`
	Squadrons map[string]int `toml:"squadrons,inline,omitempty"` // by craft id; if empty, the hull's own

	Group  string `toml:"group,omitempty"`
	Leader bool   `toml:"leader,omitempty"` // of its group

	Hands        int  `toml:"hands,omitempty"` // these four are the usual if 0
	CrewCommand  int  `toml:"crew-command,omitempty"`
	CrewPilot    int  `toml:"crew-pilot,omitempty"`
	CrewBS       int  `toml:"crew-bs,omitempty"`
	Mechanical   bool `toml:"mechanical,omitempty"`
	Pursers      int  `toml:"pursers,omitempty"`
	CargoMasters int  `toml:"cargo-masters,omitempty"`

	Officers []FleetOfficer `toml:"officer,omitempty"`
}

// FleetOfficer is a [rules.Officer] as a file writes one.
type FleetOfficer struct {
	Name    string     `toml:"name"`
	Command int        `toml:"command,omitempty"`
	Pilot   int        `toml:"pilot,omitempty"`
	BS      int        `toml:"bs,omitempty"`
	Station rules.Duty `toml:"station,omitempty"`
	Also    rules.Duty `toml:"also,omitempty"`

	Ace       bool `toml:"ace,omitempty"`
	Daredevil bool `toml:"daredevil,omitempty"`
	Robot     int  `toml:"robot,omitempty"`

	Portrait string `toml:"portrait,omitempty"`
}

// Carry sets how many squadrons of a craft type the ship has, without changing any copy of it.
func (s *FleetShip) Carry(craft string, squadrons int) {
	carried := map[string]int{}
	maps.Copy(carried, s.Squadrons)
	if carried[craft] = squadrons; squadrons == 0 {
		delete(carried, craft)
	}
	if s.Squadrons = carried; len(carried) == 0 {
		s.Squadrons = nil
	}
}

// Text returns the fleet's file, for [ReadFleet].
func (f *Fleet) Text() string {
	return withServes(string(must(toml.Marshal(struct {
		Format int `toml:"format"`
		Fleet
	}{fleetVersion, *f}))) + f.Designs)
}

// Outfit checks the fleet and returns its ships' figures, with the craft types that they refer to.
// Its mistakes are returned as [Problems].
func (f *Fleet) Outfit() ([]rules.ShipSpec, []rules.Craft, error) {
	setup, err := f.setup()
	return setup.Ships, setup.Craft, err
}

func (f *Fleet) setup() (*rules.Setup, error) {
	_, b := buildFleet(f.Text(), alone())
	if b.Failed() {
		return new(rules.Setup), problemsIn(f.Name, b.Report)
	}
	return b.setup, nil
}

// Has reports whether one of the ships has a name, as a scenario file compares them.
func (f *Fleet) Has(name string) bool {
	folded := func(name string) string { return document.Fold(strings.ReplaceAll(document.Plain(name), "\n", " ")) }
	name = folded(name)
	return slices.ContainsFunc(f.Ships, func(s FleetShip) bool { return folded(s.Name) == name })
}
