package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
)

// A posting is one of the missions that a patrol offers in every port.
type posting struct {
	name   string
	danger int // as a percentage of the patrol's strength
	pay    int // for a victory, as a percentage of a fleet's worth
}

var postings = [...]posting{{"Routine", 70, 5}, {"Hazardous", 100, 15}, {"Desperate", 135, 35}}

// generate makes up one of a patrol's missions. Its map and its enemy are settled as the fleets
// make port, so nothing that they do there changes them.
func (c *Campaign) generate(offer int) (*maps.Mission, error) {
	const smallestEnemy = 45
	purpose := fmt.Sprint("patrol ", offer)
	worth := 0
	for _, f := range c.Fleets {
		worth += f.Worth
	}
	points := max(worth*c.Plan.Patrol.Strength*postings[offer].danger/100/100, smallestEnemy)
	plan := skirmish.Plan{Seed: c.seedFor(purpose), Points: min(max(points, skirmish.LeastPoints), skirmish.MostPoints), Mission: c.errand(offer, points)}
	var ships []int
	for i, f := range c.Fleets {
		seat := skirmish.Seat{Fleet: c.Plan.FactionByID(f.Faction).Fleet()}
		seat.Fleet.Name = f.Name
		sailing, _ := f.Sailing(maps.MaxCampaignShips)
		for _, s := range sailing {
			seat.Fleet.Ships = append(seat.Fleet.Ships, maps.FleetShip{Name: s.Name, Hull: "frigate"}) // only to hold its place
		}
		if c.Plan.Patrol.Rivals {
			seat.Team, seat.Fleet.Ships = i, append(seat.Fleet.Ships, c.hirelings(f, offer, plan.Seed)...)
		}
		plan.Seats, ships = append(plan.Seats, seat), append(ships, len(sailing))
	}
	if enemy := len(plan.Seats); !c.Plan.Patrol.Rivals {
		plan.Seats = append(plan.Seats, skirmish.Seat{Team: 1})
		allowance := plan.Limit(enemy) - plan.Limit(0)*len(c.Fleets)
		foe := c.Plan.FactionByID(cmp.Or(c.Enemy, c.enemy(purpose)))
		cheapest := slices.MinFunc(foe.Warships, func(a, b rules.ShipSpec) int { return a.Cost - b.Cost }).Cost
		plan.Seats[enemy].Fleet = skirmish.MusterFor(foe, max(min(points+allowance, skirmish.MostPoints), cheapest), plan.Seed)
	}
	s, err := plan.Scenario()
	if err != nil {
		return nil, err
	}
	m := maps.MissionFrom(s, ships)
	c.setTerms(m, offer)
	return m, nil
}

// errand picks the kind of an offer's mission. No two in one port are alike.
func (c *Campaign) errand(offer, points int) skirmish.Mission {
	const leastForASiege = 260
	kinds := []skirmish.Mission{skirmish.Clash, skirmish.Beacon, skirmish.Flagships, skirmish.Contacts}
	if !c.Plan.Patrol.Rivals {
		kinds = append(kinds, skirmish.Convoy, skirmish.Siege)
	}
	first := c.roll(len(kinds), "errand")
	if kind := kinds[(first+offer)%len(kinds)]; kind != skirmish.Siege || points >= leastForASiege {
		return kind
	}
	return kinds[(first+len(postings))%len(kinds)]
}

func (c *Campaign) enemy(purpose string) string {
	factions := slices.Clone(c.Plan.Patrol.Enemies)
	for _, faction := range c.Plan.Factions() {
		if c.Plan.Patrol.Enemies == nil && faction.ID != c.Fleets[0].Faction {
			factions = append(factions, faction.ID)
		}
	}
	return factions[c.roll(len(factions), purpose)-1]
}

// hirelings are lent to the weaker of two rivals, to make up most of the difference. The better a
// posting pays, the fewer they are.
func (c *Campaign) hirelings(f *Fleet, offer int, seed uint64) []maps.FleetShip {
	behind := max(c.Fleets[0].Worth, c.Fleets[1].Worth) - f.Worth
	ships := skirmish.MusterFor(c.Plan.FactionByID(f.Faction), behind*postings[0].danger/postings[offer].danger, seed).Ships
	for i := range ships {
		ships[i].Flagship, ships[i].Name = false, fmt.Sprint("Hireling ", ships[i].Name)
	}
	return ships[:min(len(ships), maps.MostFleetShips-maps.MaxCampaignShips)]
}

// setTerms says what an offer of a patrol pays. One in three can use support craft or aeronautica.
func (c *Campaign) setTerms(m *maps.Mission, offer int) {
	const retainer, taskPoints = 20, 40
	worth := 0
	for _, f := range c.Fleets {
		worth += f.Worth / len(c.Fleets)
	}
	m.Posting = postings[offer].name
	m.Lost.Credits, m.Drawn.Credits, m.Won.Credits = retainer, retainer, retainer+worth*postings[offer].pay/100
	if defeat := c.Plan.Defeat; defeat != nil {
		m.Lost.Credits = retainer * defeat.PointsPercent / 100
	}
	switch c.roll(6, fmt.Sprint("task ", offer)) {
	case 1:
		m.Uses, m.Tasks = []rules.CraftRole{rules.Support}, []maps.Task{{Kind: maps.TaskTrade, Text: "Ferry stores to the outposts", Points: taskPoints}}
	case 2:
		m.Uses, m.Tasks = []rules.CraftRole{rules.Aeronautica}, []maps.Task{{Kind: maps.TaskMilitary, Text: "Raid the enemy's landing fields", Points: taskPoints}}
	}
}
