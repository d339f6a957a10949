package rules

import "voidwake/rules/dice"

const shuttleReach = 5

// A raid is an opposed Command test for a hit-and-run (BOARDING-4).
type raid struct {
	opposed
	Source Unit      `json:"source"`
	Target ShipID    `json:"target"`
	Test   dice.Test `json:"test"`
}

func newRaid(source Unit, target ShipID, command Skill, bonus int) raid {
	t := command.test(dice.ForRaid)
	t.Add(dice.Boarders, bonus)
	return raid{Source: source, Target: target, Test: t}
}

func (raid) name() string { return "raid" }

func repelTest(target *Ship) dice.Test { return target.SkillAt(DutyBoarders).test(dice.ForRepel) }

func (r raid) ask(s *State) (Prompt, bool) {
	target := &s.Ships[r.Target]
	if r.Second {
		return s.roll(target.Unit(), r.Source, repelTest(target)), true
	}
	return s.roll(r.Source, target.Unit(), r.Test), target.active() && !target.Hull.fighter()
}

func (r raid) resolve(b *Battle, o dice.Outcome) {
	switch target := &b.Ships[r.Target]; {
	case !r.Second:
		r.opposed = after(o)
		b.then(r)
	case r.First.Beats(o):
		b.loseParties(target, 1)
		b.hurt(blow{Source: r.Source, Target: r.Target, Cause: CauseRaid}, r.First.Degrees())
		b.then(critical{r.Target})
	default:
		b.repulse(r.Source, o.Beats(r.First))
	}
}

// repulse is what a raid that does not win costs. If the defenders won, that includes its leader (OFFICER-3).
func (b *Battle) repulse(raiders Unit, beaten bool) {
	home := b.ShipOf(raiders)
	if home != nil {
		b.loseParties(home, 1)
	} else if boats := b.WingOf(raiders); boats != nil {
		home = &b.Ships[boats.Carrier]
	}
	if beaten && home != nil {
		b.loseBoardersLeader(home)
	}
}

// Raid has a ship send its shuttles against an enemy, as its deck action at the end of its Flight.
// The game never prompts for one, so it may be ordered in Gunnery too.
type Raid struct {
	Ship   ShipID `json:"ship"`
	Target ShipID `json:"target"`
}

func (c Raid) check(s *State) error {
	ship, err := s.ownShip(c.Ship, AskTargets, AskFlight)
	if err != nil {
		return err
	}
	if ship.DeckActions() == 0 || ship.Raiding != (Unit{}) {
		return ErrDeckBusy
	}
	return s.canRaid(ship, c.Target)
}

func (s *State) canRaid(ship *Ship, target ShipID) error {
	piece, err := s.enemy(ship.Side, target.Unit())
	switch {
	case ship.Hull.Shuttles() == 0:
		return ErrNoShuttles
	case ship.Prize:
		return ErrPrize
	case ship.Spec.Mechanical:
		return ErrMechanical
	case ship.Parties == 0:
		return ErrNoParties
	case err != nil:
		return err
	case s.Ships[target].Hull.fighter():
		return ErrFighter
	default:
		return refuse(ship.At.Distance(piece.At) > shuttleReach, ErrOutOfRange)
	}
}

func (c Raid) apply(b *Battle) {
	ship := &b.Ships[c.Ship]
	ship.Raiding = c.Target.Unit()
	ship.DeckUsed++
}

func offerRaids(s *State, ship *Ship, o *offers) {
	for enemy := range s.EnemiesOf(ship.Side) {
		try(o, Raid{ship.ID, enemy.ID})
	}
}

// ShuttleTest returns the Pilot test that shuttles pass to reach a target.
func (s *State) ShuttleTest(ship, target *Ship) dice.Test {
	t := ship.skillOf(NoOfficer, DutyPilot).test(dice.ForShuttles)
	t.Add(dice.Routine, 20)
	t.Add(dice.Turrets, -10*s.mode().turretsOnCraft(target, ship.At))
	return t
}

type shuttleRun Raid

func (shuttleRun) name() string { return "shuttle-run" }

func (r shuttleRun) ask(s *State) (Prompt, bool) {
	ship, target := &s.Ships[r.Ship], &s.Ships[r.Target]
	return s.roll(ship.Unit(), target.Unit(), s.ShuttleTest(ship, target)), ship.active() && s.canRaid(ship, r.Target) == nil
}

func (r shuttleRun) resolve(b *Battle, o dice.Outcome) {
	if ship := &b.Ships[r.Ship]; o.Passed {
		b.then(newRaid(ship.Unit(), r.Target, ship.SkillAt(DutyBoarders), 0))
	} else {
		b.loseParties(ship, 1)
	}
}
