package story_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/sim"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/story"
)

func TestThePointsAfterEachRoundAreThoseOfTheRules(t *testing.T) {
	eachGame(t, func(t *testing.T, g played) {
		if g.live.Round() != len(g.points)-1 {
			t.Fatalf("the story has %d rounds, and the game had %d", g.live.Round(), len(g.points)-1)
		}
		for round, want := range g.points {
			if got := g.live.PointsAfter(round); got != want {
				t.Errorf("after round %d: got %v, want %v", round, got, want)
			}
		}
	})
}

func TestTheRoundsSummariesAddUpToTheResult(t *testing.T) {
	eachGame(t, func(t *testing.T, g played) {
		points, lost := g.points[0], map[rules.Unit]bool{}
		for round := 1; round <= g.live.Round(); round++ {
			for side, account := range g.live.Summary(round).Sides {
				points[side] += account.Gain
				for _, toll := range account.Fates {
					lost[toll.Unit] = toll.Fate == "destroyed"
				}
			}
		}
		end := g.View(rules.NoSide)
		if points != pointsOf(end) {
			t.Errorf("the gains come to %v, not %v", points, pointsOf(end))
		}
		for _, ship := range end.Ships {
			if lost[ship.Unit()] != (ship.Status == rules.ShipDestroyed) {
				t.Errorf("%s is %s, but the summaries say otherwise", ship.Spec.Name, ship.Status)
			}
		}
	})
}

func TestAGameWithThreeHarmfulAttacksHasThreeTurningPoints(t *testing.T) {
	eachGame(t, func(t *testing.T, g played) {
		attacks := 0
		for _, e := range g.live.Episodes {
			if slices.ContainsFunc(e.Tolls, func(toll story.Toll) bool { return toll.Damage > 1 }) {
				attacks++
			}
		}
		if turns := g.live.TurningPoints(); len(turns) < min(attacks, 3) || len(turns) > 3 {
			t.Errorf("%d attacks did damage, and there are %d turning points", attacks, len(turns))
		}
	})
}

func TestTurningPointsAreKillsAndWhatDecidesAnObjectiveBeforeMereDamage(t *testing.T) {
	text := "format = 1\nname = \"Turns\"\n[board]\nsize = [30, 20]\n"
	for side, hulls := range [][]string{{"cruiser", "frigate"}, {"cruiser", "frigate", "transport"}} {
		text += fmt.Sprintf("[[side]]\nid = \"s%d\"\nname = \"Side %[1]d\"\n", side)
		for i, hull := range hulls {
			text += fmt.Sprintf("[[side.ship]]\nhull = %q\nname = \"%[1]s %d\"\nat = [%d, %d]\nfacing = \"e\"\n", hull, side, 2+3*i, 2+9*side)
		}
	}
	s, err := maps.Read("turns.toml", strings.NewReader(text+"[[objective]]\nside = \"s0\"\nkind = \"destroy\"\nships = [\"transport 1\"]\ndecisive = true\n"))
	if err != nil {
		t.Fatal(err)
	}
	m := game.New(s, []string{game.Human, game.Human}, 1)
	var history rules.Log
	volley := func(firer, target rules.ShipID, damage int, kills bool) {
		e := rules.Event{Kind: rules.EventRolled, Side: s.Setup.Ships[firer].Side, Actor: firer.Unit(), Target: target.Unit(), Amount: 20}
		e.Test = dice.Test{Purpose: dice.ForShot, System: dice.SystemStation}
		history = append(history, e, rules.Event{Kind: rules.EventDamaged, Actor: e.Actor, Target: e.Target, Amount: damage, Cause: rules.CauseCannon})
		if kills {
			history = append(history, rules.Event{Kind: rules.EventDestroyed, Target: e.Target})
		}
	}
	volley(0, 2, 15, false)
	volley(2, 1, 1, true)
	volley(1, 2, 3, false)
	volley(3, 0, 12, false)
	volley(0, 3, 1, true)
	volley(1, 4, 1, true)
	told := retold(m, 0, history)
	var got []string
	for _, e := range told.TurningPoints() {
		got = append(got, e.Title+": "+told.Swing(e))
	}
	frigate, transport := s.Setup.Ships[1].Cost, s.Setup.Ships[4].Cost
	want := []string{
		fmt.Sprintf("cruiser 1 fires on frigate 0: Side 1 +%d, and the lead", frigate),
		fmt.Sprintf("cruiser 0 fires on frigate 1: Side 0 +%d", frigate),
		fmt.Sprintf("frigate 0 fires on transport 1: Side 0 +%d, and the lead", transport),
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkTellTheLargestBattle(b *testing.B) {
	s, err := maps.Load("the-line-at-corvus")
	if err != nil {
		b.Fatal(err)
	}
	m := game.New(s, []string{"captain", "captain"}, 1)
	if err := sim.Play(b.Context(), m); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		retold(m, 0, m.History())
	}
	b.ReportMetric(float64(len(m.History())), "events")
}
