package game_test

import (
	"testing"

	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules/house"
)

func TestASaveKeepsItsHouseRules(t *testing.T) {
	usual := picket()
	s := must.Get(maps.Reread(usual.Source+"[rules]\ncrippled-leadership = -3\nlock-on-aim = 9\n", usual.Figures))
	m := hotSeat(s, 7)
	playUntil(t, m, over)
	again := resumed(t, saved(t, m))
	must.Succeed(t, again.Verify())
	if kept := again.Scenario.Setup.House; kept != s.Setup.House || kept.Of(house.LockOnAim) != 9 {
		t.Errorf("it has %v", kept.Table())
	}
}
