package scenes

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/seat"
	"voidwake/scenes/internal/story"
)

func TestResultsFitAndGivePointsLuckAndLosses(t *testing.T) {
	matches := map[string]*game.Match{
		"Squadrons lost": recorded(t, crowdedBattle(t), rules.ModePercentile, toTheEnd, game.Human, "cadet", "cadet", "cadet"),
		"PILOTS":         recorded(t, "two-against-five", rules.ModeChase, toTheEnd, game.Human, "cadet"),
	}
	atEachSize(t, func(d *driver) {
		for losses, m := range matches {
			d.ShowResults(m)
			d.wait(2)
			end := &m.View(rules.NoSide).State
			d.wantText(words.Verdict(end), fmt.Sprint(end.Points(0)), "luckier than", "expected", losses)
			d.click("Watch the replay", "Close", "Play again")
			d.wantText("Seats")
		}
	})
}

func TestEachTurningPointOpensTheReplayThere(t *testing.T) {
	old, _, err := game.Open("../game/testdata/1-finished.vwsave")
	if err != nil {
		t.Fatal(err)
	}
	for name, m := range map[string]*game.Match{
		"a save of 0.1.0": old,
		"a duel":          recorded(t, "two-against-five", rules.ModeChase, toTheEnd, game.Human, "cadet"),
		"three sides":     recorded(t, "salvage-rights", rules.ModeChase, toTheEnd, game.Human, "cadet", "cadet"),
		"two alliances":   recorded(t, "strange-bedfellows", rules.ModePilotBS, toTheEnd, game.Human, "cadet", "cadet", "cadet"),
	} {
		t.Run(name, func(t *testing.T) {
			d, battle := drive(t, windowSizes[0]), seat.Aftermath(m)
			told := story.New(battle.Opening)
			told.Tell(battle.Scenario, &battle.View.State, battle.Events)
			if got, want := told.PointsAfter(told.Round())[0], battle.View.Points(0); got != want || len(told.TurningPoints()) != 3 {
				t.Fatalf("the chart ends at %d points, not %d, with %d turning points", got, want, len(told.TurningPoints()))
			}
			d.ShowResults(m)
			for i, turn := range told.TurningPoints() {
				d.wait(2)
				d.wantText("POINTS BY ROUND", turn.Title)
				if d.key(ebiten.KeyDigit1 + ebiten.Key(i)); !d.says(fmt.Sprint("round ", turn.Round)) || d.says("POINTS BY ROUND") {
					t.Errorf("%q opens at %q", turn.Title, d.frame.Texts)
				}
				for ticks := 0; !d.says(turn.Title); ticks++ {
					if d.wait(1); ticks > 5*60 {
						t.Fatalf("%q has not begun after five seconds: %q", turn.Title, d.frame.Texts)
					}
				}
				d.click("Close")
			}
		})
	}
}
