package tactics

import (
	"testing"

	"voidwake/game/internal/must"
	"voidwake/rules"
	"voidwake/rules/hex"
)

func withHull(h hex.Hex, damagePoints int) func(*rules.ShipSpec) {
	return func(s *rules.ShipSpec) { s.At, s.Hull.DamagePoints = h, damagePoints }
}

func withParties(h hex.Hex, parties int) func(*rules.ShipSpec) {
	return func(s *rules.ShipSpec) { s.At, s.Hull.Parties = h, parties }
}

// rams returns the ship that the captain rams on Full ahead, or NoShip.
func (m *meeting) rams() rules.ShipID {
	m.playUntil(rules.AskMove)
	m.ship.Order, m.ship.Attempted = rules.FullAhead, true
	if ram, ok := m.choice(rules.AskMove).(rules.Ram); ok {
		return ram.Target
	}
	return rules.NoShip
}

func TestTheCaptainRams(t *testing.T) {
	heavy := withHull(centre, 100)
	prize := arranged(t, heavy, at(east(4)))
	prize.wantWhole()
	for name, c := range map[string]struct {
		*meeting
		target rules.ShipID
	}{
		"a lighter ship in its path":   {arranged(t, heavy, at(east(4))), 1},
		"the dearer of two":            {arranged(t, heavy, at(east(3)), func(s *rules.ShipSpec) { s.At, s.Cost = east(6), 200 }), 2},
		"no ship off its path":         {arranged(t, heavy, at(east(4).Step(hex.NorthEast))), rules.NoShip},
		"no ship that would break it":  {arranged(t, withHull(centre, 20), withHull(east(4), 150)), rules.NoShip},
		"no ship that is wanted whole": {prize, rules.NoShip},
	} {
		if got := c.rams(); got != c.target {
			t.Errorf("%s: it rams ship %d, want %d", name, got, c.target)
		}
	}
}

// comeAlongside moves the ship three hexes east, to where it is asked whether to grapple.
func (m *meeting) comeAlongside() *meeting {
	m.playUntil(rules.AskMove)
	must.Succeed(m.t, m.Do(rules.Move{Unit: m.ship.Unit(), To: east(3), Facing: hex.East}, nil))
	return m
}

func (m *meeting) wantGrapple(wanted rules.Command) {
	m.t.Helper()
	if c := m.choice(rules.AskGrapple); c != wanted {
		m.t.Errorf("the captain chose %T%+[1]v, want %T%+[2]v", c, wanted)
	}
}

func TestTheCaptainBoards(t *testing.T) {
	beside := east(3).Step(hex.NorthEast)
	t.Run("a ship that it outnumbers, and no other", func(t *testing.T) {
		arranged(t, withParties(centre, 8), withParties(east(4), 1)).comeAlongside().wantGrapple(rules.Grapple{Target: 1})
		arranged(t, withParties(centre, 2), withParties(east(4), 8)).comeAlongside().wantGrapple(rules.Done{})
	})
	t.Run("the worse defended of two", func(t *testing.T) {
		arranged(t, withParties(centre, 6), withParties(east(4), 4), withParties(beside, 1)).comeAlongside().
			wantGrapple(rules.Grapple{Target: 2})
	})
	t.Run("one that it can hold before one that would break free", func(t *testing.T) {
		large := func(s *rules.ShipSpec) { s.At, s.Hull.Parties, s.Hull.Class = east(4), 1, 6 }
		arranged(t, withParties(centre, 8), large, withParties(beside, 2)).comeAlongside().wantGrapple(rules.Grapple{Target: 2})
	})
	t.Run("against the odds only if a friend is already aboard", func(t *testing.T) {
		for aboard, wanted := range map[bool]rules.Command{true: rules.Grapple{Target: 1}, false: rules.Done{}} {
			friend := func(s *rules.ShipSpec) { s.Side, s.At, s.Hull.Parties = us, east(5), 8 }
			m := arranged(t, withParties(centre, 2), withParties(east(4), 5), friend).comeAlongside()
			if aboard {
				m.Ships[2].Grappling, m.target.Boarders = m.target.ID, 1
			}
			m.wantGrapple(wanted)
		}
	})
	t.Run("and cuts loose once the fight has turned", func(t *testing.T) {
		for parties, cuts := range map[int]bool{1: true, 12: false} {
			m := arranged(t, withParties(centre, parties), withParties(east(1), 4))
			m.ship.Grappling, m.target.Boarders = m.target.ID, 1
			want(t, m.choice(rules.AskOrders) == rules.CutLoose{}, cuts, "with %d parties it cuts loose", parties)
		}
	})
}

func TestTheCaptainRaids(t *testing.T) {
	shuttles := func(s *rules.ShipSpec) { s.Hull.Space, s.Hull.Parties, s.Quality = 20, 6, rules.Elite }
	guarded := func(s *rules.ShipSpec) { s.At, s.Hull.Turrets = east(3), 6 }
	atTheEnd := arranged(t, shuttles, guarded)
	atTheEnd.lastRound()
	for name, c := range map[string]struct {
		*meeting
		raid rules.Command
	}{
		"a ship with no turrets":             {arranged(t, shuttles, at(east(5))), rules.Raid{Target: 1}},
		"the less guarded of two":            {arranged(t, shuttles, guarded, at(east(5))), rules.Raid{Target: 2}},
		"no ship out of reach":               {arranged(t, shuttles, at(east(6))), nil},
		"not without shuttles":               {arranged(t, at(centre), at(east(5))), nil},
		"no ship whose turrets would win":    {arranged(t, shuttles, guarded), nil},
		"even that one with nothing to lose": {atTheEnd, rules.Raid{Target: 1}},
	} {
		c.playUntil(rules.AskTargets)
		captain, _, _ := c.look()
		if got := captain.raid(c.ship); got != c.raid {
			t.Errorf("%s: it chose %+v, want %+v", name, got, c.raid)
		}
	}
}

func TestTheCaptainBraces(t *testing.T) {
	lightest := func(m *meeting, attacker rules.Unit) int {
		m.playUntil(rules.AskOrders)
		c, _, _ := m.look()
		p := rules.Prompt{Actor: m.ship.Unit(), Target: attacker, Amount: 1}
		for !c.braces(&p) {
			p.Amount++
		}
		return p.Amount
	}
	m, salvo := arranged(t, at(centre), at(east(4))), rules.SalvoID(0).Unit()
	if ram, torpedoes := lightest(m, m.target.Unit()), lightest(m, salvo); ram <= 1 || torpedoes <= ram || torpedoes >= m.ship.DamagePoints {
		t.Errorf("it braces for a ram of %d and torpedoes of %d, want more than a scratch, and more of what may yet miss", ram, torpedoes)
	}
	m.ship.DamagePoints, m.ship.Hull.Cost = 3, 10_000
	want(t, lightest(m, salvo), 3, "however good its guns, the least that it braces for")
	m.lastRound()
	want(t, lightest(m, salvo), 1, "in the last round, the least that it braces for")
}
