package tactics

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
)

func withTubes(s *rules.ShipSpec) { s.Hull.Tubes = 2 }

func launch(heading hex.Facing) rules.Command { return rules.Torpedoes{Heading: heading} }

// launches returns the captain's use of its tubes, or nil.
func (m *meeting) launches() rules.Command {
	m.playUntil(rules.AskTargets)
	c, _, _ := m.look()
	return c.torpedoes(m.ship)
}

func (m *meeting) wantLaunch(wanted rules.Command) {
	m.t.Helper()
	if c := m.launches(); c != wanted {
		m.t.Errorf("the captain launches %+v, want %+v", c, wanted)
	}
}

func stationAt(h hex.Hex) func(*rules.ShipSpec) {
	return func(s *rules.ShipSpec) { s.At, s.Hull.Speed = h, 0 }
}

func TestTheCaptainsTorpedoes(t *testing.T) {
	t.Run("take whichever heading finds an enemy at once", func(t *testing.T) {
		for turn := -1; turn <= 1; turn++ {
			heading := hex.East.Turn(turn)
			arranged(t, withTubes, at(centre.Ahead(heading, 4))).wantLaunch(launch(heading))
		}
	})
	t.Run("stay in the tubes with the enemy astern", func(t *testing.T) {
		arranged(t, withTubes, at(east(-3))).wantLaunch(nil)
	})
	t.Run("go to the dearer of two enemies", func(t *testing.T) {
		for _, dear := range []int{-1, 1} {
			arranged(t, withTubes, at(centre.Ahead(hex.East.Turn(-dear), 4)), func(s *rules.ShipSpec) {
				s.At, s.Cost = centre.Ahead(hex.East.Turn(dear), 4), 200
			}).wantLaunch(launch(hex.East.Turn(dear)))
		}
	})
	t.Run("spare a ship that is wanted whole, unless they carry boarders", func(t *testing.T) {
		for warhead, wanted := range map[rules.Warhead]rules.Command{rules.WarheadPlasma: nil, rules.WarheadMelta: nil, rules.WarheadBoarding: launch(hex.East)} {
			m := arranged(t, func(s *rules.ShipSpec) { s.Hull.Tubes, s.Warhead = 2, warhead }, at(east(4)))
			m.wantWhole()
			m.wantLaunch(wanted)
		}
	})
	t.Run("take a long shot at what cannot dodge, if a round is left for it", func(t *testing.T) {
		arranged(t, withTubes, stationAt(east(9))).wantLaunch(launch(hex.East))
		arranged(t, withTubes, func(s *rules.ShipSpec) { s.At, s.Facing = east(9), hex.NorthEast }).wantLaunch(nil)
		m := arranged(t, withTubes, stationAt(east(9)))
		m.lastRound()
		m.wantLaunch(nil)
	})
	t.Run("take no long shot past a friend", func(t *testing.T) {
		arranged(t, withTubes, stationAt(east(11)), func(s *rules.ShipSpec) { s.Side, s.At, s.Hull.Speed = us, east(7), 0 }).wantLaunch(nil)
	})
	t.Run("go to a poorer target in the last round, and the last salvo waits for a better", func(t *testing.T) {
		cheapest := func(change func(*meeting)) int {
			for cost := 1; cost < 200; cost++ {
				m := arranged(t, withTubes, func(s *rules.ShipSpec) { s.At, s.Cost = east(4), cost })
				if change(m); m.launches() != nil {
					return cost
				}
			}
			t.Fatal("no target is worth a salvo")
			return 0
		}
		last, usual, sole := cheapest((*meeting).lastRound), cheapest(func(*meeting) {}), cheapest(func(m *meeting) { m.ship.Magazine = 0 })
		if last >= usual || usual >= sole {
			t.Errorf("the cheapest target costs %d in the last round, %d as a rule and %d for the last salvo", last, usual, sole)
		}
	})
}

func TestASalvoIsAMenaceOnlyIfItMeetsAFriendFirst(t *testing.T) {
	abreast := east(1).Step(hex.SouthEast) // the salvo comes next to both at once, and takes the larger
	for class, menaces := range map[int]bool{3: true, 5: false} {
		m := arranged(t, at(east(1).Step(hex.NorthEast)), func(s *rules.ShipSpec) {
			s.At, s.Facing, s.Hull.Tubes = east(5), hex.West, 2
		}, func(s *rules.ShipSpec) { s.At, s.Hull.Class = abreast, class })
		m.playUntil(rules.AskTargets)
		salvo := m.SalvoFrom(m.target, hex.West)
		salvo.Launched-- // so that it no longer spares its own side
		c, _, _ := m.look()
		want(t, c.menace(&salvo) > 0, menaces, "beside an enemy of class %d it is a menace", class)
	}
}
