package calc

import (
	"voidwake/rules/dice"
	"voidwake/rules/house"
	"voidwake/rules/internal/fleet"
)

var fleetRules = []rule{
	{"ram-value", func(k *keys) procedure {
		points := k.number("damage-points", 0, 1_000_000)
		return func(t *table) { t.number("value", fleet.RamValue(points)) }
	}},
	{"launch-limit", func(k *keys) procedure {
		complement := k.number("complement", 0, mostCount)
		return func(t *table) { t.number("limit", fleet.LaunchLimit(complement)) }
	}},
	{"crew", func(k *keys) procedure {
		level := fleet.CrewLevel(k.number("class", 1, 8), k.choice("quality", "average", "good", "elite"))
		return func(t *table) {
			t.number("level", level)
			t.number("rating", fleet.CrewRating(level))
		}
	}},
	{"batteries", func(k *keys) procedure {
		class, target := k.number("class", 1, 8), k.number("target-class", 1, 8)
		return func(t *table) {
			t.number("most", fleet.MostBatteries(class, target))
			t.number("modifier", fleet.SizeModifier(class, target))
		}
	}},
	{"leadership", func(k *keys) procedure {
		check := fleet.Morale{
			Base: k.number("base", 0, 20), Flagship: k.flag("flagship"), Leader: k.flag("leader"),
			EnemyOrders: k.flag("enemy-orders"), Crippled: k.flag("crippled"), UnderFire: k.flag("under-fire"),
		}.Check(k.under(
			house.FlagshipLeadership, house.LeaderLeadership, house.EnemyOrdersLeadership, house.CrippledLeadership, house.UnderFireLeadership,
		), dice.ForBrace)
		return func(t *table) {
			t.number("target", check.Target())
			t.flag("passed", t.roll(check).Passed)
		}
	}},
}
