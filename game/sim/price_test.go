package sim

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/maps"
)

func price(t *testing.T, c PriceConfig) *Quote {
	t.Helper()
	q := must.Get(Price(t.Context(), c))
	if q.Low > q.Cost || q.Cost > q.High {
		t.Errorf("%d is not from %d to %d", q.Cost, q.Low, q.High)
	}
	return q
}

// roughly prices a hull with some figures.
func roughly(t *testing.T, figures string) *Quote {
	t.Helper()
	return price(t, PriceConfig{Hull: "odd", Designs: "[hull.odd]\n" + figures, Seed: 1, Jobs: 2, Effort: 5})
}

func TestAQuoteOwesNothingToTheListedCostOrTheJobs(t *testing.T) {
	const cruiser = "[hull.odd]\nbased-on = 'cruiser'\ncost = "
	var steps []int
	c := PriceConfig{Hull: "odd", Designs: cruiser + "1", Seed: 1, Jobs: 1, Effort: 5, Progress: func(percent int) { steps = append(steps, percent) }}
	cheap := price(t, c)
	if len(steps) < 5 || !slices.IsSorted(steps) || steps[len(steps)-1] != 100 {
		t.Errorf("the progress went %v", steps)
	}
	c.Designs, c.Jobs = cruiser+"9999", 3
	if dear := price(t, c); dear.Cost != cheap.Cost || dear.Basis() != cheap.Basis() {
		t.Errorf("listed at 1:\n%v\nand at 9999:\n%v", cheap, dear)
	}
	for _, ship := range maps.Factions()[0].Warships {
		if listed := ship.Hull.Cost; ship.Hull.Form == "cruiser" && (5*cheap.High < 4*listed || 5*cheap.Low > 6*listed) {
			t.Errorf("a cruiser costs %d, but:\n%v", listed, cheap)
		}
	}
}

func TestAChangeToAStandardHullLeavesItsEnemiesAlone(t *testing.T) {
	const figures = "damage-points = 300\n"
	renamed := roughly(t, "based-on = 'cruiser'\n"+figures)
	changed := price(t, PriceConfig{Hull: "cruiser", Designs: "[hull.cruiser]\n" + figures, Seed: 1, Jobs: 2, Effort: 5})
	if changed.Basis() != renamed.Basis() {
		t.Errorf("under its own id:\n%v\nand under another:\n%v", changed, renamed)
	}
}

func TestABetterHullCostsClearlyMore(t *testing.T) {
	worse := roughly(t, "based-on = 'battleship'\ndamage-points = 50\nshields = 0")
	if better := roughly(t, "based-on = 'battleship'\ndamage-points = 240"); better.Low <= worse.High {
		t.Errorf("the worse:\n%v\nand the better:\n%v", worse, better)
	}
}

func TestAQuoteSaysWhatItsFiguresLeaveOut(t *testing.T) {
	for want, figures := range map[string]string{
		"Its squadrons cost":   "based-on = 'carrier'",
		"It cannot move":       "based-on = 'station'",
		"its worth in a fight": "based-on = 'transport'\nbatteries = []",
	} {
		if got := roughly(t, figures).String(); !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
}

func TestPricingNamesAMistakeAndStopsWhenAsked(t *testing.T) {
	for want, c := range map[string]PriceConfig{
		`there is no hull "frigat"; did you mean "frigate"?`: {Hull: "frigat"},
		`there is no hull "a\"b"`:                            {Hull: `a"b`},
		`there is no faction "veal"; did you mean "veil"?`:   {Hull: "frigate", Faction: "veal"},
		`hull "odd" is class 4 but has 0 batteries`:          {Hull: "odd", Designs: "[hull.odd]\nbased-on = 'frigate'\nbatteries = []"},
	} {
		if _, err := Price(t.Context(), c); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	ctx, stop := context.WithCancel(t.Context())
	if _, err := Price(ctx, PriceConfig{Hull: "frigate", Progress: func(int) { stop() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("stopped, it returns %v", err)
	}
	stop()
}
