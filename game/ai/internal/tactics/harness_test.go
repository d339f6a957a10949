package tactics

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// A meeting is two enemy ships with random figures on an open board, as round 1 opens. A test may
// change them before it asks for their profiles.
type meeting struct {
	*rules.Battle
	*rand.Rand
	t            *testing.T
	ship, target *rules.Ship
}

// inRandomMeetings runs a check on the same meetings every time, and stops at the first that fails.
func inRandomMeetings(t *testing.T, meetings int, check func(m *meeting)) {
	for seed := range uint64(meetings) {
		m := &meeting{Rand: rand.New(rand.NewPCG(seed, 0)), t: t}
		m.begin()
		if check(m); t.Failed() {
			t.Fatalf("in the meeting of seed %d", seed)
		}
	}
}

func (m *meeting) begin() {
	const side = 61
	centre := hex.At(side/2, side/2)
	away := centre.Ahead(m.facing(), 1+m.IntN(7))
	away = away.Ahead(centre.Bearing(away).Turn(1), m.IntN(7))
	m.Battle = rules.NewBattle(&rules.Setup{
		Terms: rules.Terms{
			Rounds: 9, Mode: rules.Mode(m.IntN(2)), Sides: []rules.SideSpec{{Leadership: 8, Team: 0}, {Leadership: 8, Team: 1}},
			Board: rules.Board{Columns: side, Rows: side, Terrain: make([]rules.Terrain, side*side)},
			Craft: []rules.Craft{{Role: rules.Bomber, Speed: 6}},
		},
		Ships: []rules.ShipSpec{m.spec(0, centre), m.spec(1, away)},
	}, nil)
	m.ship, m.target = &m.Ships[0], &m.Ships[1]
	if m.Waves() {
		m.target.Orders.Focus = rules.Focus(m.IntN(2))
	}
}

// spec has too many damage points for a blow to use up, and no armour that stops a whole hit.
func (m *meeting) spec(side rules.SideID, at hex.Hex) rules.ShipSpec {
	hull := rules.Hull{
		Class: 1 + m.IntN(8), DamagePoints: 400 + m.IntN(40), Speed: 4 + m.IntN(5), Turns: 1, Run: 1, Space: 20,
		Armour:  rules.Armour{Fore: m.IntN(3), Side: m.IntN(3), Aft: m.IntN(3)},
		Turrets: m.IntN(6), Parties: 1 + m.IntN(5), Tubes: 1 + m.IntN(7), RamBonus: m.IntN(3),
	}
	for range hull.Class {
		weapon := &rules.Weapon{Range: 3 + m.IntN(6), Dice: dice.D(1+m.IntN(2), 6), Bonus: 2 + m.IntN(2), IgnoresArmour: m.oneIn(3)}
		hull.Batteries = append(hull.Batteries, rules.Battery{Weapon: weapon, Mount: rules.Mount(m.IntN(int(rules.MountAllRound) + 1))})
	}
	hands, _ := hull.Hands()
	return rules.ShipSpec{Side: side, Hull: hull, Hands: hands, Cost: 100, At: at, Facing: m.facing(), Quality: rules.Quality(m.IntN(3))}
}

func (m *meeting) oneIn(n int) bool   { return m.IntN(n) == 0 }
func (m *meeting) facing() hex.Facing { return hex.Facing(m.IntN(int(hex.Facings))) }

func (m *meeting) lay(terrain rules.Terrain, h hex.Hex) {
	column, row := h.Offset()
	m.Board.Terrain[row*m.Board.Columns+column] = terrain
}

// look returns a captain who has just seen the meeting, and its profiles of the two ships.
func (m *meeting) look() (c *Captain, ship, target *profile) {
	c = new(Captain)
	c.regard(&m.State, 0)
	return c, c.profile(m.ship), c.profile(m.target)
}

// playUntil fails every roll and passes at every question, until a question is put to the first ship's side.
func (m *meeting) playUntil(q rules.Question) {
	for p := m.Next(); p.Question != q || p.Side != m.ship.Side; p = m.Next() {
		input := rules.Input{Command: rules.Done{}}
		if p.Kind == rules.Roll {
			input = rules.Input{Roll: 1}
		}
		m.target.Moved, m.ship.Moved = true, m.ship.Moved || q != rules.AskMove
		if err := m.Play(input, nil); err != nil {
			m.t.Fatal(err)
		}
	}
}

func hundredths(exact *big.Rat) int {
	rounded := new(big.Rat).Add(new(big.Rat).Mul(exact, big.NewRat(100, 1)), big.NewRat(1, 2))
	return int(new(big.Int).Div(rounded.Num(), rounded.Denom()).Int64())
}

// wantNear checks an estimate in hundredths, to within some of them.
func wantNear[T ~int](t *testing.T, what string, estimate T, exact *big.Rat, within int) {
	t.Helper()
	if off := int(estimate) - hundredths(exact); max(off, -off) > within {
		t.Errorf("%s: the captain thinks %d hundredths, and the rules give %s", what, estimate, exact.FloatString(3))
	}
}

func want[T comparable](t *testing.T, estimate, exact T, what string, args ...any) {
	t.Helper()
	if estimate != exact {
		t.Errorf("%s: the captain thinks %v, and the rules give %v", fmt.Sprintf(what, args...), estimate, exact)
	}
}
