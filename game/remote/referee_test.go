package remote_test

import (
	"bytes"
	"flag"
	"os"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/twins"
	"voidwake/game/remote"
	"voidwake/maps"
	"voidwake/rules"
)

var (
	everyScenario = flag.Bool("every-scenario", false, "also play every built-in scenario and mode from mirrors and suggestions")
	player        = flag.String("player", "captain", "who plays from mirrors (a cadet draws lots by id, and so plays otherwise)")
	addSample     = flag.Bool("add-sample", false, "write the sample of a stored referee, if it is missing")
)

func playBySuggestions(t *testing.T, s *maps.Scenario) {
	w := wire{remote.NewReferee(hosted(s, 2, false))}
	for commands := 0; w.suggest(); commands++ {
		if commands > 20_000 {
			t.Fatal("it does not end")
		}
	}
	end := must(w.Referee.State(rules.NoSide, 0))
	for side, spec := range s.Setup.Sides {
		if !end.Over || end.YourTurn || slices.Contains(end.Winners, spec.ID) != w.Match().View(0).Result.Won[side] {
			t.Errorf("it ends with the winners %v", end.Winners)
		}
	}
	check(t, w.Match().Verify())
}

func TestAScriptCanPlayByPostingWhatIsSuggested(t *testing.T) {
	for _, id := range []string{"ghosts", "flight-quarters", "out-of-the-sun"} {
		t.Run(id, func(t *testing.T) { playBySuggestions(t, must(maps.Load(id))) })
	}
	if *everyScenario {
		eachBuiltIn(t, playBySuggestions)
	}
}

func TestROUND6ASlowRoundHasAtMostTenGoes(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, s *maps.Scenario) {
		m, cadet := hosted(s, 3, true), must(ai.New("cadet"))
		round, goes, holder := 0, 0, rules.NoSide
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
			if goes > 10 {
				t.Fatalf("round %d comes to go %d, to ask %v", round, goes, m.Next().Question)
			}
			check(t, m.Do(cadet.Choose(t.Context(), v, m.Whim())))
		}
	})
}

func TestARefereeGoesOnTheSameOnceItHasBeenStored(t *testing.T) {
	for _, seed := range []uint64{1, 3, 4} {
		pair := twins.Deal(seed)
		w := wire{remote.NewReferee(hosted(read(pair.Sources[0]), 4, pair.Slow))}
		for n := 0; (n < 12 || !w.Settled()) && w.suggest(); n++ {
		}
		again := wire{must(remote.ResumeReferee(must(w.Enclose())))}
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
		w := wire{remote.NewReferee(hosted(must(maps.Load("ghosts")), 5, true))}
		for range 20 {
			w.suggest()
		}
		check(t, os.WriteFile(path, must(w.Enclose()), 0o644))
	}
	w := wire{must(remote.ResumeReferee(must(os.ReadFile(path))))}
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
	w := wire{remote.NewReferee(hosted(must(maps.Load("first-blood")), 1, false))}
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
	for _, id := range []string{"first-blood", "ghosts", "the-line-at-corvus"} {
		b.Run(id, func(b *testing.B) {
			var w wire
			s, sent := must(maps.Load(id)), 0
			for b.Loop() {
				if w.Referee == nil || w.Match().Next().Kind == rules.Over {
					w = wire{remote.NewReferee(hosted(s, 1, false))}
				}
				steps := [...]int{w.Step(rules.NoSide), w.Step(0), w.Step(1)}
				w.suggest()
				for i, step := range steps {
					sent += len(w.State(rules.SideID(i-1), step))
				}
			}
			b.ReportMetric(float64(sent/b.N/3), "B/state")
		})
	}
}
