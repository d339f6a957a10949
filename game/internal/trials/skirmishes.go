package main

import (
	"context"
	"fmt"
	"slices"

	"voidwake/game"
	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
)

// skirmishes plays each mission and seating between captains. Every game has its own map, factions and fleets.
func (t *trials) skirmishes() error {
	type seating struct {
		mission skirmish.Mission
		teams   []int
	}
	var seatings []seating
	for _, mission := range skirmish.Missions() {
		seatings = append(seatings, seating{mission, []int{0, 1}})
	}
	for _, teams := range [][]int{{0, 1, 1}, {0, 0, 1, 1}, {0, 1, 2}, {0, 1, 2, 3}} {
		seatings = append(seatings, seating{skirmish.Clash, teams})
	}
	fmt.Print("\n| Mission | Teams by seat | Games | First seat (95% interval) | Band |\n|---|---|--:|---|---|\n")
	for _, s := range seatings {
		if !t.wanted(fmt.Sprint(s.mission)) {
			continue
		}
		want := fair(slices.Max(s.teams) + 1)
		share, err := shareOf(t.Games, func(ctx context.Context, i uint64) (float64, error) {
			scenario, err := generated(t.Seed+i, s.mission, rules.ModePercentile, s.teams)
			if err != nil {
				return 0, err
			}
			return score(ctx, game.New(scenario, slices.Repeat(captains[:1], len(s.teams)), t.Seed+i), 0)
		})
		if err != nil {
			return fmt.Errorf("%v: %w", s, err)
		}
		fmt.Printf("| %s | %v | %d | %v | %v%s |\n", s.mission, s.teams, share.Games, share, want, t.mark(want.holds(share)))
	}
	return nil
}

func generated(seed uint64, mission skirmish.Mission, mode rules.Mode, teams []int) (*maps.Scenario, error) {
	const points = 400
	p, factions := skirmish.Plan{Seed: seed, Points: points, Mission: mission, Mode: mode}, maps.Factions()
	for seat, team := range teams {
		faction := factions[(int(seed)+seat*(int(seed)/len(factions)))%len(factions)]
		p.Seats = append(p.Seats, skirmish.Seat{Team: team, Fleet: maps.Fleet{Faction: faction.ID}})
	}
	for seat := range p.Seats {
		p.Seats[seat].Fleet = p.Muster(seat)
	}
	return p.Scenario()
}
