package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// secondRound plays a round of an even match in which nothing changes, and rolls for the thrill.
func secondRound(t *testing.T, thrill int, parts ...part) *fight {
	b := evenMatch(t, rules.BandLong, parts...)
	b.both(pursue(them, move), flee(move))
	for b.Next().Test.Purpose == dice.ForTerrain {
		b.roll(dice.ForTerrain, 10)
	}
	b.contest(0)
	b.roll(dice.ForThrill, thrill)
	return b
}

func TestChaseTerrain(t *testing.T) {
	t.Run("CHASE-9 each craft rolls in rough terrain, at -2 in tight and -4 in canyons", func(t *testing.T) {
		for going, target := range map[rules.Going]int{rules.GoingRough: 18, rules.GoingTight: 16, rules.GoingCanyons: 14} {
			b := evenMatch(t, rules.BandLong, through(going))
			b.both(pursue(them, move), stunt(us, 4))
			b.rolls(us, dice.ForTerrain, target, 10)
			b.rolls(them, dice.ForStunt, 14, 10)
			b.rolls(us, dice.ForContest, 31, 10)
		}
	})
	t.Run("CHASE-9 in rough terrain the range goes no farther than Distant", func(t *testing.T) {
		b := evenMatch(t, rules.BandDistant, through(rules.GoingRough))
		b.both(pursue(them, move), flee(move))
		b.roll(dice.ForTerrain, 10, 10)
		b.contest(5)
		b.forbids(rules.Gain{Shift: 1}, rules.ErrNoSuchBand)
	})
	t.Run("CHASE-10 thrills start in round 2, and a 9 is nothing", func(t *testing.T) {
		want(t, "round 1 opens with", evenMatch(t, rules.BandLong).Next().Question, rules.AskDeclare)
		b := secondRound(t, 9)
		want(t, "the thrill", b.Chase.Thrill, rules.ThrillNone)
		b.wantPair(us, them, rules.BandLong, level)
	})
	t.Run("CHASE-10 a group dives into a giant asteroid's canyons, or evades it at -5 and stunts at -6", func(t *testing.T) {
		b := secondRound(t, 7)
		b.orders(them, rules.Dive{In: true})
		b.orders(us, rules.Dive{})
		b.orders(them, flee(move))
		b.forbids(stunt(them, 4), rules.ErrRisk)
		b.orders(us, pursue(them, move))
		b.rolls(them, dice.ForTerrain, 14, 10)
		b.rolls(us, dice.ForContest, 26, 5)
		b.rolls(them, dice.ForContest, 31, 10)
		b.quietThrill()
		b.both(pursue(them, move), flee(move))
		b.rolls(us, dice.ForTerrain, 14, 10) // it has followed them in
	})
	t.Run("CHASE-10 other thrills move a pair or end its Advantage", func(t *testing.T) {
		secondRound(t, 13, ambushBy(blue)).wantPair(us, them, rules.BandMedium, us)
		secondRound(t, 14, ambushBy(blue)).wantPair(us, them, rules.BandLong, level)
		secondRound(t, 15).wantPair(us, them, rules.BandExtreme, level)
		secondRound(t, 17).wantPair(us, them, rules.BandClose, level)
	})
	t.Run("CHASE-10 other thrills last the round", func(t *testing.T) {
		for thrill, target := range map[int]int{9: 13, 8: 11, 4: 10} {
			b := secondRound(t, thrill)
			b.both(pursue(them, moveAndAttack), flee(move))
			want(t, "a missile can be fired", b.Check(strikeBy(rules.ByMissile, them)) == nil, thrill != 4)
			b.orders(us, guns(them, 12))
			b.rolls(us, dice.ForGuns, target, 17)
		}
		want(t, "after debris", secondRound(t, 5).Chase.GoingFor(us), rules.GoingRough)
		want(t, "in a clear lane", secondRound(t, 12, through(rules.GoingRough)).Chase.GoingFor(us), rules.GoingOpen)
		b := secondRound(t, 16)
		want(t, "the screen in an ion storm", b.ScreenAgainst(&b.Flyers[us], &b.Flyers[them]), 0)
	})
	t.Run("CHASE-11 a wipeout by 4 loses control, and by 5 crashes", func(t *testing.T) {
		b := evenMatch(t, rules.BandLong)
		b.both(stunt(them, 10), stunt(us, 10))
		b.roll(dice.ForStunt, 12)
		want(t, "out of control", b.Flyers[us].Spinning, true)
		b.roll(dice.ForStunt, 13)
		b.wantFate(us, rules.FateFlying)
		b.wantFate(them, rules.FateCrashed)
	})
	t.Run("CHASE-10 a pursuer follows its prey into the canyons only from within Extreme range", func(t *testing.T) {
		for band, follows := range map[rules.Band]bool{rules.BandExtreme: true, rules.BandDistant: false} {
			b := evenMatch(t, band)
			b.Chase.Groups[them].InCanyons = true
			b.both(pursue(them, move), flee(move))
			want(t, "in the canyons", b.Chase.Groups[us].InCanyons, follows)
		}
	})
	t.Run("CHASE-10 a group in the canyons climbs out when it pursues one outside", func(t *testing.T) {
		for d, stays := range map[rules.Declaration]bool{pursue(them, move): false, flee(move): true} {
			b := evenMatch(t, rules.BandDistant)
			b.Chase.Groups[us].InCanyons = true
			b.both(d, pursue(us, move))
			want(t, "in the canyons", b.Chase.Groups[us].InCanyons, stays)
		}
	})
}
