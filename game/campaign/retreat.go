package campaign

import (
	"fmt"
	"slices"

	"voidwake/maps"
	"voidwake/rules"
)

// The figures of CAMPAIGN-9.
const (
	pursuitReach      = 8 // VU
	getawayBase       = 40
	getawayPerVU      = 5
	getawayPerSpeed   = 10
	getawayIfCrippled = -20
	bestGetaway       = 95
)

// Getaway is a beaten ship's chance of shaking off the enemy that is likeliest to catch it.
type Getaway struct {
	Ship, Pursuer *rules.Ship
	Chance        int // on d100
}

// Getaways lists the ships of a side that would be pursued if it lost in this position (CAMPAIGN-9).
// Those that are not listed would get clear.
func (c *Campaign) Getaways(s *rules.State, side rules.SideID) (pursued []Getaway) {
	if c.battle == nil || c.Plan.Defeat == nil {
		return nil
	}
	i := slices.IndexFunc(c.underWay().Stations, func(station maps.Station) bool { return station.Side == side })
	if i < 0 {
		return nil
	}
	f := c.Fleets[i]
	fought, sailed := f.inBattle(s, side), f.sailed()
	for ship := range s.ShipsOf(side) {
		own, bonus := slices.Index(fought, ship), 0
		if own < 0 && !taken(s, ship) && !ship.Defected {
			continue // it was only lent
		}
		if own >= 0 {
			for _, perk := range f.perks(sailed[own]) {
				bonus += perk.Getaway
			}
		}
		if g, hunted := getaway(s, ship, bonus); hunted {
			pursued = append(pursued, g)
		}
	}
	return pursued
}

func getaway(s *rules.State, ship *rules.Ship, bonus int) (worst Getaway, hunted bool) {
	for enemy := range s.EnemiesOf(ship.Side) {
		distance, holding := enemy.At.Distance(ship.At), enemy.Grappling == ship.ID
		if !holding && (distance > pursuitReach || enemy.Prize || enemy.Hull.Civilian || enemy.Hull.Station()) {
			continue
		}
		chance := getawayBase + bonus + getawayPerVU*distance + getawayPerSpeed*(ship.Speed()-enemy.Speed())
		if ship.Crippled() {
			chance += getawayIfCrippled
		}
		if holding {
			chance = 0
		}
		if chance = min(max(chance, 0), bestGetaway); !hunted || chance < worst.Chance {
			worst, hunted = Getaway{ship, enemy, chance}, true
		}
	}
	return worst, hunted
}

// retreat has a beaten fleet's ships get away, and changes the end of the battle to match.
func (h homecoming) retreat() {
	if h.campaign.Plan.Defeat == nil || h.Report.Result != Lost {
		return
	}
	for _, g := range h.campaign.Getaways(h.lastStand(), h.station.Side) {
		ship, name := &h.end.Ships[g.Ship.ID], g.Ship.Spec.Name
		roll := h.roll(100, fmt.Sprint("getaway ", ship.ID))
		how := fmt.Sprintf("%s: d100 %d against %d", g.Pursuer.Spec.Name, roll, g.Chance)
		damage := 0
		for die := range g.Pursuer.Hull.Class {
			damage += h.roll(6, fmt.Sprint("parting shot ", ship.ID, die))
		}
		switch {
		case roll <= g.Chance:
			h.note("", name, "Shakes off %s.", how)
		case ship.Crippled() || damage >= ship.DamagePoints:
			h.note(Loss, name, "Run down in the retreat by %s.", how)
			ship.Status, ship.DamagePoints = rules.ShipDestroyed, 0
		default:
			h.note(Setback, name, "Caught in the retreat by %s. It takes %d damage.", how, damage)
			ship.DamagePoints -= damage
		}
	}
}

// lastStand returns the position in which the fleet gave up. That is the last, unless others fought on.
func (h homecoming) lastStand() *rules.State {
	history := h.campaign.battle.History()
	conceded := slices.IndexFunc(history, func(e rules.Event) bool { return e.Kind == rules.EventConceded && e.Side == h.station.Side })
	if conceded < 0 {
		return h.end
	}
	then := &h.scenario.Setup.ViewFor(h.station.Side).State
	for i := range history[:conceded] {
		then.Show(&history[i], h.end)
	}
	return then
}
