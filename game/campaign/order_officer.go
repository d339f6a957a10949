package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"voidwake/maps"
	"voidwake/rules"
)

var errNoCabin = fmt.Errorf("a ship has at most %d officers", rules.MaxOfficers)

// Recruit brings the port's [Fleet.Candidate] aboard a ship.
type Recruit struct{ Ship ShipID }

func (o Recruit) terms(f *Fleet) Quote {
	return f.forShip(o.Ship, func(s *Ship) Quote {
		return Quote{Price: officerPrice, Test: f.test(Acquisition, "officer")}.
			unless(len(s.Officers) == rules.MaxOfficers, errNoCabin)
	})
}

func (o Recruit) carryOut(f *Fleet) {
	var taken []string
	for i := range f.Ships {
		for _, officer := range f.Ships[i].Officers {
			taken = append(taken, officer.Name)
		}
	}
	s, officer := f.Ship(o.Ship), f.Candidate()
	officer.Name = maps.UnusedName(officer.Name, taken)
	s.Officers = append(slices.Clip(s.Officers), officer)
}

var (
	forenames = strings.Fields("Ada Bram Cato Dara Emeka Freya Goran Hana Idris Juno Kiran Lio Mara Nils Oona Priya Quill Rafe Sana Tomas")
	surnames  = strings.Fields("Abara Brandt Castell Dunmore Eskola Farrow Grieve Halloran Ishii Jardine Kestrel Lindqvist Moreau Nakata Okoro Pryce Rook Sorel Tennant Vance")
)

// Candidate returns the one officer who is looking for a ship in this port. Each rating is from 50 to 70.
func (f *Fleet) Candidate() Officer {
	pick := func(what string, from []string) string { return from[f.roll(len(from), what)-1] }
	rating := func(what string) int { return 45 + 5*f.roll(5, what) }
	return Officer{Name: pick("forename", forenames) + " " + pick("surname", surnames), Command: rating("command"), Pilot: rating("pilot"), BS: rating("bs")}
}

// Transfer moves an officer, by their place among a ship's, to another ship.
type Transfer struct {
	From, To ShipID
	Officer  int
}

func (o Transfer) terms(f *Fleet) Quote {
	from := f.Ship(o.From)
	return f.forShip(o.To, func(to *Ship) Quote {
		return Quote{}.
			unless(from == nil || from == to || !within(o.Officer, 0, len(from.Officers)-1), errUnknown).
			unless(len(to.Officers) == rules.MaxOfficers, errNoCabin)
	})
}

func (o Transfer) carryOut(f *Fleet) {
	from, to := f.Ship(o.From), f.Ship(o.To)
	to.Officers = f.seated(to, append(slices.Clip(to.Officers), from.Officers[o.Officer]))
	from.Officers = slices.Delete(slices.Clone(from.Officers), o.Officer, o.Officer+1)
}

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
