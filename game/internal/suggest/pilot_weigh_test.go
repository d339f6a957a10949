package suggest

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/dice"
)

// inRandomDuels flies the built-in duels at random, and calls check at every prompt.
func inRandomDuels(t *testing.T, duels uint64, check func(b *rules.Battle)) {
	for _, s := range maps.BuiltIn() {
		for seed := uint64(0); s.Setup.Duel != nil && seed < duels; seed++ {
			b, whims := rules.NewBattle(&s.Setup, nil), rand.New(rand.NewPCG(seed, 0))
			for p := b.Next(); p.Kind != rules.Over; p = b.Next() {
				if check(b); t.Failed() {
					t.Fatalf("in %s with seed %d, round %d", s.ID, seed, b.Round)
				}
				var in rules.Input
				if p.Kind == rules.Roll {
					for range p.Test.Dice.Count {
						in.Roll += p.Test.Dice.Worth(1 + whims.IntN(int(p.Test.Dice.Sides)))
					}
				} else {
					options := b.Options(nil, rules.Unit{})
					in.Command = options[whims.IntN(len(options))]
				}
				if err := b.Play(in, nil); err != nil {
					t.Fatalf("%+v: %v", in, err)
				}
			}
		}
	}
}

func TestAPilotExpectsOfAContestWhatTheRulesOffer(t *testing.T) {
	var before rules.Battle // the last roll of the contest
	contests := 0
	inRandomDuels(t, 30, func(b *rules.Battle) {
		prompt := b.Next()
		if prompt.Kind == rules.Roll && prompt.Test.Purpose == dice.ForContest {
			before.CopyFrom(b)
		}
		if prompt.Question != rules.AskGain {
			return
		}
		contests++
		p, foe := newPilot(b.ViewFor(prompt.Side)), b.FlyerOf(prompt.Target).Group
		expected, offered := map[stand]bool{}, map[stand]bool{}
		for to := range p.spoils(&before.Chase, foe, p.group, prompt.Amount) {
			expected[to] = true
		}
		for _, option := range b.Options(nil, rules.Unit{}) {
			offered[p.after(option.(rules.Gain))] = true
		}
		if !reflect.DeepEqual(expected, offered) {
			t.Errorf("it expects %v, and the rules offer %v", expected, offered)
		}
	})
	if contests < 50 {
		t.Errorf("only %d contests were won", contests)
	}
}

func TestAScreenIsAngledJustIfThatStrengthensItAgainstEveryPursuer(t *testing.T) {
	angled := 0
	inRandomDuels(t, 15, func(b *rules.Battle) {
		if b.Next().Question != rules.AskDeclare {
			return
		}
		craft := b.FlyerOf(b.Next().Actor)
		for _, prey := range append(b.Foes(craft.Side), rules.NoGroup) {
			suppose := func(a rules.Angle) *rules.State {
				return b.Suppose(craft.Group, rules.Declaration{Prey: prey, Screen: a})
			}
			level, best := suppose(rules.AngleLevel), rules.AngleLevel
			pursuers := slices.DeleteFunc(b.Foes(craft.Side), func(foe rules.GroupID) bool { return !level.Chase.Pursues(foe, craft.Group) })
			if len(pursuers) == 0 || b.ScreenUp(craft) == 0 {
				continue
			}
			for _, angle := range []rules.Angle{rules.AngleForward, rules.AngleAft} {
				if !slices.ContainsFunc(pursuers, func(foe rules.GroupID) bool {
					return suppose(angle).ScreenAgainst(craft, b.Leader(foe)) <= level.ScreenAgainst(craft, b.Leader(foe))
				}) {
					best = angle
					angled++
				}
			}
			if got := Angle(level, craft.Group); got != best {
				t.Errorf("pursuing %d, it is angled %v, want %v", prey, got, best)
			}
		}
	})
	if angled < 50 {
		t.Errorf("only %d screens were worth angling", angled)
	}
}
