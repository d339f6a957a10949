package campaign

import (
	"fmt"
	"slices"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
)

// Offers counts the missions to choose from. In port there is always one (CAMPAIGN-6).
func (c *Campaign) Offers() int {
	if c.Plan.Patrol != nil {
		return len(postings)
	}
	return len(c.Next)
}

// Briefing is a mission on offer, as it would be fought if the fleets sailed now.
type Briefing struct {
	*maps.Mission
	Scenario *maps.Scenario
}

// Brief describes one of the [Campaign.Offers], counted from 0.
func (c *Campaign) Brief(offer int) (*Briefing, error) {
	if c.Stage() != InPort {
		return nil, errNotNow
	}
	if offer < 0 || offer >= c.Offers() {
		return nil, fmt.Errorf("there is no offer %d", offer)
	}
	m, err := c.offered(offer)
	if err != nil {
		return nil, err
	}
	var forces []maps.Force
	for i, f := range c.Fleets {
		ships, _ := f.SailingFor(m)
		force := maps.Force{Name: f.Name, Faction: f.Faction}
		if m.Duel {
			for _, flier := range f.fliers(ships, m.Stations[i]) {
				force.Pilots = append(force.Pilots, flier.CampaignPilot)
			}
		} else {
			force.Ships = f.forBattle(ships)
		}
		forces = append(forces, force)
	}
	s, err := c.Plan.Battle(m, forces, c.memory())
	if err == nil && c.Mode != nil {
		s = s.InMode(*c.Mode)
	}
	return &Briefing{m, s}, err
}

func (c *Campaign) offered(offer int) (*maps.Mission, error) {
	if c.Plan.Patrol != nil {
		return c.generate(offer)
	}
	return c.mission(c.Next[offer]), nil
}

// SailingFor is [Fleet.Sailing] for a mission. The whole fleet stands by for a duel.
func (f *Fleet) SailingFor(m *maps.Mission) (ships []*Ship, wages int) {
	if m.Duel {
		return f.Sailing(maps.MaxCampaignShips)
	}
	return f.Sailing(m.Stations[f.index()].Most)
}

// Sail pays the crews and starts the battle of one of the [Campaign.Offers].
func (c *Campaign) Sail(offer int) error {
	b, err := c.Brief(offer)
	if err != nil {
		return err
	}
	sides := b.Scenario.Setup.Sides
	players := slices.Repeat([]string{c.Opponent}, len(sides))
	for side := range sides {
		if sides[side].Team == sides[b.Stations[0].Side].Team {
			players[side] = ai.Default
		}
	}
	for i, f := range c.Fleets {
		ships, wages := f.SailingFor(b.Mission)
		for _, s := range ships {
			s.Sailed = true
		}
		f.Credits -= wages
		players[b.Stations[i].Side] = f.Player
	}
	const seeds = 1_000_000 // few enough to read out
	c.Chosen, c.battle = offer, game.New(b.Scenario, players, c.seedFor("battle")%seeds)
	return nil
}

func (f *Fleet) sailed() []*Ship {
	var ships []*Ship
	for i := range f.Ships {
		if f.Ships[i].Sailed {
			ships = append(ships, &f.Ships[i])
		}
	}
	return ships
}

// forBattle returns ships as a battle is written with them.
func (f *Fleet) forBattle(ships []*Ship) []maps.CampaignShip {
	var force []maps.CampaignShip
	for _, s := range ships {
		ship := maps.CampaignShip{
			Name: s.Name, Hull: s.Hull, Faction: s.Faction, Crew: s.Crew.Quality(), Wardens: s.Wardens, Warhead: s.Warhead,
			Damage: s.Damage, SalvosSpent: s.SalvosSpent, TorpedoesSpent: s.TorpedoesSpent, Squadrons: []maps.CampaignSquadron{},
			Perks: f.perkIDs(s), Given: s.Given,
		}
		for _, q := range f.Aboard(s.ID) {
			ship.Squadrons = append(ship.Squadrons, maps.CampaignSquadron{Craft: q.Craft, Weak: f.Weak(q)})
		}
		for _, o := range f.seated(s, s.Officers) {
			ship.Officers = append(ship.Officers, rules.Officer{
				Name: o.Name, Command: o.Command, Pilot: o.Pilot, BS: o.BS, Station: o.Station, Also: o.Also, Ace: o.Ace, Daredevil: o.Daredevil, Robot: o.Robot,
				Portrait: o.Portrait,
			})
		}
		force = append(force, ship)
	}
	return force
}
