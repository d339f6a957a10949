package rules_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

func runIn(m rules.Manoeuvre) rules.Declaration {
	return rules.Declaration{Manoeuvre: m, Prey: rules.NoGroup, Run: true}
}

func strikeAt(aim rules.AimPoint) rules.Declaration {
	d := runIn(rules.ManoeuvreAttack)
	d.Aim = aim
	return d
}

// runOn is a duel with a red carrier whose flak is at 60 at Short. Blue's gunboats are bombers.
func runOn(t *testing.T, parts ...part) *fight {
	target := warship(red, 6).bays(1).turrets(4).shields(10).armour(3, 2, 1)
	return duel(t, rules.BandDistant, append([]part{target, setting(func(s *rules.Setup) {
		s.Craft = slices.Clone(s.Craft)
		s.Craft[gunboat].Role = rules.Bomber
	})}, parts...)...)
}

// leg flies a round of a run in which the flak, at some target, misses.
func (b *fight) leg(d rules.Declaration, flak int) {
	b.t.Helper()
	if b.Next().Test.Purpose == dice.ForThrill {
		b.quietThrill()
	}
	b.orders(b.FlyerOf(b.Next().Actor).ID, d)
	b.fail(dice.ForFlak, flak)
}

func TestARunOnAShip(t *testing.T) {
	const evade = rules.ManoeuvreEvade
	t.Run("CHASE-22 a run closes a band a round through thicker flak, strikes, and gets out", func(t *testing.T) {
		b := runOn(t, flyer(blue, gunboat, 12).times(2))
		b.leg(runIn(move), 50)
		b.leg(runIn(move), 60)
		b.quietThrill()
		b.forbids(runIn(move), rules.ErrMustStrike)
		b.leg(strikeAt(rules.AimHull), 70)
		b.passBy(1, dice.ForStrike, 55+5)
		b.roll(dice.ForDamage, 7, 7)
		b.wantDamage(hero, 2*(7+6-1))
		b.quietThrill()
		b.forbids(runIn(move), rules.ErrStrikeSpent)
		b.leg(flee(move), 70)
		b.wantFate(us, rules.FateEscaped)
		want(t, "what getting out gives away", b.Points(red), 0)
	})
	t.Run("CHASE-22 a group that breaks off is back at Long, and may come again", func(t *testing.T) {
		b, stays := runOn(t, flyer(blue, gunboat, 12)), flee(move)
		stays.Hold = true
		b.leg(runIn(evade), 40)
		b.leg(stays, 50)
		want(t, "its run", b.Chase.Groups[us].Run, rules.Run{})
		b.leg(runIn(move), 50)
	})
	t.Run("CHASE-23 hits fall on each craft in turn, may be dodged, and cost tenths of full HP past screen and DR", func(t *testing.T) {
		b := runOn(t, flyer(blue, starhawk, 12).mook().times(2))
		b.orders(us, runIn(move))
		b.passBy(4, dice.ForFlak, 50)
		b.rolls(0, dice.ForDodge, 10, 11)
		b.wound(5, 70)
		b.rolls(1, dice.ForDodge, 10, 11)
		b.wound(6, 84)
		b.rolls(0, dice.ForDodge, 10, 10)
		b.wantFate(0, rules.FateFlying)
		b.wantFate(1, rules.FateShotDown)
		want(t, "the ship's points", b.Points(red), 30)
	})
	t.Run("CHASE-23 a stunt takes 10 off the flak for each point of its bonus", func(t *testing.T) {
		b, d := runOn(t, flyer(blue, starhawk, 12)), runIn(rules.ManoeuvreStunt)
		d.Risk = 4
		b.orders(us, d)
		b.pass(dice.ForStunt, 12)
		b.fail(dice.ForFlak, 30)
	})
	t.Run("CHASE-24 range, jinks and an enemy with Advantage spoil a strike", func(t *testing.T) {
		b := runOn(t, flyer(blue, gunboat, 14), flyer(red, typhoon, 12), ambushBy(red))
		b.both(runIn(evade), pursue(us, move))
		b.fail(dice.ForFlak, 40)
		b.contest(-1)
		b.quietThrill()
		b.both(strikeAt(rules.AimHull), pursue(us, move))
		b.fail(dice.ForFlak, 60)
		b.fail(dice.ForStrike, 75-10-5-20)
	})
	for aim := rules.AimTurrets; aim <= rules.AimBay; aim++ {
		t.Run("CHASE-24 two degrees knock out the "+aim.String(), func(t *testing.T) {
			for degrees, points := range map[int]int{1: 0, 2: 10 + 30} {
				b := runOn(t, flyer(blue, typhoon, 12), setting(func(s *rules.Setup) {
					s.Objectives = []rules.Objective{{Side: blue, Ships: []rules.ShipID{hero}, Count: 1, System: aim, Points: 30}}
				}))
				b.leg(strikeAt(aim), 50)
				b.passBy(degrees, dice.ForStrike, 35)
				b.roll(dice.ForDamage, slices.Repeat([]int{4}, 1+degrees)...)
				b.wantDamage(hero, (1+degrees)*(4-1)) // a fighter strafes
				want(t, "points", b.Points(blue), points)
				want(t, "it is still there to strike", b.Ships[hero].Exposes(aim), points == 0)
			}
		})
	}
	t.Run("CHASE-24 silent turrets, shields that are down and bays that are out all tell", func(t *testing.T) {
		b := runOn(t, flyer(blue, gunboat, 12), flyer(red, typhoon, 12).with(func(p *rules.PilotSpec) { p.Arrives = 2 }))
		ship := &b.Ships[hero]
		ship.Silenced, ship.Faults[rules.FaultShields], ship.BayOut[0] = true, true, true
		b.forbids(strikeAt(rules.AimBay), rules.ErrNoSuchSystem)
		b.orders(us, strikeAt(rules.AimHull))
		want(t, "the first roll", b.Next().Test.Purpose, dice.ForStrike)
		b.fail(dice.ForStrike, 55-20+20)
		b.quietThrill()
		b.wantFate(them, rules.FateReserve)
	})
}

// near reports whether a chance is within a millionth of an exact one.
func near(c rules.Chance, exact *big.Rat) bool {
	gap := new(big.Rat).Sub(big.NewRat(int64(c), int64(rules.Sure)), exact)
	return gap.Abs(gap).Cmp(big.NewRat(1, 1e6)) < 0
}

func TestRunOddsAreThoseOfPlay(t *testing.T) {
	b := runOn(t, flyer(blue, gunboat, 14).times(2))
	odds := b.Suppose(us, strikeAt(rules.AimEngines)).RunOdds(us)
	b.orders(us, strikeAt(rules.AimEngines))
	wantNear := func(what string, shown rules.Chance, played *big.Rat) {
		if !near(shown, played) {
			t.Errorf("%s is shown as %v, and is %v", what, exactly(shown), played)
		}
	}
	wantNear("a hit", odds.Hit, played(b.Battle,
		func(p rules.Prompt) bool { return p.Test.Purpose == dice.ForFlak || p.Test.Purpose == dice.ForDodge },
		func(b *rules.Battle) bool { return b.Next().Test.Purpose == dice.ForWound }))
	b.fail(dice.ForFlak, odds.Flak.Target())
	want(t, "the strike", b.Next().Test, odds.Strike)
	wantNear("a knock-out", odds.KnocksOut, big.NewRat(60-20, 100))
	want(t, "tenths of mean damage", odds.Tenths, (60+50+40+30)*12/10)
}

// overTarget brings a strike to the question of how to make its run.
func overTarget(t *testing.T, from, target ship, parts ...part) *fight {
	b := battle(t, append([]part{setting(inChaseMode), from, target.at(east(5))}, parts...)...)
	b.strike()
	b.asked(blue, rules.AskRun)
	return b
}

func TestARunOnTheBoard(t *testing.T) {
	t.Run("CHASE-25 a wing flies as one, strikes on its carrier's Command, and loses what the flak puts out", func(t *testing.T) {
		b := overTarget(t, carrier(blue, fighter, bomber, bomber), frigate(red).turrets(4), terrain(rules.Nebula, east(5)))
		b.answer(blue, rules.AskRun, true)
		b.asked(blue, rules.AskDeclare)
		b.forbids(rules.Split{Craft: []rules.FlyerID{2}}, rules.ErrStrikesAsOne)
		b.orders(0, runIn(move))
		b.passBy(2, dice.ForFlak, 40+20-10-20)
		for range 2 {
			b.roll(dice.ForDodge, 16)
			b.roll(dice.ForWound, 10)
		}
		b.leg(strikeAt(rules.AimTurrets), 50)
		b.passBy(2, dice.ForStrike, 50-10)
		b.roll(dice.ForDamage, 2, 2, 2)
		b.orders(2, flee(move))
		want(t, "the chase is on", b.Chase.On, false)
		b.wantDamage(foe, 3*8)
		b.wantSquadrons(hero, rules.SquadronEliminated, 2)
		b.wantReturning(0, true)
		b.endRound()
		want(t, "its turrets next round", b.Ships[foe].Turrets(), 4)
	})
	t.Run("CHASE-25 Done rolls the run", func(t *testing.T) {
		b := overTarget(t, carrier(blue, bomber), frigate(red).turrets(2))
		b.input(rules.Input{Command: rules.Done{}})
		b.fail(dice.ForTurrets, 50)
		b.fail(dice.ForBombing, 50)
	})
}

// meanRun gives an answer to the question of the run many times, flies any run straight in, and
// returns the mean damage and squadrons lost, in hundredths.
func meanRun(b *fight, flown bool, runs int) (damage, lost int) {
	var try rules.Battle
	r := rand.New(rand.NewPCG(1, 2))
	for range runs {
		try.CopyFrom(b.Battle)
		for in := (rules.Input{Command: rules.Answer{Yes: flown}}); ; {
			want(b.t, "playing", try.Play(in, nil), nil)
			if w := &try.Wings[0]; !try.Chase.On && (w.Returning || w.Gone) {
				break
			}
			if in = (rules.Input{Command: rules.Answer{}}); try.Next().Kind == rules.Roll {
				in = randomInput(&try.State, r)
			}
			for _, d := range [...]rules.Declaration{flee(move), strikeAt(rules.AimHull), runIn(move)} {
				if try.Check(d) == nil {
					in.Command = d
				}
			}
		}
		damage += b.Ships[foe].DamagePoints - try.Ships[foe].DamagePoints
		lost += len(b.Wings[0].Squadrons) - len(try.Wings[0].Squadrons)
	}
	return 100 * damage / runs, 100 * lost / runs
}

func TestAFlownRunDoesAboutTheDamageOfARolledOne(t *testing.T) {
	const runs = 2000
	var flownSum, rolledSum int
	for _, wing := range [][]rules.CraftID{
		{bomber}, {bomber, bomber}, {fighter, bomber, bomber}, {bomber, bomber, bomber, bomber}, {fighter, fighter, fighterBomber, bomber, bomber, bomber},
	} {
		for turrets, class := range map[int]int{1: 3, 3: 6, 5: 8} {
			b := overTarget(t, carrier(blue, wing...), warship(red, class).turrets(turrets).armour(3, 2, 1))
			flown, flownLost := meanRun(b, true, runs)
			rolled, rolledLost := meanRun(b, false, runs)
			flownSum, rolledSum = flownSum+flown, rolledSum+rolled
			report := fmt.Sprintf("%v against turrets %d: in 100 runs, flown %d for %d lost, rolled %d for %d", wing, turrets, flown, flownLost, rolled, rolledLost)
			if t.Log(report); max(flown-rolled, rolled-flown) > max(rolled/5, 100) {
				t.Error("that is too far apart")
			}
		}
	}
	if t.Logf("in all, flown is %d%% of rolled", 100*flownSum/rolledSum); 10*flownSum < 9*rolledSum || 10*flownSum > 11*rolledSum {
		t.Error("it should be within a tenth")
	}
}
