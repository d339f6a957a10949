package main

import (
	"path/filepath"
	"strings"
	"testing"

	"voidwake/game/ai/internal/tactics"
	"voidwake/game/internal/must"
)

func TestASearchThatIsTakenUpAgainEndsAsOneThatWasNot(t *testing.T) {
	report := func(stops ...int) string {
		var out strings.Builder
		tuner := tuner{File: filepath.Join(t.TempDir(), "search.json"), Checks: 1, Seed: 1}
		for _, tuner.Pairs = range stops {
			out.Reset()
			must.Succeed(t, tuner.run(&out))
		}
		return out.String()
	}
	whole, resumed := report(32), report(16, 32)
	if whole != resumed {
		t.Errorf("in one go:\n%s\nin two:\n%s", whole, resumed)
	}
	if _, found, _ := strings.Cut(whole, "\n"); strings.HasSuffix(report(0), found) {
		t.Error("the search changed no weight")
	}
}

func TestACaptainWhoFearsEverythingLosesTheCheck(t *testing.T) {
	timid := tactics.Tuned
	timid.Caution *= 20
	share, err := check(&timid, &tactics.Tuned, 20)
	if err != nil || share.Percent() > 35 {
		t.Errorf("it took %v; error %v", share, err)
	}
}
