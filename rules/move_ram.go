package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/internal/fleet"
)

// RamValue is RAM-1. Fighters have none (RAM-2).
func (s *Ship) RamValue() int {
	if s.Hull.fighter() {
		return 0
	}
	return fleet.RamValue(s.DamagePoints)
}

// Ram is the move of a ship on Full ahead that tries to strike an enemy in its path (RAM-3).
type Ram struct {
	Ship   ShipID `json:"ship"`
	Target ShipID `json:"target"`
}

func (c Ram) check(s *State) error {
	if err := s.mayMove(c.Ship.Unit()); err != nil {
		return err
	}
	return s.CanRam(&s.Ships[c.Ship], c.Target)
}

// CanRam returns why a ship could not ram a target from where it is, or nil.
func (s *State) CanRam(ship *Ship, target ShipID) error {
	piece, err := s.enemy(ship.Side, target.Unit())
	switch {
	case err != nil:
		return err
	case ship.Hull.fighter() || s.Ships[target].Hull.fighter():
		return ErrFighter
	case ship.Order != FullAhead:
		return ErrNeedsFullAhead
	case !ship.Staffed(RolePilot):
		return ErrNoLead
	}
	for n := 1; n <= ship.Helm().Most && s.Board.enterable(ship.At.Ahead(ship.Facing, n)); n++ {
		if ship.At.Ahead(ship.Facing, n) == piece.At {
			return nil
		}
	}
	return ErrNotInPath
}

func (c Ram) apply(b *Battle) { b.then(ramCheck(c)) }

// RamTest returns the Leadership check of RAM-3.
func (s *State) RamTest(ship, target *Ship) dice.Test {
	t := s.Leadership(ship, dice.ForRam)
	t.AddIf(target.Hull.Class < ship.Hull.Class, dice.SmallerTarget, -2)
	t.AddIf(target.Hull.Class > ship.Hull.Class, dice.LargerTarget, 2)
	return t
}

type ramCheck Ram

func (ramCheck) name() string { return "ram-check" }

func (c ramCheck) ask(s *State) (Prompt, bool) {
	return s.roll(c.Ship.Unit(), c.Target.Unit(), s.RamTest(&s.Ships[c.Ship], &s.Ships[c.Target])), true
}

func (c ramCheck) resolve(b *Battle, o dice.Outcome) {
	ship, target := &b.Ships[c.Ship], &b.Ships[c.Target]
	if o.Passed {
		charge := b.lastFree(ship.Unit(), ship.Piece, ship.At.Distance(target.At))
		charge.Straight += int16(ship.Straight)
		b.setOut(ship, charge)
		b.then(ramLooms(c))
	} else {
		b.setOut(ship, b.straightOn(ship))
	}
	b.then(grappleChoice{ship.ID})
}

// ramBlows returns what the target and the rammer suffer (RAM-4).
func ramBlows(ship, target *Ship) (dealt, taken blow) {
	dealt = blow{Source: ship.Unit(), Target: target.ID, Cause: CauseRam, Roll: damageDice(2, 0), Armour: target.ArmourAgainst(ship.At)}
	dealt.Roll.Add(dice.RamValue, ship.RamValue())
	dealt.Roll.Add(dice.RamProw, ship.Hull.RamBonus)

	value := target.RamValue()
	if target.ArcTo(ship.At) != hex.Fore {
		value = fleet.Half(value)
	}
	taken = blow{Source: target.Unit(), Target: ship.ID, Cause: CauseRam, Roll: damageDice(1, 0), Armour: ship.Hull.Armour.Fore}
	taken.Roll.Add(dice.RamValue, value)
	return dealt, taken
}

// ramLooms gives the target its chance to brace, if the rammer got there.
type ramLooms Ram

func (ramLooms) name() string { return "ram-looms" }

func (r ramLooms) run(b *Battle) {
	if ship, target := &b.Ships[r.Ship], &b.Ships[r.Target]; ship.active() && target.active() {
		dealt, _ := ramBlows(ship, target)
		b.offerBrace(target, ship.Unit(), dealt.typical())
		b.then(collision(r))
	}
}

type collision Ram

func (collision) name() string { return "collision" }

func (c collision) run(b *Battle) {
	ship, target := &b.Ships[c.Ship], &b.Ships[c.Target]
	if !ship.active() || !target.active() {
		return
	}
	b.did(EventRammed, ship.Unit(), target.Unit(), 0)
	dealt, taken := ramBlows(ship, target)
	b.then(dealt)
	b.then(taken)
	b.then(critical{c.Target})
	b.then(critical{c.Ship})
}

// RamOdds returns the damage points that a ram costs each ship if it strikes, before criticals.
func (s *State) RamOdds(ship, target *Ship) (dealt, taken dice.Distribution) {
	onTarget, onRammer := ramBlows(ship, target)
	return onTarget.odds(0, target.Braced).Capped(target.DamagePoints), onRammer.odds(0, ship.Braced).Capped(ship.DamagePoints)
}
