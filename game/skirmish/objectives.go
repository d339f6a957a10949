package skirmish

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// addMission writes what the mission adds to the fleets.
func (s *battleFile) addMission() {
	switch s.plan.Mission {
	case Clash:
	case Beacon:
		s.beacon()
	case Flagships:
		s.flagships()
	case Contacts:
		s.contacts()
	case Convoy:
		s.convoy()
	case Siege:
		s.siege()
	}
}

func (s *battleFile) beacon() {
	for _, seats := range s.plan.camps() {
		s.addObjective(seats[0], objective{Kind: rules.GoalHold, Area: corners(block(s.centre, 2, 2)), PointsPerRound: s.plan.Points / 12, Text: "Hold the beacon"})
	}
}

func (s *battleFile) flagships() {
	for camp, seats := range s.plan.camps() {
		for seat := range s.Sides {
			if theirs := s.plan.campOf(seat); theirs != camp {
				bounty := s.plan.Points / 2 / len(s.plan.camps()[theirs])
				s.addObjective(seats[0], objective{Kind: rules.GoalDestroy, Ships: []string{s.Sides[seat].flagship()}, Points: bounty})
			}
		}
	}
}

// contacts hides every other ship, and shuffles those with their decoys unless a player placed them.
func (s *battleFile) contacts() {
	const decoys = 2
	source := stream(s.plan.Seed, forContacts)
	for seat := range s.Sides {
		side := &s.Sides[seat]
		var places []*place
		for i := 1; i < len(side.Ships); i += 2 {
			side.Ships[i].Hidden = true
			places = append(places, &side.Ships[i].At)
		}
		side.Decoys = side.vacant(s.plan.berths(seat))[:decoys]
		for i := range side.Decoys {
			places = append(places, &side.Decoys[i])
		}
		if s.plan.Seats[seat].Posts == nil {
			source.Shuffle(len(places), func(i, j int) { *places[i], *places[j] = *places[j], *places[i] })
		}
	}
}

func (s *battleFile) convoy() {
	const perTransport = 60
	seat, raider := s.plan.camps()[escorts][0], s.plan.camps()[raiders][0]
	exit := hex.Area{hex.At(s.columns-2, 0), hex.At(s.columns-1, s.rows-1)}
	for _, name := range s.Sides[seat].given {
		s.addObjective(seat, objective{Kind: rules.GoalEscape, Ships: []string{name}, Area: corners(exit), Points: perTransport})
		s.addObjective(raider, objective{Kind: rules.GoalDestroy, Ships: []string{name}, Points: perTransport})
	}
}

func (s *battleFile) siege() {
	attacker, defender := s.plan.camps()[besiegers][0], s.plan.camps()[defenders][0]
	station := s.Sides[defender].given
	s.addObjective(attacker, objective{Kind: rules.GoalCapture, Ships: station, Points: s.plan.Points / 4})
	s.addObjective(defender, objective{Kind: rules.GoalProtect, Ships: station, Points: s.plan.Points / 4})
}
