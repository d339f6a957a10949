package game_test

import (
	"fmt"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

// board spells out where the ships and salvos of a match are, and how the ships stand.
func board(m *game.Match) (text string) {
	v := m.View(rules.NoSide)
	for _, ship := range v.Ships {
		if ship.Status == rules.ShipActive {
			text += fmt.Sprintln(ship.ID, ship.Side, ship.At, ship.Facing, ship.DamagePoints)
		}
	}
	for _, salvo := range v.Salvos {
		if salvo.Torpedoes > 0 {
			text += fmt.Sprintln("salvo", salvo.At, salvo.Torpedoes)
		}
	}
	return text
}

func shipMoves(events rules.Log) (n int) {
	for _, e := range events {
		if e.Kind == rules.EventMoved && e.Actor.Kind == rules.KindShip {
			n++
		}
	}
	return n
}

// boardsAtPhases steps through a replay, and returns the board after each step in which a phase began,
// by the number of events so far.
func boardsAtPhases(t *testing.T, m *game.Match) map[int]string {
	t.Helper()
	const mostMovesAtOnce = 3 // as when contacts interrupt a move, or ships with no pilot coast
	replay, boards := must.Get(m.Replay()), map[int]string{}
	for told := 0; !replay.Done(); {
		must.Succeed(t, replay.Step())
		history := replay.Match.History()
		if len(history) < told || !slices.Equal(history[told:], m.History()[told:len(history)]) {
			t.Fatalf("after event %d, the replay is not the stored history", told)
		}
		if moves := shipMoves(history[told:]); moves > mostMovesAtOnce {
			t.Fatalf("one step after event %d has %d moves", told, moves)
		}
		if slices.ContainsFunc(history[told:], func(e rules.Event) bool { return e.Kind == rules.EventPhase }) {
			boards[len(history)] = board(replay.Match)
		}
		told = len(history)
	}
	if !slices.Equal(replay.Match.History(), m.History()) || board(replay.Match) != board(m) || !replay.Playable() {
		t.Error("the replay does not end on the stored battle")
	}
	return boards
}

func TestKeptSavesAreWatchedMoveByMove(t *testing.T) {
	for _, sample := range samples {
		t.Run(sample.file, func(t *testing.T) {
			m := resumed(t, samplePath(sample.file))
			boardsAtPhases(t, m)
			playUntil(t, m, over)
			if boards := boardsAtPhases(t, resumed(t, saved(t, m))); len(boards) == 0 {
				t.Error("played on, it has no phases to watch")
			}
		})
	}
}

func TestARetellingShowsTheBoardAsItWas(t *testing.T) {
	for i, scenario := range []string{"first-blood", "the-narrows", "flight-quarters"} {
		m := hotSeat(must.Load(scenario).InMode(maps.Modes()[i]), 3)
		playUntil(t, m, over)
		was := boardsAtPhases(t, m)

		older := resumed(t, written(t, zip(fromOlderRules(t, contents(t, m)))))
		older.Seed++ // so that these rules play it otherwise from the first roll
		compared := 0
		for events, retold := range boardsAtPhases(t, older) {
			if then, same := was[events]; same && then != retold {
				t.Fatalf("%s, after %d events, was\n%sand is retold as\n%s", scenario, events, then, retold)
			} else if same {
				compared++
			}
		}
		if compared < len(was)/2 {
			t.Errorf("%s: only %d of %d boards could be compared", scenario, compared, len(was))
		}
	}
}

func TestARetoldBattleCannotBeTakenOverMidway(t *testing.T) {
	m := resumed(t, samplePath("1-finished"))
	m.Seed++
	replay := must.Get(m.Replay())
	if !replay.Playable() {
		t.Error("the start cannot be played from")
	}
	if must.Succeed(t, replay.Seek(m.Inputs()/2)); replay.Playable() {
		t.Error("a position that these rules did not reach can be played from")
	}
}
