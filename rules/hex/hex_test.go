package hex_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"voidwake/rules/hex"
)

var origin = hex.At(10, 10)

func TestGeometry(t *testing.T) {
	t.Run("BOARD-1 odd rows sit half a hex to the right", func(t *testing.T) {
		for from, neighbours := range map[hex.Hex]string{
			hex.At(2, 2): "[3, 2][2, 1][1, 1][1, 2][1, 3][2, 3]",
			hex.At(0, 1): "[1, 1][1, 0][0, 0][-1, 1][0, 2][1, 2]",
		} {
			var got strings.Builder
			for f := range hex.Facings {
				got.WriteString(from.Step(f).String())
			}
			if got.String() != neighbours {
				t.Errorf("around %v: got %s, want %s", from, &got, neighbours)
			}
		}
	})
	t.Run("BOARD-2 a hex on the border of two arcs is in the side arc", func(t *testing.T) {
		for heading := range hex.Facings {
			for turns, want := range map[[3]int]hex.Arc{
				{0, 0, 0}: hex.Fore, {0, 0, 1}: hex.Fore, {0, 0, -1}: hex.Fore, {3, 3, 2}: hex.Aft, {3, 3, -2}: hex.Aft,
				{0, 1, 1}: hex.Port, {2, 2, 3}: hex.Port, {0, -1, -1}: hex.Starboard, {-2, -2, 3}: hex.Starboard,
			} {
				h := origin.Step(heading.Turn(turns[0])).Step(heading.Turn(turns[1])).Step(heading.Turn(turns[2]))
				if got := origin.ArcTo(heading, h); got != want {
					t.Errorf("heading %v, steps %v: got %v, want %v", heading, turns, got, want)
				}
			}
			for turns, want := range map[[2]int]hex.Arc{
				{0, 1}: hex.Port, {2, 3}: hex.Port, {0, -1}: hex.Starboard, {-2, 3}: hex.Starboard,
			} {
				border := origin.Step(heading.Turn(turns[0])).Step(heading.Turn(turns[1]))
				if got := origin.ArcTo(heading, border); got != want {
					t.Errorf("heading %v, border %v: got %v, want %v", heading, turns, got, want)
				}
			}
		}
	})
	t.Run("BOARD-4 a line is the same both ways and leaves out its ends", func(t *testing.T) {
		crossed := func(from, to hex.Hex) map[hex.Hex]int {
			steps := map[hex.Hex]int{}
			for a, b := range from.Between(to) {
				steps[a]++
				steps[b]++
			}
			return steps
		}
		for h := range origin.Within(12) {
			there, back := crossed(origin, h), crossed(h, origin)
			if !maps.Equal(there, back) || there[origin]+there[h] > 0 || len(there) < origin.Distance(h)-1 {
				t.Errorf("to %v: %v, and back: %v", h, there, back)
			}
		}
	})
}

func TestWithinYieldsEachHexOnceNearestFirst(t *testing.T) {
	all := slices.Collect(origin.Within(3))
	distinct := map[hex.Hex]bool{}
	for _, h := range all {
		distinct[h] = origin.Distance(h) <= 3
	}
	nearer := func(a, b hex.Hex) int { return origin.Distance(a) - origin.Distance(b) }
	if len(all) != 37 || len(distinct) != 37 || !distinct[all[36]] || !slices.IsSortedFunc(all, nearer) {
		t.Errorf("got %v", all)
	}
}

func TestPathsArriveSplitAndSurviveText(t *testing.T) {
	for h := range origin.Within(hex.LongestPath) {
		path := origin.Beeline(h, hex.LongestPath)
		head, tail := path.Split(path.Len() / 2)
		if path.Len() != origin.Distance(h) || tail.From(head.From(origin)) != h || head != origin.Beeline(h, head.Len()) {
			t.Fatalf("the path to %v splits into %v and %v", h, head, tail)
		}
		text, _ := path.MarshalText()
		var back hex.Path
		if err := back.UnmarshalText(text); err != nil || back != path {
			t.Fatalf("%s came back as %v, error %v", text, back, err)
		}
	}
	for _, bad := range []string{"e up", strings.Repeat("e ", hex.LongestPath+1)} {
		if new(hex.Path).UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q was read as a path", bad)
		}
	}
}

func TestAnAreaHoldsItsCornersInEitherOrder(t *testing.T) {
	area := hex.Area{hex.At(5, 1), hex.At(2, 4)}
	for h, want := range map[hex.Hex]bool{
		hex.At(5, 1): true, hex.At(2, 1): true, hex.At(2, 4): true, hex.At(1, 3): false, hex.At(3, 5): false,
	} {
		if area.Contains(h) != want {
			t.Errorf("holding %v: want %v", h, want)
		}
	}
}
