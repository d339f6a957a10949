package scenes

import (
	"fmt"
	"testing"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/rules"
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
