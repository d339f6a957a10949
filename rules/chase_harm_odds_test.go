package rules_test

import (
	"math"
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
	exact, _ := played(b.Battle,
		func(p rules.Prompt) bool {
			return p.Test.Purpose == dice.ForGuns || p.Test.Purpose == dice.ForDodge || p.Test.Purpose == dice.ForWound
		},
		func(b *rules.Battle) bool { return b.Flyers[them].HP < duelCraft[starhawk].Profile.HP }).Float64()
	if got := float64(harms) / float64(rules.Sure); math.Abs(got-exact) > 1e-6 || harms == 0 || 10*harms > 9*lands {
		t.Errorf("it harms %f of the time and lands %f, but in play harms %f", got, float64(lands)/float64(rules.Sure), exact)
	}
}
