package search

import (
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/ai/internal/tactics"
	"voidwake/game/internal/arena"
	"voidwake/game/internal/must"
	"voidwake/game/internal/suggest"
	"voidwake/rules"
)

// playUntil plays a battle between captains to the first question that is wanted, and returns the view of it.
func playUntil(t *testing.T, b arena.Battle, wanted func(*rules.View) bool) *rules.View {
	t.Helper()
	s := must.Get(b.Scenario())
	var captain tactics.Captain
	var v rules.View
	for m := game.New(s, []string{"captain", "captain"}, 1); m.Next().Kind != rules.Over; {
		if m.Roll() {
			continue
		}
		if m.Refresh(&v, m.Next().Side); wanted(&v) {
			return &v
		}
		must.Succeed(t, m.Do(captain.Choose(&v.State, m.Whim())))
	}
	t.Fatal("the battle ended first")
	return nil
}

func fleets(times int) [2]arena.Fleet {
	hulls := slices.Repeat(arena.SixASide, times)
	return [...]arena.Fleet{{Faction: "concord", Hulls: hulls}, {Faction: "reaver", Hulls: hulls}}
}

func TestEachEnemyContactIsAShipInHalfOfTheFuturesAndOurOwnAreAsTheyAre(t *testing.T) {
	const futures = 16
	b := arena.Battle{Fleets: fleets(1)}
	b.Fleets[0].Hulls, b.Fleets[1].Hulls = arena.SixASide[:4], arena.SixASide[:4]
	b.Fleets[0].Hidden, b.Fleets[1].Hidden = true, true
	v := playUntil(t, b, func(v *rules.View) bool { return v.Next().Question == rules.AskOrders })
	var s scene
	v.Sample(&s.battle)
	s.set(rules.Unit{}, 1)
	ships, hulls := make([]int, len(v.Contacts)), map[string]bool{}
	for future := range uint32(futures) {
		var sample rules.Battle
		s.begin(&sample, future)
		for i, contact := range sample.Contacts {
			if contact.Side == v.Side && contact != v.Contacts[i] {
				t.Fatalf("our own contact %+v became %+v", v.Contacts[i], contact)
			}
			if contact.Side != v.Side && contact.Ship != rules.NoShip {
				ships[i]++
				hulls[sample.Ships[contact.Ship].Hull.Form] = true
			}
		}
	}
	for i, contact := range v.Contacts {
		if contact.Side != v.Side && ships[i] != futures/2 {
			t.Errorf("contact %d was a ship in %d futures of %d", i, ships[i], futures)
		}
	}
	if len(hulls) < 3 {
		t.Errorf("only %v were imagined", hulls)
	}
}

func TestInALargeBattleItStillOverrulesTheCaptainAndPlaysOutOnlyWhatIsNear(t *testing.T) {
	searcher := Searcher{Others: suggest.Answer}
	var captain tactics.Captain
	overruled := map[rules.Question]bool{}
	playUntil(t, arena.Battle{Fleets: fleets(6)}, func(v *rules.View) bool {
		q := v.Next().Question
		if v.Round < 3 || q != rules.AskOrders && q != rules.AskMove || overruled[q] {
			return false
		}
		choice := searcher.Choose(t.Context(), v, 1)
		if err := v.Check(choice); err != nil {
			t.Fatalf("%+v: %v", choice, err)
		}
		if n := len(slices.Collect(searcher.scene.battle.Fleet())); n > 2*cast {
			t.Fatalf("a scene has %d ships", n)
		}
		if choice != captain.Choose(&v.State, 1) {
			overruled[q] = true
		}
		return len(overruled) == 2
	})
}
