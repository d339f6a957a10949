package calc

import (
	"voidwake/rules/dice"
	"voidwake/rules/internal/gurps"
)

// The largest values that the chase's keys take.
const (
	mostSize   = 30
	mostSpeed  = 1_000_000
	mostDamage = 1_000_000
)

var chaseRules = []rule{
	{"gun", func(k *keys) procedure {
		g := gurps.Gun{
			Skill: k.skill("skill"), Size: signed(k, "size"),
			Band:  k.choice("band", "close", "short", "medium", "long", "extreme", "distant", "beyond-visual"),
			Speed: k.number("speed", 0, mostSpeed), Shots: k.number("shots", 1, gurps.MostShots),
			Lock: k.flag("lock"), Computer: k.flag("computer"), Accuracy: k.number("accuracy", 0, mostSize),
		}
		return func(t *table) {
			o := t.attack(g.Test())
			t.number("hits", gurps.Hits(o, g.Shots))
			t.flag("critical", o.Critical)
		}
	}},
	{"missile", func(k *keys) procedure {
		test := gurps.Missile(k.skill("skill"), signed(k, "size"), k.number("speed", 0, mostSpeed), k.number("ecm", 0, mostSize))
		return func(t *table) { t.flag("hit", t.attack(test).Passed) }
	}},
	{"dodge", func(k *keys) procedure {
		pilot, handling, hits := k.skill("pilot"), signed(k, "handling"), k.number("hits", 0, gurps.MostShots)
		test := gurps.Dodge{Pilot: pilot, Handling: handling, Missile: k.flag("missile"), Decoy: k.flag("decoy"), ESM: k.flag("esm")}.Test()
		return func(t *table) {
			t.number("target", test.Target())
			t.number("hits", gurps.Undodged(t.roll(test), hits))
		}
	}},
	{"wound", func(k *keys) procedure {
		damage, divisor := k.number("damage", 0, mostDamage), k.numberOr("divisor", 1, 1, mostCount)
		screen, dr, fullHP := k.number("screen", 0, mostDamage), k.number("dr", 0, mostDamage), k.number("full-hp", 1, mostDamage)
		return func(t *table) {
			_, _, injury, left := gurps.Wound(damage, divisor, screen, dr)
			t.number("injury", injury)
			t.number("screen", left)
			t.flag("major", gurps.Major(injury, fullHP))
		}
	}},
	{"stunt", func(k *keys) procedure {
		pilot, handling, risk, highG := k.skill("pilot"), signed(k, "handling"), k.number("risk", 2, 10), k.flag("high-g")
		k.require(risk%2 == 0, "risk must be even")
		test := gurps.Stunt(pilot, handling, risk)
		return func(t *table) {
			bonus := 0
			if t.roll(test).Passed {
				bonus = gurps.StuntBonus(risk, highG)
			}
			t.number("target", test.Target())
			t.number("bonus", bonus)
		}
	}},
	{"contest", func(k *keys) procedure {
		a, b := dice.Success(dice.ForContest, k.skill("a")), dice.Success(dice.ForContest, k.skill("b"))
		return func(t *table) {
			lead, winner := gurps.Lead(t.roll(a), t.roll(b)), "none"
			if lead > 0 {
				winner = "a"
			} else if lead < 0 {
				winner = "b"
			}
			t.word("winner", winner)
			t.number("by", max(lead, -lead))
		}
	}},
}

func signed(k *keys, key string) int { return k.number(key, -mostSize, mostSize) }

// attack reports an attack's target, and rolls it if it can be made.
func (t *table) attack(test dice.Test) dice.Outcome {
	t.number("target", test.Target())
	return t.rollIf(test, test.Target() >= gurps.LeastAttack)
}
