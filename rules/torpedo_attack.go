package rules

import (
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// Warhead is what a torpedo carries (TORP-3).
//
//enum:names Warhead
type Warhead uint8

// The warheads.
const (
	WarheadPlasma Warhead = iota
	WarheadMelta
	WarheadBoarding
)

// origin is the hex that a salvo strikes from: the one that it has just left (TORP-2).
func (v *Salvo) origin() hex.Hex { return v.At.Ahead(v.Facing, -1) }

// salvoSeeks attacks each ship in turn that the salvo is now within 1 VU of.
type salvoSeeks struct {
	Salvo SalvoID `json:"salvo"`
}

func (salvoSeeks) name() string { return "salvo-seeks" }

func (k salvoSeeks) run(b *Battle) {
	v := &b.Salvos[k.Salvo]
	ship := b.victim(v, v.At, b.Round)
	if v.Torpedoes == 0 || ship == nil {
		return
	}
	v.Spared = append(slices.Clip(v.Spared), ship.ID)
	b.then(salvoFlak{v.ID, ship.ID})
	b.then(salvoLooms{v.ID, ship.ID})
	b.then(salvoAttack{v.ID, ship.ID})
	b.then(k)
}

// salvoFlak is the turrets' fire at torpedoes.
type salvoFlak struct {
	Salvo SalvoID `json:"salvo"`
	Ship  ShipID  `json:"ship"`
}

func (salvoFlak) name() string { return "salvo-flak" }

func (f salvoFlak) ask(s *State) (Prompt, bool) {
	t, fires := s.mode().flak(&s.Ships[f.Ship], s.Salvos[f.Salvo].origin())
	return s.roll(f.Ship.Unit(), f.Salvo.Unit(), t), fires
}

func (f salvoFlak) resolve(b *Battle, o dice.Outcome) {
	b.harmCraft(f.Salvo.Unit(), b.mode().flakKills(o, b.Salvos[f.Salvo].Torpedoes))
}

// salvoLooms offers a brace against the torpedoes that the turrets left.
type salvoLooms salvoFlak

func (salvoLooms) name() string { return "salvo-looms" }

func (l salvoLooms) run(b *Battle) {
	if v, ship := &b.Salvos[l.Salvo], &b.Ships[l.Ship]; v.Warhead != WarheadBoarding {
		b.offerBrace(ship, v.Unit(), v.Torpedoes*v.blow(ship).typical())
	}
}

func (v *Salvo) blow(ship *Ship) blow {
	hit := blow{Source: v.Unit(), Target: ship.ID, Cause: CauseTorpedo, Roll: damageDice(2, 6), Armour: ship.ArmourAgainst(v.origin())}
	if v.Warhead == WarheadMelta {
		hit.Roll, hit.SetsFire = damageDice(2, 4), true
	}
	return hit
}

// Test returns the salvo's roll to hit (TORP-3).
func (v *Salvo) Test() dice.Test {
	t := dice.Percentile(dice.ForTorpedoes, v.BS)
	t.Add(dice.Routine, 20)
	return t
}

type salvoAttack salvoFlak

func (salvoAttack) name() string { return "salvo-attack" }

func (a salvoAttack) ask(s *State) (Prompt, bool) {
	v := &s.Salvos[a.Salvo]
	return s.roll(v.Unit(), a.Ship.Unit(), v.Test()), v.Torpedoes > 0 && s.Ships[a.Ship].active()
}

func (a salvoAttack) resolve(b *Battle, o dice.Outcome) {
	v, ship := &b.Salvos[a.Salvo], &b.Ships[a.Ship]
	hits := min(o.Successes(), v.Torpedoes)
	if hits == 0 {
		return
	}
	v.Torpedoes -= hits
	b.did(EventStruck, v.Unit(), ship.Unit(), hits)
	if v.Warhead == WarheadBoarding {
		b.then(newRaid(v.Unit(), ship.ID, Skill{Rating: v.BS}, 10*hits))
		return
	}
	for range hits {
		b.then(v.blow(ship))
	}
}
