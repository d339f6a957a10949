// Package skirmish generates battles from a seed: a map, a mission and fleets built to a points
// limit. What comes out is an ordinary scenario, so it is played, saved and replayed like any other.
package skirmish

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/house"
)

// The range of [Plan.Points].
const (
	LeastPoints = 100
	MostPoints  = 3000
)

// Plan describes a skirmish. The same plan always gives the same scenario.
type Plan struct {
	Seed    uint64
	Points  int // for each team; allies share them equally
	Mission Mission
	Mode    rules.Mode
	House   house.Rules
	Seats   []Seat // two to four, in at least two teams
	// Duel, if set, has the fleets' pilots fight in place of their ships. Mission, Mode and Posts then mean nothing.
	Duel *Duel
}

// Seat is one side of a skirmish. Seat i is the scenario's side i.
type Seat struct {
	Team  int        // seats with the same number are allies
	Fleet maps.Fleet // its name is the side's
	Posts []Post     // by ship; if nil, [Plan.Formation]
}

// Random draws a whole battle for two seats: its mission, two different factions and their fleets.
func Random(seed uint64, points int) Plan {
	source := stream(seed, forPlan)
	p := Plan{Seed: seed, Points: points, Mission: Mission(source.IntN(len(missions)))}
	p.seatTwo(source)
	return p
}

// seatTwo draws two different factions, and musters their fleets.
func (p *Plan) seatTwo(source *rand.Rand) {
	for seat, faction := range source.Perm(len(maps.Factions()))[:2] {
		p.Seats = append(p.Seats, Seat{Team: seat, Fleet: maps.Fleet{Faction: maps.Factions()[faction].ID}})
	}
	for seat := range p.Seats {
		p.Seats[seat].Fleet = p.Muster(seat)
	}
}

// Limit returns the points that a seat may spend. [Plan.Scenario] does not hold a fleet to it, so
// that a caller may give odds. A team that starts in more places than another has a little extra.
func (p *Plan) Limit(seat int) int {
	const percentPerAlly = 5
	camps, camp := p.camps(), p.campOf(seat)
	fewest := slices.MinFunc(camps, func(a, b []int) int { return len(a) - len(b) })
	points := p.Points * (100 + percentPerAlly*(len(camps[camp])-len(fewest))) / 100
	if p.Duel != nil {
		return max(points*p.duelShare(camp)/100/len(camps[camp]), oneCraft)
	}
	if allowance := missions[p.Mission].allowance; allowance != nil {
		points += allowance(camp, p.Points)
	}
	return points / len(camps[camp])
}

// Muster builds a fleet of a seat's faction to its limit, with names that no other seat has. For a
// duel it has only pilots.
func (p *Plan) Muster(seat int) maps.Fleet {
	faction := p.Seats[seat].Fleet.OwnFaction()
	switch {
	case faction == nil:
		return maps.Fleet{Faction: p.Seats[seat].Fleet.Faction}
	case p.Duel != nil:
		return p.musterPilots(seat, faction)
	}
	var others maps.Fleet
	for i := range p.Seats {
		if i != seat {
			others.Ships = append(others.Ships, p.Seats[i].Fleet.Ships...)
		}
	}
	return muster(faction, p.Limit(seat), stream(p.Seed, forFleets+use(seat)), others)
}

// camps lists the seats of each team, in the order of each team's first seat.
func (p *Plan) camps() [][]int {
	var camps [][]int
	for seat := range p.Seats {
		camp := slices.IndexFunc(camps, func(seats []int) bool { return p.Seats[seats[0]].Team == p.Seats[seat].Team })
		if camp < 0 {
			camp, camps = len(camps), append(camps, nil)
		}
		camps[camp] = append(camps[camp], seat)
	}
	return camps
}

func (p *Plan) campOf(seat int) int {
	return slices.IndexFunc(p.camps(), func(seats []int) bool { return slices.Contains(seats, seat) })
}

// Teams counts the teams.
func (p *Plan) Teams() int { return len(p.camps()) }

// checkTerms checks all that the map depends on.
func (p *Plan) checkTerms() error {
	switch {
	case len(p.Seats) < 2 || len(p.Seats) > rules.MaxSides:
		return fmt.Errorf("a skirmish has from 2 to %d seats", rules.MaxSides)
	case p.Teams() < 2:
		return errors.New("a skirmish needs at least two teams")
	case p.Duel != nil:
		return p.checkDuel()
	case p.Points < LeastPoints || p.Points > MostPoints:
		return fmt.Errorf("a skirmish has from %d to %d points a team", LeastPoints, MostPoints)
	case int(p.Mission) >= len(missions):
		return fmt.Errorf("there is no mission %d", p.Mission)
	case !p.Mission.Suits(p.Teams()):
		return fmt.Errorf("%s is a mission for exactly two teams", p.Mission)
	}
	return nil
}

// A use is one of a seed's unrelated streams, so that a change of fleet leaves the map alone.
type use uint64

const (
	forPlan use = iota
	forTerrain
	forContacts
	forFleets // and one more for each further seat
)

func stream(seed uint64, u use) *rand.Rand {
	const spread = 0x9e3779b97f4a7c15
	return rand.New(rand.NewPCG((seed+1)*spread, (uint64(u)+1)*spread))
}

func pick[T any](source *rand.Rand, from []T) T { return from[source.IntN(len(from))] }
