package ai_test

import (
	"flag"
	"fmt"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/dice"
)

var engagements = flag.Uint64("engagements", 200, "engagements of each kind to fly in each mode")

// twoCarriers is a scenario in which the first side's fighters can reach whatever the second launches.
func twoCarriers(attackers, defenders string) *maps.Scenario {
	source := "format = 1\nname = \"Engagement\"\n[board]\nsize = [12, 3]\n[hull.base]\nbased-on = \"carrier\"\nspeed = 0\nbays = [8, 8]\n"
	for i, squadrons := range []string{attackers, defenders} {
		source += fmt.Sprintf("[[side]]\nid = \"side-%d\"\n[[side.ship]]\nname = \"Base %[1]d\"\nhull = \"base\"\n"+
			"at = [%d, 1]\nfacing = \"e\"\nsquadrons = { %s, lighter = 8 }\n", i, 1+7*i, squadrons)
	}
	return must.Read(source)
}

// scramble launches all of a ship's squadrons that fight as one wing.
func scramble(v *rules.View, ship *rules.Ship) rules.Launch {
	launch := rules.Launch{Ship: ship.ID, Mission: rules.MissionIntercept}
	for id := range v.SquadronsOf(ship, rules.SquadronReady) {
		if v.CraftOf(id).Role.Escorts() {
			launch.Fighters = append(launch.Fighters, id)
		} else {
			launch.Mission, launch.Strikers = rules.MissionStrike, append(launch.Strikers, id)
		}
	}
	return launch
}

// engage has the first side attack the second's wing once, and returns the Hits that each loses. A
// squadron is two.
func engage(t *testing.T, s *maps.Scenario, seed uint64) (lost [2]int) {
	b, stream, view := rules.NewBattle(&s.Setup, nil), game.NewDice(seed), new(rules.View)
	for attacked := false; !attacked || b.Phase == rules.PhaseFlight; {
		var in rules.Input
		switch p := b.Next(); {
		case p.Test.Purpose == dice.ForSortie:
			in.Roll = 1
		case p.Kind == rules.Roll:
			in.Roll = stream.Throw(p.Test.Dice)
		case p.Question == rules.AskIntercept:
			in.Command = rules.Answer{}
		default:
			view.Update(b, p.Side)
			in.Command = ai.SuggestAnswer(view)
			attack := rules.Attack{Wing: 1, Target: rules.WingID(0).Unit()}
			if launch := scramble(view, &view.Ships[p.Side]); len(b.Wings) == int(1-p.Side) && b.Check(launch) == nil {
				in.Command = launch
			} else if b.Check(attack) == nil {
				in.Command, attacked = attack, true
			}
		}
		if err := b.Play(in, nil); err != nil {
			t.Fatalf("%+v: %v", in, err)
		}
	}
	for _, q := range b.Squadrons {
		lost[q.Home] += 2 - q.Hits
	}
	return lost
}

func totalLosses(t *testing.T, s *maps.Scenario, n uint64) (lost [2]int) {
	for seed := range n {
		one := engage(t, s, seed)
		lost[0], lost[1] = lost[0]+one[0], lost[1]+one[1]
	}
	return lost
}

// squadrons returns a sum of Hits as the mean number of squadrons.
func squadrons(hits int) string {
	hundredths := (50*hits + int(*engagements)/2) / int(*engagements)
	return fmt.Sprintf("%d.%02d", hundredths/100, hundredths%100)
}

func TestEngagementsCostAboutTheSameInEveryMode(t *testing.T) {
	for _, sides := range [][2]string{
		{"fury = 1", "fury = 1"}, {"fury = 2", "fury = 2"}, {"fury = 4", "fury = 4"},
		{"fury = 3", "typhoon = 3"}, {"typhoon = 3", "fury = 3"}, {"mauler = 3", "fury = 3"}, {"wisp = 3", "gnat = 3"},
		{"fury = 2", "starhawk-bomber = 3"}, {"typhoon = 3", "shark = 2"}, {"gnat = 3", "lancet = 3"}, {"wisp = 2", "bloater = 3"},
		{"mauler = 3", "fury = 2, starhawk-bomber = 2"},
	} {
		s, row := twoCarriers(sides[0], sides[1]), "| "+sides[0]+" | "+sides[1]+" |"
		cost := make([]int, len(maps.Modes()))
		for _, mode := range maps.Modes() {
			lost := totalLosses(t, s.InMode(mode), *engagements)
			cost[mode] = lost[0] + lost[1]
			row += fmt.Sprintf(" %s (%s + %s) |", squadrons(cost[mode]), squadrons(lost[0]), squadrons(lost[1]))
		}
		t.Log(row)
		for mode, other := range cost {
			if chase := cost[rules.ModeChase]; 2*chase < other || chase > 2*other {
				t.Errorf("%v costs %s in a chase and %s in %v mode", sides, squadrons(chase), squadrons(other), rules.Mode(mode))
			}
		}
	}
}

func TestAMirroredChaseGivesTheFirstSideNoEdge(t *testing.T) {
	const chases = 1000
	for _, wing := range []string{"fury = 2", "typhoon = 2"} {
		lost := totalLosses(t, twoCarriers(wing, wing).InMode(rules.ModeChase), chases)
		share := 1000 * lost[0] / (lost[0] + lost[1])
		t.Logf("%s: the first side has %d.%d%% of %d losses", wing, share/10, share%10, (lost[0]+lost[1])/2)
		if share < 450 || share > 550 {
			t.Errorf("%s is not even", wing)
		}
	}
}
