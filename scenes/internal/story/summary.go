package story

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
)

// Summary is what a round came to.
type Summary struct {
	// Episodes are its attacks, and whatever else changed the score or harmed a unit.
	Episodes []*Episode
	Sides    []Account
}

// Account is one side's part of a [Summary].
type Account struct {
	Points, Gain      int
	Damage, Squadrons int    // that it lost
	Fates             []Toll // the last for each of its ships, or a duel's craft, that met one
}

// Losses returns "Took 34 damage, lost 2 squadrons".
func (a *Account) Losses() (text string) {
	if a.Damage > 0 {
		text = fmt.Sprint("took ", a.Damage, " damage")
	}
	if a.Squadrons > 0 {
		text = join(", ", text, "lost "+words.Count(a.Squadrons, "squadron"))
	}
	return words.Sentence(cmp.Or(text, "took no damage"))
}

// Summary sums up a round, as far as it has gone.
func (s *Story) Summary(round int) Summary {
	sum := Summary{Sides: make([]Account, len(s.position.Sides))}
	before, after := s.PointsAfter(round-1), s.PointsAfter(round)
	for side := range sum.Sides {
		sum.Sides[side].Points, sum.Sides[side].Gain = after[side], after[side]-before[side]
	}
	for _, e := range s.Episodes {
		if e.Round != round || !e.Kind.Harmful() && e.weight == 0 && e.Gain == (Points{}) {
			continue
		}
		sum.Episodes = append(sum.Episodes, e)
		for _, t := range e.Tolls {
			if t.Side == rules.NoSide || t.Unit.Kind == rules.KindFlyer && s.position.Terms.Duel == nil {
				continue
			}
			account := &sum.Sides[t.Side]
			account.Damage, account.Squadrons = account.Damage+t.Damage, account.Squadrons+t.Squadrons
			if t.Fate != "" && t.Full > 0 {
				for side := range sum.Sides { // it may have defected since, and only a capture stays on its old side's account
					sum.Sides[side].Fates = slices.DeleteFunc(sum.Sides[side].Fates, func(earlier Toll) bool {
						return earlier.Unit == t.Unit && (earlier.Side == t.Side || !earlier.Lost)
					})
				}
				account.Fates = append(account.Fates, t)
			}
		}
	}
	return sum
}
