package campaign

import (
	"fmt"
	"slices"

	"voidwake/rules"
)

// Fleet is what one player carries from battle to battle.
type Fleet struct {
	Player  string `json:"player"`
	Name    string `json:"name"`
	Faction string `json:"faction"`
	Credits int    `json:"credits"`
	Wealth  int    `json:"wealth"`
	Points  int    `json:"points"` // victory and achievement points, over the whole campaign
	Worth   int    `json:"worth"`  // what its crewed ships cost as it came into this port

	Ships     []Ship     `json:"ships"` // the first that sails is the flagship
	Squadrons []Squadron `json:"squadrons"`
	Idle      []Crew     `json:"idle,omitempty"` // crews ashore, unpaid, the longest served first
	Fallen    []Fallen   `json:"fallen,omitempty"`
	Gone      []Gone     `json:"gone,omitempty"`
	LastID    int        `json:"last-id"`
	Attempts  []Attempt  `json:"attempts,omitempty"` // since the last battle
	Report    *Report    `json:"report,omitempty"`   // on the last battle

	campaign *Campaign
}

// ShipID names a ship for as long as its fleet has it.
type ShipID int

// SquadronID names a squadron for as long as its fleet has it.
type SquadronID int

// Ashore is the ship of a squadron that has no berth.
const Ashore ShipID = 0

// Squadron is a squadron between battles.
type Squadron struct {
	ID    SquadronID `json:"id"`
	Craft string     `json:"craft"`
	Left  int        `json:"left"` // craft
	Ship  ShipID     `json:"ship"`
}

// Type returns a squadron's craft type.
func (f *Fleet) Type(q *Squadron) *rules.Craft { return f.campaign.Plan.CraftType(q.Craft) }

// Weak reports whether a squadron is at half strength (CAMPAIGN-3).
func (f *Fleet) Weak(q *Squadron) bool { return 2*q.Left <= f.Type(q).Size }

// Ship returns the ship with an id, or nil. It is good until the next order.
func (f *Fleet) Ship(id ShipID) *Ship {
	if i := slices.IndexFunc(f.Ships, func(s Ship) bool { return s.ID == id }); i >= 0 {
		return &f.Ships[i]
	}
	return nil
}

func (f *Fleet) squadron(id SquadronID) *Squadron {
	if i := slices.IndexFunc(f.Squadrons, func(q Squadron) bool { return q.ID == id }); i >= 0 {
		return &f.Squadrons[i]
	}
	return nil
}

// Aboard returns the squadrons of a ship, or those [Ashore]. They are good until the next order.
func (f *Fleet) Aboard(id ShipID) []*Squadron {
	var aboard []*Squadron
	for i := range f.Squadrons {
		if f.Squadrons[i].Ship == id {
			aboard = append(aboard, &f.Squadrons[i])
		}
	}
	return aboard
}

// Carries reports whether a ship has a squadron in one of some roles.
func (f *Fleet) Carries(id ShipID, roles ...rules.CraftRole) bool {
	return slices.ContainsFunc(f.Aboard(id), func(q *Squadron) bool { return slices.Contains(roles, f.Type(q).Role) })
}

// FreeBerths counts the squadrons that a ship has room for (BAY-1).
func (f *Fleet) FreeBerths(s *Ship) int { return s.Design().Berths() - len(f.Aboard(s.ID)) }

// Sailing returns the ships that would sail for a mission with room for most, and their wages. Crews
// are paid in the order of the roster, and one that cannot be stays in port (CAMPAIGN-6).
func (f *Fleet) Sailing(most int) (ships []*Ship, wages int) {
	for i := range f.Ships {
		if s := &f.Ships[i]; s.Crew != nil && !s.Moored && len(ships) < most && wages+s.Wage() <= f.Credits {
			ships, wages = append(ships, s), wages+s.Wage()
		}
	}
	return ships, wages
}

func (f *Fleet) canSail() bool {
	ships, _ := f.Sailing(1)
	return len(ships) > 0
}

// Payroll adds up the wages of every crewed ship that is not moored.
func (f *Fleet) Payroll() int {
	sum := 0
	for i := range f.Ships {
		if !f.Ships[i].Moored {
			sum += f.Ships[i].Wage()
		}
	}
	return sum
}

func (f *Fleet) index() int { return slices.Index(f.campaign.Fleets, f) }

func (f *Fleet) roll(sides int, purpose string) int {
	return f.campaign.roll(sides, fmt.Sprint(f.index(), "/", purpose))
}
