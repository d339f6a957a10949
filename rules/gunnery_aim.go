package rules

import (
	"iter"
	"math/bits"

	"voidwake/rules/hex"
)

// Batteries is a set of one ship's batteries: bit i is battery i.
type Batteries uint8

// Has reports whether the set holds a battery.
func (m Batteries) Has(battery int) bool { return m>>battery&1 == 1 }

// Count returns the size of the set.
func (m Batteries) Count() int { return bits.OnesCount8(uint8(m)) }

// All yields the batteries in the set.
func (m Batteries) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := m; rest != 0 && yield(bits.TrailingZeros8(uint8(rest))); {
			rest &= rest - 1
		}
	}
}

// AimedAt returns the ship's batteries that are aimed at target; with the zero Unit, the idle ones.
func (s *Ship) AimedAt(target Unit) Batteries {
	var m Batteries
	for i := range s.Hull.Batteries {
		if s.Aims[i] == target {
			m |= 1 << i
		}
	}
	return m
}

// Aimed returns the ship's batteries that have a target.
func (s *Ship) Aimed() Batteries {
	return Batteries(1<<len(s.Hull.Batteries)-1) &^ s.AimedAt(Unit{})
}

// Aim declares that exactly these batteries of a ship fire at Target, whatever they were aimed at
// before. With none, the ship holds its fire on it.
type Aim struct {
	Ship      ShipID    `json:"ship"`
	Target    Unit      `json:"target"`
	Batteries Batteries `json:"batteries"`
}

func (c Aim) check(s *State) error {
	ship, err := s.ownShip(c.Ship, AskTargets)
	if err != nil {
		return err
	}
	g, err := s.Sight(ship, c.Target)
	if err != nil {
		return err
	}
	for battery := range c.Batteries.All() {
		if battery >= len(ship.Hull.Batteries) {
			return ErrNoSuchChoice
		}
		if err := g.Bears(battery); err != nil {
			return err
		}
	}
	if c.Batteries.Count() > g.Most {
		return ErrTargetCap
	}
	return refuse((ship.Aimed()&^ship.AimedAt(c.Target)|c.Batteries).Count() > ship.Guns(), ErrHalfGuns)
}

func (c Aim) apply(b *Battle) {
	ship := &b.Ships[c.Ship]
	for battery := range ship.AimedAt(c.Target).All() {
		ship.Aims[battery] = Unit{}
	}
	for battery := range c.Batteries.All() {
		ship.Aims[battery] = c.Target
	}
}

// Allocate returns as many batteries as the ship may aim at target without taking any from another,
// those that are made for such a target first (GUN-8), and then those with the narrowest mounts. If
// there are none it says why.
func (s *State) Allocate(ship *Ship, target Unit) (Batteries, error) {
	g, err := s.Sight(ship, target)
	if err != nil {
		return 0, err
	}
	elsewhere := ship.Aimed() &^ ship.AimedAt(target)
	room := min(g.Most, ship.Guns()-elsewhere.Count())
	var chosen Batteries
	err = ErrOutOfArc
	for _, wanted := range [...]struct{ suited, wide bool }{{true, false}, {true, true}, {false, false}, {false, true}} {
		for i, battery := range ship.Hull.Batteries {
			if (battery.Weapon.AntiCraft == (g.target == nil)) != wanted.suited || (battery.Mount >= MountDorsal) != wanted.wide {
				continue
			}
			switch why := g.Bears(i); {
			case why == ErrOutOfArc:
			case why != nil:
				err = why
			case elsewhere.Has(i):
				err = ErrAimedElsewhere
			case chosen.Count() >= room:
				err = ErrHalfGuns
			default:
				chosen |= 1 << i
			}
		}
	}
	if chosen != 0 {
		return chosen, nil
	}
	return 0, err
}

// targeting is a side's decision in Gunnery.
type targeting sideStep

func (targeting) name() string { return "targeting" }

func (d targeting) ask(s *State) (Prompt, bool) {
	for ship := range s.ShipsOf(d.Side) {
		if s.armed(ship) {
			return question(AskTargets, d.Side), true
		}
	}
	return Prompt{}, false
}

// armed reports whether a ship has anything to choose in Gunnery.
func (s *State) armed(ship *Ship) bool {
	if ship.CanLaunch() == nil || ship.Aimed() != 0 {
		return true
	}
	for target := range s.Targets(ship.Side) {
		if _, err := s.Allocate(ship, target); err == nil {
			return true
		}
	}
	return false
}

func (targeting) offer(s *State, actor Unit, o *offers) {
	ship := s.ShipOf(actor)
	if ship == nil || ship.Side != s.prompt.Side {
		return
	}
	for target := range s.Targets(ship.Side) {
		all, _ := s.Allocate(ship, target)
		for some := all; some != 0; some &= some - 1 {
			add(o, Aim{ship.ID, target, some})
		}
	}
	for heading := range hex.Facings {
		try(o, Torpedoes{ship.ID, heading})
	}
	offerSystems(s, ship, o)
	offerRaids(s, ship, o)
}
