package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/internal/fleet"
)

// Cause is the kind of thing that did damage.
//
//enum:names Cause
type Cause uint8

// The causes.
const (
	CauseNone Cause = iota
	CauseCannon
	CauseLance
	CauseTorpedo
	CauseBomb
	CauseStrafing
	CauseRam
	CauseRaid
	CauseMine
	CauseAsteroids
	CauseExplosion
	CauseFire
	CauseCritical
	CauseEvent
)

// gunfire is all that shields stop (HULL-1).
func (c Cause) gunfire() bool { return c == CauseCannon || c == CauseLance }

// A blow is a hit that has landed, and waits for its damage roll.
type blow struct {
	Source   Unit      `json:"source,omitzero"`
	Target   ShipID    `json:"target"`
	Cause    Cause     `json:"cause"`
	Roll     dice.Test `json:"roll"`
	Armour   int       `json:"armour,omitzero"`
	Natural  bool      `json:"natural,omitzero"`  // a critical hit (HULL-4, GUN-8)
	Piercing bool      `json:"piercing,omitzero"` // it ignores shields (GUN-8)
	SetsFire bool      `json:"sets-fire,omitzero"`
	System   Fault     `json:"system,omitzero"` // what it is aimed at (GUN-7)
}

func damageDice(d6, bonus int) dice.Test { return dice.Total(dice.ForDamage, dice.D(d6, 6), bonus) }

func (blow) name() string { return "blow" }

func (hit blow) ask(s *State) (Prompt, bool) {
	return s.roll(hit.Source, hit.Target.Unit(), hit.Roll), s.Ships[hit.Target].active()
}

func (hit blow) resolve(b *Battle, o dice.Outcome) { b.hurt(hit, o.Value) }

// absorb splits damage between shields, armour and damage points (HULL-1, HULL-2, GUN-7, LEAD-5).
func (hit blow) absorb(damage, shields int, braced bool) (shielded, armoured, lost int) {
	if hit.Cause.gunfire() && !hit.Piercing {
		shielded = min(damage, shields)
	}
	armoured = min(damage-shielded, hit.Armour)
	lost = damage - shielded - armoured
	if hit.System != FaultNone {
		lost = fleet.Half(lost)
	}
	if braced && hit.Cause != CauseEvent {
		lost = fleet.Half(lost)
	}
	return shielded, armoured, lost
}

// typical is about what the blow costs an unbraced ship with no shields.
func (hit blow) typical() int {
	least, most := hit.Roll.Dice.Range()
	return max((least+most)/2+hit.Roll.Target()-hit.Armour, 0)
}

// odds returns what a blow takes off shields and damage points together.
func (hit blow) odds(shields int, braced bool) dice.Distribution {
	return hit.Roll.Odds(func(o dice.Outcome) int {
		shielded, _, lost := hit.absorb(o.Value, shields, braced)
		return shielded + lost
	})
}

// hurt applies a blow's damage and everything that follows from it (HULL-2 to HULL-4).
func (b *Battle) hurt(hit blow, damage int) {
	ship := &b.Ships[hit.Target]
	if !ship.active() {
		return
	}
	shielded, armoured, taken := hit.absorb(damage, ship.Shields, ship.Braced)
	_, _, unbraced := hit.absorb(damage, ship.Shields, false)
	lost := min(taken, ship.DamagePoints)
	ship.Shields -= shielded
	ship.DamagePoints -= lost
	b.noteAttack(ship, hit.Source, hit.Cause)
	b.emit(Event{
		Kind: EventDamaged, Side: ship.Side, Actor: hit.Source, Target: ship.Unit(), At: ship.At,
		Cause: hit.Cause, Amount: lost, Shielded: shielded, Armoured: armoured,
		Aimed: damage - shielded - armoured - unbraced, Braced: unbraced - taken, Excess: taken - lost,
	})
	if ship.DamagePoints == 0 {
		b.leave(ship, ShipDestroyed)
		b.trigger(OnDestroyed, func(t *Trigger) bool { return t.Ship == ship.ID })
		b.then(explosion{ship.ID})
		return
	}
	if source := b.ShipOf(hit.Source); hit.System != FaultNone && lost > 0 && source != nil {
		b.wreckSystem(ship, hit.System, source.At)
	}
	if hit.SetsFire {
		b.inflict(ship, FaultFire)
	}
	if ship.Crippled() && !ship.WasCrippled {
		ship.WasCrippled, ship.Shields = true, min(ship.Shields, ship.FullShields())
		b.befell(EventCrippled, ship.Unit(), 0)
		b.then(critical{ship.ID})
	}
	if hit.Natural && lost > 0 {
		b.then(critical{ship.ID})
	}
}

// noteAttack records when a ship was last hit, and which enemy last hurt it.
func (s *State) noteAttack(ship *Ship, source Unit, cause Cause) {
	if cause != CauseFire && cause != CauseAsteroids && cause != CauseCritical && cause != CauseEvent {
		ship.HitInRound = s.Round
	}
	if attacker, _ := s.Piece(source); attacker.Side != NoSide && s.Hostile(attacker.Side, ship.Spec.Side) {
		ship.LastAttacker = attacker.Side
	}
}

// explosion is the d6 of a destroyed ship (HULL-3).
type explosion shipStep

func (explosion) name() string { return "explosion" }

func (e explosion) ask(s *State) (Prompt, bool) {
	return s.roll(e.Ship.Unit(), Unit{}, dice.Total(dice.ForExplosion, dice.D(1, 6), 0)), true
}

func (e explosion) resolve(b *Battle, o dice.Outcome) {
	if o.Value < 6 {
		return
	}
	wreck := &b.Ships[e.Ship]
	b.did(EventExploded, wreck.Unit(), Unit{}, 0)
	for ship := range b.Fleet() {
		if ship.At.Distance(wreck.At) <= 1 {
			b.then(blow{
				Source: wreck.Unit(), Target: ship.ID, Cause: CauseExplosion,
				Roll: damageDice(2, 0), Armour: ship.ArmourAgainst(wreck.At),
			})
		}
	}
}
