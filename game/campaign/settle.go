package campaign

import (
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

// A homecoming is one fleet's return from a battle that is over.
type homecoming struct {
	*Fleet
	end      *rules.State
	scenario *maps.Scenario
	mission  *maps.Mission
	station  maps.Station
}

// Settle brings the fleets home from a battle that is over, and writes each one's [Report].
func (c *Campaign) Settle() error {
	if !c.battleOver() {
		return errNotNow
	}
	c.settle(&c.battle.View(rules.NoSide).State)
	return nil
}

func (c *Campaign) battleOver() bool { return c.battle != nil && c.battle.Next().Kind == rules.Over }

func (c *Campaign) settle(end *rules.State) {
	m := c.underWay()
	var homecomings []homecoming
	for i, f := range c.Fleets {
		h := homecoming{f, end, c.battle.Scenario, m, m.Stations[i]}
		h.Report = &Report{Result: h.result()}
		h.retreat()
		homecomings = append(homecomings, h)
	}
	for _, h := range homecomings {
		h.countLosses()
	}
	result := c.Fleets[0].Report.Result
	outcome := outcomeOf(m, result)
	for _, h := range homecomings {
		h.countGains()
	}
	c.change(maps.FlagChange{Set: end.Flags()})
	c.change(outcome.Change)
	c.Record = append(c.Record, Entry{m.ID, c.battle.Scenario.Name, result})
	c.battle, c.Chosen, c.Unread, c.Next, c.NoYard = nil, 0, true, nil, outcome.NoYard
	c.lead(outcome.Interludes, outcome.Next)
	c.moveOn()
}

// underWay returns the mission whose battle is being fought.
func (c *Campaign) underWay() *maps.Mission {
	if c.Plan.Patrol == nil {
		return c.mission(c.Next[c.Chosen])
	}
	m := new(maps.Mission)
	for i := range c.Fleets {
		m.Stations = append(m.Stations, maps.Station{Side: rules.SideID(i)})
	}
	c.setTerms(m, c.Chosen)
	return m
}

func outcomeOf(m *maps.Mission, r Result) *maps.Outcome {
	switch r {
	case Won:
		return &m.Won
	case Drawn:
		return &m.Drawn
	default:
		return &m.Lost
	}
}

func (h homecoming) result() Result {
	switch side := h.station.Side; {
	case h.end.Result.Won[side]:
		return Won
	case h.end.Sides[side].Conceded || slices.Contains(h.end.Result.Won[:], true):
		return Lost
	}
	return Drawn
}

// countGains pays the fleet, and adds its prizes and rewards (CAMPAIGN-6).
func (h homecoming) countGains() {
	r, outcome := h.Report, outcomeOf(h.mission, h.Report.Result)
	sharers := 0
	for _, station := range h.mission.Stations {
		if !h.end.Hostile(station.Side, h.station.Side) {
			sharers++
		}
	}
	r.Text, r.Speaker, r.VictoryPoints = outcome.Text, outcome.Speaker, h.end.Points(h.station.Side)/sharers
	achieved := Sum(r.Achievements)
	share, disgrace, points := 100, 0, words.Count(r.VictoryPoints, "victory point")
	if defeat := h.campaign.Plan.Defeat; defeat != nil && r.Result == Lost { // CAMPAIGN-8
		share, disgrace, points = defeat.PointsPercent, defeat.Wealth, fmt.Sprintf("%s, at %d%%", points, defeat.PointsPercent)
	}
	h.earn(r.VictoryPoints*share/100/pointsPerCredit, points)
	h.earn(achieved/pointsPerCredit, words.Count(achieved, "achievement point"))
	h.earn(h.campaign.Pay(outcome), "Mission pay")
	for _, s := range h.sailed() {
		for _, perk := range h.perks(s) {
			if r.Result == Won {
				h.earn(perk.Credits, perk.Name+" aboard "+s.Name)
			}
		}
	}

	before, wealth := h.Points, h.Wealth
	h.Points += r.VictoryPoints + achieved
	h.Wealth = min(max(wealth+h.Points/pointsPerWealth-before/pointsPerWealth+outcome.Wealth-disgrace, 1), maps.MaxWealth)
	r.Wealth = h.Wealth - wealth

	for i := range h.end.Ships {
		if ship := &h.end.Ships[i]; ship.Side == h.station.Side && ship.Status != rules.ShipDestroyed {
			h.claim(ship, outcome)
		}
	}
	for _, gift := range outcome.Ships {
		gift.Given = gift.Name
		h.welcome(gift, true, "joins the fleet")
	}
}

// claim adds a ship that has come over to the fleet: a prize, or a defector that the outcome does not give anyway.
func (h homecoming) claim(ship *rules.Ship, outcome *maps.Outcome) {
	joins := maps.CampaignShip{
		Name: ship.Spec.Name, Faction: ship.Spec.Faction, Warhead: ship.Spec.Warhead, Crew: ship.Spec.Quality,
		Damage: ship.Hull.DamagePoints - ship.DamagePoints, SalvosSpent: salvosSpent(ship),
	}
	given := slices.ContainsFunc(outcome.Ships, func(gift maps.CampaignShip) bool { return gift.Name == joins.Name })
	switch {
	case taken(h.end, ship):
		joins.Hull, joins.Squadrons = h.scenario.HullID(ship.ID), []maps.CampaignSquadron{}
		h.welcome(joins, false, "is yours as a prize, and needs a crew")
	case h.scenario.Setup.Ships[ship.ID].Side != h.station.Side && !given:
		joins.Hull, joins.Squadrons, joins.Officers = h.scenario.HullID(ship.ID), []maps.CampaignSquadron{}, ship.Spec.Officers
		for _, q := range ship.Spec.Squadrons {
			joins.Squadrons = append(joins.Squadrons, maps.CampaignSquadron{Craft: h.end.Terms.Craft[q.Craft].ID})
		}
		h.welcome(joins, true, "has come over to the fleet, with its crew")
	}
}

func taken(end *rules.State, ship *rules.Ship) bool { return end.Hostile(ship.Side, ship.Spec.Side) }

// achieve is CAMPAIGN-5. It counts the ships that sailed and came home.
func (h homecoming) achieve() {
	for _, task := range h.mission.Tasks {
		h.Report.Achievements = append(h.Report.Achievements, Item{task.Text, task.Points})
		for _, s := range h.sailed() {
			if points := h.Assistance(s, h.mission, task); points > 0 {
				h.Report.Achievements = append(h.Report.Achievements, Item{fmt.Sprintf("%s's craft help", s.Name), points})
			}
		}
	}
}

// Assistance returns the achievement points that a ship's support craft or aeronautica add to one of
// a mission's tasks (CAMPAIGN-5).
func (f *Fleet) Assistance(s *Ship, m *maps.Mission, task maps.Task) int {
	if task.Kind != maps.TaskMilitary && task.Kind != maps.TaskTrade || !f.Carries(s.ID, m.Uses...) {
		return 0
	}
	return perBayStrength * s.Design().Strength()
}
