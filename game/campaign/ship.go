package campaign

import (
	"voidwake/maps"
	"voidwake/rules"
)

// Ship is a ship between battles.
type Ship struct {
	ID       ShipID        `json:"id"`
	Name     string        `json:"name"`
	Hull     string        `json:"hull"`
	Faction  string        `json:"faction"` // whose hull it is
	Crew     *Crew         `json:"crew,omitempty"`
	Officers []Officer     `json:"officers,omitempty"`
	Wardens  bool          `json:"wardens,omitempty"`
	Warhead  rules.Warhead `json:"warhead"`
	Refits   []string      `json:"refits,omitempty"`
	Given    string        `json:"given,omitempty"` // the name under which the campaign gave it

	Damage         int `json:"damage,omitempty"`
	SalvosSpent    int `json:"salvos-spent,omitempty"`
	TorpedoesSpent int `json:"torpedoes-spent,omitempty"` // of those for its torpedo bombers

	Moored bool `json:"moored,omitempty"` // it stays in port by choice
	Sailed bool `json:"sailed,omitempty"` // for the battle that is being fought

	design *maps.Design
}

// Officer is a named person who serves at a station, leads wings and flies duels.
type Officer struct {
	Name    string     `json:"name"`
	Command int        `json:"command"`
	Pilot   int        `json:"pilot"`
	BS      int        `json:"bs"`
	Station rules.Duty `json:"station,omitzero"`
	Also    rules.Duty `json:"also,omitzero"`

	Ace       bool `json:"ace,omitzero"`
	Daredevil bool `json:"daredevil,omitzero"`
	Robot     int  `json:"robot,omitzero"`

	Portrait string `json:"portrait,omitzero"` // as [rules.Officer.Portrait]

	Career *Career `json:"career,omitempty"`
}

// Fallen is an officer whom a fleet has lost.
type Fallen struct {
	Name    string `json:"name"`
	Ship    string `json:"ship"`
	Mission int    `json:"mission"` // counted from 1
	Fate    string `json:"fate"`
}

// Crew is a ship's crew.
type Crew struct {
	Hired    rules.Quality `json:"hired"`
	Missions int           `json:"missions"` // since then
}

// promotions gives the mission at which a crew leaves each quality behind (CAMPAIGN-2).
var promotions = [...]int{rules.Average: 10, rules.Good: 25}

// Quality returns the crew's quality now.
func (c *Crew) Quality() rules.Quality {
	q := c.Hired
	for q < rules.Elite && c.Missions >= promotions[q] {
		q++
	}
	return q
}

// Promotion returns the mission at which the crew is next promoted, or 0 if it is elite.
func (c *Crew) Promotion() int {
	if q := c.Quality(); q < rules.Elite {
		return promotions[q]
	}
	return 0
}

// Design returns the ship's figures.
func (s *Ship) Design() *maps.Design { return s.design }

// DamagePoints returns what the ship has left.
func (s *Ship) DamagePoints() int { return s.design.DamagePoints - s.Damage }

// Rating returns the Command, Pilot and BS that a crew of a quality has aboard the ship (CREW-3).
func (s *Ship) Rating(q rules.Quality) int {
	return (&rules.Ship{Hull: &s.design.Hull, Spec: &rules.ShipSpec{Quality: q}}).Rating()
}

// Wage returns what the ship's crew is paid before a mission: always as first hired (CAMPAIGN-1).
func (s *Ship) Wage() int {
	if s.Crew == nil {
		return 0
	}
	return CrewCode(&s.design.Hull, s.Crew.Hired).Price()
}
