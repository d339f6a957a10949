package usage

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
)

// Fleets is the values of a repeated --fleet flag, each SIDE=FILE.
type Fleets []string

// Relieve returns a scenario with each fleet in place of its side.
func (f Fleets) Relieve(s *maps.Scenario) (*maps.Scenario, error) {
	var relieved []rules.SideID
	for _, value := range f {
		id, path, paired := strings.Cut(value, "=")
		if !paired || path == "" {
			return nil, Error{fmt.Errorf("--fleet takes a side and a file, as in --fleet %s=mine.toml", s.Setup.Sides[0].ID)}
		}
		side, err := s.SideByID(id)
		if err != nil {
			return nil, Error{err}
		}
		if slices.Contains(relieved, side) {
			return nil, Error{fmt.Errorf("--fleet is given twice for side %q", id)}
		}
		relieved = append(relieved, side)
		fleet, err := game.OpenFleet(path)
		if err != nil {
			return nil, err
		}
		if s, err = s.WithFleet(side, fleet); err != nil {
			return nil, err
		}
	}
	return s, nil
}
