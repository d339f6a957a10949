package hint_test

import (
	"fmt"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/hint"
)

func everything(rules.Unit) bool { return true }

func TestHintsPlayWholeBattlesAndEachHasItsOwnReason(t *testing.T) {
	for id, mode := range map[string]rules.Mode{
		"flight-quarters": rules.ModePilotBS, "prize-money": rules.ModePercentile, "ghosts": rules.ModePercentile, "battering-rams": rules.ModePercentile,
	} {
		s, err := maps.Load(id)
		if err != nil {
			t.Fatal(err)
		}
		cadet, _ := ai.New("cadet")
		for m := game.New(s.InMode(mode), []string{game.Human, "cadet"}, 1); m.Next().Kind != rules.Over; {
			if m.Roll() {
				continue
			}
			v := m.View(m.Next().Side)
			c := cadet.Choose(t.Context(), v, m.Whim())
			if v.Side == 0 {
				h := hint.For(v, rules.Unit{}, everything)
				c = h.Command
				fallback := h.What == "Take the default" || c != (rules.Done{}) && h.Actor == (rules.Unit{})
				if text := h.What + h.Why; fallback || !strings.HasSuffix(h.Why, ".") || strings.Contains(text, "%!") {
					t.Fatalf("in %s, %T is explained as %+v", id, c, h)
				}
			}
			if err := m.Do(c); err != nil {
				t.Fatalf("in %s, %+v: %v", id, c, err)
			}
		}
	}
}

func TestAHintIsForTheSelectedShip(t *testing.T) {
	s, err := maps.Load("the-line-at-corvus")
	if err != nil {
		t.Fatal(err)
	}
	m := game.New(s, []string{game.Human, game.Human}, 1)
	for m.Next().Question != rules.AskMove {
		if !m.Roll() && m.Do(nil) != nil {
			t.Fatal("the default was refused")
		}
	}
	v := m.View(m.Next().Side)
	for ship := range v.ShipsOf(v.Side) {
		if h := hint.For(v, ship.Unit(), everything); h.Actor != ship.Unit() || !strings.Contains(h.What, fmt.Sprintf("%.24s", ship.Spec.Name)) {
			t.Errorf("with %s selected the hint is %+v", ship.Spec.Name, h)
		}
	}
}
