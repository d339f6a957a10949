package campaign

import (
	"errors"
	"fmt"
	"slices"

	"voidwake/rules"
)

// Hire signs a crew on, for one wage down, in place of any that the ship has (CAMPAIGN-1).
type Hire struct {
	Ship    ShipID
	Quality rules.Quality
}

func (o Hire) terms(f *Fleet) Quote {
	if o.Quality > rules.Elite {
		return refused(errUnknown)
	}
	return f.forShip(o.Ship, func(s *Ship) Quote {
		return Quote{Price: CrewCode(&s.Design().Hull, o.Quality).Price(), Test: f.test(Acquisition, fmt.Sprint(o.Quality, " crew ", s.ID))}.
			unless(s.Crew != nil && s.Crew.Hired == o.Quality, errors.New("its crew was hired as that"))
	})
}

func (o Hire) carryOut(f *Fleet) {
	s := f.Ship(o.Ship)
	f.putAshore(s)
	s.Crew = &Crew{Hired: o.Quality}
}

// Embark puts one of [Fleet.Idle] aboard a ship, in place of any crew that it has. Its missions still count.
type Embark struct {
	Ship ShipID
	Crew int
}

func (o Embark) terms(f *Fleet) Quote {
	return f.forShip(o.Ship, func(*Ship) Quote { return Quote{}.unless(!within(o.Crew, 0, len(f.Idle)-1), errUnknown) })
}

func (o Embark) carryOut(f *Fleet) {
	s, crew := f.Ship(o.Ship), f.Idle[o.Crew]
	f.Idle = slices.Delete(slices.Clone(f.Idle), o.Crew, o.Crew+1)
	f.putAshore(s)
	s.Crew = &crew
}
