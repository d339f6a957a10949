package hex_test

import (
	"slices"
	"testing"

	"voidwake/rules/hex"
)

func TestAZoneListsWhatItContainsAndItsNearestHexIsItsOwn(t *testing.T) {
	board := hex.Zone{Bounds: hex.Area{hex.At(0, 0), hex.At(9, 8)}}
	for size, zone := range map[int]hex.Zone{
		90: board,
		19: hex.Disc(hex.At(4, 3), 2, board.Bounds),
		7:  hex.Disc(hex.At(0, 0), 2, board.Bounds),
		1:  hex.Disc(hex.At(9, 1), 0, board.Bounds),
		3:  hex.ZoneOf([]hex.Hex{hex.At(7, 7), hex.At(0, 1), hex.At(7, 7), hex.At(3, 1)}),
	} {
		all := slices.Collect(zone.All())
		if len(all) != size {
			t.Errorf("%v has %d hexes, want %d", zone, len(all), size)
		}
		for h := range board.All() {
			if near := zone.Nearest(h); zone.Contains(h) != slices.Contains(all, h) || !zone.Contains(near) || zone.Contains(h) && near != h {
				t.Errorf("%v: contains %v is %v, and the nearest is %v", zone, h, zone.Contains(h), near)
			}
		}
	}
}
