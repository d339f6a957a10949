package campaign

import (
	"errors"
	"fmt"
	"slices"

	"voidwake/maps"
)

// Fit has the yard give a ship a refit, or with Remove take it out (CAMPAIGN-11).
type Fit struct {
	Ship   ShipID
	Refit  string
	Remove bool
}

func (o Fit) terms(f *Fleet) Quote {
	return f.forShip(o.Ship, func(s *Ship) Quote {
		refit, has := perkIn(f.campaign.Plan.Refits, o.Refit), slices.Contains(s.Refits, o.Refit)
		switch {
		case refit == nil:
			return refused(errUnknown)
		case o.Remove:
			return Quote{}.unless(!has, errors.New("it has no such refit")).unless(f.campaign.NoYard, errNoYard)
		}
		return Quote{Price: refitPricePerClass * s.design.Class}.
			unless(has, errors.New("it has that refit already")).
			unless(f.campaign.NoYard, errNoYard).
			unless(len(s.Refits) == maps.MaxRefits, fmt.Errorf("a ship has room for %d refits", maps.MaxRefits)).
			unless(!refit.Suits(new(f.campaign.Plan.Fitted(s.design.Hull, s.Refits))), errors.New("the ship lacks what this refit would replace"))
	})
}

func (o Fit) carryOut(f *Fleet) {
	s := f.Ship(o.Ship)
	s.Refits = slices.DeleteFunc(slices.Clone(s.Refits), func(id string) bool { return id == o.Refit })
	if !o.Remove {
		s.Refits = append(s.Refits, o.Refit)
	}
}
