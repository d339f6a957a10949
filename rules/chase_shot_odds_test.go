package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

func TestTheChanceOfHarmIsThatOfPlay(t *testing.T) {
	b, fire := inSights(t, flyer(red, starhawk, 12), angled(flee(move), rules.AngleAft)), guns(them, 2)
	b.Flyers[us].Ace = true
	b.Flyers[them].Drain = -300 // so that the first hit seldom gets through, and the second often
	lands := b.ShotOdds(&b.Flyers[us], rules.ByGuns, fire.Bursts[0], 0).Lands
	harms := b.Harms(&b.Flyers[us], rules.ByGuns, fire.Bursts[0], 0)
	b.orders(us, fire)
	exact := played(b.Battle,
		func(p rules.Prompt) bool {
			return p.Test.Purpose == dice.ForGuns || p.Test.Purpose == dice.ForDodge || p.Test.Purpose == dice.ForWound
		},
		func(b *rules.Battle) bool { return b.Flyers[them].HP < duelCraft[starhawk].Profile.HP })
	if !near(harms, exact) || harms == 0 || 10*harms > 9*lands {
		t.Errorf("it harms %s of the time and lands %s, but in play harms %v", exactly(harms), exactly(lands), exact)
	}
}
