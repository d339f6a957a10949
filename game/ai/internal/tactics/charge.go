package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/rules/house"
)

// chargeWorth is what a ship gains by firing nothing this round (GUN-9), at a weight that is set for the usual rule.
func (c *Captain) chargeWorth(ship *profile, weight int) Worth {
	if c.roundsLeft() == 0 {
		return 0
	}
	return ship.firepower().percent(weight * ship.book.hurts.charged / house.ChargeDamage.Spec().Usual)
}

// saveCharge takes back a ship's aims if they are worth less than a charge would be next round.
func (c *Captain) saveCharge(openings []opening) {
	ship := c.profile(openings[0].ship)
	var now Worth
	for i := range openings {
		for battery := range openings[i].aimed.All() {
			now += openings[i].worth(battery) / 100
		}
	}
	survival := min(100, 100*100*ship.DamagePoints/(c.Weights.ChargeLife*ship.Hull.DamagePoints))
	if now >= c.chargeWorth(ship, c.Weights.Charge).percent(c.engaged(ship)).percent(survival) {
		return
	}
	for i := range openings {
		o := &openings[i]
		if o.target.Kind == rules.KindShip {
			expected := &c.gunnery.expected[o.target.Index]
			*expected = expected.plus(-2, o.planned())
		}
		o.aimed = 0
	}
}

// engaged is the rough percentage chance that a ship has a target next round, if everyone holds their course.
func (c *Captain) engaged(ship *profile) (chance int) {
	const near, far = 6, 11
	ahead := func(s *rules.Ship) hex.Hex { return onward(c.s.Board, s.At, s.Facing, cruise(s)*2/3) }
	next := ahead(ship.Ship)
	for enemy := range c.s.EnemiesOf(c.side) {
		switch distance := ahead(enemy).Distance(next); {
		case distance <= near:
			return 100
		case distance <= far:
			chance = 50
		}
	}
	return chance
}
