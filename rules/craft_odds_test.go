package rules_test

import (
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

var craftRolls = rolls(
	dice.ForDogfight, dice.ForTurrets, dice.ForBombing, dice.ForAssault, dice.ForRaid, dice.ForRepel,
	dice.ForAttack, dice.ForAvoid, dice.ForIntercept, dice.ForSlipFlak,
)

// wantForecast checks the forecast of an attack that has been ordered.
func (b *fight) wantForecast(f rules.Forecast, attacker rules.WingID, target rules.Unit) {
	b.t.Helper()
	harm := func(u rules.Unit) counter {
		switch {
		case u.Kind == rules.KindShip:
			return amounts(rules.EventStruck, u)
		case u.Kind == rules.KindWing && b.Waves():
			return amounts(rules.EventWingHit, u)
		default:
			return amounts(rules.EventShotDown, u)
		}
	}
	b.wantOdds(craftRolls, preview{f.Dealt, harm(target)}, preview{f.Lost, harm(attacker.Unit())}, preview{f.Raids, raidsWon})
}

// A quarry is something of blue's for red's wings to attack.
type quarry struct {
	name    string
	ship    ship
	mission rules.Mission // of the wing that is the target, if it is one
	focus   rules.Focus
}

func (q quarry) appear(b *fight) rules.Unit {
	if b.Waves() {
		b.play(blue, plan(hero, rules.Orders{Focus: q.focus}))
	}
	switch {
	case q.mission != rules.MissionNone:
		return b.launch(hero, q.mission).Unit()
	case q.ship.Hull.Tubes > 0:
		return b.torpedoes(hero).Unit()
	default:
		return hero.Unit()
	}
}

func TestEveryAttackerAgainstEveryTarget(t *testing.T) {
	const strike, intercept = rules.MissionStrike, rules.MissionIntercept
	attackers := []struct {
		name    string
		ship    ship
		mission rules.Mission
		classes []int // of the ships below, those that it can attack
	}{
		{"fighters", carrier(red, fighter), intercept, []int{1, 2}},
		{"depleted fighters", carrier(red, fighter, fighter).depleted(2), intercept, []int{1, 2}},
		{"fighter-bombers as fighters", carrier(red, fighterBomber), intercept, []int{1, 2}},
		{"fighter-bombers as bombers", carrier(red, fighterBomber), strike, []int{1, 2, 4}},
		{"depleted bombers", carrier(red, bomber).depleted(1), strike, []int{1, 2, 4}},
		{"escorted bombers", carrier(red, fighter, bomber), strike, []int{1, 2, 4}},
		{"torpedo bombers", carrier(red, torpedoBomber), strike, nil},
		{"boats", carrier(red, boat), strike, []int{2, 4}},
	}
	quarries := []quarry{
		{name: "fighters", ship: carrier(blue, fighter), mission: intercept},
		{name: "depleted bombers", ship: carrier(blue, bomber, bomber).depleted(2), mission: strike},
		{name: "escorted boats", ship: carrier(blue, fighter, boat), mission: strike},
		{name: "fighter-bombers", ship: carrier(blue, fighterBomber), mission: strike},
		{name: "torpedo bombers", ship: carrier(blue, torpedoBomber), mission: strike},
		{name: "a salvo", ship: frigate(blue).tubes(3, rules.WarheadPlasma)},
		{name: "a star fighter", ship: warship(blue, 1)},
		{name: "a scout ship", ship: warship(blue, 2).turrets(1)},
		{name: "a frigate", ship: frigate(blue).turrets(2), focus: rules.FocusCraft},
		{name: "a station", ship: frigate(blue).speed(0).turrets(4)},
	}
	for _, a := range attackers {
		for _, q := range quarries {
			inEachMode(t, a.name+" against "+q.name, func(t *testing.T, mode setting) {
				b := battle(t, q.ship, a.ship.at(east(6)), mode, lasting(1))
				target := q.appear(b)
				w := b.launch(foe, a.mission)
				able := a.mission == intercept || b.Waves()
				if target.Kind == rules.KindShip {
					able = slices.Contains(a.classes, q.ship.Hull.Class)
				}
				if !able {
					b.refuses(red, attack(w, target), rules.ErrWrongCraft)
					return
				}
				wing := &b.Wings[w]
				forecast := b.Forecast(wing, must(b.Approach(wing, target)).From(wing.At), target)
				b.play(red, attack(w, target))
				b.wantForecast(forecast, w, target)
			})
		}
	}
}

func TestPreviewsOfCraft(t *testing.T) {
	inEachMode(t, "a launch", func(t *testing.T, mode setting) {
		b := battle(t, carrier(blue, fighter, bomber, bomber), frigate(red), mode, lasting(1))
		launch := b.sortie(hero, rules.MissionStrike)
		odds := b.LaunchOdds(launch)
		b.play(blue, launch)
		b.wantOdds(rolls(dice.ForSortie), preview{odds, func(end *rules.State, _ rules.Log) int { return len(end.Wings[0].Squadrons) }})
	})
	inEachMode(t, "a bomb and a strafing hit", func(t *testing.T, mode setting) {
		for _, mission := range []rules.Mission{rules.MissionStrike, rules.MissionIntercept} {
			b := battle(t, carrier(blue, fighterBomber), warship(red, 2).at(east(5)).armour(4, 2, 3).shields(5), mode, lasting(1))
			w := b.launch(hero, mission)
			b.play(blue, attack(w, foe.Unit()))
			b.roll(dice.ForBombing, 50)
			b.wantOdds(rolls(dice.ForDamage), preview{b.BombDamage(&b.Wings[w], &b.Ships[foe]), damageTo(foe, rules.CauseBomb, rules.CauseStrafing)})
		}
	})
	inEachMode(t, "a strike of bombers and boats together", func(t *testing.T, mode setting) {
		b := battle(t, carrier(blue, bomber, boat, fighter), frigate(red).at(east(5)).turrets(3), mode, lasting(1))
		w := b.strike()
		b.wantForecast(b.Forecast(&b.Wings[w], b.Wings[w].At, foe.Unit()), w, foe.Unit())
	})
	t.Run("a second wing joining a dogfight", func(t *testing.T) {
		b := battle(t, carrier(blue, times(4, bomber)...), carrier(red, fighter, fighter).at(east(8)), lasting(1))
		prey := b.launch(hero, rules.MissionStrike).Unit()
		b.play(red, attack(b.launch(foe, rules.MissionIntercept, 8), prey))
		second := b.launch(foe, rules.MissionIntercept, 9)
		forecast := b.Forecast(&b.Wings[second], east(1), prey)
		b.play(red, attack(second, prey))
		b.wantOdds(craftRolls, preview{forecast.Dealt, amounts(rules.EventShotDown, prey)})
	})
	for name, attacks := range map[string]bool{"attacking": true, "avoiding": false} {
		t.Run(name+" as the mover", func(t *testing.T) {
			b, met, mover := passing(t, rules.MissionIntercept, carrier(blue, fighter, fighter), carrier(red, boat))
			b.setup.Rounds = 1
			forecast := b.StanceOdds(&b.Wings[mover], met.Unit(), attacks)
			b.answer(red, rules.AskStance, attacks)
			b.wantForecast(forecast, mover, met.Unit())
		})
		t.Run(name+" as the wave that is met", func(t *testing.T) {
			b, met, mover := passing(t, rules.MissionIntercept, carrier(blue, fighter, fighter), carrier(red, boat))
			b.setup.Rounds = 1
			b.answer(red, rules.AskStance, true)
			forecast := b.StanceOdds(&b.Wings[met], mover.Unit(), attacks)
			b.answer(blue, rules.AskStance, attacks)
			b.wantForecast(forecast, met, mover.Unit())
		})
	}
	t.Run("attacking a scout", func(t *testing.T) {
		b, scout, mover := passing(t, rules.MissionScout, carrier(blue, fighter), carrier(red, boat))
		b.setup.Rounds = 1
		b.wantForecast(b.StanceOdds(&b.Wings[mover], scout.Unit(), true), mover, scout.Unit())
	})
}
