package tactics

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/house"
)

// A meeting is a ship, its enemy and perhaps others on an open board, as round 1 opens. A test may
// change them before it asks for their profiles.
type meeting struct {
	*rules.Battle
	*rand.Rand
	t            *testing.T
	ship, target *rules.Ship
	house        house.Rules
}

// inRandomMeetings runs a check on the same meetings every time, and stops at the first that fails.
// Every other one is under house rules of its own.
func inRandomMeetings(t *testing.T, meetings int, check func(m *meeting)) {
	for seed := range uint64(meetings) {
		m := &meeting{Rand: rand.New(rand.NewPCG(seed, 0)), t: t}
		if seed%2 == 1 {
			m.house = randomHouse(seed)
		}
		m.begin()
		if check(m); t.Failed() {
			t.Fatalf("in the meeting of seed %d", seed)
		}
	}
}

func randomHouse(seed uint64) (h house.Rules) {
	source := rand.New(rand.NewPCG(seed, 1))
	for _, f := range house.Figures() {
		h.Set(f, f.Spec().Least+source.IntN(f.Spec().Most-f.Spec().Least+1))
	}
	return h
}

const boardSide = 61

var centre = hex.At(boardSide/2, boardSide/2)

func (m *meeting) begin() {
	away := centre.Ahead(m.facing(), 1+m.IntN(7))
	away = away.Ahead(centre.Bearing(away).Turn(1), m.IntN(7))
	m.deploy(rules.Mode(m.IntN(2)), m.spec(us, centre), m.spec(them, away))
	if m.Waves() {
		m.target.Orders.Focus = rules.Focus(m.IntN(2))
	}
}

const us, them rules.SideID = 0, 1

func (m *meeting) deploy(mode rules.Mode, ships ...rules.ShipSpec) {
	m.Battle = rules.NewBattle(&rules.Setup{
		Terms: rules.Terms{
			Rounds: 9, Mode: mode, House: m.house, Sides: []rules.SideSpec{{Leadership: 8, Team: us}, {Leadership: 8, Team: them}},
			Board: rules.Board{Columns: boardSide, Rows: boardSide, Terrain: make([]rules.Terrain, boardSide*boardSide)},
			Craft: []rules.Craft{{Role: rules.Bomber, Speed: 6}},
		},
		Ships: ships,
	}, nil)
	m.ship, m.target = &m.Ships[0], &m.Ships[1]
}

// arranged is a meeting of plain frigates with no defences. The first is ours, at the centre, and the
// rest are the enemy's. All face east, and each is changed by its function.
func arranged(t *testing.T, ships ...func(*rules.ShipSpec)) *meeting {
	gun := rules.Battery{Weapon: &rules.Weapon{Range: 6, Dice: dice.D(2, 6)}, Mount: rules.MountAllRound}
	specs := make([]rules.ShipSpec, len(ships))
	for i, change := range ships {
		specs[i] = rules.ShipSpec{Side: min(rules.SideID(i), them), Cost: 100, At: centre, Facing: hex.East, Hull: rules.Hull{
			Class: 4, Cost: 100, DamagePoints: 40, Speed: 6, Turns: 1, Run: 1, Parties: 3, Batteries: []rules.Battery{gun},
		}}
		change(&specs[i])
		specs[i].Hands, _ = specs[i].Hull.Hands()
	}
	m := &meeting{t: t}
	m.deploy(rules.ModePercentile, specs...)
	return m
}

// east returns the hex some way east of the centre.
func east(n int) hex.Hex { return centre.Ahead(hex.East, n) }

func at(h hex.Hex) func(*rules.ShipSpec) { return func(s *rules.ShipSpec) { s.At = h } }

// wantWhole makes the target's capture our objective.
func (m *meeting) wantWhole() {
	m.Terms.Objectives = []rules.Objective{{Side: us, Goal: rules.GoalCapture, Ships: []rules.ShipID{m.target.ID}, Count: 1, Points: 200}}
	m.Progress = make([]rules.Progress, 1)
}

func (m *meeting) lastRound() { m.Terms.Rounds = m.Round }

// choice is the captain's answer to a question, when that is next put.
func (m *meeting) choice(q rules.Question) rules.Command {
	m.playUntil(q)
	return new(Captain).Choose(&m.State, 0)
}

// spec has too many damage points for a blow to use up, and no armour that stops a whole hit.
func (m *meeting) spec(side rules.SideID, at hex.Hex) rules.ShipSpec {
	hull := rules.Hull{
		Class: 1 + m.IntN(8), DamagePoints: 400 + m.IntN(40), Speed: 4 + m.IntN(5), Turns: 1, Run: 1, Space: 20,
		Armour:  rules.Armour{Fore: m.IntN(3), Side: m.IntN(3), Aft: m.IntN(3)},
		Turrets: m.IntN(6), Parties: 1 + m.IntN(5), Tubes: 1 + m.IntN(7), RamBonus: m.IntN(3),
	}
	for range hull.Class {
		weapon := &rules.Weapon{Range: 3 + m.IntN(6), Dice: dice.D(1+m.IntN(2), 6), Bonus: 2 + m.IntN(2), IgnoresArmour: m.oneIn(3), Accuracy: m.IntN(7) - 3}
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
		for i := range m.Ships {
			m.Ships[i].Moved = m.Ships[i].Moved || i > 0 || q != rules.AskMove
		}
		must.Succeed(m.t, m.Play(input, nil))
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
