package rules_test

import (
	"math/big"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// setUpon has two of blue's fighter squadrons attack a red strike of a fighter and a bomber.
func setUpon(t *testing.T, officer int, parts ...part) *fight {
	b := battle(t, append([]part{
		setting(inChaseMode), carrier(blue, fighter, fighter).officer(rules.Officer{Name: "Vane", Pilot: 70}),
		carrier(red, fighter, bomber).at(east(8)),
	}, parts...)...)
	b.play(red, rules.Launch{Ship: foe, Mission: rules.MissionStrike, Fighters: []rules.SquadronID{4}, Strikers: []rules.SquadronID{5}})
	b.endRound()
	b.play(blue, rules.Launch{Ship: hero, Mission: rules.MissionIntercept, Fighters: []rules.SquadronID{0, 1}, Officer: officer})
	b.play(blue, rules.Attack{Wing: 1, Target: rules.WingID(0).Unit()})
	b.asked(red, rules.AskDeclare)
	return b
}

func TestChaseMode(t *testing.T) {
	const escort, charge = 2, 3
	t.Run("CHASE-19 a dogfight opens at Extreme in the hex's terrain, between mooks unless an officer flies", func(t *testing.T) {
		b := setUpon(t, 1, terrain(rules.Nebula, east(8)))
		b.wantPair(us, them, rules.BandExtreme, level)
		want(t, "the terrain", b.Chase.Going, rules.GoingRough)
		want(t, "a crew's pilot", b.Flyers[0].Aviator, rules.Aviator{Number: 1, Wing: rules.WingID(1).Unit(), Pilot: 12, Gunnery: 12, Mook: true})
		want(t, "the officer", b.Flyers[1].Aviator, rules.Aviator{Name: "Vane", Wing: rules.WingID(1).Unit(), Pilot: 14, Gunnery: 12})
	})
	t.Run("CHASE-19 an officer brings their traits and robot", func(t *testing.T) {
		b := setUpon(t, 1, setting(func(s *rules.Setup) { s.Ships[hero].Officers[0] = rules.Officer{Ace: true, Daredevil: true, Robot: 14} }))
		crew, officer := b.Flyers[0], b.Flyers[1]
		want(t, "traits", [4]bool{crew.Ace, crew.Daredevil, officer.Ace, officer.Daredevil}, [4]bool{false, false, true, true})
		want(t, "robots", [2]int{crew.Robot, officer.Robot}, [2]int{0, 14})
	})
	t.Run("CHASE-19 escorts are shot at first, a craft that is out still fires, and its squadron is lost", func(t *testing.T) {
		b := setUpon(t, rules.NoOfficer)
		b.both(pursue(them, moveAndAttack), pursue(us, moveAndAttack))
		b.forbids(guns(charge, 6), rules.ErrEscorted)
		for shooter, target := range []rules.FlyerID{escort, charge, 0} {
			b.orders(rules.FlyerID(shooter), guns(target, 6))
			b.roll(dice.ForGuns, 4)
			b.roll(dice.ForWound, 30)
		}
		b.orders(charge, rules.Done{})
		want(t, "the chase is on", b.Chase.On, false)
		for id, status := range map[rules.SquadronID]rules.SquadronStatus{
			0: rules.SquadronEliminated, 1: rules.SquadronOut, 4: rules.SquadronEliminated, 5: rules.SquadronEliminated,
		} {
			want(t, "a squadron's status", b.Squadrons[id].Status, status)
		}
	})
	t.Run("CHASE-19 a chase stops after three rounds", func(t *testing.T) {
		b := setUpon(t, rules.NoOfficer)
		for round := range 3 {
			if round > 0 {
				b.quietThrill()
			}
			b.both(pursue(them, move), pursue(us, move))
			b.contest(0)
		}
		want(t, "the chase is on", b.Chase.On, false)
		want(t, "squadrons lost", b.latest(rules.EventChaseEnded).Amount, 0)
	})
	t.Run("CHASE-19 a minefield is tight, and open space is open", func(t *testing.T) {
		for kind, going := range map[rules.Terrain]rules.Going{rules.Minefield: rules.GoingTight, rules.Open: rules.GoingOpen} {
			want(t, "the terrain", setUpon(t, rules.NoOfficer, terrain(kind, east(8))).Chase.Going, going)
		}
	})
	t.Run("CHASE-19 a squadron at half strength starts with half its HP", func(t *testing.T) {
		b := setUpon(t, rules.NoOfficer, setting(func(s *rules.Setup) { s.Ships[hero].Squadrons[0].Weak = true }))
		want(t, "HP", [2]int{b.Flyers[0].HP, b.Flyers[1].HP}, [2]int{45, 90})
	})
}

func TestDuelVictory(t *testing.T) {
	objective := func(o rules.Objective) setting {
		return func(s *rules.Setup) { s.Objectives = append(s.Objectives, o) }
	}
	t.Run("WIN-2 a craft that is out is worth its points, a mook half, and one that ran half", func(t *testing.T) {
		b := struck(t, flyer(red, typhoon, 12).mook(), 1)
		b.wound(10, 47)
		want(t, "points", b.Points(blue), 10)
		b = evenMatch(t, rules.BandLong)
		stays := flee(move)
		stays.Hold = true
		b.both(stays, flee(move))
		want(t, "points", b.Points(blue), 30)
		want(t, "who won", b.Result.Won, [rules.MaxSides]bool{blue: true})
	})
	t.Run("WIN-3 a craft that has to escape wins by it, and gives nothing away", func(t *testing.T) {
		b := evenMatch(t, rules.BandLong, objective(rules.Objective{Side: red, Goal: rules.GoalEscape, Pilots: []rules.FlyerID{them}, Count: 1, Decisive: true}))
		b.both(flee(move), flee(move))
		want(t, "points", b.Points(blue), 0)
		want(t, "the result", b.Result, rules.Result{Ending: rules.EndingDecisive, Won: [rules.MaxSides]bool{red: true}})
	})
	t.Run("a reserve is unseen until its event brings it on, in the next round", func(t *testing.T) {
		const reserve = 2
		b := inSights(t, flyer(red, typhoon, 12).mook(), flee(move),
			flyer(red, gunboat, 12).with(func(p *rules.PilotSpec) { p.Arrives = rules.OnTrigger }),
			setting(func(s *rules.Setup) {
				s.Triggers = []rules.Trigger{{On: rules.OnDestroyed, Pilots: []rules.FlyerID{them}, Scramble: []rules.FlyerID{reserve}, To: rules.NoSide}}
			}))
		want(t, "the craft that blue sees", b.ViewFor(blue).Flyers[reserve].Craft, rules.NoCraft)
		b.orders(us, guns(them, 1))
		b.roll(dice.ForGuns, 4)
		b.wound(10, 47)
		b.wantFate(reserve, rules.FateFlying)
		want(t, "the round", b.Round, 2)
	})
}

// played returns the exact chance that something holds once the dice that b waits for are thrown.
func played(b *rules.Battle, rolling func(rules.Prompt) bool, holds func(*rules.Battle) bool) *big.Rat {
	sum, p := new(big.Rat), b.Next()
	if p.Kind != rules.Roll || !rolling(p) {
		if holds(b) {
			sum.SetInt64(1)
		}
		return sum
	}
	ways, total := p.Test.Dice.Ways()
	var next rules.Battle
	for roll, n := range ways {
		if next.CopyFrom(b); n > 0 && next.Supply(roll, nil) == nil {
			sum.Add(sum, new(big.Rat).Mul(big.NewRat(n, total), played(&next, rolling, holds)))
		}
	}
	return sum
}

func exactly(c rules.Chance) string { return big.NewRat(int64(c), int64(rules.Sure)).String() }

func TestChaseOddsAreThoseOfPlay(t *testing.T) {
	t.Run("a burst, with a High-G dodge", func(t *testing.T) {
		d := flee(move)
		d.HighGDodge = true
		b, fire := inSights(t, flyer(red, typhoon, 12), d), guns(them, 12)
		fire.Deception = 1
		odds := b.ShotOdds(&b.Flyers[us], rules.ByGuns, fire.Bursts[0], 1)
		b.orders(us, fire)
		want(t, "the chance that a hit lands", exactly(odds.Lands), chanceOfAWound(b.Battle))
	})
	t.Run("a contest, after a High-G stunt that cannot crash", func(t *testing.T) {
		b, d := duel(t, rules.BandLong, flyer(blue, typhoon, 13), flyer(red, starhawk, 12)), stunt(them, 4)
		d.HighG = true
		b.orders(them, pursue(us, move))
		odds := b.Suppose(us, d).Prospect(us, them)
		b.orders(us, d)
		want(t, "the chance of a gain", exactly(odds.WinsBy(1)), played(b.Battle,
			func(p rules.Prompt) bool { return p.Test.Purpose != dice.ForThrill },
			func(b *rules.Battle) bool { return b.Next().Question == rules.AskGain && b.Next().Side == blue }).String())
	})
}
