package referee_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/must"
	"voidwake/game/internal/referee"
	"voidwake/game/internal/twins"
	"voidwake/game/remote"
	"voidwake/maps"
	"voidwake/rules"
)

var (
	everyScenario = flag.Bool("every-scenario", false, "also play every built-in scenario and mode from mirrors and suggestions")
	addSample     = flag.Bool("add-sample", false, "write the sample of a stored referee, if it is missing")
)

func playBySuggestions(t *testing.T, s *maps.Scenario) {
	w := relay{referee.New(hosted(s, 2, false))}
	for commands := 0; w.suggest(); commands++ {
		if commands > 20_000 {
			t.Fatal("it does not end")
		}
	}
	end := must.Get(w.Referee.State(rules.NoSide, 0))
	for side, spec := range s.Setup.Sides {
		if !end.Over || end.YourTurn || slices.Contains(end.Winners, spec.ID) != w.Match().View(0).Result.Won[side] {
			t.Errorf("it ends with the winners %v", end.Winners)
		}
	}
	must.Succeed(t, w.Match().Verify())
}

func TestAScriptCanPlayByPostingWhatIsSuggested(t *testing.T) {
	for _, id := range []string{"ghosts", "flight-quarters", "out-of-the-sun"} {
		t.Run(id, func(t *testing.T) { playBySuggestions(t, must.Load(id)) })
	}
	if *everyScenario {
		eachBuiltIn(t, playBySuggestions)
	}
}

// fleets returns a battle of so many sides, each with so many ships of which the first is a carrier.
func fleets(sides, ships int) *maps.Scenario {
	text := "format = 1\nname = \"Fleets\"\nrounds = 4\n[board]\nsize = [40, 40]\n"
	for side := range sides {
		text += fmt.Sprintf("[[side]]\nid = \"side-%d\"\n", side)
		for n := range ships {
			hull, away := [...]string{"carrier", "cruiser", "frigate", "destroyer"}[n%4], 4+n/20
			text += fmt.Sprintf("[[side.ship]]\nname = \"Ship %d %d\"\nhull = %q\nat = [%d, %d]\nfacing = %q\n",
				side, n, hull, 20+away*(side%2*2-1), 8+side/2*7+n%20, [...]string{"e", "w"}[side%2])
		}
	}
	return must.Read(text)
}

// mostGoes plays a battle, and returns the most times that any round came to a side which was not the last to be asked.
func mostGoes(t *testing.T, m *game.Match) (most int) {
	round, goes, holder, cadet := 0, 0, rules.NoSide, must.Get(ai.New("cadet"))
	for m.Next().Kind != rules.Over {
		if m.Roll() {
			continue
		}
		v := m.View(m.Next().Side)
		if v.Round != round {
			round, goes, holder = v.Round, 0, rules.NoSide
		}
		if v.Side != holder {
			goes, holder = goes+1, v.Side
		}
		most = max(most, goes)
		must.Succeed(t, m.Do(cadet.Choose(t.Context(), v, m.Whim())))
	}
	return most
}

func TestROUND6ASlowRoundHasAtMostTenGoes(t *testing.T) {
	slowly := func(t *testing.T, s *maps.Scenario) {
		m := hosted(s, 3, true)
		if goes := mostGoes(t, m); goes > 10 {
			t.Errorf("a round has %d goes", goes)
		} else if *everyScenario {
			t.Logf("at most %d goes, and live %d", goes, mostGoes(t, hosted(s, 3, false)))
		}
	}
	eachBuiltIn(t, slowly)
	for _, mode := range maps.Modes() {
		for sides := 2; sides <= rules.MaxSides; sides++ {
			t.Run(fmt.Sprint(sides, " sides ", mode), func(t *testing.T) { slowly(t, fleets(sides, 3).InMode(mode)) })
		}
	}
}

// A computer player answers in the match's own numbers, and a person in the seat's.
func TestASeatCanGoToTheComputerAndBack(t *testing.T) {
	w, captain := relay{referee.New(hosted(must.Load("ghosts"), 6, false))}, must.Get(ai.New("captain"))
	var mirrors [2]remote.Mirror
	for n, m := 0, w.Match(); n < 90; n++ {
		side := m.Next().Side
		if n/15%2 == 1 {
			must.Succeed(t, w.Do(side, captain.Choose(t.Context(), m.View(side), m.Whim())))
			continue
		}
		s := w.look(t, side, &mirrors[side])
		if got, want := forces(&mirrors[side].View.State, true), forces(&m.View(side).State, true); got != want {
			t.Fatalf("the mirror has\n%s\nand the match\n%s", got, want)
		}
		if answer, played := w.Command(side, s.Step, s.Suggested); !played {
			t.Fatalf("after %d commands: %s", n, answer)
		}
	}
	must.Succeed(t, w.Match().Verify())
}

func TestARefereeGoesOnTheSameOnceItHasBeenStored(t *testing.T) {
	for _, seed := range []uint64{3, 4} {
		pair := twins.Deal(seed)
		w := relay{referee.New(hosted(must.Read(pair.Sources[0]), 4, pair.Slow))}
		for n := 0; n < 12 || !w.Settled(); n++ {
			if !w.suggest() {
				break
			}
		}
		again := relay{must.Get(referee.Resume(must.Get(w.Enclose())))}
		for n := range 15 {
			for side := rules.NoSide; int(side) < pair.Sides; side++ {
				if after := w.Step(side) * n / 15; !bytes.Equal(w.State(side, after), again.State(side, after)) {
					t.Fatalf("pair %d: %d commands on, side %d is told otherwise", seed, n, side)
				}
			}
			if w.suggest(); again.suggest() && w.Match().Whim() != again.Match().Whim() {
				t.Fatal("the whims differ")
			}
		}
	}
}

// The sample is as a host once stored it, and is never written again.
func TestAKeptRefereeOpensAndPlaysOn(t *testing.T) {
	const path = "testdata/1-referee.json"
	if _, missing := os.Stat(path); *addSample && missing != nil {
		w := relay{referee.New(hosted(must.Load("ghosts"), 5, true))}
		for range 20 {
			w.suggest()
		}
		must.Succeed(t, os.WriteFile(path, must.Get(w.Enclose()), 0o644))
	}
	w := relay{must.Get(referee.Resume(must.Get(os.ReadFile(path))))}
	var m remote.Mirror
	if w.look(t, 0, &m); m.Step < 20 || !m.View.Terms.Slow {
		t.Fatalf("it opens at step %d", m.Step)
	}
	for w.suggest() {
	}
	if !w.look(t, 0, &m).Over {
		t.Error("it does not end")
	}
}

func TestOnlyTheSideThatGaveACommandCanUndoIt(t *testing.T) {
	w := relay{referee.New(hosted(must.Load("first-blood"), 1, false))}
	for w.Match().Next().Question != rules.AskMove {
		w.suggest()
	}
	side := w.Match().Next().Side
	if err := w.Do(1-side, rules.Concede{}); err != game.ErrOtherSidesGo {
		t.Errorf("out of turn: %v", err)
	}
	w.suggest()
	if w.Referee.Undo(1-side) == nil || w.Referee.Undo(rules.NoSide) == nil || w.Referee.Undo(side) != nil || w.Referee.Undo(side) == nil {
		t.Error("the wrong undos are allowed")
	}
}

// BenchmarkCommand is what a host does for one: it reads and plays it, and encodes a state for both seats and a watcher.
func BenchmarkCommand(b *testing.B) {
	for _, id := range []string{"first-blood", "ghosts", "the-line-at-corvus", "200 ships"} {
		b.Run(id, func(b *testing.B) {
			var w relay
			s, sent := fleets(2, 100), 0
			if id != "200 ships" {
				s = must.Load(id)
			}
			for b.Loop() {
				if w.Referee == nil || w.Match().Next().Kind == rules.Over {
					w = relay{referee.New(hosted(s, 1, false))}
				}
				steps := [...]int{w.Step(rules.NoSide), w.Step(0), w.Step(1)}
				w.suggest()
				for i, step := range steps {
					sent += len(w.State(rules.SideID(i-1), step))
				}
			}
			b.ReportMetric(float64(sent/b.N/3), "B/state")
			b.ReportMetric(float64(len(w.State(0, 0))), "B/whole")
		})
	}
}
