package campaign

import (
	"slices"

	"voidwake/maps"
	"voidwake/rules"
)

// Gone is a ship that a fleet had and has no longer.
type Gone struct {
	Given string    `json:"given,omitempty"` // the name under which the campaign gave it
	Fate  maps.Fate `json:"fate"`
}

// lose remembers a ship's fate, which only a story asks after. A long list gains no repeats.
func (f *Fleet) lose(s *Ship, fate maps.Fate) {
	gone := Gone{s.Given, fate}
	if f.campaign.Plan.Patrol == nil && (len(f.Gone) < mostKept || !slices.Contains(f.Gone, gone)) {
		f.Gone = append(slices.Clip(f.Gone), gone)
	}
}

// memory returns all that the campaign's conditions may ask after.
func (c *Campaign) memory() *maps.Memory {
	m := &maps.Memory{Flags: c.Flags, EnemyRating: c.Difficulty().EnemyRating}
	for _, f := range c.Fleets {
		roll := maps.Roll{Fleet: c.Plan.Fleets[f.index()].ID}
		for i := range f.Ships {
			s := &f.Ships[i]
			roll.Ships = append(roll.Ships, maps.Member{Name: s.Given, Fate: s.fate()})
			for _, o := range s.Officers {
				roll.Officers = append(roll.Officers, maps.Member{Name: o.Name, Fate: maps.FateSound})
			}
		}
		for _, s := range f.Gone {
			roll.Ships = append(roll.Ships, maps.Member{Name: s.Given, Fate: s.Fate})
		}
		for _, o := range f.Fallen {
			roll.Officers = append(roll.Officers, maps.Member{Name: o.Name, Fate: maps.FateDestroyed})
		}
		m.Rolls = append(m.Rolls, roll)
	}
	return m
}

func (s *Ship) fate() maps.Fate {
	switch {
	case (&rules.Ship{Hull: &s.design.Hull, Condition: rules.Condition{DamagePoints: s.DamagePoints()}}).Crippled():
		return maps.FateCrippled
	case s.Damage > 0:
		return maps.FateDamaged
	}
	return maps.FateSound
}

func (c *Campaign) change(by maps.FlagChange) { c.Flags = by.Applied(c.Flags) }
