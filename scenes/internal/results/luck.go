package results

import (
	"math/big"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// A score is what some rolls gave, beside exactly what they give on average.
type score struct {
	rolls    int
	got      int
	expected big.Rat
}

func (s *score) add(got int, expected *big.Rat) {
	s.rolls, s.got = s.rolls+1, s.got+got
	s.expected.Add(&s.expected, expected)
}

// luck is how one side's dice fell.
type luck struct {
	attacks, checks score // in rolls passed
	damage          score // in points rolled against others
	// rank is the share of all the ways that its attacks and checks could have fallen in which fewer
	// of them pass, counting half of those in which as many do.
	rank float64
}

var attackRolls = map[dice.Purpose]bool{
	dice.ForShot: true, dice.ForTurrets: true, dice.ForTorpedoes: true, dice.ForRaid: true, dice.ForDogfight: true,
	dice.ForBombing: true, dice.ForAssault: true, dice.ForAttack: true, dice.ForIntercept: true,
	dice.ForGuns: true, dice.ForMissile: true, dice.ForForce: true, dice.ForFlak: true, dice.ForStrike: true,
}

func luckOf(history rules.Log, side rules.SideID) *luck {
	l := new(luck)
	passing := []float64{1} // the chance of each number of passes so far
	for i := range history {
		switch e := &history[i]; {
		case e.Kind != rules.EventRolled || e.Side != side:
		case e.Test.System != dice.SystemTotal:
			s, passed, chance := &l.checks, 0, e.Test.Chance()
			if attackRolls[e.Test.Purpose] {
				s = &l.attacks
			}
			if e.Test.Grade(e.Amount).Passed {
				passed = 1
			}
			s.add(passed, chance)
			passing = withAnother(passing, chance)
		case (e.Test.Purpose == dice.ForDamage || e.Test.Purpose == dice.ForWound) && e.Actor != e.Target:
			least, most := e.Test.Dice.Range()
			l.damage.add(e.Amount, big.NewRat(int64(least+most), 2))
		}
	}
	passed := l.attacks.got + l.checks.got
	l.rank = passing[passed] / 2
	for _, chance := range passing[:passed] {
		l.rank += chance
	}
	return l
}

func withAnother(passing []float64, chance *big.Rat) []float64 {
	p, _ := chance.Float64()
	passing = append(passing, 0)
	for n := len(passing) - 1; n > 0; n-- {
		passing[n] = passing[n]*(1-p) + passing[n-1]*p
	}
	passing[0] *= 1 - p
	return passing
}

func (l *luck) verdict() string {
	switch {
	case l.rank < 0.05:
		return "Wretched"
	case l.rank < 0.25:
		return "Unlucky"
	case l.rank <= 0.75:
		return "About even"
	case l.rank <= 0.95:
		return "Lucky"
	default:
		return "Charmed"
	}
}
