package game_test

import (
	"fmt"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

func everyKeyOfAScript() *maps.Scenario { return must.Load("../maps/testdata/valid/script.toml") }

func TestRandomPlayOfAScript(t *testing.T) {
	for seed := range 4 * *randomGames {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { playAtRandom(t, everyKeyOfAScript(), seed) })
	}
}

const parley = `
[character.rook]
title = "Warlord"

[[event]]
id = "parley"
round = 1
to = "blue"
speaker = "rook"
message = "Your toll?"
choice = [{ text = "Pay", add = { paid = 5 } }, { text = "Refuse", message = "So be it." }]

[[event]]
if = [{ after = "parley", rounds = 2 }, { flag = "paid", at-least = 9 }]
message = "Safe passage."

[[event]]
round = 2
every = 1
add = { paid = 1 }
`

func TestAChoiceIsSavedReplayedAndUndoneLikeAnyCommand(t *testing.T) {
	m := resumed(t, saved(t, hotSeat(picket(parley), 1)))
	asking := contents(t, m)
	must.Succeed(t, m.Do(rules.Choose{Option: 0}))
	if must.Succeed(t, m.Undo()); contents(t, m) != asking || m.Flags()["paid"] != 0 {
		t.Fatal("undoing the choice did not put the match back")
	}
	must.Succeed(t, m.Do(nil))
	playUntil(t, m, over)
	replay := must.Get(resumed(t, saved(t, m)).Replay())
	if must.Succeed(t, replay.Seek(1)); replay.Match.Flags()["paid"] != 5 {
		t.Errorf("after the replayed choice the flags are %v", replay.Match.Flags())
	}

	m = hotSeat(picket(parley), 1)
	must.Succeed(t, m.Do(rules.Choose{Option: 1}))
	wantNoUndo(t, m, game.ErrRevealed)
}

func TestOnlyTheSideThatIsToldReadsOfAChoice(t *testing.T) {
	m := hotSeat(picket(parley), 1)
	must.Succeed(t, m.Do(rules.Choose{Option: 1}))
	for side, want := range []string{"Round 1|Warlord Rook: “Your toll?”|Blue chose: Refuse [EVENT-5]|So be it.", "Round 1"} {
		var lines []string
		for _, entry := range (&words.Narrator{Scenario: m.Scenario}).Narrate(&m.View(rules.SideID(side)).State, rules.SideID(side), m.History()) {
			lines = append(lines, strings.TrimSpace(entry.String()))
		}
		if got := strings.Join(lines, "|"); got != want {
			t.Errorf("side %d reads %q, want %q", side, got, want)
		}
	}
}

func TestAnAuthorIsToldWhyAnEventHasNotFired(t *testing.T) {
	m := hotSeat(picket(parley), 1)
	wantWaits := func(want ...string) {
		t.Helper()
		for i, w := range m.Waits()[:len(want)] {
			if got := words.Wait(m.Scenario, i, w); got != want[i] {
				t.Errorf("event %d: got %q, want %q", i+1, got, want[i])
			}
		}
	}
	must.Succeed(t, m.Do(rules.Choose{Option: 0}))
	wantWaits("Fired in round 1", "Waits for 2 rounds after parley and paid to be at least 9 (now 5)", "Waits for round 2 to open")
	playUntil(t, m, func(m *game.Match) bool { return m.View(rules.NoSide).Round == 2 })
	wantWaits("Fired in round 1", "Waits for 2 rounds after parley and paid to be at least 9 (now 6)", "Fired in round 2, and may again from round 3")
}
