package main

import (
	"context"
	"fmt"

	"voidwake/game"
	"voidwake/game/skirmish"
	"voidwake/maps"
)

// A purchase is a way to set up the first seat of a skirmish duel.
type purchase struct {
	name  string
	apply func(p *skirmish.Plan)
}

func purchases() (all []purchase) {
	for _, faction := range maps.Factions() {
		all = append(all, purchase{"built for " + faction.Name, func(p *skirmish.Plan) { p.Seats[0].Fleet.Faction = faction.ID }})
	}
	own := func(name string, pilots ...maps.FleetPilot) {
		all = append(all, purchase{name, func(p *skirmish.Plan) {
			fleet := maps.Fleet{Name: name, Faction: "concord", Pilots: pilots}
			flight, craft, _ := fleet.Flight()
			p.Points, p.Seats[0].Fleet = skirmish.FlightPrice(flight, craft), fleet
		}})
	}
	own("one Ace in a Starhawk", maps.FleetPilot{Name: "Star", Craft: "starhawk-fighter", Pilot: 15, Gunnery: 14, Traits: []string{"ace"}, Robot: 14})
	own("two Aces in Furies", maps.FleetPilot{Name: "Star", Craft: "fury", Count: 2, Pilot: 13, Gunnery: 13, Traits: []string{"ace"}})
	own("two veterans in Furies", maps.FleetPilot{Name: "Old", Craft: "fury", Count: 2, Pilot: 16, Gunnery: 15})
	own("six mooks in Typhoons", maps.FleetPilot{Name: "Mook", Craft: "typhoon", Count: 6, Pilot: 12, Gunnery: 12, Mook: true})
	all = append(all, purchase{"an ambush", func(p *skirmish.Plan) { p.Duel.Ambusher = 1 }})
	for _, hull := range []string{"frigate", "cruiser", "carrier", "battleship"} {
		all = append(all, purchase{"a strike on a " + hull, func(p *skirmish.Plan) { p.Duel.Target = hull }})
	}
	return all
}

// pilots plays each purchase against a flight that is built for the same points, in random terrain.
func (t *trials) pilots() error {
	const points = 200
	fmt.Print("\n| First seat | Games | Share (95% interval) | Band |\n|---|--:|---|---|\n")
	want := band{35, 65}
	for _, bought := range purchases() {
		if !t.wanted(bought.name) {
			continue
		}
		share, err := shareOf(t.Games, func(ctx context.Context, i uint64) (float64, error) {
			p := skirmish.RandomDuel(t.Seed+i, points)
			p.Seats[0].Fleet.Pilots = nil
			if bought.apply(&p); p.Seats[0].Fleet.Pilots == nil {
				p.Seats[0].Fleet = p.Muster(0)
			}
			p.Seats[1].Fleet = p.Muster(1)
			s, err := p.Scenario()
			if err != nil {
				return 0, err
			}
			return score(ctx, game.New(s, captains[:], t.Seed+i), 0)
		})
		if err != nil {
			return fmt.Errorf("%s: %w", bought.name, err)
		}
		fmt.Printf("| %s | %d | %v | %v%s |\n", bought.name, share.Games, share, want, t.mark(want.holds(share)))
	}
	return nil
}
