package calc

import (
	"voidwake/rules/dice"
	"voidwake/rules/house"
	"voidwake/rules/internal/percentile"
)

var percentileRules = []rule{
	{"dogfight", func(k *keys) procedure {
		a, aSize := dogfighter(k, "a-")
		b, bSize := dogfighter(k, "b-")
		return func(t *table) {
			first, second := t.roll(a), t.roll(b)
			t.number("a-target", a.Target())
			t.number("b-target", b.Target())
			t.number("a-lost", percentile.DogfightLosses(first, second, aSize))
			t.number("b-lost", percentile.DogfightLosses(second, first, bSize))
		}
	}},
	{"turrets", func(k *keys) procedure {
		bs, rating := k.skill("bs"), k.number("turret", 0, mostRating)
		escorts, attackers := k.number("escorts", 0, mostCount), k.number("attackers", 0, mostCount)
		return func(t *table) {
			o := t.rollIf(percentile.Turrets(bs, rating, escorts))
			escortsLost, attackersLost := percentile.TurretKills(o, escorts, attackers)
			t.number("escorts-lost", escortsLost)
			t.number("attackers-lost", attackersLost)
		}
	}},
	{"bombing", func(k *keys) procedure {
		bombers := group(k, "squadrons", "weak", 1)
		test := percentile.Bombing(k.skill("command"), craftRating(k, "rating"), bombers)
		caps := k.under(house.BomberCap, house.BomberCapEach)
		return func(t *table) {
			hits, critical := percentile.BombHits(caps, t.roll(test), bombers.Squadrons)
			t.number("target", test.Target())
			t.number("hits", hits)
			t.flag("critical", critical)
		}
	}},
	{"assault", func(k *keys) procedure {
		boats := group(k, "squadrons", "weak", 1)
		test := percentile.Assault(k.skill("command"), craftRating(k, "rating"), boats)
		return func(t *table) {
			landed, bonus := percentile.Landing(t.roll(test), boats.Squadrons)
			t.number("target", test.Target())
			t.number("landed", landed)
			t.number("bonus", bonus)
		}
	}},
}

func craftRating(k *keys, key string) int { return k.number(key, -mostRating, mostRating) }

func group(k *keys, squadrons, weak string, least int) percentile.Group {
	g := percentile.Group{Squadrons: k.number(squadrons, least, mostCount)}
	g.Weak = k.number(weak, 0, max(g.Squadrons, 0))
	return g
}

func dogfighter(k *keys, side string) (t dice.Test, squadrons int) {
	fighters := group(k, side+"fighters", side+"weak", 0)
	bombers := percentile.Group{Squadrons: k.number(side+"bombers", 0, mostCount)}
	squadrons = fighters.Squadrons + bombers.Squadrons
	k.require(squadrons > 0, "%[1]sfighters or %[1]sbombers must be at least 1", side)
	return percentile.Dogfight(k.skill(side+"command"), craftRating(k, side+"rating"), fighters, bombers), squadrons
}
