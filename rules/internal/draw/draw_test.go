package draw

import "testing"

func TestEachThingThatIsKeptIsAsLikelyAsTheNext(t *testing.T) {
	const things, each = 12, 2000
	var wins [things]int
	for luck := range uint64(each * things / 2) {
		lot, winner := New(luck), 0
		for i := range things {
			if lot.Next() && i%2 == 1 {
				lot.Keep()
				winner = i
			}
		}
		wins[winner]++
	}
	for i, n := range wins {
		if want := each * (i % 2); n < want*9/10 || n > want*11/10 {
			t.Errorf("thing %d won %d times, not about %d", i, n, want)
		}
	}
}
