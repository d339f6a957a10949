package ai_test

import (
	"fmt"
	"testing"

	"voidwake/game/ai"
	"voidwake/game/internal/must"
	"voidwake/rules"
	"voidwake/rules/dice"
)

// intercepted has two bomber squadrons lose one to the patrol of a base with some figures.
func intercepted(t *testing.T, rounds int, figures string) *rules.View {
	source := fmt.Sprintf("format = 1\nname = \"Raid\"\nrounds = %d\n[board]\nsize = [12, 3]\n"+
		"[hull.base]\nbased-on = \"carrier\"\nspeed = 0\nbays = [2]\n%s\n", rounds, figures)
	for i, squadrons := range []string{"starhawk-bomber = 2", "fury = 1"} {
		source += fmt.Sprintf("[[side]]\nid = \"side-%d\"\n[[side.ship]]\nname = \"Base %[1]d\"\nhull = \"base\"\n"+
			"at = [%d, 1]\nfacing = \"e\"\nsquadrons = { %s, lighter = 4 }\n", i, 1+7*i, squadrons)
	}
	s := must.Read(source)
	b := rules.NewBattle(&s.Setup, nil)
	script := []rules.Command{
		rules.Launch{Ship: 1, Mission: rules.MissionPatrol, Fighters: []rules.SquadronID{6}, Guard: 1},
		rules.Launch{Ship: 0, Mission: rules.MissionStrike, Strikers: []rules.SquadronID{0, 1}},
		rules.Attack{Wing: 1, Target: rules.ShipID(1).Unit()},
	}
	for p := b.Next(); p.Question != rules.AskPressOn; p = b.Next() {
		var in rules.Input
		switch {
		case p.Test.Purpose == dice.ForDogfight && p.Side == 1:
			in.Roll = p.Test.Target() - 10
		case p.Kind == rules.Roll:
			_, in.Roll = p.Test.Dice.Range()
			in.Roll -= int(p.Side) // initiative is not tied
		case len(script) > 0 && b.Check(script[0]) == nil:
			in.Command, script = script[0], script[1:]
		default:
			in.Command = rules.Done{}
		}
		if err := b.Play(in, nil); err != nil {
			t.Fatalf("%+v: %v", in, err)
		}
	}
	return b.ViewFor(0)
}

func TestACaptainTurnsHomeAStrikeThatIsNotWorthTheFlak(t *testing.T) {
	const soft, hard = "turrets = 0", "turrets = 6\narmour = [9, 9, 9]"
	captain := must.Get(ai.New("captain"))
	for _, c := range []struct {
		rounds  int
		target  string
		pressOn bool
	}{{12, soft, true}, {12, hard, false}, {3, hard, true}} {
		if got := captain.Choose(t.Context(), intercepted(t, c.rounds, c.target), 1); got != (rules.Answer{Yes: c.pressOn}) {
			t.Errorf("%+v: it answers %+v", c, got)
		}
	}
}
