package game_test

import (
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/rules"
	"voidwake/rules/dice"
)

func TestAReplayIsTheMatchAsItWas(t *testing.T) {
	m := hotSeat(picket(), 7)
	playUntil(t, m, after(20))
	then := contents(t, m)
	playUntil(t, m, over)
	end := contents(t, m)

	replay := must.Get(resumed(t, saved(t, m)).Replay())
	must.Succeed(t, replay.Seek(20))
	if contents(t, replay.Match) != then {
		t.Error("input 20 of the replay is not as it was")
	}
	for !replay.Done() {
		must.Succeed(t, replay.Step())
	}
	if must.Fail(t, replay.Step(), "has ended"); contents(t, replay.Match) != end {
		t.Error("the end of the replay is not as it was")
	}
}

func TestAMatchTakenOverIsAGameOfItsOwn(t *testing.T) {
	m := underWay(t)
	before, replay := contents(t, m), must.Get(m.Replay())
	must.Succeed(t, replay.Seek(m.Inputs()))
	taken := replay.Match
	wantNoUndo(t, taken, game.ErrRolled)
	taken.Players[1] = "cadet"
	must.Succeed(t, taken.Do(rules.Concede{}))
	if resumed(t, saved(t, taken)); contents(t, m) != before {
		t.Error("the original changed")
	}
}

// Saves and shared seeds depend on this stream.
func TestTheDiceOfASeedNeverChange(t *testing.T) {
	stream := game.NewDice(1)
	var got [6]int
	for i := range got {
		got[i] = stream.Throw(dice.D(1, 100))
	}
	if want := [6]int{21, 52, 29, 16, 25, 56}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
