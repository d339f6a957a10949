package game_test

import (
	"bytes"
	"encoding/base64"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/rules"
)

func siegeUntil(t testing.TB, stop func(*game.Match) bool) *game.Match {
	m := game.New(must.Load("testdata/big-siege.toml"), []string{"cadet", "cadet"}, 1)
	playUntil(t, m, stop)
	return m
}

func long(m *game.Match) bool { return len(m.History()) > 20_000 }

func TestASiegeOfTwoHundredRoundsSavesAndOpensWhole(t *testing.T) {
	m := siegeUntil(t, over)
	again := resumed(t, saved(t, m))
	if round := m.View(rules.NoSide).Round; round != 200 || again.Inputs() != m.Inputs() || !slices.Equal(again.History(), m.History()) {
		t.Errorf("after round %d, %d of %d inputs and %d of %d events came back", round, again.Inputs(), m.Inputs(), len(again.History()), len(m.History()))
	}
	must.Succeed(t, must.Get(again.Replay()).Step())
}

func TestTheKeptLongSaveOpensAndPlaysOn(t *testing.T) {
	path := samplePath("2-long")
	if _, missing := os.Stat(path); *addSamples && missing != nil {
		must.Succeed(t, siegeUntil(t, long).Save(path))
	}
	m, _, err := game.Open(path)
	if must.Succeed(t, err); len(m.History()) < 19_000 { // less a phase, if it was rewound
		t.Fatalf("it has %d events", len(m.History()))
	}
	playUntil(t, m, after(m.Inputs()+500))
	again, _, err := game.Open(saved(t, m))
	if must.Succeed(t, err); !slices.Equal(again.History(), m.History()) {
		t.Error("its history does not survive another save")
	}
}

func TestALongSaveWithABadOrderIsRefused(t *testing.T) {
	text := unzip(must.Get(os.ReadFile(samplePath("2-long"))))
	for name, c := range map[string]struct {
		inputs, history []byte
		cause           string
	}{
		"of countless inputs":   {make([]byte, 4_000_001), nil, "limit of 4000000 inputs or events"},
		"of countless events":   {nil, make([]byte, 6*4_000_001), "limit of 4000000 inputs or events"},
		"with no such input":    {[]byte{1}, nil, "damaged: its order"},
		"with no such form":     {nil, []byte{0xfe, 0xff, 0x7f, 0, 0, 0, 0, 0}, "damaged: its order"},
		"with half an event":    {nil, []byte{0, 0, 0}, "damaged: its order"},
		"with half a number":    {[]byte{0x80}, nil, "damaged: its order"},
		"with a number too big": {nil, slices.Concat([]byte{0, 0, 0, 0, 0}, bytes.Repeat([]byte{0xff}, 7), []byte{1}), "damaged: its order"},
		"with no such ship":     {nil, []byte{2, 0xfe, 0x7f, 0xfe, 0x7f, 0xfe, 0x7f, 0, 0}, "damaged: event 1"},
	} {
		t.Run(name, func(t *testing.T) {
			encode := base64.StdEncoding.EncodeToString
			order := `"order":{"inputs":"` + encode(c.inputs) + `","history":"` + encode(c.history) + `"}}`
			_, _, err := game.Open(written(t, zip(text[:strings.LastIndex(text, `"order":`)]+order)))
			must.Fail(t, err, c.cause)
		})
	}
}

func TestABattleThatOutgrowsItsSaveKeepsItsPositionAndLatestEvents(t *testing.T) {
	m := underWay(t)
	m.Prolong(1_000_000)
	again := resumed(t, saved(t, m))
	if kept := again.History(); len(kept) != 5000 || !slices.Equal(kept, m.History()[1_000_000-5000:]) {
		t.Fatalf("it kept %d events", len(kept))
	}
	playUntil(t, m, over)
	playUntil(t, again, over)
	again = resumed(t, saved(t, again))
	if !slices.Equal(again.History()[5000:], m.History()[1_000_000:]) || again.Inputs() != m.Inputs() {
		t.Error("it plays on otherwise than it would have")
	}
	_, unwatched := again.Replay()
	for _, err := range []error{unwatched, again.Verify()} {
		if must.Fail(t, err, "too long"); errors.Is(err, game.ErrDamaged) {
			t.Errorf("it is called damaged: %v", err)
		}
	}
}

func BenchmarkLongSave(b *testing.B) {
	m := siegeUntil(b, over)
	path := saved(b, m)
	b.Run("save", func(b *testing.B) {
		for b.Loop() {
			must.Succeed(b, m.Save(path))
		}
	})
	b.Run("resume", func(b *testing.B) {
		for b.Loop() {
			_, _, err := game.Resume(path)
			must.Succeed(b, err)
		}
	})
}
