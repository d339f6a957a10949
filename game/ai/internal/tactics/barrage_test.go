package tactics

import (
	"testing"

	"voidwake/rules/hex"
)

func TestABarrageIsItsVolleysPriced(t *testing.T) {
	const price = 300
	inRandomMeetings(t, 100, func(m *meeting) {
		m.beset()
		c, ship, target := m.look()
		outturned := 0
		if ship.settled = m.oneIn(2); !ship.settled {
			outturned = Tuned.Outturned
		}
		var b barrage
		b.prepare(ship, target, price, outturned)
		for range 50 {
			distance, clouded, arc, struck := m.IntN(horizon+1), m.oneIn(3), hex.Arc(m.IntN(4)), hex.Arc(m.IntN(4))
			target.exposed = m.IntN(3) - 1
			var from, on byArc
			b.fromEachArc(&from, distance, clouded, struck)
			b.onEachArc(&on, distance, clouded, arc)
			exact := c.likelyVolley(ship, arc, uint8(distance), clouded, target, struck).at(price)
			if off := from[arc]>>fine - exact; from[arc] != on[struck] || max(off, -off) > 2*price/100+1 {
				t.Fatalf("%v on %v at %d is worth %d and %d, and the volley %d", arc, struck, distance, from[arc]>>fine, on[struck]>>fine, exact)
			}
		}
	})
}
