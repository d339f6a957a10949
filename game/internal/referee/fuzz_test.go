package referee_test

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/game/internal/referee"
	"voidwake/game/internal/twins"
	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

// A moment is a stored referee, and all that the side which it asks is told.
type moment struct {
	referee, state []byte
	numbers        [][]int // where the state has them
}

// moments returns the first time that each question is asked in a few battles, and their ends.
var moments = sync.OnceValue(func() (all []moment) {
	number, asked := regexp.MustCompile(`-?\d+`), map[rules.Question]bool{}
	for _, s := range []*maps.Scenario{
		must.Read(twins.Deal(0).Sources[0]), must.Read(twins.Deal(3).Sources[0]), must.Load("flight-quarters").InMode(rules.ModeChase),
	} {
		w := relay{referee.New(hosted(s, 1, false))}
		for playing := true; playing; playing = w.suggest() {
			if p := w.Match().Next(); !asked[p.Question] {
				state := w.State(p.Side, 0)
				asked[p.Question], all = true, append(all, moment{must.Get(w.Enclose()), state, number.FindAllIndex(state, -1)})
			}
		}
	}
	return all
})

// FuzzCommand wants any bytes either played, or refused without a trace.
func FuzzCommand(f *testing.F) {
	referees := make([]relay, len(moments()))
	for i, m := range moments() {
		var s remote.State
		must.Succeed(f, json.Unmarshal(m.state, &s))
		f.Add(uint8(i), []byte(s.Suggested))
	}
	for i, command := range []string{
		`7`, `null`, `{"Done":null}`, `{"Done":{},"Concede":{}}`, `{"Plan":{"ship":-7,"orders":{"mark":"flyer 9"}}}`,
		`{"Assign":{"ship":32767,"contact":-2}}`, `{"Launch":{"ship":1,"mission":"strike","strikers":[-1,0,0]}}`,
		`{"Split":{"craft":[-5]}}`, `{"Fire":{"means":"guns","bursts":[{"target":1,"shots":9223372036854775807}]}}`,
	} {
		f.Add(uint8(i), []byte(command))
	}
	f.Fuzz(func(t *testing.T, at uint8, command []byte) {
		i := int(at) % len(referees)
		if referees[i].Referee == nil {
			referees[i] = relay{must.Get(referee.Resume(moments()[i].referee))}
		}
		w := referees[i]
		side, inputs := max(w.Match().Next().Side, 0), w.Match().Inputs()
		step := w.Step(side)
		answer, played := w.Command(side, 0, command)
		if !played {
			if len(answer) == 0 || w.Step(side) != step || w.Match().Inputs() != inputs {
				t.Fatalf("it is refused with %q, at step %d of %d", answer, w.Step(side), step)
			}
			return
		}
		w.look(t, side, new(remote.Mirror))
		if w.Referee.Undo(side) != nil {
			referees[i] = relay{}
		}
	})
}

func TestEachCommandWithAnyNumberChangedIsRefusedOrPlayed(t *testing.T) {
	_, examples := manual()
	number, tried, played := regexp.MustCompile(`-?\d+`), 0, 0
	for _, m := range moments() {
		r := must.Get(referee.Resume(m.referee))
		side := max(r.Match().Next().Side, 0)
		v, commands := r.Match().View(side), [][]byte{must.Get(r.State(side, 0)).Suggested}
		for _, example := range examples {
			commands = append(commands, example[1])
		}
		var b rules.Battle
		for _, command := range commands {
			for _, span := range number.FindAllIndex(command, -1) {
				for _, n := range []int64{-128, -2, -1, 0, 1, 3, 6, 9, 127, 200, 32767, 1<<63 - 1} {
					c, err := r.Read(side, slices.Concat(command[:span[0]], strconv.AppendInt(nil, n, 10), command[span[1]:]))
					if tried++; err == nil && v.Check(c) == nil {
						v.Sample(&b)
						must.Succeed(t, b.Do(c, nil))
						played++
					}
				}
			}
		}
	}
	if t.Log(played, "of", tried, "are played"); played < 20 || played > tried/2 {
		t.Error("that is too few, or too many")
	}
}

// FuzzMirror changes a number in a state, which a mirror has either to refuse or to be usable with.
func FuzzMirror(f *testing.F) {
	for i := range moments() {
		f.Add(uint8(i), uint16(97*i), int64(999))
		f.Add(uint8(i), uint16(500+31*i), int64(-2))
	}
	f.Fuzz(func(t *testing.T, at uint8, which uint16, number int64) {
		m := moments()[int(at)%len(moments())]
		span := m.numbers[int(which)%len(m.numbers)]
		t.Logf("%d for the last number of %s", number, m.state[max(span[0]-80, 0):span[1]])
		takeAndUse(t, slices.Concat(m.state[:span[0]], strconv.AppendInt(nil, number, 10), m.state[span[1]:]))
	})
}

// FuzzStateBytes is the same for any change to a state.
func FuzzStateBytes(f *testing.F) {
	f.Add(uint8(0), uint16(0), uint8(0), []byte("["))
	f.Add(uint8(1), uint16(400), uint8(1), []byte("0"))
	f.Fuzz(func(t *testing.T, at uint8, from uint16, cut uint8, put []byte) {
		state := moments()[int(at)%len(moments())].state
		before := int(from) % len(state)
		takeAndUse(t, slices.Concat(state[:before], put, state[min(before+int(cut), len(state)):]))
	})
}

// takeAndUse does with a state what a screen would, and reports whether it was taken.
func takeAndUse(t *testing.T, state []byte) bool {
	var s remote.State
	var m remote.Mirror
	if json.Unmarshal(state, &s) != nil || m.Take(&s) != nil || m.View == nil {
		if m.Step != 0 || m.View != nil {
			t.Fatal("a state that is refused has changed the mirror")
		}
		return false
	}
	v := m.View
	(&words.Narrator{Scenario: m.Scenario}).Narrate(&v.State, v.Side, m.Events)
	for i := range v.Terms.Objectives {
		words.Objective(m.Scenario, &v.State, i)
		v.Headway(i)
	}
	var shown rules.Battle
	m.Opening.Sample(&shown)
	for i := range m.Events {
		shown.Show(&m.Events[i], &v.State)
	}
	for _, actor := range append(v.Actors(nil), rules.Unit{}) {
		v.AnyOption(actor, 1)
	}
	return true
}

func TestAMirrorRefusesNumbersThatNameNothing(t *testing.T) {
	state := moments()[2].state
	if !takeAndUse(t, state) {
		t.Fatal("the state is refused as it is")
	}
	for _, key := range []string{`"side":`, `"home":`, `"craft":`, `"Columns":`, `"events_from":`, `"actor":"ship `} {
		at := bytes.Index(state, []byte(key)) + len(key)
		if at < len(key) || takeAndUse(t, slices.Concat(state[:at], []byte("99"), state[at:])) {
			t.Errorf("it takes, or does not have, %s99", key)
		}
	}
}
