package hall

import (
	"slices"
	"time"

	"voidwake/rules"
)

// attendance counts who is at a seat, or watching. Whoever has just been answered still counts, as they
// are about to ask again, and takes up their own place when they do.
type attendance struct {
	here  int
	left  []time.Time // the earliest first
	shown int         // in the room
}

func (t *table) attending(side rules.SideID) *attendance { return &t.attendance[side-rules.NoSide] }

// arrive shows a player at once. Watchers wait for the next roll, so that a crowd of them is one piece of news.
func (t *table) arrive(side rules.SideID) {
	a := t.attending(side)
	a.here, a.left = a.here+1, a.left[:max(len(a.left)-1, 0)]
	if side != rules.NoSide {
		t.show(a, 1)
	}
}

// depart needs the table's lock, but no header.
func (t *table) depart(side rules.SideID) {
	a := t.attending(side)
	a.here, a.left = a.here-1, append(a.left, time.Now())
	t.renew()
}

// callRoll shows who is present now. It needs the table's lock, but no header.
func (t *table) callRoll() {
	for side := rules.NoSide; side < rules.MaxSides; side++ {
		a := t.attending(side)
		a.left = slices.DeleteFunc(a.left, func(at time.Time) bool { return time.Since(at) > linger })
		present := a.here + len(a.left)
		if side != rules.NoSide {
			present = min(present, 1)
		}
		t.show(a, present)
	}
}

func (t *table) show(a *attendance, present int) {
	if a.shown != present {
		a.shown = present
		t.roomChanged()
	}
}
