package rules

import "voidwake/rules/dice"

// odds returns 1 if the raiders win.
func (r raid) odds(target *Ship) dice.Distribution {
	return opposedOdds(r.Test, repelTest(target), func(raiders, crew dice.Outcome) int {
		if raiders.Beats(crew) {
			return 1
		}
		return 0
	})
}

// RaidOdds returns 1 if a shuttle raid gets through and wins.
func (s *State) RaidOdds(ship, target *Ship) dice.Distribution {
	return ifPassed(s.ShuttleTest(ship, target), newRaid(ship.Unit(), target.ID, ship.SkillAt(DutyBoarders), 0).odds(target))
}

// BoardingOdds returns 1 if a boarder with some parties, fighting alone, takes a ship with others
// within a number of rounds.
func BoardingOdds(boarders, defenders, rounds int) dice.Distribution {
	return meleeOdds(boarders, 0, defenders, 0, rounds)
}

// CaptureOdds is [BoardingOdds] for one ship against another, with the officers who lead their parties.
func (s *Ship) CaptureOdds(target *Ship, rounds int) dice.Distribution {
	return meleeOdds(s.Parties, s.LeaderDice(), target.Parties, target.LeaderDice(), rounds)
}

func meleeOdds(boarders, boardersLeader, defenders, defendersLeader, rounds int) dice.Distribution {
	kills := func(parties int) dice.Distribution { return meleeRoll(parties).Odds(total) }
	known := make([]dice.Distribution, (boarders+1)*(defenders+1)*(rounds+1))
	var takes func(a, d, left int) dice.Distribution
	takes = func(a, d, left int) dice.Distribution {
		switch {
		case a > 0 && d <= 0:
			return dice.Certain(1)
		case a <= 0 || left == 0:
			return dice.Certain(0)
		}
		memo := &known[(a*(defenders+1)+d)*(rounds+1)+left]
		if *memo == nil {
			suffered := kills(d + defendersLeader)
			*memo = kills(a + boardersLeader).Then(func(dealt int) dice.Distribution {
				return suffered.Then(func(lost int) dice.Distribution { return takes(a-lost, d-dealt, left-1) })
			})
		}
		return *memo
	}
	return takes(boarders, defenders, rounds)
}
