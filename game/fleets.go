package game

import (
	"errors"
	"io/fs"
	"path/filepath"

	"voidwake/game/internal/files"
	"voidwake/maps"
	"voidwake/maps/store"
)

const fleetExtension = ".toml"

// FleetEntry is a file among the player's fleets: either a fleet, or why it is not one.
type FleetEntry struct {
	Name  string // that it was saved under
	Fleet *maps.Fleet
	Err   error
}

// FleetFolder returns where the player's fleets are kept.
func (f Folder) FleetFolder() string { return filepath.Join(string(f), "fleets") }

// Fleets reads the player's fleets, in the order of their files' names.
func (f Folder) Fleets() ([]FleetEntry, error) {
	paths, err := files.In(f.FleetFolder(), fleetExtension)
	var entries []FleetEntry
	for _, path := range paths {
		fleet, err := OpenFleet(path)
		entries = append(entries, FleetEntry{files.GivenName(path), fleet, err})
	}
	return entries, err
}

// OpenFleet reads a fleet file.
func OpenFleet(path string) (*maps.Fleet, error) {
	fleet, err := maps.LoadFleet(path)
	if problems, ok := errors.AsType[maps.Problems](err); ok {
		for i := range problems {
			problems[i].File = filepath.Base(problems[i].File)
		}
	}
	return fleet, err
}

// SaveFleet keeps a fleet under a name. Unless replace is set, it leaves a file that is already
// there and returns [fs.ErrExist].
func (f Folder) SaveFleet(name string, fleet *maps.Fleet, replace bool) error {
	path := files.Path(f.FleetFolder(), files.Name(name)+fleetExtension)
	if !replace && store.Exists(path) {
		return fs.ErrExist
	}
	return store.Write(path, []byte(fleet.Text()))
}
