package referee_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/game/internal/referee"
	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

// hosted starts a match in which people play every side.
func hosted(s *maps.Scenario, seed byte, slow bool) *game.Match {
	return game.NewHosted(s, slices.Repeat([]string{game.Human}, len(s.Setup.Sides)), [32]byte{seed}, slow)
}

// relay is a referee as it is reached through bytes.
type relay struct{ *referee.Referee }

func (w relay) State(side rules.SideID, after int) []byte {
	return must.Get(json.Marshal(must.Get(w.Referee.State(side, after))))
}

func (w relay) Command(side rules.SideID, step int, command []byte) ([]byte, bool) {
	c, err := w.Read(side, command)
	if err == nil {
		err = w.Do(side, c)
	}
	return w.answer(side, step, err), err == nil
}

func (w relay) Undo(side rules.SideID, step int) []byte {
	return w.answer(side, step, w.Referee.Undo(side))
}

func (w relay) answer(side rules.SideID, step int, err error) []byte {
	if err != nil {
		return []byte(words.Why(err))
	}
	return w.State(side, step)
}

// look brings a mirror up to date, and returns the state that did.
func (w relay) look(t testing.TB, side rules.SideID, m *remote.Mirror) (s remote.State) {
	t.Helper()
	must.Succeed(t, json.Unmarshal(w.State(side, m.Step), &s))
	must.Succeed(t, m.Take(&s))
	return s
}

// suggest posts back what is suggested to the side that is asked, and reports whether any was.
func (w relay) suggest() bool {
	side := w.Match().Next().Side
	if side == rules.NoSide {
		return false
	}
	s := must.Get(w.Referee.State(side, w.Step(side)))
	if err := w.Do(side, must.Get(w.Read(side, s.Suggested))); err != nil {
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
