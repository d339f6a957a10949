package scenes

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/chase"
	"voidwake/scenes/internal/ui"
)

func (d *driver) lanes() ui.Rect { return d.table().Surface.(*chase.Screen).Space() }

// wantClearLanes checks that no words over the lanes cover other words or a craft.
func (d *driver) wantClearLanes() {
	d.t.Helper()
	space, v := d.lanes(), d.table().Shown
	var names []string
	for i := range v.Chasers() {
		names = append(names, words.Flyer(&v.State, &v.Chasers()[i]))
	}
	var taken []ui.Control
	for text, r := range d.frame.Inked() {
		if r = r.Intersect(space); r.Area() == 0 {
			continue
		}
		if i := slices.IndexFunc(taken, func(c ui.Control) bool { return c.Bounds.Intersect(r).Area() > 0 }); i >= 0 {
			d.t.Fatalf("round %d: %q is written over %q", v.Round, text, taken[i].Label)
		}
		taken = append(taken, ui.Control{Label: text, Bounds: r})
		_, notANumber := strconv.Atoi(text) // which a craft wears
		for _, c := range d.frame.Controls {
			if notANumber != nil && !d.table().Playing() && slices.Contains(names, c.Label) && c.Bounds.Intersect(r).Area() > 0 && r.Y > space.Y+54 {
				d.t.Fatalf("round %d: %q covers %s", v.Round, text, c.Label)
			}
		}
	}
}

// wantEachOnce checks that each craft has one picture, and each Advantage one sign. It returns how many of those there are.
func (d *driver) wantEachOnce() (advantages int) {
	d.t.Helper()
	const tabHeight = 30 // a tab may have a craft's name too
	v, aloft := d.table().View, d.table().View.Aloft()
	for i, g := range aloft {
		for craft := range v.Members(g) {
			name := words.Flyer(&v.State, craft)
			pictures := slices.DeleteFunc(slices.Clone(d.frame.Controls), func(c ui.Control) bool { return c.Label != name || c.Bounds.H == tabHeight })
			if len(pictures) != 1 {
				d.t.Fatalf("round %d: %s is drawn %d times", v.Round, name, len(pictures))
			}
		}
		for _, other := range aloft[:i] {
			if v.Chase.Pair(g, other).Advantage != rules.NoGroup {
				advantages++
			}
		}
	}
	signs := slices.DeleteFunc(slices.Clone(d.frame.Texts), func(text string) bool { return !strings.ContainsAny(text, "◄►") })
	if len(signs) != advantages && v.Next().Question != rules.AskGain { // which shows the Advantage on offer
		d.t.Fatalf("round %d: %d pairs have Advantage, and %d show it", v.Round, advantages, len(signs))
	}
	return advantages
}

func TestNothingOverlapsInAnyDuel(t *testing.T) {
	duels := slices.DeleteFunc(slices.Clone(maps.BuiltIn()), func(s *maps.Scenario) bool { return s.Setup.Duel == nil })
	advantages := 0
	for _, s := range append(duels, builtIn(t, throughTheFlak), builtIn(t, crowdedDuel(t, "rough"))) {
		t.Run(s.ID, func(t *testing.T) {
			d := drive(t, windowSizes[0])
			d.settings.Speed, d.settings.ReducedMotion = 6000, true
			d.captainsGame(s, 1, d.wantClearLanes, func() {
				d.wantClearLanes()
				advantages += d.wantEachOnce()
			})
		})
	}
	if advantages == 0 {
		t.Error("nobody had Advantage")
	}
}

func TestNoTagCoversAdvantage(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.settings.Speed = 400
	tagged := false
	d.captainsGame(builtIn(t, "out-of-the-sun"), 1, func() {
		d.wantClearLanes()
		tagged = tagged || d.says("Wins by") && (d.says("◄") || d.says("►"))
	}, func() {})
	if !tagged {
		t.Error("no tag was up while anyone had Advantage")
	}
}
