package campaign

import (
	"cmp"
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
			force.Ships = f.underWay(ships)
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

func (f *Fleet) underWay(ships []*Ship) []maps.CampaignShip {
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

// A flier is a pilot in a duel, and where they and their craft came from.
type flier struct {
	maps.CampaignPilot
	rating   int // their Pilot, on d100
	ship     *Ship
	officer  *Officer  // nil for one of the ship's own pilots
	squadron *Squadron // nil if the craft is lent
}

// fliers picks a duel's pilots: the best officers who sailed, and then the flagship's own pilots.
// They fly the best fighters that sailed.
func (f *Fleet) fliers(ships []*Ship, station maps.Station) []flier {
	const aceRating = 70
	var fliers []flier
	var fighters []*Squadron
	for _, s := range ships {
		for i := range s.Officers {
			fliers = append(fliers, flier{ship: s, officer: &s.Officers[i]})
		}
		for _, q := range f.Aboard(s.ID) {
			if f.Type(q).Role.Escorts() {
				fighters = append(fighters, slices.Repeat([]*Squadron{q}, min(q.Left, station.Most))...)
			}
		}
	}
	slices.SortStableFunc(fliers, func(a, b flier) int { return b.officer.Pilot + b.officer.BS - a.officer.Pilot - a.officer.BS })
	slices.SortStableFunc(fighters, func(a, b *Squadron) int { return cmp.Compare(f.Type(b).Profile.Points, f.Type(a).Profile.Points) })
	fliers = append(fliers, slices.Repeat([]flier{{ship: ships[0]}}, station.Most)...)[:station.Most]
	for i := range fliers {
		p, rating := &fliers[i], ships[0].Rating(ships[0].Crew.Quality())
		who := cmp.Or(p.officer, &Officer{Name: fmt.Sprint("Wingman ", i+1), Pilot: rating, BS: rating})
		p.CampaignPilot = maps.CampaignPilot{Name: who.Name, Craft: station.Craft, Pilot: duelSkill(who.Pilot), Gunnery: duelSkill(who.BS), Ace: p.officer != nil && who.Pilot >= aceRating}
		if p.rating = who.Pilot; i < len(fighters) {
			p.squadron, p.Craft = fighters[i], fighters[i].Craft
		}
	}
	return fliers
}

// duelSkill turns a percentile rating into a skill for 3d6, as a chase on the board does.
func duelSkill(rating int) int { return 7 + rating/10 }
