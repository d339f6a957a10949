package main

import (
	"context"
	"errors"
	"fmt"

	"voidwake/game"
	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
)

// A hire is a way to spend points on a ship's people.
type hire struct {
	name  string
	apply func(ship *maps.FleetShip, spec *rules.ShipSpec)
}

// edge is how far the ratings that are hired exceed the crew's.
const edge = 25

func hires() []hire {
	return []hire{
		{"a gunner for every battery", officersAt(rules.DutyGunner1, rules.DutyGunner2, rules.DutyGunner3, rules.DutyGunner4, rules.DutyGunner5, rules.DutyGunner6)},
		{"captain, navigator and engineer", officersAt(rules.DutyCaptain, rules.DutyNavigator, rules.DutyEngineer)},
		{"coordinator, boarders and pilot", officersAt(rules.DutyCoordinator, rules.DutyBoarders, rules.DutyPilot)},
		{"three officers with no station", officersAt(rules.DutyNone, rules.DutyNone, rules.DutyNone)},
		{"the crew's Command", func(s *maps.FleetShip, spec *rules.ShipSpec) {
			s.CrewCommand = spec.RatingsOf(rules.NoOfficer).Command + edge
		}},
		{"the crew's Pilot", func(s *maps.FleetShip, spec *rules.ShipSpec) {
			s.CrewPilot = spec.RatingsOf(rules.NoOfficer).Pilot + edge
		}},
		{"the crew's BS", func(s *maps.FleetShip, spec *rules.ShipSpec) { s.CrewBS = spec.RatingsOf(rules.NoOfficer).BS + edge }},
		{"an elite crew", func(s *maps.FleetShip, _ *rules.ShipSpec) { s.Crew = rules.Elite }},
		{"eight more hands", func(s *maps.FleetShip, spec *rules.ShipSpec) {
			_, most := spec.Hull.Hands()
			s.Hands = min(spec.Hands+8, most)
		}},
		{"a mechanical crew", func(s *maps.FleetShip, _ *rules.ShipSpec) { s.Mechanical = true }},
	}
}

// officersAt hires an officer for each of some stations that a ship has. Each outdoes the crew in the
// rating for their station, or with none in all three.
func officersAt(stations ...rules.Duty) func(*maps.FleetShip, *rules.ShipSpec) {
	return func(ship *maps.FleetShip, spec *rules.ShipSpec) {
		rating := spec.RatingsOf(rules.NoOfficer).Command + edge
		for i, station := range stations {
			o := maps.FleetOfficer{Name: fmt.Sprint("Officer ", i+1), Station: station}
			switch {
			case !spec.HasDuty(station) || spec.Hull.Class == 1:
				continue
			case station == rules.DutyNone:
				o.Command, o.Pilot, o.BS = rating, rating, rating
			case station == rules.DutyPilot:
				o.Pilot = rating
			case station >= rules.DutyGunner1:
				o.BS = rating
			default:
				o.Command = rating
			}
			ship.Officers = append(ship.Officers, o)
		}
	}
}

// people plays fleets that have spent points on people against fleets that have spent as many on ships.
func (t *trials) people() error {
	fmt.Print("\n| Bought for every ship | Games | Mean price | Share (95% interval) | Band |\n|---|--:|--:|---|---|\n")
	want := band{40, 60}
	for _, h := range hires() {
		if !t.wanted(h.name) {
			continue
		}
		prices := make([]int, t.Games)
		share, err := shareOf(t.Games, func(ctx context.Context, i uint64) (float64, error) {
			subject := rules.SideID(i % 2)
			s, price, err := h.battle(t.Seed+i, t.Modes[i/8%uint64(len(t.Modes))], subject)
			if prices[i] = price; err != nil {
				return 0, err
			}
			return score(ctx, game.New(s, captains[:], t.Seed+i), subject)
		})
		if err != nil {
			return fmt.Errorf("%s: %w", h.name, err)
		}
		sum := 0
		for _, price := range prices {
			sum += price
		}
		fmt.Printf("| %s | %d | %d | %v | %v%s |\n", h.name, share.Games, sum/share.Games, share, want, t.mark(want.holds(share)))
	}
	return nil
}

// battle returns a clash of one faction's fleets, and what the subject's has paid for the hire.
func (h hire) battle(seed uint64, mode rules.Mode, subject rules.SideID) (s *maps.Scenario, price int, err error) {
	const points = 400
	faction := maps.Factions()[seed/2%uint64(len(maps.Factions()))].ID
	fleet := skirmish.Muster(faction, points, 2*seed)
	before, _, err := fleet.Outfit()
	for i := range before {
		h.apply(&fleet.Ships[i], &before[i])
	}
	after, _, afterErr := fleet.Outfit()
	if err = errors.Join(err, afterErr); err != nil {
		return nil, 0, err
	}
	price = skirmish.Total(after) - skirmish.Total(before)
	p := skirmish.Plan{Seed: seed, Points: points + price, Mode: mode, Seats: []skirmish.Seat{{Team: 0}, {Team: 1}}}
	p.Seats[subject].Fleet, p.Seats[1-subject].Fleet = fleet, skirmish.Muster(faction, p.Points, 2*seed+1)
	s, err = p.Scenario()
	return s, price, err
}
