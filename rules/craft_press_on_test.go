package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// mauled has red's three bomber squadrons meet blue's patrol 2 VU into a run on its carrier, and lose some.
func mauled(t *testing.T, standing rules.Policy, losses int) (*fight, *rules.Wing) {
	t.Helper()
	b := battle(t, carrier(blue, fighter), carrier(red, bomber, bomber, bomber).at(east(7)))
	b.play(red, rules.Standing{PressOn: standing})
	b.launch(hero, rules.MissionPatrol)
	strike := b.launch(foe, rules.MissionStrike)
	b.play(red, attack(strike, hero.Unit()))
	b.passBy(losses, dice.ForDogfight, 60)
	b.roll(dice.ForDogfight, 100)
	return b, &b.Wings[strike]
}

func TestPressingOn(t *testing.T) {
	t.Run("CRAFT-6 survivors that press on make their attack, and Done says so too", func(t *testing.T) {
		for _, c := range []rules.Command{rules.Answer{Yes: true}, rules.Done{}} {
			b, w := mauled(t, rules.PolicyAsk, 1)
			want(t, "the prompt", b.Next(), rules.Prompt{Side: red, Question: rules.AskPressOn, Actor: w.Unit(), Target: hero.Unit(), Amount: 1})
			b.input(rules.Input{Command: c})
			want(t, "its distance from the target", w.At.Distance(east(0)), 1)
			b.rolling(dice.ForBombing)
		}
	})
	t.Run("CRAFT-6 survivors that turn home fly back with the rest of their speed", func(t *testing.T) {
		b, w := mauled(t, rules.PolicyAsk, 1)
		b.answer(red, rules.AskPressOn, false)
		want(t, "where it is", w.At, east(6))
		b.endRound()
		b.wantDamage(hero, 0)
		b.wantSquadrons(foe, rules.SquadronEliminated, 1)
		b.wantReturning(w.ID, true)
	})
	t.Run("CRAFT-6 CRAFT-4 the way out and the way back are one move", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter), carrier(red, bomber, bomber).at(east(9)))
		b.launch(hero, rules.MissionPatrol)
		strike := b.launch(foe, rules.MissionStrike)
		b.play(red, fly(strike, east(5)))
		b.passBy(1, dice.ForDogfight, 60)
		b.roll(dice.ForDogfight, 100)
		b.answer(red, rules.AskPressOn, false)
		want(t, "where it is after 4 VU out and 2 back", b.Wings[strike].At, east(7))
	})
	t.Run("CRAFT-6 nobody is asked with no losses, no survivors or a standing order", func(t *testing.T) {
		for _, c := range []struct {
			standing rules.Policy
			losses   int
			attacks  bool
		}{{rules.PolicyAsk, 0, true}, {rules.PolicyAsk, 3, false}, {rules.PolicyAlways, 1, true}, {rules.PolicyNever, 1, false}} {
			b, w := mauled(t, c.standing, c.losses)
			want(t, "the question", b.Next().Question == rules.AskPressOn, false)
			want(t, "it attacks", !w.Gone && w.Quarry == hero.Unit(), c.attacks)
		}
	})
	t.Run("CRAFT-6 an answer can become the standing order", func(t *testing.T) {
		b, _ := mauled(t, rules.PolicyAsk, 1)
		b.input(rules.Input{Command: rules.Answer{Always: true}})
		want(t, "the standing order", b.Sides[red].PressOn, rules.PolicyNever)
	})
	t.Run("CRAFT-6 a strike that interceptors catch is asked, and fighters are not", func(t *testing.T) {
		for mission, craft := range map[rules.Mission]rules.CraftID{rules.MissionStrike: bomber, rules.MissionIntercept: fighter} {
			b := battle(t, carrier(blue, craft, craft), carrier(red, fighter).at(east(12)))
			prey := b.launch(hero, mission)
			b.play(blue, fly(prey, east(6)))
			b.play(red, attack(b.launch(foe, rules.MissionIntercept), prey.Unit()))
			b.passBy(1, dice.ForDogfight, 60)
			b.roll(dice.ForDogfight, 100)
			want(t, "blue is asked", b.Next().Question == rules.AskPressOn && b.Next().Side == blue, mission == rules.MissionStrike)
		}
	})
}
