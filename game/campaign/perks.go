package campaign

import (
	"slices"

	"voidwake/maps"
	"voidwake/rules"
)

func perkIn(perks []maps.Perk, id string) *maps.Perk {
	if i := slices.IndexFunc(perks, func(p maps.Perk) bool { return p.ID == id }); i >= 0 {
		return &perks[i]
	}
	return nil
}

// perks returns a ship's refits and its officers' traits. Two officers with one trait give it once.
func (f *Fleet) perks(s *Ship) (perks []*maps.Perk) {
	for _, id := range s.Refits {
		perks = append(perks, perkIn(f.campaign.Plan.Refits, id))
	}
	for i := range s.Officers {
		for _, trait := range f.TraitsOf(&s.Officers[i]) {
			if !slices.Contains(perks, trait) {
				perks = append(perks, trait)
			}
		}
	}
	return perks
}

func (f *Fleet) perkIDs(s *Ship) (ids []string) {
	for _, perk := range f.perks(s) {
		ids = append(ids, perk.ID)
	}
	return ids
}

// Figures returns a ship's hull as its refits and its officers' traits make it.
func (f *Fleet) Figures(s *Ship) *rules.Hull {
	return new(f.campaign.Plan.Fitted(s.design.Hull, f.perkIDs(s)))
}
