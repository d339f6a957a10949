package maps

import (
	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// MostFleetPilots is the most craft that a [Fleet]'s pilots fly, so that any four fleets fit a duel.
const MostFleetPilots = rules.MaxDuellists / rules.MaxSides

// FleetPilot is a pilot and a craft, or several alike. It is written with the keys that a duel's pilots have.
type FleetPilot struct {
	Name       string   `toml:"name"`
	Craft      string   `toml:"craft"`
	Count      int      `toml:"count,omitempty"` // 0 for one
	Pilot      int      `toml:"pilot"`
	Gunnery    int      `toml:"gunnery"`
	BasicSpeed float64  `toml:"basic-speed,omitempty"` // this and HT are the usual if 0
	HT         int      `toml:"ht,omitempty"`
	Mook       bool     `toml:"mook,omitempty"`
	Traits     []string `toml:"traits,omitempty"`
	Robot      int      `toml:"robot,omitempty"`
}

type fleetPilotFile struct {
	aviatorFile
	Count number `key:"count" default:"1" range:"1..10" doc:"How many such craft start together as one group."`
}

// Flight is [Fleet.Outfit] for the pilots, with one for each craft.
func (f *Fleet) Flight() ([]rules.PilotSpec, []rules.Craft, error) {
	setup, err := f.setup()
	return setup.Pilots, setup.Craft, err
}

func (b *builder) fleetPilots(entries []document.Value[fleetPilotFile]) (pilots []FleetPilot) {
	for i := range entries {
		f := &entries[i].V
		if len(b.setup.Pilots)+max(f.Count.V, 1) > MostFleetPilots {
			b.Errorf(entries[i].At, "the fleet's pilots are over the limit of %d craft", MostFleetPilots)
			break
		}
		b.pilot(0, &pilotFile{aviatorFile: f.aviatorFile, Count: f.Count})
		pilot := FleetPilot{
			Name: f.Name.V, Craft: b.Fold(f.Craft.V), Pilot: f.Pilot.V, Gunnery: f.Gunnery.V, Mook: f.Mook.V,
			Robot: f.Robot.V, BasicSpeed: f.BasicSpeed.V, HT: f.HT.V,
		}
		if f.Count.V > 1 {
			pilot.Count = f.Count.V
		}
		for _, trait := range f.Traits.V {
			pilot.Traits = append(pilot.Traits, b.Fold(trait.V))
		}
		pilots = append(pilots, pilot)
	}
	return pilots
}
