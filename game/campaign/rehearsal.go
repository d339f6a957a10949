package campaign

import (
	"fmt"

	"voidwake/maps"
)

// Rehearsal returns one mission as a battle that stands alone, with a player for each of its sides. The
// fleets are as the campaign begins. With no Mission it is the first that the campaign can offer.
func (c *Config) Rehearsal() (s *maps.Scenario, players []string, err error) {
	seats, err := c.Seats()
	if err != nil {
		return nil, nil, err
	}
	run, err := begun(c.Campaign, c.options(seats, 0))
	if err != nil {
		return nil, nil, err
	}
	if c.Campaign.Patrol == nil || c.Mission != "" {
		m, err := c.Campaign.MissionNamed(c.Mission)
		if err != nil {
			return nil, nil, err
		}
		run.Next = []string{m.ID}
	}
	for name, value := range c.Flags {
		known, _ := c.Campaign.Flag(name)
		if known == "" {
			return nil, nil, fmt.Errorf("the campaign has no flag %q", name)
		}
		run.change(maps.FlagChange{Set: map[string]int{known: value}})
	}
	for _, f := range run.Fleets {
		f.makePort()
	}
	if err := run.Sail(0); err != nil {
		return nil, nil, err
	}
	return run.battle.Scenario, run.battle.Players, nil
}
