package rules

import "voidwake/rules/dice"

// Feat is something that a pilot may try before moving.
//
//enum:names
type Feat uint8

// The feats.
const (
	Evade Feat = iota
	TightTurn
)

// Attempt has a pilot try one feat. The side's go then continues.
type Attempt struct {
	Ship ShipID `json:"ship"`
	Feat Feat   `json:"feat"`
}

func (c Attempt) check(s *State) error {
	if err := s.mayMove(c.Ship.Unit()); err != nil {
		return err
	}
	switch ship := &s.Ships[c.Ship]; {
	case c.Feat > TightTurn:
		return ErrNoSuchChoice
	case !ship.Staffed(RolePilot):
		return ErrNoLead
	case ship.Attempted:
		return ErrTried
	default:
		helm := ship.Helm()
		return refuse(c.Feat == TightTurn && (helm.Turns == 0 || helm.Nimble), ErrNoTurns)
	}
}

func (c Attempt) apply(b *Battle) {
	b.Ships[c.Ship].Attempted = true
	b.then(featCheck(c))
	b.then(helmChoice{b.prompt.Side})
}

// PilotTest returns a pilot check: for a feat, or for asteroids.
func (s *Ship) PilotTest(p dice.Purpose) dice.Test {
	difficulty := featDifficulty
	if p == dice.ForAsteroids {
		difficulty = usualDifficulty
	}
	t := s.stationCheck(p, RolePilot, difficulty)
	t.AddIf(s.Plotted, dice.PlottedCourse, 4)
	return t
}

type featCheck Attempt

func (featCheck) name() string { return "feat" }

func (c featCheck) ask(s *State) (Prompt, bool) {
	return s.roll(c.Ship.Unit(), Unit{}, s.Ships[c.Ship].PilotTest(dice.ForEvade+dice.Purpose(c.Feat))), true
}

func (c featCheck) resolve(b *Battle, o dice.Outcome) {
	ship := &b.Ships[c.Ship]
	ship.Evading, ship.TightRun = o.Passed && c.Feat == Evade, o.Passed && c.Feat == TightTurn
}
