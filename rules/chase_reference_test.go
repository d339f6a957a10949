package rules_test

import (
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// The reference duel's craft and groups.
const (
	lead, wingman         = 0, 1
	a1, a2, a3, b1, b2    = 2, 3, 4, 5, 6
	groupA, groupB, level = 2, 3, rules.NoGroup
)

const moveAndAttack = rules.ManoeuvreMoveAndAttack

// referenceDuel plays round 1, and round 2 as far as Lead's attack.
func referenceDuel(t *testing.T, pickets entry) *fight {
	b := duel(t, rules.BandDistant, through(rules.GoingRough),
		flyer(blue, starhawk, 18).with(func(p *rules.PilotSpec) { p.Gunnery = 16 }).ace().daredevil().robot(18),
		flyer(blue, starhawk, 15).robot(12), pickets)

	b.orders(a1, rules.Split{Craft: []rules.FlyerID{b1, b2}})
	b.orders(b1, pursue(wingman, moveAndAttack))
	b.orders(a1, pursue(lead, moveAndAttack))
	b.orders(wingman, angled(pursue(groupB, moveAndAttack), rules.AngleForward))
	b.orders(lead, angled(pursue(groupA, moveAndAttack), rules.AngleForward))
	b.rolls(lead, dice.ForTerrain, 22, 3)
	b.orders(lead, strikeBy(rules.ByMissile, a1))
	b.rolls(lead, dice.ForMissile, 16, 10)
	b.rolls(a1, dice.ForDodge, 10, 8)
	b.rolls(wingman, dice.ForTerrain, 19, 13)
	b.orders(wingman, strikeBy(rules.ByMissile, b1))
	b.rolls(wingman, dice.ForMissile, 15, 15)
	b.rolls(b1, dice.ForDodge, 10, 9)
	for picket := rules.FlyerID(a1); picket <= b2; picket++ {
		b.rolls(picket, dice.ForTerrain, 17, 10)
		b.orders(picket, guns(picket/b1, 6))
		b.rolls(picket, dice.ForGuns, 4, 5)
	}
	b.rolls(lead, dice.ForContest, 33, 13)
	b.rolls(a1, dice.ForContest, 30, 12)
	b.wantPair(lead, groupA, rules.BandExtreme, level)
	b.rolls(wingman, dice.ForContest, 30, 8)
	b.rolls(b1, dice.ForContest, 30, 17)
	b.orders(wingman, rules.Gain{Advantage: true, Shift: -1})
	b.wantPair(wingman, groupB, rules.BandLong, wingman)

	b.roll(dice.ForThrill, 6)
	b.roll(dice.ForThrillLot, 2)
	b.orders(b1, rules.Dive{In: true})
	b.orders(wingman, rules.Dive{In: true})
	b.orders(b1, flee(rules.ManoeuvreMove))
	b.orders(a1, pursue(lead, moveAndAttack))
	b.orders(lead, angled(pursue(groupA, moveAndAttack), rules.AngleForward))
	b.orders(wingman, angled(pursue(groupB, moveAndAttack), rules.AngleForward))
	b.rolls(wingman, dice.ForTerrain, 15, 6)
	b.orders(wingman, guns(b1, 12))
	b.rolls(wingman, dice.ForGuns, 11, 15)
	b.rolls(lead, dice.ForTerrain, 22, 9)
	return b
}

func TestTheReferenceDuel(t *testing.T) {
	b := referenceDuel(t, flyer(red, typhoon, 12).mook().times(5))
	b.orders(lead, rules.Fire{Bursts: []rules.Burst{{Target: a1, Shots: 6}, {Target: a2, Shots: 3}, {Target: a3, Shots: 3}}})
	b.rolls(lead, dice.ForGuns, 20, 10)
	b.wantHits(6)
	b.rolls(a1, dice.ForDodge, 11, 10)
	b.wantDodged(2)
	b.wound(21, 102)
	b.rolls(lead, dice.ForGuns, 19, 14)
	b.wantHits(3)
	b.rolls(a2, dice.ForDodge, 11, 10)
	b.wantDodged(2)
	b.wound(24, 117)
	b.rolls(lead, dice.ForGuns, 19, 6)
	b.wantHits(3)
	b.wound(24, 117)
	want(t, "craft left in A", b.Leader(groupA), nil)
	b.rolls(b1, dice.ForTerrain, 13, 13)
	b.rolls(b2, dice.ForTerrain, 13, 12)
	b.rolls(wingman, dice.ForContest, 30, 14)
	b.rolls(b1, dice.ForContest, 32, 7)
	want(t, "B's lead", b.latest(rules.EventContest).Amount, 9)
	b.orders(b1, rules.Gain{Advantage: true})
	b.wantPair(wingman, groupB, rules.BandLong, groupB)

	b.quietThrill()
	b.orders(wingman, flee(rules.ManoeuvreForce))
	b.wantPair(lead, groupB, rules.BandDistant, level)
	dive := stunt(groupB, 8)
	dive.HighG, dive.Swept = true, true
	b.orders(lead, dive)
	b.orders(b1, pursue(wingman, moveAndAttack))
	b.rolls(b1, dice.ForTerrain, 13, 9)
	b.orders(b1, guns(wingman, 6))
	b.rolls(b1, dice.ForGuns, 10, 13)
	b.rolls(b2, dice.ForTerrain, 13, 8)
	b.orders(b2, guns(wingman, 6))
	b.rolls(b2, dice.ForGuns, 10, 8)
	b.wantHits(2)
	b.rolls(wingman, dice.ForDodge, 11, 15)
	b.wound(23, 72)
	want(t, "Wing's screen", b.ScreenAgainst(&b.Flyers[wingman], &b.Flyers[b2]), 85)
	b.wound(20, 80)
	want(t, "Wing's HP", b.Flyers[wingman].HP, -12)
	b.roll(dice.ForSystems, 14)
	want(t, "engines out", b.Flyers[wingman].Disabled[rules.SystemEngines], true)
	b.rolls(wingman, dice.ForHoldUp, 11, 10)
	b.rolls(lead, dice.ForHighG, 11, 10)
	b.rolls(lead, dice.ForStunt, 13, 8)
	want(t, "the stunt's bonus", b.Flyers[lead].Stunt, 5)
	b.orders(lead, strikeBy(rules.ByMissile, b1))
	b.rolls(lead, dice.ForMissile, 16, 7)
	b.rolls(b1, dice.ForDodge, 11, 14)
	b.wound(18, 165)
	b.wantFate(b1, rules.FateShotDown)
	b.rolls(wingman, dice.ForTerrain, 15, 10)
	b.rolls(wingman, dice.ForRestart, 12, 9)
	b.orders(wingman, strikeBy(rules.ByForce, b2))
	b.rolls(wingman, dice.ForForce, 19, 10)
	b.rolls(b2, dice.ForDodge, 11, 8)
	b.rolls(lead, dice.ForContest, 40, 7)
	b.rolls(b2, dice.ForContest, 30, 9)
	want(t, "Lead's lead", b.latest(rules.EventContest).Amount, 12)
	b.orders(lead, rules.Gain{Advantage: true, Shift: -1})
	b.wantPair(lead, groupB, rules.BandExtreme, lead)
	b.rolls(wingman, dice.ForContest, 30, 10)
	b.rolls(b2, dice.ForContest, 30, 12)
	b.wantPair(wingman, groupB, rules.BandLong, level)

	b.quietThrill()
	b.orders(b2, flee(rules.ManoeuvreMove))
	b.forbids(flee(rules.ManoeuvreMove), rules.ErrOutOfControl)
	b.orders(wingman, flee(rules.ManoeuvreEmergency))
	b.orders(lead, pursue(groupB, moveAndAttack))
	b.rolls(lead, dice.ForTerrain, 18, 14)
	b.orders(lead, guns(b2, 12))
	b.rolls(lead, dice.ForGuns, 21, 11)
	b.wantHits(6)
	b.rolls(b2, dice.ForDodge, 11, 13)
	b.wound(21, 102)
	b.wantFate(b2, rules.FateShotDown)
	b.rolls(wingman, dice.ForHoldUp, 11, 12)
	b.wantFate(wingman, rules.FateEjected)
	want(t, "Lead's missiles", b.Flyers[lead].Missiles, 2)
	want(t, "the ending", b.Result.Ending, rules.EndingLastTeam)
}

func TestTheReferenceDuelsCascade(t *testing.T) {
	b := referenceDuel(t, flyer(red, typhoon, 12).times(5))
	b.orders(lead, guns(a3, 3))
	b.rolls(lead, dice.ForGuns, 19, 6)
	b.wound(24, 117)
	b.wound(6, 27)
	b.wound(6, 27)
	b.roll(dice.ForSystems, 17, 9, 15)
	want(t, "HP", b.Flyers[a3].HP, 90-237-27-27)
	want(t, "weapons out", b.Flyers[a3].Disabled[rules.SystemWeapons], true)
}

// latest returns the last event of a kind.
func (b *fight) latest(kind rules.EventKind) rules.Event {
	b.t.Helper()
	for _, e := range slices.Backward(b.log) {
		if e.Kind == kind {
			return e
		}
	}
	b.t.Fatalf("there has been no %v", kind)
	return rules.Event{}
}

func (b *fight) wantHits(n int) {
	b.t.Helper()
	want(b.t, "hits", b.latest(rules.EventShotAt).Amount, n)
}

func (b *fight) wantDodged(n int) {
	b.t.Helper()
	want(b.t, "hits dodged", b.latest(rules.EventDodged).Amount, n)
}
