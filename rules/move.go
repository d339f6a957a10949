package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

func (b *Battle) beginPiloting(p beginPhase) {
	if b.Terms.Slow {
		for side := range b.acting(p) {
			b.then(wholeMove{side})
		}
		return
	}
	for ship := range b.Fleet() {
		if !ship.Staffed(RolePilot) {
			b.then(coast{ship.ID})
		}
	}
	b.then(alternate{})
}

// coast moves a ship that has no pilot.
type coast struct {
	Ship ShipID `json:"ship"`
}

func (coast) name() string { return "coast" }

func (c coast) run(b *Battle) {
	if ship := &b.Ships[c.Ship]; b.CanMove(ship.Unit()) == nil && !b.boarded(ship) {
		b.setOut(ship, b.straightOn(ship))
	}
	b.Ships[c.Ship].Moved = true
}

// unmoved counts what a side has left to move, up to limit.
func (s *State) unmoved(side SideID, limit int) int {
	n := 0
	for ship := range s.ShipsOf(side) {
		if s.canMove(ship) == nil {
			if n++; n == limit {
				return n
			}
		}
	}
	for contact := range s.contactsOf(side) {
		if !contact.Moved {
			n++
		}
	}
	return min(n, limit)
}

// CanMove returns why a ship or contact cannot move in this Piloting phase, or nil.
func (s *State) CanMove(u Unit) error {
	if contact := s.ContactOf(u); contact != nil && !contact.Gone {
		return refuse(contact.Moved, ErrMoved)
	}
	if ship := s.ShipOf(u); ship != nil && ship.active() {
		return s.canMove(ship)
	}
	return ErrNotYours
}

func (s *State) canMove(ship *Ship) error {
	if ship.Moved {
		return ErrMoved
	}
	return refuse(ship.Hull.Station() || s.pinned(ship), ErrImmobile)
}

// helmChoice is a side's go in Piloting.
type helmChoice struct {
	Side SideID `json:"side"`
}

func (helmChoice) name() string { return "helm" }

func (d helmChoice) ask(s *State) (Prompt, bool) {
	return question(AskMove, d.Side), s.unmoved(d.Side, 1) > 0
}

func (helmChoice) offer(s *State, actor Unit, o *offers) {
	if s.mayMove(actor) != nil {
		return
	}
	c := charters.Get().(*charter)
	defer charters.Put(c)
	routes := c.chart(s, actor, s.HelmOf(actor))
	o.addEach(len(routes), func(i int) Command { return Move{actor, routes[i].To, routes[i].Facing} })
	if ship := s.ShipOf(actor); ship != nil {
		try(o, Attempt{ship.ID, Evade})
		try(o, Attempt{ship.ID, TightTurn})
		if ship.Order == FullAhead {
			for enemy := range s.EnemiesOf(ship.Side) {
				try(o, Ram{ship.ID, enemy.ID})
			}
		}
	}
}

func (s *State) mayMove(u Unit) error {
	if err := s.commands(u, AskMove); err != nil {
		return err
	}
	return s.CanMove(u)
}

// Move takes a ship or contact along one of its [State.Routes].
type Move struct {
	Unit   Unit       `json:"unit"`
	To     hex.Hex    `json:"to"`
	Facing hex.Facing `json:"facing"`
}

func (c Move) check(s *State) error {
	if err := s.mayMove(c.Unit); err != nil {
		return err
	}
	_, ok := s.route(c.Unit, c.To, c.Facing)
	return refuse(!ok, ErrUnreachable)
}

func (c Move) apply(b *Battle) {
	r, _ := b.route(c.Unit, c.To, c.Facing)
	if contact := b.ContactOf(c.Unit); contact != nil {
		b.drift(contact, r)
		return
	}
	ship := b.ShipOf(c.Unit)
	b.setOut(ship, r)
	b.then(grappleChoice{ship.ID})
}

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
