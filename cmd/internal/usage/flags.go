package usage

import (
	"slices"
	"strings"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
)

// Mode is the value of a --mode flag.
type Mode struct {
	mode  rules.Mode
	Given bool
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Mode) UnmarshalText(name []byte) (err error) {
	m.mode, err = maps.ParseMode(string(name))
	m.Given = true
	return err
}

// Load returns a built-in scenario or a file, in the flag's mode if it was given.
func (m Mode) Load(idOrPath string) (*maps.Scenario, error) {
	s, err := Load(idOrPath)
	if err != nil || !m.Given {
		return s, err
	}
	return s.InMode(m.mode), nil
}

// Override returns the flag's mode, or nil if it was not given.
func (m Mode) Override() *rules.Mode {
	if !m.Given {
		return nil
	}
	return &m.mode
}

// Fleets is the values of a repeated --fleet flag, each SIDE=FILE.
type Fleets []string

// Relieve returns a scenario with each fleet in place of its side.
func (f Fleets) Relieve(s *maps.Scenario) (*maps.Scenario, error) {
	var relieved []rules.SideID
	for _, value := range f {
		id, path, paired := strings.Cut(value, "=")
		if !paired || path == "" {
			return nil, Errorf("--fleet takes a side and a file, as in --fleet %s=mine.toml", s.Setup.Sides[0].ID)
		}
		side, err := s.SideByID(id)
		if err != nil {
			return nil, Error{err}
		}
		if slices.Contains(relieved, side) {
			return nil, Errorf("--fleet is given twice for side %q", id)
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
