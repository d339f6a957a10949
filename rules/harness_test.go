package rules_test

import (
	"errors"
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// A fight is a tiny battle played from a script. Between the scripted inputs nothing happens: blue
// acts first, routine checks fail and sides pass. Any other prompt fails the test, and so does a
// script that runs into the next round without asking.
type fight struct {
	*rules.Battle
	t     *testing.T
	setup *rules.Setup
	moves []bool // by ship
	log   rules.Log
}

// battle starts a fight between blue (Leadership 8) and red (7) on an open board.
func battle(t *testing.T, parts ...part) *fight {
	b := &fight{t: t, setup: &rules.Setup{Terms: rules.Terms{
		Rounds: 20, ReassignCrew: true, Board: openSpace(60, 25), Craft: craftTypes,
		Sides: []rules.SideSpec{{Leadership: 8, Team: blue}, {Leadership: 7, Team: red}},
	}}}
	for _, p := range parts {
		p.addTo(b)
	}
	b.Battle = rules.NewBattle(b.setup, &b.log)
	return b
}

func (b *fight) input(in rules.Input) {
	b.t.Helper()
	if b.Phase < rules.PhasePiloting {
		for id, moves := range b.moves {
			b.Ships[id].Moved = !moves
		}
		for id, c := range b.Contacts {
			b.Contacts[id].Moved = c.Ship == rules.NoShip || !b.moves[c.Ship]
		}
	}
	if err := b.Play(in, &b.log); err != nil {
		b.t.Fatalf("%T%+[1]v or roll %d was refused: %v", in.Command, in.Roll, err)
	}
}

// quietInput is the input by which nothing happens, if the prompt has one.
func quietInput(s *rules.State) (in rules.Input, ok bool) {
	p := s.Next()
	if p.Kind == rules.Decide {
		if p.Question == rules.AskBrace {
			return rules.Input{Command: rules.Answer{}}, true
		}
		return rules.Input{Command: rules.Done{}}, s.Check(rules.Done{}) == nil
	}
	switch p.Test.Purpose {
	case dice.ForInitiative:
		return rules.Input{Roll: 1 + 19*min(int(p.Side), 1)}, p.Kind == rules.Roll
	case dice.ForSolution, dice.ForMark, dice.ForJamming, dice.ForPlot, dice.ForBoost, dice.ForRepair, dice.ForReload, dice.ForMedic:
		return rules.Input{Roll: 1}, true
	default:
		return rules.Input{Roll: 100}, p.Test.Purpose == dice.ForReadying || p.Test.Purpose == dice.ForScan
	}
}

func (b *fight) skipUntil(wanted string, reached func(rules.Prompt) bool) rules.Prompt {
	b.t.Helper()
	for round := max(b.Round, 1); !reached(b.Next()); {
		in, ok := quietInput(&b.State)
		if p := b.Next(); !ok || b.Round > round {
			b.t.Fatalf("waiting for %s, met kind %d, question %v, roll for %v, of side %d in round %d %v",
				wanted, p.Kind, p.Question, p.Test.Purpose, p.Side, b.Round, b.Phase)
		}
		b.input(in)
	}
	return b.Next()
}

// asked skips to a side's decision.
func (b *fight) asked(side rules.SideID, q rules.Question) {
	b.t.Helper()
	b.skipUntil(q.String(), func(p rules.Prompt) bool { return p.Question == q && p.Side == side })
}

// rolling skips to a roll.
func (b *fight) rolling(why dice.Purpose) rules.Prompt {
	b.t.Helper()
	return b.skipUntil(why.String(), func(p rules.Prompt) bool { return p.Kind == rules.Roll && p.Test.Purpose == why })
}

// endRound skips what is left of the round, in which there must be nothing to script.
func (b *fight) endRound() {
	b.t.Helper()
	round := max(b.Round, 1)
	b.skipUntil("the round's end", func(p rules.Prompt) bool { return b.Round > round || p.Kind == rules.Over })
}

func (b *fight) endRounds(n int) {
	b.t.Helper()
	for range n {
		b.endRound()
	}
}

// questionFor returns the question that a command usually answers.
func questionFor(c rules.Command) rules.Question {
	switch c.(type) {
	case rules.Assign:
		return rules.AskContacts
	case rules.Move, rules.Ram, rules.Attempt:
		return rules.AskMove
	case rules.Grapple:
		return rules.AskGrapple
	case rules.Aim, rules.AimAt, rules.Torpedoes, rules.Raid:
		return rules.AskTargets
	case rules.Launch, rules.Ready, rules.ReadySquadrons, rules.Fly, rules.Attack, rules.Release, rules.Detach, rules.Recall:
		return rules.AskFlight
	case rules.Sacrifice:
		return rules.AskLosses
	default:
		return rules.AskOrders
	}
}

// play gives each command at the side's next chance.
func (b *fight) play(side rules.SideID, commands ...rules.Command) {
	b.t.Helper()
	for _, c := range commands {
		b.asked(side, questionFor(c))
		b.input(rules.Input{Command: c})
	}
}

func (b *fight) refuses(side rules.SideID, c rules.Command, why rules.Refusal) {
	b.t.Helper()
	b.asked(side, questionFor(c))
	if err := b.Do(c, nil); !errors.Is(err, why) {
		b.t.Fatalf("%T%+[1]v gave %v, want %v", c, err, why)
	}
}

func (b *fight) answer(side rules.SideID, q rules.Question, yes bool) {
	b.t.Helper()
	b.asked(side, q)
	b.input(rules.Input{Command: rules.Answer{Yes: yes}})
}

// roll supplies results to the next rolls, which are all for one purpose.
func (b *fight) roll(why dice.Purpose, results ...int) {
	b.t.Helper()
	for _, n := range results {
		b.rolling(why)
		b.input(rules.Input{Roll: n})
	}
}

// test supplies a result to a roll that must have the given target.
func (b *fight) test(why dice.Purpose, target, result int) {
	b.t.Helper()
	if got := b.rolling(why).Test; got.Target() != target {
		b.t.Fatalf("%v has the target %d (%d with %v), want %d", why, got.Target(), got.Base, got.Mods.All(), target)
	}
	b.roll(why, result)
}

// pass rolls exactly the target.
func (b *fight) pass(why dice.Purpose, target int) {
	b.t.Helper()
	b.test(why, target, target)
}

// passBy rolls the worst d100 that has so many degrees.
func (b *fight) passBy(degrees int, why dice.Purpose, target int) {
	b.t.Helper()
	b.test(why, target, target-10*degrees)
}

// fail misses the target by one.
func (b *fight) fail(why dice.Purpose, target int) {
	b.t.Helper()
	if b.rolling(why).Test.System == dice.SystemStation {
		b.test(why, target, target-1)
	} else {
		b.test(why, target, target+1)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

// wantDamage checks the damage points that a ship has lost since the start.
func (b *fight) wantDamage(id rules.ShipID, points int) {
	b.t.Helper()
	s := &b.Ships[id]
	want(b.t, "damage", s.Hull.DamagePoints-s.Spec.Damage-s.DamagePoints, points)
}

func (b *fight) events(kind rules.EventKind) []rules.Event {
	return slices.DeleteFunc(slices.Clone(b.log), func(e rules.Event) bool { return e.Kind != kind })
}
