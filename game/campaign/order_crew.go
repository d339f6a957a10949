package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"voidwake/maps"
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

// Recruit brings the port's [Fleet.Candidate] aboard a ship.
type Recruit struct{ Ship ShipID }

func (o Recruit) terms(f *Fleet) Quote {
	return f.forShip(o.Ship, func(s *Ship) Quote {
		return Quote{Price: officerPrice, Test: f.test(Acquisition, "officer")}.
			unless(len(s.Officers) == rules.MaxOfficers, fmt.Errorf("a ship has at most %d officers", rules.MaxOfficers))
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
			unless(from == nil || from == to || o.Officer < 0 || o.Officer >= len(from.Officers), errUnknown).
			unless(len(to.Officers) == rules.MaxOfficers, fmt.Errorf("a ship has at most %d officers", rules.MaxOfficers))
	})
}

func (o Transfer) carryOut(f *Fleet) {
	from, to := f.Ship(o.From), f.Ship(o.To)
	to.Officers = f.seated(to, append(slices.Clip(to.Officers), from.Officers[o.Officer]))
	from.Officers = slices.Delete(slices.Clone(from.Officers), o.Officer, o.Officer+1)
}
