package rules

import (
	"slices"

	"voidwake/rules/dice"
)

// robotRoll is CHASE-18.
type robotRoll struct{ solo }

func (robotRoll) name() string { return "robot" }

// jamTarget returns the best gunner not yet jammed among the craft that pursue f, or else among its prey.
func (s *State) jamTarget(f *Flyer) *Flyer {
	const pursuing = 1000
	var best *Flyer
	threat := 0
	for _, foe := range s.Foes(f.Side) {
		pursues := s.Chase.Pursues(foe, f.Group)
		for enemy := range s.Members(foe) {
			n := enemy.Gunnery
			if pursues {
				n += pursuing
			}
			if n > threat && !enemy.Jammed && (pursues || s.Chase.Pursues(f.Group, foe)) {
				best, threat = enemy, n
			}
		}
	}
	return best
}

func (r robotRoll) ask(s *State) (Prompt, bool) {
	f := &s.Flyers[r.Flyer]
	if slices.Contains(f.Disabled[:], true) {
		return r.roll(s, dice.Success(dice.ForRestart, f.Robot), !f.Acted)
	}
	if d := s.DeclarationOf(f); !d.Jam || d.JamMissiles {
		return Prompt{}, false
	}
	enemy := s.jamTarget(f)
	if enemy == nil {
		return Prompt{}, false
	}
	t := dice.Success(dice.ForJam, f.Robot)
	t.Add(dice.Countermeasures, -enemy.Profile.ECM)
	return s.roll(f.Unit(), enemy.Unit(), t), f.Flying()
}

func (r robotRoll) resolve(b *Battle, o dice.Outcome) {
	f := &b.Flyers[r.Flyer]
	f.Acted = true
	switch system := slices.Index(f.Disabled[:], true); {
	case !o.Passed:
	case system >= 0:
		f.Disabled[system] = false
		b.tell(EventRestarted, f, nil, 0, Detail{System: System(system)})
	default:
		enemy := b.jamTarget(f)
		enemy.Jammed = true
		b.tell(EventJammed, f, enemy, 0, Detail{})
	}
}
