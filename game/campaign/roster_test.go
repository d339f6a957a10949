package campaign

import (
	"testing"

	"voidwake/maps"
)

func TestGiftsWithoutEndLeaveAFleetOfBoundedSize(t *testing.T) {
	x := start(t, 1)
	for range 2 * mostKept {
		x.welcome(maps.CampaignShip{Name: "Gift", Hull: "cruiser"}, true, "joins")
	}
	want(t, "its ships", len(x.Ships), maps.MaxCampaignShips)
	want(t, "the ships that it remembers", len(x.Gone), mostKept)
	if n := len(x.Squadrons); n > mostKept || n < mostKept-10 {
		t.Errorf("it has %d squadrons", n)
	}
}
