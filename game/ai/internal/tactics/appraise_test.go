package tactics

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// appraised is what a meeting is worth to us as Gunnery begins.
func (m *meeting) appraised() Worth {
	m.playUntil(rules.AskTargets)
	return new(Captain).Appraise(&m.State, us)
}

func TestAnAppraisalCountsTheFireThatIsAboutToFall(t *testing.T) {
	bowChaser := func(h hex.Hex) func(*rules.ShipSpec) {
		return func(s *rules.ShipSpec) {
			s.At, s.Hull.Batteries = h, []rules.Battery{{Weapon: s.Hull.Batteries[0].Weapon, Mount: rules.MountFore}}
		}
	}
	far, near := arranged(t, bowChaser(centre), bowChaser(east(10))).appraised(), arranged(t, bowChaser(centre), bowChaser(east(2))).appraised()
	if far <= 0 || near <= far {
		t.Errorf("a shot at its stern is worth %d from afar and %d from near by", far, near)
	}
	m := arranged(t, bowChaser(centre), bowChaser(east(2)))
	want(t, m.appraised(), -new(Captain).Appraise(&m.State, them), "one side's gain as the other's loss")
}

func TestAnAppraisalCountsTheRentThatIsAboutToBePaid(t *testing.T) {
	const rent = 30
	worth := func(area hex.Hex) Worth {
		m := arranged(t, at(centre), at(east(10)))
		m.lastRound()
		m.Terms.Objectives = []rules.Objective{{Side: us, Goal: rules.GoalHold, Ships: []rules.ShipID{m.ship.ID}, Count: 1, Area: hex.Area{area, area}, PointsPerRound: rent}}
		m.Progress = make([]rules.Progress, 1)
		return m.appraised()
	}
	if gain := worth(centre) - worth(east(-9)); gain < rent*point {
		t.Errorf("holding the area is worth %d", gain)
	}
}

func TestAShipIsWorthLessForEachDamagePointThatItLoses(t *testing.T) {
	m := arranged(t, at(centre), at(east(10)))
	c, _, _ := m.look()
	for rounds := 1; rounds < 5; rounds++ {
		v := c.valuation(m.ship, rounds)
		for left := damage(0); left < v.hull; left += 100 {
			want(t, v.at(left) < v.at(left+100), true, "with %d rounds to go, %d hundredths are worth less than more", rounds, left)
		}
	}
}
