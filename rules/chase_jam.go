package rules

import "voidwake/rules/dice"

// jammingPenalty comes off the attacks and contests of a pilot who jams with no robot (CHASE-21).
const jammingPenalty = -2

func (s *State) jamsByHand(f *Flyer) bool { return f.Robot == 0 && s.DeclarationOf(f).JamMissiles }

// missileJamTest is the target's roll in CHASE-21, if it gets one.
func (s *State) missileJamTest(p pass) (t dice.Test, tries bool) {
	attacker, f := p.parties(s)
	if p.Means != ByMissile || !s.DeclarationOf(f).JamMissiles || f.Acted || f.Disabled[SystemSensors] {
		return t, false
	}
	t = dice.Success(dice.ForJamMissile, f.Robot)
	if f.Robot == 0 {
		t = dice.Success(dice.ForJamByHand, f.Gunnery)
	}
	t.Add(dice.Countermeasures, -attacker.Profile.ECM)
	return t, true
}

// missileJam is the roll against a missile that has hit. If it fails, the dodge is still to come.
type missileJam struct {
	pass
	Critical bool `json:"critical,omitzero"`
}

func (missileJam) name() string { return "missile-jam" }

func (r missileJam) ask(s *State) (Prompt, bool) {
	t, tries := s.missileJamTest(r.pass)
	p, flying := r.byTarget(s, t)
	return p, flying && tries
}

func (r missileJam) resolve(b *Battle, o dice.Outcome) {
	attacker, f := r.parties(&b.State)
	f.Acted = true
	if o.Passed {
		b.tell(EventMissileJammed, f, attacker, 0, Detail{})
	} else {
		b.queueDodge(r.pass, 1, 0, r.Critical)
	}
}
