package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/internal/gurps"
)

// stealthTest is a craft's roll to lie in wait (CHASE-20).
func (s *State) stealthTest(f *Flyer) dice.Test {
	t := dice.Success(dice.ForStealth, f.Pilot)
	t.Add(dice.Countermeasures, f.Profile.ECM)
	t.Add(dice.OwnSize, -f.Profile.Size)
	t.Add(dice.Cover, 2*int(s.Chase.Going))
	return t
}

// sensorsTest is a craft's roll to see an ambush coming (CHASE-20).
func (*State) sensorsTest(f *Flyer) dice.Test {
	t := dice.Success(dice.ForSensors, max(f.Gunnery, f.Robot))
	t.AddIf(f.Profile.ESM, dice.Warning, 2)
	return t
}

// queueAmbushes has the craft that is worst hidden roll against the best lookout of each enemy team.
func (b *Battle) queueAmbushes() {
	pick := func(side SideID, figure func(*Flyer) int) (best *Flyer) {
		for i := range b.Flyers {
			if f := &b.Flyers[i]; f.Flying() && !b.Hostile(side, f.Side) && (best == nil || figure(f) > figure(best)) {
				best = f
			}
		}
		return best
	}
	hider := pick(b.Terms.Duel.Ambush, func(f *Flyer) int { return -b.stealthTest(f).Target() })
	for side := range SideID(len(b.Sides)) {
		lookout := pick(side, func(f *Flyer) int { return b.sensorsTest(f).Target() })
		if hider != nil && lookout != nil && b.team(side) == side && b.Hostile(side, hider.Side) {
			b.then(ambush{Hider: hider.ID, Lookout: lookout.ID})
		}
	}
}

// ambush is CHASE-20.
type ambush struct {
	opposed
	Hider   FlyerID `json:"hider"`
	Lookout FlyerID `json:"lookout"`
}

func (ambush) name() string { return "ambush" }

func (a ambush) ask(s *State) (Prompt, bool) { //nolint:unparam // it implements throw
	if a.Second {
		return s.roll(a.Lookout.Unit(), a.Hider.Unit(), s.sensorsTest(&s.Flyers[a.Lookout])), true
	}
	return s.roll(a.Hider.Unit(), a.Lookout.Unit(), s.stealthTest(&s.Flyers[a.Hider])), true
}

func (a ambush) resolve(b *Battle, o dice.Outcome) {
	if !a.Second {
		a.opposed = after(o)
		b.then(a)
		return
	}
	winner, loser, lead := &b.Flyers[a.Hider], &b.Flyers[a.Lookout], gurps.Lead(a.First, o)
	bands := 1 + gurps.Gains(lead)
	if lead <= 0 {
		winner, loser, lead, bands = loser, winner, -lead, gurps.Gains(-lead)
	}
	b.tell(EventAmbush, winner, loser, lead, Detail{})
	if bands == 0 {
		return
	}
	for _, g := range b.Aloft() {
		for _, foe := range b.Aloft() {
			if !b.Hostile(winner.Side, b.Chase.Groups[g].Side) && !b.Hostile(loser.Side, b.Chase.Groups[foe].Side) {
				b.takeAdvantage(g, foe)
				b.shiftRange(g, foe, -bands)
			}
		}
	}
}
