package rules_test

import (
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// ambushed has blue put all its squadrons 6 VU out, and red send all its own against them.
func ambushed(t *testing.T, m rules.Mission, prey, hunters ship, others ...part) (b *fight, blues, reds rules.WingID) {
	t.Helper()
	b = battle(t, append([]part{prey, hunters.at(east(12))}, others...)...)
	blues = b.launch(hero, m)
	b.play(blue, fly(blues, east(6)))
	reds = b.launch(foe, rules.MissionIntercept)
	b.play(red, attack(reds, blues.Unit()))
	return b, blues, reds
}

// guarded has blue's squadrons guard their carrier, and red launch a strike 7 VU away.
func guarded(t *testing.T, m rules.Mission, defender, attacker ship, others ...part) (b *fight, guards, strike rules.WingID) {
	t.Helper()
	b = battle(t, append([]part{defender, attacker.at(east(7))}, others...)...)
	return b, b.launch(hero, m), b.launch(foe, rules.MissionStrike)
}

func TestInterceptors(t *testing.T) {
	t.Run("PCT-1 one deck action launches any mix of wings and lone squadrons", func(t *testing.T) {
		b := battle(t, carrier(blue, times(4, fighter)...), frigate(red))
		for _, wing := range [][]rules.SquadronID{{0, 1}, {2}, {3}} {
			b.launch(hero, rules.MissionIntercept, wing...)
		}
		want(t, "deck actions left", b.Ships[hero].DeckActions(), 1)
	})
	t.Run("PCT-1 they may attack craft or torpedoes that move within 1 VU", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter), carrier(red, bomber).at(east(6)).tubes(3, rules.WarheadPlasma))
		v := b.torpedoes(foe)
		b.play(blue, fly(b.launch(hero, rules.MissionIntercept), east(2)))
		strike := b.launch(foe, rules.MissionStrike)
		b.play(red, fly(strike, east(3)))
		b.answer(blue, rules.AskIntercept, false)
		b.answer(blue, rules.AskIntercept, true)
		want(t, "where the salvo is met", v.At, east(3))
		b.passBy(2, dice.ForDogfight, 60)
		b.wantHitsLeft(v.Unit(), 1)
	})
	t.Run("PCT-1 having attacked they may stay on that enemy alone, and return once they break off", func(t *testing.T) {
		b, blues, reds := ambushed(t, rules.MissionStrike, carrier(blue, bomber), carrier(red, fighter), warship(blue, 2).at(east(5)))
		b.roll(dice.ForDogfight, 100, 100)
		b.refuses(red, attack(reds, third.Unit()), rules.ErrOtherEnemy)
		b.play(red, attack(reds, blues.Unit()))
		b.roll(dice.ForDogfight, 100, 100)
		b.wantReturning(reds, false)
		b.endRound()
		b.wantReturning(reds, true)
	})
}

func TestPatrols(t *testing.T) {
	t.Run("PCT-2 half the patrol, rounded up, fights what moves within 5 VU, and the patrol goes on", func(t *testing.T) {
		b, patrol, strike := guarded(t, rules.MissionPatrol, carrier(blue, times(5, fighter)...), carrier(red, times(9, bomber)...))
		b.play(red, fly(strike, east(6)))
		b.endRound()
		b.play(red, attack(strike, hero.Unit()))
		want(t, "where it is met", b.Wings[strike].At, east(5))
		b.fail(dice.ForDogfight, 50+10+2*5)
		b.passBy(5, dice.ForDogfight, 50+4*5)
		b.wantSquadrons(hero, rules.SquadronEliminated, 3)
		b.fail(dice.ForBombing, 50+8*5)
		b.wantReturning(patrol, false)
	})
	t.Run("PCT-2 PCT-5 a ship's patrol is one however it was launched, and interceptors join its roll", func(t *testing.T) {
		b := battle(t, carrier(blue, times(5, fighter)...), carrier(red, bomber).at(east(7)))
		for id := range rules.SquadronID(4) {
			b.launch(hero, rules.MissionPatrol, id)
		}
		b.play(blue, fly(b.launch(hero, rules.MissionIntercept), east(4)))
		b.play(red, fly(b.launch(foe, rules.MissionStrike), east(5)))
		b.answer(blue, rules.AskIntercept, true)
		b.fail(dice.ForDogfight, 50+10+2*5)
		b.fail(dice.ForDogfight, 50)
		b.endRound()
	})
	t.Run("PCT-2 a patrol meets each salvo once a round, and stays out as long as wanted", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter), frigate(red).at(east(6)).tubes(3, rules.WarheadPlasma))
		v := b.torpedoes(foe)
		patrol := b.launch(hero, rules.MissionPatrol)
		b.passBy(1, dice.ForDogfight, 60)
		want(t, "where the salvo ends its run", v.At, east(2))
		b.passBy(2, dice.ForDogfight, 60)
		b.endRounds(10)
		b.wantReturning(patrol, false)
	})
	t.Run("PCT-2 it guards a friendly ship that stays within its slowest speed of the carrier", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter, fighterBomber), frigate(red), frigate(blue).at(east(2)).underWay(), frigate(blue).at(east(-9)))
		b.play(blue, sail(third, east(5), 0))
		launch := b.sortie(hero, rules.MissionPatrol)
		launch.Guard = fourth
		b.refuses(blue, launch, rules.ErrOutOfRange)
		launch.Guard = third
		patrol := b.takeOff(launch)
		b.endRound()
		b.play(blue, sail(third, east(8), 0))
		want(t, "its station", b.Wings[patrol].At, east(8))
		b.endRound()
		b.wantReturning(patrol, false)
		b.play(blue, sail(third, east(11), 0))
		b.wantReturning(patrol, true)
	})
	t.Run("PCT-2 unlike a screen, it takes no test when its ship enters asteroids", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter).underWay(), frigate(red), terrain(rules.Asteroids, east(6)))
		b.play(blue, sail(hero, east(3), 0))
		patrol := b.launch(hero, rules.MissionPatrol)
		b.endRound()
		b.play(blue, sail(hero, east(6), 0))
		b.pass(dice.ForAsteroids, 7)
		b.asked(blue, rules.AskFlight)
		want(t, "its station", b.Wings[patrol].At, east(6))
	})
	t.Run("PCT-2 it guards no enemy, and turns for home when the ship that it guards is lost", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter), frigate(red).at(east(8)), frigate(blue).at(east(3)).damaged(99))
		launch := b.sortie(hero, rules.MissionPatrol)
		launch.Guard = foe
		b.refuses(blue, launch, rules.ErrNotYours)
		launch.Guard = third
		patrol := b.takeOff(launch)
		b.endRound()
		b.play(red, aim(foe, third.Unit(), 1))
		b.hit(11, 2)
		b.wantReturning(patrol, true)
	})
}

func TestDogfights(t *testing.T) {
	t.Run("PCT-3 escorts keep the bombers' speed, and take losses first", func(t *testing.T) {
		b, blues, _ := ambushed(t, rules.MissionStrike, carrier(blue, bomber, fighter, bomber), carrier(red, fighter))
		want(t, "speed", b.Range(&b.Wings[blues]), 6)
		b.passBy(1, dice.ForDogfight, 60)
		b.fail(dice.ForDogfight, 50+10+5)
		want(t, "the escort", b.Squadrons[1].Status, rules.SquadronEliminated)
	})
	for _, c := range []struct {
		name   string
		wing   ship
		target int
	}{
		{"PCT-4 the strongest squadron is no extra, even when weak", carrier(blue, fighter).depleted(1), 60},
		{"PCT-4 one weak extra counts for nothing", carrier(blue, fighter, fighter).depleted(1), 60},
		{"PCT-4 three weak extras count for one", carrier(blue, times(5, fighter)...).depleted(3), 70},
		{"PCT-5 each extra fighter is +5, on the best fighter's rating", carrier(blue, fighterBomber, fighter, fighter), 70},
		{"PCT-5 with no fighter the best rating counts", carrier(blue, bomber, boat), 60},
		{"PCT-5 three bombers are +5", carrier(blue, times(3, bomber)...), 55},
		{"PCT-5 four bombers are +10", carrier(blue, times(4, bomber)...), 60},
		{"PCT-5 five bombers are +10", carrier(blue, times(5, bomber)...), 60},
	} {
		t.Run(c.name, func(t *testing.T) {
			mission := rules.MissionStrike
			if slices.ContainsFunc(c.wing.Squadrons, func(q rules.SquadronSpec) bool { return q.Craft == fighter }) {
				mission = rules.MissionIntercept
			}
			b, _, _ := ambushed(t, mission, c.wing, carrier(red, fighter))
			b.fail(dice.ForDogfight, 60)
			b.fail(dice.ForDogfight, c.target)
		})
	}
	t.Run("PCT-5 each degree eliminates a squadron, and a lead of four loses nothing", func(t *testing.T) {
		// Degrees of red and of blue, where -1 is a failure, and then the losses of each.
		for degrees, lost := range map[[2]int][2]int{
			{0, 0}: {0, 0}, {1, 2}: {2, 1}, {4, 1}: {1, 4}, {5, 1}: {0, 5}, {1, 5}: {5, 0}, {-1, 2}: {2, 0}, {7, 0}: {0, 5},
		} {
			b, _, _ := ambushed(t, rules.MissionIntercept, carrier(blue, times(5, fighter)...), carrier(red, times(5, fighter)...))
			b.passBy(degrees[0], dice.ForDogfight, 80)
			b.passBy(degrees[1], dice.ForDogfight, 80)
			b.wantSquadrons(foe, rules.SquadronEliminated, lost[0])
			b.wantSquadrons(hero, rules.SquadronEliminated, lost[1])
		}
	})
	t.Run("PCT-5 survivors may fly on or stay and fight", func(t *testing.T) {
		b, blues, reds := ambushed(t, rules.MissionStrike, carrier(blue, fighter, bomber), carrier(red, fighter))
		b.roll(dice.ForDogfight, 100, 100)
		b.asked(blue, rules.AskFlight)
		want(t, "flying on", b.Check(fly(blues, east(1))), nil)
		b.play(blue, attack(blues, reds.Unit()))
		b.roll(dice.ForDogfight, 100, 100)
		b.refuses(red, attack(reds, blues.Unit()), rules.ErrFought)
	})
	t.Run("PCT-5 wings that set on one enemy roll as one", func(t *testing.T) {
		b := battle(t, carrier(blue, bomber), carrier(red, fighter, fighter).at(east(8)))
		prey := b.launch(hero, rules.MissionStrike).Unit()
		b.play(red, attack(b.launch(foe, rules.MissionIntercept, 2), prey), attack(b.launch(foe, rules.MissionIntercept, 3), prey))
		b.fail(dice.ForDogfight, 65)
		b.passBy(2, dice.ForDogfight, 50)
		b.wantSquadrons(foe, rules.SquadronEliminated, 2)
	})
	t.Run("PCT-9 an eliminated squadron is out, or back after four rounds if the scenario says so", func(t *testing.T) {
		for returns, stillOut := range map[bool]int{false: 1, true: 0} {
			b, _, _ := ambushed(t, rules.MissionStrike, carrier(blue, bomber), carrier(red, fighter),
				setting(func(s *rules.Setup) { s.SquadronsReturn = returns }))
			b.roll(dice.ForDogfight, 50, 100)
			b.endRounds(3)
			b.wantSquadrons(hero, rules.SquadronEliminated, 1)
			b.endRound()
			b.wantSquadrons(hero, rules.SquadronEliminated, stillOut)
		}
	})
	t.Run("PCT-5 a weak squadron is lost first, and otherwise the one with the lowest rating", func(t *testing.T) {
		for weak, lost := range []rules.SquadronID{1, 0} {
			b, _, _ := ambushed(t, rules.MissionIntercept, carrier(blue, fighter, fighterBomber).depleted(weak), carrier(red, fighter))
			b.roll(dice.ForDogfight, 50, 100)
			b.wantSquadrons(hero, rules.SquadronEliminated, 1)
			want(t, "the squadron lost", b.squadrons(hero, rules.SquadronEliminated)[0], lost)
		}
	})
	t.Run("PCT-5 wings that roll as one use the best Command among them", func(t *testing.T) {
		for led := range 2 {
			b := battle(t, carrier(blue, bomber), carrier(red, fighter, fighter).at(east(8)).officer(rules.Officer{Command: 70}))
			prey := b.launch(hero, rules.MissionStrike).Unit()
			for i, id := range b.squadrons(foe, rules.SquadronReady) {
				launch := b.sortie(foe, rules.MissionIntercept, id)
				if i == led {
					launch.Officer = 1
				}
				b.play(red, attack(b.takeOff(launch), prey))
			}
			b.fail(dice.ForDogfight, 70+10+5)
		}
	})
	t.Run("PCT-9 a squadron comes back only to a free berth", func(t *testing.T) {
		const own = 2
		for strength, status := range map[int]rules.SquadronStatus{1: rules.SquadronEliminated, 2: rules.SquadronStowed} {
			b := carrierLost(t, frigate(blue).at(east(-4)).bays(strength).carrying(times(3, lighter)...),
				setting(func(s *rules.Setup) { s.SquadronsReturn = true }))
			b.Squadrons[own].Status, b.Squadrons[own].LostIn = rules.SquadronEliminated, b.Round
			b.play(blue, rules.Recall{})
			b.endRounds(5)
			want(t, "the guest's home", b.Squadrons[0].Home, third)
			want(t, "the ship's own squadron", b.Squadrons[own].Status, status)
		}
	})
	t.Run("PCT-5 a strike cannot attack interceptors that have not attacked it", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter), carrier(red, fighter, bomber).at(east(5)))
		idle := b.launch(hero, rules.MissionIntercept)
		b.refuses(red, attack(b.launch(foe, rules.MissionStrike), idle.Unit()), rules.ErrWrongCraft)
	})
}

func TestPercentileAttackRuns(t *testing.T) {
	target := frigate(red).at(east(5))
	t.Run("PCT-3 PCT-6 turrets kill one and one more for two degrees, escorts first, at -10 an escort", func(t *testing.T) {
		for degrees, lost := range []int{1, 1, 2, 2, 3} {
			b := battle(t, carrier(blue, bomber, bomber, fighter, fighter), target.turrets(6))
			b.strike()
			b.passBy(degrees, dice.ForTurrets, 40+30-20)
			b.wantSquadrons(hero, rules.SquadronEliminated, lost)
			b.fail(dice.ForBombing, 55-5*(lost/3))
		}
	})
	t.Run("PCT-6 PCT-7 a pass is a hit and one a degree, up to three and one for each other squadron", func(t *testing.T) {
		for _, c := range []struct{ squadrons, degrees, hits int }{{1, 0, 1}, {1, 2, 3}, {1, 3, 3}, {2, 3, 4}, {2, 4, 4}, {3, 5, 5}} {
			b := battle(t, carrier(blue, times(c.squadrons, bomber)...), target) // with no rating, turrets do not fire
			w := b.strike()
			b.passBy(c.degrees, dice.ForBombing, 45+5*c.squadrons)
			b.roll(dice.ForDamage, slices.Repeat([]int{2}, c.hits)...)
			if c.degrees >= 4 {
				b.roll(dice.ForCritical, harmlessCritical)
			}
			want(t, "the round", b.Round, 2)
			b.wantDamage(foe, 8*c.hits)
			b.wantReturning(w, true)
		}
	})
	t.Run("PCT-7 bombers attack from within 1 VU, and weak extras count half", func(t *testing.T) {
		b := battle(t, carrier(blue, times(3, bomber)...).depleted(2), target.at(east(7)), target.at(east(8)))
		w := b.launch(hero, rules.MissionStrike)
		b.refuses(blue, attack(w, third.Unit()), rules.ErrOutOfRange)
		b.play(blue, attack(w, foe.Unit()))
		b.fail(dice.ForBombing, 55)
	})
	t.Run("PCT-8 a pass lands a squadron and one a degree, of the survivors, for one raid at +10 each", func(t *testing.T) {
		for degrees, landed := range []int{1, 2, 3, 3} {
			b := battle(t, carrier(blue, times(4, boat)...), target.turrets(1))
			w := b.strike()
			b.pass(dice.ForTurrets, 45)
			b.passBy(degrees, dice.ForAssault, 50+5+2*5)
			b.pass(dice.ForRaid, 50+10*landed)
			b.fail(dice.ForRepel, 40)
			b.roll(dice.ForCritical, harmlessCritical)
			want(t, "the round", b.Round, 2)
			b.wantReturning(w, true)
		}
	})
	t.Run("PCT-3 fighters that strafe escort nobody, and meet the turrets in full", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter, fighter), warship(red, 2).at(east(5)).turrets(2))
		b.play(blue, attack(b.launch(hero, rules.MissionIntercept), foe.Unit()))
		b.fail(dice.ForTurrets, 30+2*5)
	})
	t.Run("a side attacks craft before ships, whichever it ordered first", func(t *testing.T) {
		b := battle(t, carrier(blue, bomber, fighter), carrier(red, bomber).at(east(5)))
		prey := b.launch(foe, rules.MissionStrike)
		b.endRound()
		b.play(blue, attack(b.launch(hero, rules.MissionStrike, 0), foe.Unit()))
		b.play(blue, attack(b.launch(hero, rules.MissionIntercept, 1), prey.Unit()))
		b.roll(dice.ForDogfight, 100, 100)
		b.fail(dice.ForBombing, 50)
	})
}
