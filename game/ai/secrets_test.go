package ai_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

// ambush is a battle in which the second side has a scout on show, and these secrets.
type ambush struct {
	hull, ship, decoy string // the hidden ship's hull and hex, and the decoy's hex
	reserve           string // the hull of a ship that comes late
	second            string // the hull of a hidden ship that takes the decoy's place, if any
}

func (a ambush) scenario(hidden bool) *maps.Scenario {
	ship := "[[side.ship]]\nname = %q\nhull = %q\nat = %s\nfacing = %q\n"
	decoy, second := a.decoy, ""
	if a.second != "" {
		decoy, second = "", fmt.Sprintf(ship+"hidden = %t\n", "Wraith", a.second, a.decoy, "w", hidden)
	}
	s := must.Read("format = 1\nname = \"Ambush\"\n[board]\nsize = [44, 15]\n[[side]]\nid = \"hunters\"\n" +
		fmt.Sprintf(ship+ship, "Hunter", "destroyer", "[2, 6]", "e", "Hound", "frigate", "[2, 8]", "e") +
		fmt.Sprintf("[[side]]\nid = \"ghosts\"\nfaction = \"veil\"\ndecoys = [%s]\n", decoy) +
		fmt.Sprintf(ship, "Bait", "scout", "[40, 7]", "w") +
		fmt.Sprintf(ship+"hidden = %t\n", "Ghost", a.hull, a.ship, "w", hidden) + second +
		fmt.Sprintf(ship+"arrives = 9\n", "Latecomer", a.reserve, "[42, 7]", "w"))
	return s
}

// choicesInTheDark returns what a player chooses against a side that holds its course, until a
// contact is revealed or, with none, for some rounds.
func choicesInTheDark(t *testing.T, name string, s *maps.Scenario, seed uint64) []rules.Command {
	t.Helper()
	const rounds = 4
	m, player := game.New(s, []string{name, "cadet"}, seed), must.Get(ai.New(name))
	revealed := func(e rules.Event) bool { return e.Kind == rules.EventRevealed }
	var choices []rules.Command
	for m.View(rules.NoSide).Round <= rounds && !slices.ContainsFunc(m.History(), revealed) {
		if m.Roll() {
			continue
		}
		v := m.View(m.Next().Side)
		c := ai.SuggestAnswer(v)
		if v.Side == 0 {
			c = player.Choose(t.Context(), v, seed+uint64(len(choices)))
			choices = append(choices, c)
		} else if v.Next().Question == rules.AskMove {
			mover := ai.Unmoved(v)[0]
			r := ai.SuggestMove(v, mover)
			c = rules.Move{Unit: mover, To: r.To, Facing: r.Facing}
		}
		must.Succeed(t, m.Do(c))
	}
	return choices
}

func TestChangingWhatIsHiddenChangesNoChoice(t *testing.T) {
	weak := ambush{hull: "corvette", ship: "[36, 2]", decoy: "[36, 12]", reserve: "scout"}
	strong := ambush{hull: "dreadnought", ship: "[36, 12]", decoy: "[36, 2]", reserve: "carrier", second: "carrier"}
	for _, name := range []string{"cadet", "captain", "admiral"} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(3) {
				a, b := choicesInTheDark(t, name, weak.scenario(true), seed), choicesInTheDark(t, name, strong.scenario(true), seed)
				if len(a) < 10 || !reflect.DeepEqual(a, b) {
					t.Errorf("seed %d: against a corvette it chose\n%+v\nand against a dreadnought and a carrier\n%+v", seed, a, b)
				}
			}
			a, b := choicesInTheDark(t, name, weak.scenario(false), 0), choicesInTheDark(t, name, strong.scenario(false), 0)
			if n := min(len(a), len(b)); reflect.DeepEqual(a[:n], b[:n]) {
				t.Error("the same ships change no choice in plain sight either, so hiding them proves nothing")
			}
		})
	}
}

func TestAViewIsTheSameHoweverManyContactsAreShips(t *testing.T) {
	one := ambush{hull: "corvette", ship: "[36, 2]", decoy: "[36, 12]", reserve: "scout"}
	two := one
	two.second = "carrier"
	seen := func(a ambush) []any {
		v := a.scenario(true).Setup.ViewFor(0)
		return []any{v.Ships, v.Squadrons, v.Contacts}
	}
	if !reflect.DeepEqual(seen(one), seen(two)) {
		t.Errorf("with a decoy the view has\n%+v\nand with a carrier in its place\n%+v", seen(one), seen(two))
	}
}
