package remote_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(source string) *maps.Scenario {
	return must(maps.Read("test.toml", strings.NewReader(source)))
}

// hosted starts a match in which people play every side.
func hosted(s *maps.Scenario, seed byte, slow bool) *game.Match {
	return game.NewHosted(s, slices.Repeat([]string{game.Human}, len(s.Setup.Sides)), [32]byte{seed}, slow)
}

// wire is a referee as it is reached through bytes.
type wire struct{ *remote.Referee }

func (w wire) State(side rules.SideID, after int) []byte {
	return must(json.Marshal(must(w.Referee.State(side, after))))
}

func (w wire) Command(side rules.SideID, step int, command []byte) ([]byte, bool) {
	c, err := w.Read(side, command)
	if err == nil {
		err = w.Do(side, c)
	}
	return w.answer(side, step, err), err == nil
}

func (w wire) Undo(side rules.SideID, step int) []byte {
	return w.answer(side, step, w.Referee.Undo(side))
}

func (w wire) answer(side rules.SideID, step int, err error) []byte {
	if err != nil {
		return []byte(words.Why(err))
	}
	return w.State(side, step)
}

// look brings a mirror up to date, and returns the state that did.
func (w wire) look(t testing.TB, side rules.SideID, m *remote.Mirror) (s remote.State) {
	t.Helper()
	check(t, json.Unmarshal(w.State(side, m.Step), &s))
	check(t, m.Take(&s))
	return s
}

// suggest posts back what is suggested to the side that is asked, and reports whether any was.
func (w wire) suggest() bool {
	side := w.Match().Next().Side
	if side == rules.NoSide {
		return false
	}
	s := must(w.Referee.State(side, w.Step(side)))
	if err := w.Do(side, must(w.Read(side, s.Suggested))); err != nil {
		panic(fmt.Errorf("%s is suggested, and refused: %w", s.Suggested, err))
	}
	return true
}

// eachBuiltIn runs a test on every built-in scenario, in each mode that makes a difference to it.
func eachBuiltIn(t *testing.T, test func(t *testing.T, s *maps.Scenario)) {
	for _, s := range maps.BuiltIn() {
		craft := slices.ContainsFunc(s.Setup.Ships, func(ship rules.ShipSpec) bool { return len(ship.Squadrons) > 0 })
		for _, mode := range maps.Modes() {
			if mode == s.Setup.Mode || craft && s.Setup.Duel == nil {
				t.Run(s.ID+" "+mode.String(), func(t *testing.T) { test(t, s.InMode(mode)) })
			}
		}
	}
}
