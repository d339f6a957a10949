package game_test

import (
	"errors"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/rules"
)

// option returns the first command of a type that the prompted side is offered.
func option[C rules.Command](t *testing.T, m *game.Match) C {
	t.Helper()
	view := m.View(m.Next().Side)
	for _, actor := range view.Actors(nil) {
		for _, c := range view.Options(nil, actor) {
			if c, ok := c.(C); ok {
				return c
			}
		}
	}
	t.Fatalf("no %T is offered", *new(C))
	return *new(C)
}

func wantNoUndo(t *testing.T, m *game.Match, why error) {
	t.Helper()
	before := contents(t, m)
	if err := m.Undo(); !errors.Is(err, why) || !errors.Is(m.CanUndo(), why) {
		t.Fatalf("undo gave %v, want %v", err, why)
	}
	if contents(t, m) != before {
		t.Fatal("a refused undo changed the match")
	}
}

func TestUndoGoesBackToTheLastRoll(t *testing.T) {
	m := hotSeat(picket(), 1)
	wantNoUndo(t, m, game.ErrNothingDone)
	playUntil(t, m, asked(rules.AskOrders))
	var before []string
	for range 3 {
		before = append(before, contents(t, m))
		must.Succeed(t, m.Do(option[rules.Plan](t, m)))
	}
	for i, want := range slices.Backward(before) {
		if must.Succeed(t, m.Undo()); contents(t, m) != want {
			t.Fatalf("undoing command %d did not restore the match", i+1)
		}
	}
	wantNoUndo(t, m, game.ErrRolled)
}

func TestUndoNeverRerolls(t *testing.T) {
	fire := func(m *game.Match) {
		must.Succeed(t, m.Do(option[rules.Aim](t, m)))
		must.Succeed(t, m.Do(rules.Done{}))
	}
	direct, dithering := underWay(t), underWay(t)
	fire(dithering)
	must.Succeed(t, dithering.Undo())
	must.Succeed(t, dithering.Undo())
	for _, m := range []*game.Match{direct, dithering} {
		fire(m)
		playUntil(t, m, func(m *game.Match) bool { return m.Next().Kind == rules.Roll })
		m.Roll()
		wantNoUndo(t, m, game.ErrRolled)
		playUntil(t, m, over)
	}
	if contents(t, direct) != contents(t, dithering) {
		t.Error("the dice fell otherwise after an undo")
	}
}

const hiddenShip = `[[side.ship]]
name = "Lurker"
hull = "frigate"
at = [19, 0]
facing = "w"
hidden = true`

func TestUndoStopsAtAnotherSide(t *testing.T) {
	for _, rival := range []string{game.Human, "cadet"} {
		m := underWay(t)
		m.Players[1-m.Next().Side] = rival
		must.Succeed(t, m.Do(rules.Done{}))
		must.Succeed(t, m.CanUndo())
		if must.Succeed(t, m.Do(option[rules.Aim](t, m))); rival == game.Human {
			must.Succeed(t, m.Undo())
		}
		wantNoUndo(t, m, game.ErrOtherSide)
	}
}

func TestUndoStopsAtWhatWasRevealed(t *testing.T) {
	m := hotSeat(picket(hiddenShip), 1)
	playUntil(t, m, func(m *game.Match) bool { return asked(rules.AskOrders)(m) && m.Next().Side == 1 })
	must.Succeed(t, m.Do(option[rules.Reveal](t, m)))
	wantNoUndo(t, m, game.ErrRevealed)
}

func TestConcedingIsNoWayToPeek(t *testing.T) {
	m := hotSeat(picket(hiddenShip), 1)
	playUntil(t, m, func(m *game.Match) bool { return asked(rules.AskOrders)(m) && m.Next().Side == 0 })
	must.Succeed(t, m.Do(rules.Concede{}))
	wantNoUndo(t, m, game.ErrRevealed)
}

func TestASideUndoesOnlyItsOwnCommands(t *testing.T) {
	m := underWay(t)
	side := m.Next().Side
	if err := m.DoAs(1-side, rules.Done{}); !errors.Is(err, game.ErrOtherSidesGo) {
		t.Errorf("a command out of turn gave %v", err)
	}
	must.Succeed(t, m.DoAs(side, rules.Done{}))
	if must.Succeed(t, m.CanUndoAs(side)); !errors.Is(m.CanUndoAs(1-side), game.ErrOtherSide) {
		t.Error("a rival can take the command back")
	}
}
