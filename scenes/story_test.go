package scenes

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/story"
	"voidwake/scenes/internal/ui"
)

// watchFrom opens a battle of computer players at the start of a round.
func watchFrom(t *testing.T, scenario string, mode rules.Mode, round int) *driver {
	d := drive(t, windowSizes[0])
	d.settings.Speed = 400
	d.Play(recorded(t, scenario, mode, round, "cadet", "cadet"), shell.Outing{})
	return d
}

// inRound opens First Blood at a person's first go in a round.
func inRound(d *driver, round int) *story.Story {
	d.Play(recorded(d.t, "first-blood", rules.ModePercentile, round, game.Human, "cadet"), shell.Outing{})
	d.awaitGo()
	return d.table().Story()
}

func lastOf(s *story.Story, kind story.Kind) *story.Episode {
	for _, e := range slices.Backward(s.Episodes) {
		if e.Kind == kind {
			return e
		}
	}
	return nil
}

var overTheLog = ui.Point{X: 1130, Y: 660}

func (d *driver) turnWheel(at ui.Point, notches float64) {
	d.point(at)
	d.send(ui.Input{Wheel: notches})
	d.wait(2)
}

// logLines returns what the log shows, from the top.
func (d *driver) logLines() []string {
	from := slices.Index(d.frame.Texts, "Summary") + 3 // the filter's key and label follow it
	return slices.Clone(d.frame.Texts[from:slices.Index(d.frame.Texts, "Navigation")])
}

func TestEveryAttackHasACardThatNeedsNoInput(t *testing.T) {
	for _, mode := range []rules.Mode{rules.ModePercentile, rules.ModePilotBS, rules.ModeChase} {
		t.Run(mode.String(), func(t *testing.T) {
			d, carded := watchFrom(t, "the-swarm", mode, 2), map[int]bool{}
			d.waitFor("round 3", func() bool {
				if card, showing := d.table().Outcome(&d.frame); showing && d.offers("Rolls") {
					d.wantText(card.Episode.Title, card.Episode.Result)
					carded[card.Episode.First] = true
					for _, toll := range card.Episode.Tolls {
						if ship := d.table().Shown.ShipOf(toll.Unit); ship != nil && ship.DamagePoints < toll.Left {
							t.Fatalf("the card of %q shows %d points left, and the board %d", card.Episode.Title, toll.Left, ship.DamagePoints)
						}
					}
				}
				return d.table().Story().Round() > 2
			})
			for _, e := range d.table().Story().Episodes {
				if e.Round == 2 && e.Notable() != carded[e.First] {
					t.Errorf("%q had a card: %t", e.Title, carded[e.First])
				}
			}
			if len(carded) < 5 || d.inputs > 0 {
				t.Errorf("%d cards took %d inputs", len(carded), d.inputs)
			}
		})
	}
}

func TestACardOpensIntoItsRollsAndPlayWaits(t *testing.T) {
	for name, open := range map[string]func(*driver){
		"by mouse":    func(d *driver) { d.click("Rolls") },
		"by keyboard": func(d *driver) { d.key(ebiten.KeyL) },
	} {
		t.Run(name, func(t *testing.T) {
			d := watchFrom(t, "first-blood", rules.ModePercentile, 2)
			d.waitFor("a card", func() bool { return d.offers("Rolls") })
			card, _ := d.table().Outcome(&d.frame)
			open(d)
			shown := len(d.table().Past())
			d.wait(120)
			d.wantText("ROLLS", card.Episode.Lines[0].Detail, card.Episode.Lines[0].Rule)
			if len(d.table().Past()) != shown {
				t.Error("play went on under the rolls")
			}
			d.press(ui.KeySpace)
			d.waitFor("play to go on", func() bool { return len(d.table().Past()) > shown })
		})
	}
}

func TestTheSummaryOpensAtTheRoundJustFought(t *testing.T) {
	atEachSize(t, func(d *driver) {
		told := inRound(d, 4)
		d.key(ebiten.KeyL)
		for round := 3; round > 1; round-- {
			sum := told.Summary(round)
			d.wantText(fmt.Sprint("Round ", round), sum.Sides[0].Losses(), sum.Sides[1].Losses())
			d.press(slices.Repeat([]ui.Shortcut{ui.KeyDown}, len(sum.Episodes))...)
			for _, e := range slices.Backward(sum.Episodes) {
				d.wantText(e.Title, e.Lines[0].Title)
				d.press(ui.KeyUp)
			}
			d.click("Round before")
		}
		if d.click("Every event"); !d.offers("Initiative") {
			d.t.Error("the initiative is not among every event")
		}
	})
}

func TestTheLogFoldsAnAttackUntilItIsClicked(t *testing.T) {
	d := drive(t, windowSizes[1])
	volley := lastOf(inRound(d, 4), story.Volley)
	roll := volley.Lines[0]
	if d.wantText(volley.Title, volley.Outcome()); d.says(roll.Detail) {
		t.Fatal("the rolls show before they are asked for")
	}
	tools, _ := d.control("Summary")
	for at := (ui.Point{X: tools.Bounds.X, Y: tools.Bounds.Bottom() + 40}); !d.says(roll.Detail); at.Y += 10 {
		if d.clickAt(at); at.Y > d.frame.Bounds.H {
			t.Fatalf("no click opened %q", volley.Title)
		} else if d.offers("Close") {
			d.click("Close") // a round's heading opens its summary
		} else if !d.says(roll.Detail) {
			d.clickAt(at)
		}
	}
	d.wantText(roll.Rule)
}

func TestTheLogFiltersByShip(t *testing.T) {
	d := drive(t, windowSizes[1])
	told := inRound(d, 4)
	volley := lastOf(told, story.Volley)
	ships := d.table().View.Ships
	bystander := ships[slices.IndexFunc(ships, func(s rules.Ship) bool { return volley.About(s.Unit()) == nil })]
	for _, ship := range []rules.Ship{ships[volley.Actor.Index], bystander} {
		d.key(ebiten.KeyJ)
		if d.click(ship.Spec.Name); d.says(volley.Title) != (ship.Unit() == volley.Actor) {
			t.Errorf("the log of %s is %q", ship.Spec.Name, d.logLines())
		}
	}
	d.key(ebiten.KeyJ)
	d.click("All ships")
	d.wantText(volley.Title)
}

func TestTheLogHoldsItsPlaceWhenScrolledAndOtherwiseFollows(t *testing.T) {
	for name, notches := range map[string]float64{"a little": -3, "to the end": -1000} {
		t.Run(name, func(t *testing.T) {
			d := drive(t, windowSizes[0])
			inRound(d, 3)
			d.turnWheel(overTheLog, notches)
			before := d.logLines()
			for d.table().Story().Round() < 4 {
				d.press(ui.KeySpace)
				d.awaitGo()
			}
			after := d.logLines()
			if name == "to the end" { // it is held by its foot there, since a shorter sheet gives it more room
				slices.Reverse(before)
				slices.Reverse(after)
			}
			if len(before) < 6 || !slices.Equal(before[:4], after[:4]) {
				t.Errorf("the log moved from %q to %q", before, after)
			}
			d.turnWheel(overTheLog, 1000)
			d.press(ui.KeySpace)
			d.awaitGo()
			episodes := d.table().Story().Episodes
			if latest := episodes[len(episodes)-1].Title; !slices.Contains(d.logLines(), latest) {
				t.Errorf("%q is not in %q", latest, d.logLines())
			}
		})
	}
}

func TestTheLogCanHaveTheWholePanel(t *testing.T) {
	d := drive(t, windowSizes[0])
	inRound(d, 3)
	short := len(d.logLines())
	if d.click("Log ↑"); d.says("STATIONS") || len(d.logLines()) <= short {
		t.Errorf("it had %d lines, and has %q", short, d.logLines())
	}
	d.click("Log ↓")
	d.wantText("STATIONS")
}

func TestACardTakesNoKeyFromThePlayerAndGoesByItself(t *testing.T) {
	d := drive(t, windowSizes[0])
	inRound(d, 2)
	for !d.offers("Rolls") && !d.table().Finished() {
		d.press(ui.KeySpace)
		d.awaitGo()
	}
	inputs := d.table().Match.Inputs()
	if d.press(ui.KeySpace); d.table().Match.Inputs() == inputs {
		t.Error("Space did not give its answer under a card")
	}
	d.awaitGo()
	if d.wait(4 * 60); d.offers("Rolls") {
		t.Error("a card is still there after four seconds")
	}
}
