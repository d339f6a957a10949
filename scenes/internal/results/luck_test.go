package results

import (
	"math"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

func TestLuckIsCountedFromEachRollsOdds(t *testing.T) {
	ship, foe := rules.ShipID(0).Unit(), rules.ShipID(1).Unit()
	roll := func(side rules.SideID, test dice.Test, amount int) rules.Event {
		return rules.Event{Kind: rules.EventRolled, Side: side, Actor: ship, Target: foe, Test: test, Amount: amount}
	}
	history := rules.Log{
		roll(0, dice.Station(dice.ForShot, 16), 16),              // 1/4, a hit
		roll(0, dice.Percentile(dice.ForBombing, 50), 51),        // 1/2, a miss
		roll(0, dice.Leadership(dice.ForBrace, 7), 7),            // 7/12, a pass
		roll(0, dice.Total(dice.ForDamage, dice.D(3, 6), 2), 12), // 21/2
		roll(0, dice.Total(dice.ForCritical, dice.D(1, 10), 0), 9),
		roll(1, dice.Station(dice.ForShot, 2), 20),
	}
	l := luckOf(history, 0)
	for name, c := range map[string]struct {
		*score
		rolls, got int
		expected   string
	}{"attacks": {&l.attacks, 2, 1, "3/4"}, "checks": {&l.checks, 1, 1, "7/12"}, "damage": {&l.damage, 1, 12, "21/2"}} {
		if s := c.score; s.rolls != c.rolls || s.got != c.got || s.expected.String() != c.expected {
			t.Errorf("%s: %d from %d rolls, against %s", name, s.got, s.rolls, &s.expected)
		}
	}
	// Of 96 ways, none passes in 15, one in 41 and two in 33.
	if want := (15 + 41 + 33.0/2) / 96; math.Abs(l.rank-want) > 1e-12 || l.verdict() != "Lucky" {
		t.Errorf("the rank is %v (%s), want %v", l.rank, l.verdict(), want)
	}
	if idle := luckOf(history, 2); idle.rank != 0.5 {
		t.Errorf("with no rolls the rank is %v", idle.rank)
	}
}

func TestFlakAndStrikesCountAsAttacks(t *testing.T) {
	for _, purpose := range []dice.Purpose{dice.ForFlak, dice.ForStrike} {
		if l := luckOf(rules.Log{{Kind: rules.EventRolled, Test: dice.Percentile(purpose, 50), Amount: 1}}, 0); l.attacks.rolls != 1 {
			t.Errorf("%v is counted as a check", purpose)
		}
	}
}
