package rules_test

import (
	"slices"
	"strings"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// movingOrder plays the Piloting of sides A, B and so on, which have so many ships and act in that order.
func movingOrder(t *testing.T, fleets ...int) string {
	var parts []part
	for side, ships := range fleets {
		if side > 1 {
			parts = append(parts, thirdSide(rules.SideID(side)))
		}
		for i := range ships {
			parts = append(parts, frigate(rules.SideID(side)).at(hex.At(8+14*side, 2*i)).underWay())
		}
	}
	b := battle(t, parts...)
	for side := range fleets {
		b.roll(dice.ForInitiative, 1+side)
	}
	b.skipUntil("a move", func(p rules.Prompt) bool { return p.Question == rules.AskMove })
	var order []byte
	for b.Next().Question == rules.AskMove {
		actors := b.Actors(nil)
		mover := actors[slices.IndexFunc(actors, func(u rules.Unit) bool { return b.CanMove(u) == nil })]
		order = append(order, 'A'+byte(b.Next().Side))
		b.input(rules.Input{Command: b.Options(nil, mover)[0]})
	}
	return string(order)
}

func TestInitiative(t *testing.T) {
	t.Run("ROUND-3 sides move in turn, in proportion to their numbers", func(t *testing.T) {
		for order, fleets := range map[string][]int{
			"ABABAB": {3, 3}, "AABAAB": {4, 2}, "ABBABB": {2, 4}, "ABAAB": {3, 2}, "AAABAAAB": {6, 2}, "AAAAB": {4, 1}, "ABBBB": {1, 4},
			"ABCABC": {2, 2, 2}, "ABABABC": {3, 3, 1}, "ACACABC": {3, 1, 3}, "ABCDABCD": {2, 2, 2, 2},
		} {
			want(t, "the order", movingOrder(t, fleets...), order)
		}
	})
	t.Run("ROUND-3 the lowest moves first and the winner last, whatever the numbers", func(t *testing.T) {
		var try func(fleets []int)
		try = func(fleets []int) {
			if len(fleets) > 1 {
				order := movingOrder(t, fleets...)
				var lasts []int
				for side, ships := range fleets {
					letter := string(rune('A' + side))
					want(t, "the moves of "+letter+" in "+order, strings.Count(order, letter), ships)
					lasts = append(lasts, strings.LastIndex(order, letter))
				}
				want(t, "the first of "+order, order[0], 'A')
				want(t, "the last moves of "+order+" are in turn", slices.IsSorted(lasts), true)
			}
			for _, ships := range []int{1, 2, 3, 7} {
				if len(fleets) < rules.MaxSides {
					try(append(slices.Clip(fleets), ships))
				}
			}
		}
		try(nil)
	})
	t.Run("ROUND-3 the winner keeps its last move when a grapple takes its other", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red).underWay(), frigate(blue).at(east(-8)).underWay(), frigate(red).underWay())
		want(t, "the next to move", b.Next().Side, blue)
	})
	t.Run("ROUND-3 a side rolls only while it has something on the board or to come", func(t *testing.T) {
		for sides, last := range map[int]ship{
			2: frigate(green).arriving(rules.OnTrigger), 3: frigate(green).arriving(4),
		} {
			b := battle(t, frigate(blue), frigate(red), last, thirdSide(blue))
			b.asked(blue, rules.AskOrders)
			want(t, "rolls", len(b.events(rules.EventRolled)), sides)
		}
		b := battle(t, frigate(blue), doomed, frigate(green), thirdSide(green))
		b.destroy()
		b.roll(dice.ForInitiative, 1)
		want(t, "the second to roll", b.Next().Side, green)
	})
}
