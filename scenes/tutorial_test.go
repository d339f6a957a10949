package scenes

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/ui"
)

// followAdvice does what the strip says: the control that it names, or else the gold button.
func (d *driver) followAdvice() {
	d.t.Helper()
	for _, step := range []struct {
		advice string
		clicks []string
	}{
		{"choose Angle fore", []string{"Boost", "Angle fore"}},
		{"Choose Evade", []string{"Evade"}},
		{"choose Jam", []string{"Navigator", "Jam Gallows"}},
		{"Open Group order", []string{"Group order", "Full ahead"}},
		{"make Mara Quill a gunner", []string{"Crew", "Officers", "Gunner", "Close"}},
		{"Open Aim at", []string{"Aim at", "Bays"}},
		{"choose Lock on", []string{"No order", "Lock on"}},
		{"Open Torpedoes", []string{"Torpedoes", "Dead ahead"}},
		{"choose that order", []string{"No order", "Full ahead"}},
		{"Point at Ram", []string{"Ram"}},
		{"A patrol flies itself", []string{"Patience", "Patrol"}},
	} {
		if d.says(step.advice) {
			d.click(step.clicks...)
			return
		}
	}
	d.press(ui.KeySpace)
}

func TestAPupilWhoFollowsTheAdvicePassesEveryLesson(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.press(ui.KeySpace) // a new player's default
		d.click("Start lesson 1")
		for lesson := range 6 {
			d.waitFor("the end of a lesson", func() bool {
				d.followAdvice()
				return d.offers("Go on")
			})
			if len(d.settings.Lessons) != lesson+1 {
				d.t.Fatalf("lesson %d was not passed: %q", lesson+1, d.frame.Texts)
			}
			d.click("Go on")
		}
		d.click("OK", "Tutorial")
		d.wantText("Done")
	})
}

func TestTheFirstLessonExplainsInitiativeAndTheForecastBeforeTheFirstMove(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.click("Tutorial", "Moving")
	for range 4 { // each attempt has other dice, and so either side may have the initiative
		d.waitFor("the orders", func() bool { return d.offers("Give the orders") })
		d.wantText("initiative, whose winner moves last")
		d.wait(30)
		d.press(ui.KeySpace)
		d.waitFor("the move", func() bool { return d.offers("Evade") })
		d.wantText("the forecast: the damage")
		d.click("Start again")
	}
}

func TestLessonsSurviveAPupilWhoDoesSomethingElse(t *testing.T) {
	for i, lesson := range []string{"Moving", "Crew Stations", "Torpedoes", "Carriers", "Leading", "The Chase"} {
		d, random := drive(t, windowSizes[0]), rand.New(rand.NewPCG(uint64(i), 0))
		d.click("Tutorial", lesson)
		d.waitFor("the end of "+lesson, func() bool {
			if d.offers("Go on") {
				return true
			}
			controls := slices.DeleteFunc(slices.Clone(d.frame.Controls), func(c ui.Control) bool { return c.Label == "Menu" || c.Label == "Start again" })
			d.clickAt(controls[random.IntN(len(controls))].Bounds.Centre())
			d.clickAt(ui.Point{X: 300 + 600*random.Float64(), Y: 120 + 220*random.Float64()})
			d.press(ui.KeySpace)
			return false
		})
		d.press(ui.Ctrl(ebiten.KeyN))
		if d.offers("Go on") {
			t.Errorf("%s did not go on", lesson)
		}
	}
}
