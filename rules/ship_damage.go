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

func (w blow) ask(s *State) (Prompt, bool) {
	return s.roll(w.Source, w.Target.Unit(), w.Roll), s.Ships[w.Target].active()
}

func (w blow) resolve(b *Battle, o dice.Outcome) { b.hurt(w, o.Value) }

// absorb splits damage between shields, armour and damage points (HULL-1, HULL-2, GUN-7, LEAD-5).
func (w blow) absorb(damage, shields int, braced bool) (shielded, armoured, lost int) {
	if w.Cause.gunfire() && !w.Piercing {
		shielded = min(damage, shields)
	}
	armoured = min(damage-shielded, w.Armour)
	if lost = damage - shielded - armoured; w.System != FaultNone {
		lost = fleet.Half(lost)
	}
	if braced && w.Cause != CauseEvent {
		lost = fleet.Half(lost)
	}
	return shielded, armoured, lost
}

// typical is about what the blow costs an unbraced ship with no shields.
func (w blow) typical() int {
	least, most := w.Roll.Dice.Range()
	return max((least+most)/2+w.Roll.Target()-w.Armour, 0)
}

// hurt applies a blow's damage and everything that follows from it (HULL-2 to HULL-4).
func (b *Battle) hurt(w blow, damage int) {
	ship := &b.Ships[w.Target]
	if !ship.active() {
		return
	}
	shielded, armoured, taken := w.absorb(damage, ship.Shields, ship.Braced)
	_, _, unbraced := w.absorb(damage, ship.Shields, false)
	lost := min(taken, ship.DamagePoints)
	ship.Shields -= shielded
	ship.DamagePoints -= lost
	b.noteAttack(ship, w.Source, w.Cause)
	b.emit(Event{
		Kind: EventDamaged, Side: ship.Side, Actor: w.Source, Target: ship.Unit(), At: ship.At,
		Cause: w.Cause, Amount: lost, Shielded: shielded, Armoured: armoured,
		Aimed: damage - shielded - armoured - unbraced, Braced: unbraced - taken, Excess: taken - lost,
	})
	if ship.DamagePoints == 0 {
		b.leave(ship, ShipDestroyed)
		b.trigger(OnDestroyed, func(t *Trigger) bool { return t.Ship == ship.ID })
		b.then(explosion{ship.ID})
		return
	}
	if source := b.ShipOf(w.Source); w.System != FaultNone && lost > 0 && source != nil {
		b.wreck(ship, w.System, source.At)
	}
	if w.SetsFire {
		b.inflict(ship, FaultFire)
	}
	if ship.Crippled() && !ship.WasCrippled {
		ship.WasCrippled, ship.Shields = true, min(ship.Shields, ship.FullShields())
		b.befell(EventCrippled, ship.Unit(), 0)
		b.then(critical{ship.ID})
	}
	if w.Natural && lost > 0 {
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
type explosion struct {
	Ship ShipID `json:"ship"`
}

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
