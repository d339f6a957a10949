package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/internal/gurps"
)

// A pass is one craft's attack on another. Its steps are to hit, dodge, each hit's damage, systems
// and HT (CHASE-5).
type pass struct {
	Attacker FlyerID `json:"attacker"`
	Target   FlyerID `json:"target"`
	Means    Means   `json:"means"`
}

func (p pass) parties(s *State) (attacker, target *Flyer) {
	return &s.Flyers[p.Attacker], &s.Flyers[p.Target]
}

// flakOn returns the pass of a ship's flak. It has no Attacker, so its target stands in for one.
func flakOn(target FlyerID) pass { return pass{target, target, ByFlak} }

// source returns whose attack it is.
func (p pass) source(s *State) Unit {
	if p.Means == ByFlak {
		return s.Chase.Ship
	}
	return p.Attacker.Unit()
}

// byAttacker is the prompt for a roll of the attacker's, while the target is still flying.
func (p pass) byAttacker(s *State, t dice.Test) (Prompt, bool) {
	return s.roll(p.source(s), p.Target.Unit(), t), s.Flyers[p.Target].Flying()
}

// byTarget is the prompt for a roll of the target's, while it is still flying.
func (p pass) byTarget(s *State, t dice.Test) (Prompt, bool) {
	return s.roll(p.Target.Unit(), p.source(s), t), s.Flyers[p.Target].Flying()
}

type attackRoll struct {
	pass
	Shots     int       `json:"shots"`
	Deception int       `json:"deception,omitzero"`
	Test      dice.Test `json:"test"`
}

func (attackRoll) name() string { return "attack-roll" }

func (r attackRoll) ask(s *State) (Prompt, bool) { return r.byAttacker(s, r.Test) }

func (r attackRoll) resolve(b *Battle, o dice.Outcome) {
	attacker, target := r.parties(&b.State)
	hits := gurps.Hits(o, r.Shots)
	b.tell(EventShotAt, attacker, target, hits, Detail{Means: r.Means})
	if _, jams := b.missileJamTest(r.pass); jams && hits > 0 {
		b.then(missileJam{r.pass, o.Critical})
	} else {
		b.queueDodge(r.pass, hits, r.Deception, o.Critical)
	}
}

// queueDodge queues the target's dodge of some hits, if it gets one, and what the rest do.
func (b *Battle) queueDodge(p pass, hits, deception int, critical bool) {
	if hits == 0 || critical {
		b.queueHits(p, hits, critical)
		return
	}
	if b.DeclarationOf(&b.Flyers[p.Target]).HighGDodge {
		b.then(strain{solo: solo{p.Target}})
	}
	b.then(dodgeRoll{p, hits, deception})
}

// dodgeTest is CHASE-14, but for High-G.
func (s *State) dodgeTest(p pass, deception int) dice.Test {
	attacker, f := p.parties(s)
	d := s.DeclarationOf(f)
	handling, _ := f.Trim(d)
	t := gurps.Dodge{
		Pilot: f.Pilot, Handling: handling,
		Missile: p.Means == ByMissile, Decoy: f.Profile.Decoys, ESM: f.Profile.ESM && d.Prey != attacker.Group,
	}.Test()
	t.AddIf(d.Manoeuvre == ManoeuvreEvade, dice.Manoeuvre, 2)
	t.Add(dice.Deception, -deception)
	return t
}

func (s *State) dodgesHard(f *Flyer) bool {
	d := s.DeclarationOf(f)
	return d.HighGDodge && f.pullsG(d)
}

type dodgeRoll struct {
	pass
	Hits      int `json:"hits"`
	Deception int `json:"deception,omitzero"`
}

func (dodgeRoll) name() string { return "dodge" }

func (r dodgeRoll) ask(s *State) (Prompt, bool) {
	t := s.dodgeTest(r.pass, r.Deception)
	t.AddIf(s.dodgesHard(&s.Flyers[r.Target]), dice.HighG, 1)
	return r.byTarget(s, t)
}

func (r dodgeRoll) resolve(b *Battle, o dice.Outcome) {
	left := gurps.Undodged(o, r.Hits)
	if left < r.Hits {
		b.emit(Event{
			Kind: EventDodged, Side: b.Flyers[r.Target].Side, Actor: r.Target.Unit(), Target: r.source(&b.State),
			Amount: r.Hits - left, Chase: Detail{Means: r.Means},
		})
	}
	b.queueHits(r.pass, left, false)
}

// queueHits queues what the hits that were not dodged do.
func (b *Battle) queueHits(p pass, hits int, critical bool) {
	if hits == 0 {
		return
	}
	target := &b.Flyers[p.Target]
	source, _ := b.Piece(p.source(&b.State))
	target.LastAttacker = source.Side
	if p.Means == ByForce {
		b.then(shove{p})
	} else {
		b.then(damageRoll{barrage{pass: p, Critical: critical, HP: target.HP, Screen: p.screen(&b.State)}, hits})
	}
}

func (s *State) shoveTest(f *Flyer) dice.Test {
	t := s.controlTest(dice.ForControl, f)
	t.Add(dice.Forced, -4)
	return t
}

// shove is the roll of a craft that did not dodge a Force (CHASE-6).
type shove struct{ pass }

func (shove) name() string { return "shove" }

func (r shove) ask(s *State) (Prompt, bool) { return r.byTarget(s, s.shoveTest(&s.Flyers[r.Target])) }

func (r shove) resolve(b *Battle, o dice.Outcome) { b.keepControl(&b.Flyers[r.Target], o) }
