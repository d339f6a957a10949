package hall

import (
	"slices"
	"time"

	"voidwake/rules"
)

// attendance counts who is at a seat, or watching. Whoever has just been answered still counts, as they
// are about to ask again, and takes up their own place when they do.
type attendance struct {
	here int
	left []time.Time // the earliest first
}

func (a *attendance) count() int { return a.here + len(a.left) }

func (t *table) attending(side rules.SideID) *attendance { return &t.attendance[side-rules.NoSide] }

func (t *table) arrive(side rules.SideID) {
	a := t.attending(side)
	if len(a.left) > 0 {
		a.left = a.left[:len(a.left)-1]
	} else if a.here == 0 || side == rules.NoSide {
		t.roomChanged()
	}
	a.here++
}

// depart needs the table's lock, but no header.
func (t *table) depart(side rules.SideID) {
	a := t.attending(side)
	a.here, a.left = a.here-1, append(a.left, time.Now())
	t.renew()
}

// callRoll stops counting those who have not come back. It needs the table's lock, but no header.
func (t *table) callRoll() {
	for side := rules.NoSide; side < rules.MaxSides; side++ {
		a := t.attending(side)
		before := a.count()
		a.left = slices.DeleteFunc(a.left, func(at time.Time) bool { return time.Since(at) > linger })
		if a.count() < before && (a.count() == 0 || side == rules.NoSide) {
			t.roomChanged()
		}
	}
}
