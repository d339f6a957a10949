package remote_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/twins"
	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

// forces spells out what a view knows, by name and so whatever its numbers.
func forces(s *rules.State, all bool) string {
	var lines []string
	for i := range s.Ships {
		if ship := &s.Ships[i]; ship.Status == rules.ShipActive {
			line := fmt.Sprint(ship.Spec.Name, ship.Piece, ship.DamagePoints)
			if all {
				line += fmt.Sprint(ship.Crew, ship.Shields, words.Name(s, ship.Marked), words.Name(s, ship.Aims[0]), len(slices.Collect(s.SquadronsOf(ship, rules.SquadronReady))))
			}
			lines = append(lines, line)
		}
	}
	for _, f := range s.Chasers() {
		if f.Flying() && s.Terms.Duel != nil {
			lines = append(lines, fmt.Sprint(words.Flyer(s, &f), s.Terms.Craft[f.Craft].Name, f.HP))
		}
	}
	for w := range s.Flying() {
		if all {
			lines = append(lines, fmt.Sprint(words.Name(s, w.Unit()), w.Piece, words.Name(s, w.Carrier.Unit()), len(w.Squadrons), s.CraftOf(w.Squadrons[0]).Name))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

// playFromMirrors has a computer player play each side from nothing but its mirror, and checks the mirrors as it goes.
func playFromMirrors(t *testing.T, s *maps.Scenario) *game.Match {
	w, p := wire{remote.NewReferee(hosted(s, 1, false))}, must(ai.New(*player))
	m, mirrors := w.Match(), make([]remote.Mirror, len(s.Setup.Sides))
	var log []words.Entry
	var shown rules.Battle
	for told := 0; ; {
		side := max(m.Next().Side, 0)
		mirror := &mirrors[side]
		state := w.look(t, side, mirror)
		if got, want := forces(&mirror.View.State, true), forces(&m.View(side).State, true); got != want {
			t.Fatalf("the mirror has\n%s\nand the match\n%s", got, want)
		}
		if side == 0 {
			if log = append(log, state.Log...); told == 0 {
				mirror.Opening.Sample(&shown)
			}
			for ; told < len(mirror.Events)-1 || told < len(mirror.Events) && !state.Over; told++ {
				shown.Show(&mirror.Events[told], &mirror.View.State)
			}
			if got, want := forces(&shown.State, false), forces(&mirror.View.State, false); got != want {
				t.Fatalf("the events lead to\n%s\nand the view has\n%s", got, want)
			}
		}
		if state.Over {
			break
		}
		c := p.Choose(t.Context(), mirror.View, m.Whim())
		if answer, played := w.Command(side, w.Step(side), must(remote.EncodeCommand(c))); !played {
			t.Fatalf("%#v is refused: %s", c, answer)
		}
	}
	titles := func(log []words.Entry) (lines []string) {
		for _, e := range log {
			lines = append(lines, fmt.Sprint(e.Round, e.Title, e.Rule))
		}
		return lines
	}
	whole := (&words.Narrator{Scenario: m.Scenario}).Narrate(&m.View(0).State, 0, m.History())
	own := (&words.Narrator{Scenario: mirrors[0].Scenario}).Narrate(&mirrors[0].View.State, 0, mirrors[0].Events)
	if diff := cmp.Diff(titles(whole), titles(log)) + cmp.Diff(titles(whole), titles(own)); diff != "" {
		t.Errorf("the log as sent, or from the mirror, is not the match's:\n%s", diff)
	}
	return m
}

// playBothWays wants the same battle from mirrors as from a local match's own views, with the same dice.
func playBothWays(t *testing.T, s *maps.Scenario) {
	distant, local, p := playFromMirrors(t, s), hosted(s, 1, false), must(ai.New(*player))
	for local.Next().Kind != rules.Over {
		if !local.Roll() {
			check(t, local.Do(p.Choose(t.Context(), local.View(local.Next().Side), local.Whim())))
		}
	}
	for i, e := range local.History() {
		if there := distant.History(); i >= len(there) || there[i] != e {
			t.Fatalf("event %d is %s at a distance, and locally %s", i, must(json.Marshal(there[min(i, len(there)-1)])), must(json.Marshal(e)))
		}
	}
}

func TestAMirrorIsEnoughToPlayBy(t *testing.T) {
	for _, name := range []string{"ghosts", "flight-quarters", "two-against-five", "../../maps/testdata/valid/script.toml"} {
		t.Run(name, func(t *testing.T) { playBothWays(t, must(maps.Load(name)).InMode(rules.ModeChase)) })
	}
	for _, seed := range []uint64{1, 3} {
		t.Run(fmt.Sprint("twin ", seed), func(t *testing.T) { playFromMirrors(t, read(twins.Deal(seed).Sources[0])) })
	}
	if *everyScenario {
		eachBuiltIn(t, playBothWays)
	}
}

func TestAMirrorFollowsUndosAndAnswersThatOverlap(t *testing.T) {
	w := wire{remote.NewReferee(hosted(must(maps.Load("first-blood")), 1, false))}
	for w.Match().Next().Question != rules.AskMove {
		w.suggest()
	}
	var keen, late remote.Mirror
	side := w.Match().Next().Side
	w.look(t, side, &late)
	old := w.look(t, side, &keen)
	w.suggest()
	moved := w.look(t, side, &keen)
	before := keen
	check(t, w.Referee.Undo(side))
	if undone := w.look(t, side, &keen); !undone.YourTurn || undone.Step <= moved.Step || string(undone.View) != string(old.View) ||
		!slices.Equal(keen.Events, late.Events) || keen.NoUndo == nil || before.NoUndo != nil || len(before.Events) <= len(keen.Events) {
		t.Fatalf("after an undo the mirror is at step %d with %d events", keen.Step, len(keen.Events))
	}
	for range 10 {
		w.suggest()
	}
	overlapping := w.look(t, side, &late)
	check(t, keen.Take(&overlapping))
	check(t, keen.Take(&moved))
	if keen.Step != late.Step || !slices.Equal(keen.Events, late.Events) {
		t.Errorf("one mirror is at step %d with %d events, and the other at %d with %d", keen.Step, len(keen.Events), late.Step, len(late.Events))
	}
}

func TestFiguresAreSentOnlyWhenTheyMayHaveChanged(t *testing.T) {
	w := wire{remote.NewReferee(hosted(must(maps.Load("first-blood")), 1, false))}
	for step := w.Step(0); w.suggest(); step = w.Step(0) {
		if strings.Contains(string(w.State(0, step)), `"figures"`) != (w.Match().Next().Kind == rules.Over) {
			t.Fatalf("after step %d", step)
		}
	}
}
