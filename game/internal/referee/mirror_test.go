package referee_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/must"
	"voidwake/game/internal/referee"
	"voidwake/game/internal/twins"
	"voidwake/game/internal/wire"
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

// playBothWays has a captain play a local match, and gives each of its commands to a referee with the same dice, in
// the seat's numbers. All the way, a mirror has to agree with the local view, and to be as good to play by.
func playBothWays(t *testing.T, s *maps.Scenario) {
	local, w, captain := hosted(s, 1, false), relay{referee.New(hosted(s, 1, false))}, must.Get(ai.New("captain"))
	var mirrors [rules.MaxSides]remote.Mirror
	var first spectator
	commands, otherwise := 0, 0
	for ; ; commands++ {
		for local.Roll() {
		}
		side := max(local.Next().Side, 0)
		mirror, seen := &mirrors[side], local.View(side)
		state := w.look(t, side, mirror)
		if got, want := forces(&mirror.View.State, true), forces(&seen.State, true); got != want {
			t.Fatalf("the mirror has\n%s\nand the match\n%s", got, want)
		}
		if side == 0 {
			first.follow(t, mirror, &state)
		}
		if commands < len(mirrors) || state.Over {
			wantSameFigures(t, mirror.View, seen)
		}
		if state.Over {
			break
		}
		c, witness := captain.Choose(t.Context(), seen, local.Whim()), rules.NewWitness(&s.Setup, side)
		witness.Follow(local.History())
		sent, own := must.Get(wire.EncodeCommand(witness.Outward(c))), captain.Choose(t.Context(), mirror.View, local.Whim())
		if must.Succeed(t, mirror.View.Check(own)); !reflect.DeepEqual(must.Get(witness.Inward(own)), must.Get(w.Read(side, sent))) {
			otherwise++
		}
		if answer, played := w.Command(side, w.Step(side), sent); !played {
			t.Fatalf("%s is refused: %s", sent, answer)
		}
		must.Succeed(t, local.Do(c))
	}
	if !slices.Equal(w.Match().History(), local.History()) {
		t.Error("the battle went otherwise at a distance")
	}
	if otherwise > commands/20 { // it breaks ties by id
		t.Errorf("from a mirror, a captain gives %d of %d commands otherwise", otherwise, commands)
	}
	first.wantLog(t, &mirrors[0], local)
}

// wantSameFigures fails if a figure has been lost on the way, as a new one that JSON leaves out would be.
func wantSameFigures(t *testing.T, got, want *rules.View) {
	pairs := [][2]any{{got.Terms.Sides, want.Terms.Sides}, {got.Terms.House, want.Terms.House}, {got.Terms.Duel, want.Terms.Duel}}
	for _, craft := range got.Terms.Craft {
		pairs = append(pairs, [2]any{craft, want.Terms.Craft[slices.IndexFunc(want.Terms.Craft, func(c rules.Craft) bool { return c.ID == craft.ID })]})
	}
	for _, ship := range got.Ships {
		if ship.Status != rules.ShipUnknown {
			same := want.Ships[slices.IndexFunc(want.Ships, func(s rules.Ship) bool { return s.Spec.Name == ship.Spec.Name })]
			pairs = append(pairs, [2]any{ship.Hull, same.Hull}, [2]any{ship.Spec.Officers, same.Spec.Officers})
		}
	}
	for _, pair := range append(pairs, [2]any{got.Board, want.Board}, [2]any{got.Terms.Landmarks, want.Terms.Landmarks}) {
		if diff := cmp.Diff(pair[1], pair[0], cmpopts.EquateEmpty(), cmp.Exporter(func(reflect.Type) bool { return true })); diff != "" {
			t.Fatal(diff)
		}
	}
}

// A spectator plays out the first side's events as a screen does, and keeps its log as a script does.
type spectator struct {
	shown rules.Battle
	told  int
	log   []words.Entry
}

func (s *spectator) follow(t *testing.T, m *remote.Mirror, state *remote.State) {
	if s.log = append(s.log, state.Log...); s.told == 0 {
		m.Opening.Sample(&s.shown)
	}
	for ; s.told < len(m.Events); s.told++ {
		s.shown.Show(&m.Events[s.told], &m.View.State)
	}
	if got, want := forces(&s.shown.State, false), forces(&m.View.State, false); got != want {
		t.Fatalf("the events lead to\n%s\nand the view has\n%s", got, want)
	}
}

// wantLog leaves moves out where a secret may have broken one in two.
func (s *spectator) wantLog(t *testing.T, m *remote.Mirror, local *game.Match) {
	tripwires := slices.ContainsFunc(local.Scenario.Setup.Triggers, func(t rules.Trigger) bool {
		return t.On == rules.OnEntered && (t.Silent || t.To > 0)
	})
	lines := func(log []words.Entry) (lines []string) {
		for _, e := range log {
			if !tripwires || e.Rule != "MOVE-1" {
				lines = append(lines, fmt.Sprint(e.Round, e.Title, e.Rule))
			}
		}
		return lines
	}
	want := lines((&words.Narrator{Scenario: local.Scenario}).Narrate(&local.View(0).State, 0, local.History()))
	own := lines((&words.Narrator{Scenario: m.Scenario}).Narrate(&m.View.State, 0, m.Events))
	if diff := cmp.Diff(want, lines(s.log)) + cmp.Diff(want, own); diff != "" {
		t.Errorf("the log as sent, or from the mirror, is not the match's:\n%s", diff)
	}
}

func TestABattleAtADistanceIsTheSameAsALocalOne(t *testing.T) {
	for _, name := range []string{"ghosts", "two-against-five", "../../../maps/testdata/valid/script.toml", must.Get(maps.OpenPack("lantern-guild")).Scenarios[0]} {
		t.Run(name, func(t *testing.T) { playBothWays(t, must.Load(name).InMode(rules.ModeChase)) })
	}
	t.Run("a duel with reserves", func(t *testing.T) { playBothWays(t, must.Read(twins.Deal(3).Sources[0])) })
	if *everyScenario {
		eachBuiltIn(t, playBothWays)
	}
}

func TestAMirrorFollowsUndosAndAnswersThatOverlap(t *testing.T) {
	w := relay{referee.New(hosted(must.Load("first-blood"), 1, false))}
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
	must.Succeed(t, w.Referee.Undo(side))
	if undone := w.look(t, side, &keen); !undone.YourTurn || undone.Step <= moved.Step || string(undone.View) != string(old.View) ||
		!slices.Equal(keen.Events, late.Events) || keen.NoUndo == nil || before.NoUndo != nil || len(before.Events) <= len(keen.Events) {
		t.Fatalf("after an undo the mirror is at step %d with %d events", keen.Step, len(keen.Events))
	}
	for range 10 {
		w.suggest()
	}
	overlapping := w.look(t, side, &late)
	must.Succeed(t, keen.Take(&overlapping))
	must.Succeed(t, keen.Take(&moved))
	if keen.Step != late.Step || !slices.Equal(keen.Events, late.Events) {
		t.Errorf("one mirror is at step %d with %d events, and the other at %d with %d", keen.Step, len(keen.Events), late.Step, len(late.Events))
	}
}

func TestFiguresAreSentOnlyWhenTheyMayHaveChanged(t *testing.T) {
	w := relay{referee.New(hosted(must.Load("first-blood"), 1, false))}
	for step := w.Step(0); w.suggest(); step = w.Step(0) {
		if strings.Contains(string(w.State(0, step)), `"figures"`) != (w.Match().Next().Kind == rules.Over) {
			t.Fatalf("after step %d", step)
		}
	}
}
