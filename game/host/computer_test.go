package host_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"voidwake/game/internal/arena"
	"voidwake/game/internal/must"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
)

func withClock(seconds int) remote.NewGame {
	return remote.NewGame{Scenario: "first-blood", Players: twoPeople, Clock: seconds}
}

// wantLeft demands that a seat is asked at a step, with some seconds on its clock.
func (s seat) wantLeft(step, seconds int) {
	s.t.Helper()
	if state := s.state(); state.Step != step || !state.YourTurn || state.TimeLeft == nil || *state.TimeLeft != seconds {
		s.t.Fatalf("want step %d with %d s left, and got %s", step, seconds, s.ok(fmt.Sprint("?after=", step), nil).body)
	}
}

func TestTheCaptainAnswersForWhoeverIsLate(t *testing.T) {
	inFalseTime(t, func(t *testing.T, h *testHost) {
		g := h.create(withClock(10))
		first := g.join("Ada").state()
		time.Sleep(time.Minute)
		if now := g.seats[0].state(); now.Step != first.Step || now.TimeLeft != nil {
			t.Fatal("the clock runs while a seat is empty")
		}
		g.join("Ben")
		asked, other := g.turn()
		time.Sleep(9 * time.Second)
		asked.wantLeft(first.Step, 1)
		asked.accept()

		step, late := other.state().Step, other.suggestion()
		other.wantLeft(step, 10)
		time.Sleep(11 * time.Second)
		h.want(http.StatusConflict, other.call("/commands", late), "step")
		if now := g.watcher.state(); now.TimeLeft == nil || *now.TimeLeft != 9 {
			t.Errorf("the captain has not finished the decision, or has gone past it: %+v", now.TimeLeft)
		}
	})
}

func TestAClockPlaysAGameOutWithNobodyThere(t *testing.T) {
	long(t)
	inFalseTime(t, func(t *testing.T, h *testHost) {
		g := h.seated(withClock(1))
		time.Sleep(5 * time.Minute)
		if !g.watcher.summary().Over {
			t.Error("the game is not over")
		}
	})
}

func TestAClockRunsOnAcrossARestartButLeavesAMinute(t *testing.T) {
	inFalseTime(t, func(t *testing.T, h *testHost) {
		asked, _ := h.seated(withClock(3600)).turn()
		step := asked.state().Step
		h.after(1000 * time.Second)
		asked.wantLeft(step, 2589)
		h.after(24 * time.Hour)
		asked.wantLeft(step, 49)
		time.Sleep(50 * time.Second)
		if asked.state().Step == step {
			t.Error("the captain has not answered")
		}
	})
}

func TestASeatIsHandedToTheComputerAndTakenBack(t *testing.T) {
	inFalseTime(t, func(t *testing.T, h *testHost) {
		g := h.firstBlood()
		asked, other := g.turn()
		if s := other.summary(); s.YourTurn || s.WaitingFor == "" || !asked.summary().YourTurn {
			t.Errorf("the seat that waits has the summary %+v", s)
		}
		for range 2 {
			other.ok("/relieve", wire.Relieve{Computer: true})
		}
		h.want(http.StatusConflict, other.call("/commands", wire.Play{Step: new(other.state().Step), Command: asked.suggestion().Command}), "computer")
		h.restart()
		for asked.until(yourTurn).Round < 2 {
			asked.accept()
		}
		other.ok("/relieve", wire.Relieve{})
		for asked.state().YourTurn {
			asked.accept()
		}
		time.Sleep(time.Minute)
		other.accept()
	})
}

func TestASeatConcedesOutOfTurnWhenItIsNextAsked(t *testing.T) {
	inFalseTime(t, func(t *testing.T, h *testHost) {
		asked, other := h.firstBlood().turn()
		other.ok("/concede", "")
		asked.accept()
		asked.until(over)
		other.ok("/concede", "")
		if s := asked.summary(); !s.Over || s.YourTurn || !slices.Equal(s.Winners, []string{s.Side}) {
			t.Errorf("the summary is %+v", s)
		}
	})
}

func TestComputersPlayOnAfterARestartWithNobodyThere(t *testing.T) {
	inFalseTime(t, func(t *testing.T, h *testHost) {
		g := h.create(remote.NewGame{Scenario: "first-blood", Players: []string{"captain", "captain"}})
		h.restart()
		time.Sleep(time.Second)
		if synctest.Wait(); !g.watcher.summary().Over {
			t.Error("the game is not over")
		}
	})
}

// hugeBattle is 200 ships under two admirals.
func hugeBattle() remote.NewGame {
	hulls := slices.Repeat(arena.SixASide, 17)[:100]
	b := arena.Battle{Fleets: [2]arena.Fleet{{Faction: "concord", Hulls: hulls}, {Faction: "reaver", Hulls: hulls}}, Terrain: 1}
	return remote.NewGame{Source: must.Get(b.Scenario()).Source, Players: []string{"admiral", "admiral"}}
}

func TestASmallGameIsPlayedOutWhileAHugeOneThinks(t *testing.T) {
	h := onLoopback(t)
	huge := h.create(hugeBattle())
	huge.watcher.ok("?after=1&wait=60", nil)
	h.create(remote.NewGame{Scenario: "first-blood", Players: []string{"captain", "captain"}}).watcher.until(over)
	if s := huge.watcher.summary(); s.Round > 2 {
		t.Errorf("the small game has had to wait for %d rounds of the huge one", s.Round)
	}
}
