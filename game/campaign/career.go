package campaign

import (
	"errors"
	"fmt"
	"slices"

	"voidwake/maps"
)

// Career is an officer's record and traits. It is replaced, and never changed in place.
type Career struct {
	Tours  []Tour   `json:"tours,omitempty"`
	Traits []string `json:"traits,omitempty"`
}

// Tour is a mission in an officer's record.
type Tour struct {
	Mission string `json:"mission"` // its name
	Ship    string `json:"ship"`
	Result  Result `json:"result"`
	Note    string `json:"note,omitempty"` // what befell them
}

// traitsAt lists the missions after which an officer has a trait to choose (CAMPAIGN-10).
var traitsAt = [...]int{2, 4, 7, 10, 13}

// Record returns the officer's career, which is empty until they have sailed.
func (o *Officer) Record() Career {
	if o.Career == nil {
		return Career{}
	}
	return *o.Career
}

// NextTrait returns the number of missions after which the officer has their next trait, or 0 if they have all.
func (o *Officer) NextTrait() int {
	if held := len(o.Record().Traits); held < len(traitsAt) {
		return traitsAt[held]
	}
	return 0
}

// TraitsOf returns an officer's traits, in the order in which they were chosen.
func (f *Fleet) TraitsOf(o *Officer) (traits []*maps.Perk) {
	for _, id := range o.Record().Traits {
		traits = append(traits, perkIn(f.campaign.Plan.Traits, id))
	}
	return traits
}

// TraitsOffered returns the three traits among which an officer may choose, or none if they have not
// earned one. Waiting for another port does not change them.
func (f *Fleet) TraitsOffered(o *Officer) (offered []*maps.Perk) {
	const choices = 3
	career, all := o.Record(), f.campaign.Plan.Traits
	if o.NextTrait() == 0 || len(career.Tours) < o.NextTrait() {
		return nil
	}
	var open []*maps.Perk
	for i := range all {
		if !slices.Contains(career.Traits, all[i].ID) {
			open = append(open, &all[i])
		}
	}
	for len(offered) < choices && len(open) > 0 {
		i := throw(len(open), seedOf(f.campaign.Seed, len(career.Traits), fmt.Sprint("trait ", o.Name, len(offered)))) - 1
		offered = append(offered, open[i])
		open = slices.Delete(open, i, i+1)
	}
	return offered
}

// Train gives an officer, by their place among a ship's, one of [Fleet.TraitsOffered].
type Train struct {
	Ship    ShipID
	Officer int
	Trait   string
}

func (o Train) terms(f *Fleet) Quote {
	return f.forShip(o.Ship, func(s *Ship) Quote {
		if !within(o.Officer, 0, len(s.Officers)-1) {
			return refused(errUnknown)
		}
		offered := slices.ContainsFunc(f.TraitsOffered(&s.Officers[o.Officer]), func(p *maps.Perk) bool { return p.ID == o.Trait })
		return Quote{}.unless(!offered, errors.New("that trait is not on offer"))
	})
}

func (o Train) carryOut(f *Fleet) {
	s := f.Ship(o.Ship)
	s.Officers = slices.Clone(s.Officers)
	career := s.Officers[o.Officer].Record()
	career.Traits = append(slices.Clip(career.Traits), o.Trait)
	s.Officers[o.Officer].Career = &career
}

func (f *Fleet) lucky(o *Officer) bool {
	return slices.ContainsFunc(f.TraitsOf(o), func(p *maps.Perk) bool { return p.Lucky })
}

// logTours adds the mission to the record of each officer who sailed.
func (h homecoming) logTours(sailed []*Ship) {
	if h.campaign.Plan.Traits == nil {
		return
	}
	for _, s := range sailed {
		for i := range s.Officers {
			career := s.Officers[i].Record()
			career.Tours = append(slices.Clip(career.Tours), Tour{Mission: h.scenario.Name, Ship: s.Name, Result: h.Report.Result})
			s.Officers[i].Career = &career
		}
	}
}

// mention notes in an officer's record what befell them on the mission that is being settled.
func (o *Officer) mention(note string) {
	if tours := o.Record().Tours; len(tours) > 0 {
		tours[len(tours)-1].Note = note
	}
}
