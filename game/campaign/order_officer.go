package campaign

import (
	"errors"
	"slices"

	"voidwake/rules"
)

// Appoint gives an officer, by their place among a ship's, the station at which they start each
// battle. Whoever had it is left with none.
type Appoint struct {
	Ship    ShipID
	Officer int
	Station rules.Duty
}

func (o Appoint) terms(f *Fleet) Quote {
	return f.forShip(o.Ship, func(s *Ship) Quote {
		if !within(o.Officer, 0, len(s.Officers)-1) || !slices.Contains(f.Stations(s), o.Station) {
			return refused(errUnknown)
		}
		return Quote{}.unless(f.seated(s, o.applied(s))[o.Officer].Station != o.Station, errors.New("every hand aboard is already an officer"))
	})
}

func (o Appoint) carryOut(f *Fleet) {
	s := f.Ship(o.Ship)
	s.Officers = f.seated(s, o.applied(s))
}

func (o Appoint) applied(s *Ship) []Officer {
	officers := slices.Clone(s.Officers)
	for i := range officers {
		if other := &officers[i]; other.Station == o.Station {
			other.Station = rules.DutyNone
		} else if other.Also == o.Station {
			other.Also = rules.DutyNone
		}
	}
	officers[o.Officer].Station = o.Station
	return officers
}

// Stations lists where a ship's officers can serve, with the squadrons that it has now.
func (f *Fleet) Stations(s *Ship) []rules.Duty {
	spec := rules.ShipSpec{Hull: s.design.Hull, Squadrons: make([]rules.SquadronSpec, len(f.Aboard(s.ID)))}
	return spec.Duties()
}

// seated returns officers as they could sail in a ship: without any station that it lacks, that one
// before them has, or that it has no hand for.
func (f *Fleet) seated(s *Ship, officers []Officer) []Officer {
	officers, free := slices.Clone(officers), f.Stations(s)
	claim := func(d *rules.Duty, allowed bool) {
		if !allowed || !slices.Contains(free, *d) {
			*d = rules.DutyNone
		}
		free = slices.DeleteFunc(free, func(other rules.Duty) bool { return other == *d })
	}
	hands, _ := s.design.Hands()
	for i := range officers {
		o := &officers[i]
		_, leads := o.Station.Role()
		if claim(&o.Station, !leads || hands > 1); leads && o.Station != rules.DutyNone {
			hands--
		}
		_, leads = o.Also.Role()
		claim(&o.Also, leads && o.Station == rules.DutyCaptain)
	}
	return officers
}
