package rules_test

import (
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/house"
)

func ruling(f house.Figure, n int) setting { return func(s *rules.Setup) { s.House.Set(f, n) } }

// A houseCase plays a figure out, in a battle where rule has set it to n.
type houseCase func(t *testing.T, rule setting, n int)

func TestEveryHouseRuleIsPlayedAtBothEndsOfItsRange(t *testing.T) {
	for _, f := range house.Figures() {
		spec := f.Spec()
		t.Run(spec.Rule+" "+spec.Key, func(t *testing.T) {
			if houseCases[f] == nil {
				t.Fatal("it has no case")
			}
			houseCases[f](t, func(*rules.Setup) {}, spec.Usual)
			for _, n := range []int{spec.Least, spec.Most} {
				houseCases[f](t, ruling(f, n), n)
			}
		})
	}
}

// led gives red a Leadership that no single modifier takes past LEAD-4.
var led setting = func(s *rules.Setup) { s.Sides[red].Leadership = 6 }

func leadershipOf(s ship) houseCase {
	return func(t *testing.T, rule setting, n int) {
		battle(t, frigate(blue), s, led, rule).wantLeadership(foe, 6+n)
	}
}

// bombsHit has a flawless run by some squadrons score so many hits.
func bombsHit(t *testing.T, rule setting, squadrons, hits int) {
	ace := carrier(blue, times(squadrons, bomber)...).with(func(s *rules.ShipSpec) { s.Ratings.Command = 100 })
	b := battle(t, ace, frigate(red).at(east(5)).armour(7, 7, 7), rule)
	odds := b.Forecast(&b.Wings[b.strike()], east(4), foe.Unit()).Dealt
	want(t, "the most hits in the odds", odds.AtLeast(hits).Sign() > 0 && odds.AtLeast(hits+1).Sign() == 0, true)
	b.roll(dice.ForBombing, 1)
	b.roll(dice.ForDamage, slices.Repeat([]int{2}, hits)...)
	b.rolling(dice.ForCritical)
}

var houseCases = map[house.Figure]houseCase{
	house.FlagshipLeadership: leadershipOf(frigate(red).with(func(s *rules.ShipSpec) { s.Flagship = true })),
	house.LeaderLeadership:   leadershipOf(frigate(red).with(func(s *rules.ShipSpec) { s.Leader = true })),
	house.CrippledLeadership: leadershipOf(frigate(red).damaged(50)),
	house.EnemyOrdersLeadership: func(t *testing.T, rule setting, n int) {
		b := battle(t, frigate(blue), frigate(red), led, rule)
		b.order(hero, rules.LockOn)
		b.wantLeadership(foe, 6+n)
	},
	house.UnderFireLeadership: func(t *testing.T, rule setting, n int) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)), led, rule)
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.roll(dice.ForShot, 19)
		b.roll(dice.ForDamage, 2)
		b.wantLeadership(foe, 6+n)
	},
	house.WardensLeadership: func(t *testing.T, rule setting, n int) {
		battle(t, frigate(blue), frigate(red).with(func(s *rules.ShipSpec) { s.Wardens = true }), rule).wantLeadership(foe, n)
	},

	house.FullAheadSpeed: func(t *testing.T, rule setting, n int) {
		for _, speed := range []int{6, rules.MaxShipSpeed} {
			b, run := battle(t, frigate(blue).speed(speed).underWay(), frigate(red), rule), min(speed+n, hex.LongestPath)
			b.order(hero, rules.FullAhead)
			b.refuses(blue, sail(hero, east(run+1), hex.East), rules.ErrUnreachable)
			b.play(blue, sail(hero, east(run), hex.East))
		}
	},
	house.FullAheadCover: func(t *testing.T, rule setting, n int) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)), rule)
		b.order(foe, rules.FullAhead)
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.test(dice.ForShot, 11-n, 1)
	},
	house.HardTurnTurns: func(t *testing.T, rule setting, n int) {
		b := battle(t, frigate(blue).underWay(), frigate(red), rule)
		b.order(hero, rules.HardTurn)
		want(t, "turns", b.Ships[hero].Helm().Turns, 2+n)
	},
	house.HardTurnAim: func(t *testing.T, rule setting, n int) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)), rule)
		b.order(hero, rules.HardTurn)
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.test(dice.ForShot, 11-n, 1)
	},
	house.RetrosAim: func(t *testing.T, rule setting, n int) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)), rule)
		b.order(hero, rules.Retros)
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.test(dice.ForShot, 11-n, 1)
	},
	house.LockOnDamage: func(t *testing.T, rule setting, n int) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)), rule)
		b.order(hero, rules.LockOn)
		b.wantHit(5, 7+n)
	},
	house.ChargeDamage: func(t *testing.T, rule setting, n int) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)), rule)
		b.Ships[hero].Charged = true
		b.wantHit(11, 7+n)
	},
	house.LockOnAim: func(t *testing.T, rule setting, n int) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)), rule)
		b.order(hero, rules.LockOn)
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.test(dice.ForShot, 11-n, 1)
	},

	house.BomberCap:     func(t *testing.T, rule setting, n int) { bombsHit(t, rule, 1, n) },
	house.BomberCapEach: func(t *testing.T, rule setting, n int) { bombsHit(t, rule, 2, 3+n) },

	house.SortieBonus: func(t *testing.T, rule setting, n int) {
		b := battle(t, carrier(blue, fighter), frigate(red), pilotBS, rule)
		b.play(blue, b.sortie(hero, rules.MissionIntercept))
		b.test(dice.ForSortie, 50+n, 1)
	},
	house.SquadronHits: func(t *testing.T, rule setting, n int) {
		b := battle(t, carrier(blue, bomber), frigate(red).at(east(5)), pilotBS, rule)
		w := b.strike()
		b.wantHitsLeft(w.Unit(), n)
		b.roll(dice.ForBombing, 1)
		b.roll(dice.ForDamage, slices.Repeat([]int{2}, min(n, 5))...)
		want(t, "the round", b.Round, 2)
		b.endRounds(2)
		b.wantSquadrons(hero, rules.SquadronOut, 0)
		want(t, "Hits aboard", b.Squadrons[0].Hits, n)
	},
	house.FlakBonus: func(t *testing.T, rule setting, n int) {
		b := battle(t, carrier(blue, bomber), frigate(red).at(east(5)).turrets(2), pilotBS, rule)
		b.strike()
		b.pass(dice.ForBombing, 50)
		b.test(dice.ForTurrets, 40+2*n, 1)

		b = battle(t, frigate(blue).space(5), frigate(red).at(east(5)).turrets(2), pilotBS, rule)
		b.play(red, plan(foe, rules.Orders{Focus: rules.FocusCraft}))
		b.play(blue, rules.Raid{Ship: hero, Target: foe})
		b.fail(dice.ForShuttles, 40+20-2*10) // shuttles face the rating, whatever its bonus
	},
}
