package calc

import (
	"voidwake/rules/dice"
	"voidwake/rules/house"
	"voidwake/rules/internal/pilotbs"
)

var pilotBSRules = []rule{
	{"sortie", func(k *keys) procedure {
		test, ready := sortie(k), k.number("ready", 1, mostCount)
		return func(t *table) {
			launched, tethered, bayOut := pilotbs.Sortie(t.roll(test), ready)
			t.number("launched", launched)
			t.flag("tethered", tethered)
			t.number("bay-out", bayOut)
		}
	}},
	{"engagement", func(k *keys) procedure {
		a, b := readWave(k, "a-"), readWave(k, "b-")
		return func(t *table) {
			rolled := a.attacks || b.attacks
			first, second := t.rollIf(a.test, rolled), t.rollIf(b.test, rolled)
			t.number("a-lost", min(b.damage(second, first), a.hits))
			t.number("b-lost", min(a.damage(first, second), b.hits))
		}
	}},
	{"intercept", func(k *keys) procedure {
		pilot, enemy, hits := skillTest(k, "pilot"), skillTest(k, "enemy-skill"), k.number("enemy-hits", 1, mostCount)
		return func(t *table) { t.number("hits", min(pilotbs.InterceptHits(t.roll(pilot), t.roll(enemy)), hits)) }
	}},
	{"bombing-run", func(k *keys) procedure {
		bs, hits := skillTest(k, "bs"), k.number("hits", 1, mostCount)
		return func(t *table) { t.number("strikes", pilotbs.Strikes(t.roll(bs), hits)) }
	}},
	{"flak-ordnance", func(k *keys) procedure {
		test, fires := flak(k)
		incoming, hits := k.number("incoming", 0, mostCount), k.number("bomber-hits", 0, mostCount)
		return func(t *table) {
			cancelled, lost := pilotbs.FlakOnOrdnance(t.rollIf(test, fires), incoming, hits)
			t.number("cancelled", cancelled)
			t.number("bombers-lost", lost)
		}
	}},
	{"flak-craft", func(k *keys) procedure {
		test, fires := flak(k)
		pilot, hits := skillTest(k, "pilot"), k.number("hits", 1, mostCount)
		return func(t *table) {
			t.number("lost", min(pilotbs.FlakOnCraft(t.rollIf(test, fires), t.rollIf(pilot, fires)), hits))
		}
	}},
}

func skillTest(k *keys, key string) dice.Test { return dice.Percentile(dice.ForAttack, k.skill(key)) }

// sortie tests skill, which is the whole target, or else command and the sortie bonus.
func sortie(k *keys) dice.Test {
	whole, test := skillTest(k, "skill"), skillTest(k, "command")
	test.Add(dice.Routine, k.under(house.SortieBonus).Of(house.SortieBonus))
	if !k.has("command") && !k.has(house.SortieBonus.Spec().Key) {
		return whole
	}
	k.require(!k.has("skill"), "skill is the whole target; to have the sortie bonus added, give command in its place")
	return test
}

func flak(k *keys) (dice.Test, bool) {
	bs, rating, aft := k.skill("bs"), k.number("turret", 0, mostRating), k.flag("aft")
	return pilotbs.Flak(k.under(house.FlakBonus), bs, rating, aft)
}

type wave struct {
	test    dice.Test
	attacks bool
	hits    int
}

func readWave(k *keys, side string) wave {
	w := wave{test: skillTest(k, side+"pilot"), attacks: k.choice(side+"action", "attack", "avoid") == 0}
	if bs := skillTest(k, side+"bs"); w.attacks {
		w.test = bs
	}
	w.hits = k.number(side+"hits", 1, mostCount)
	return w
}

func (w wave) damage(own, enemy dice.Outcome) int {
	if !w.attacks {
		return 0
	}
	return pilotbs.Damage(own, enemy, w.hits)
}
