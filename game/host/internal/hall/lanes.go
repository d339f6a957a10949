package hall

import (
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"voidwake/game/host/internal/ledger"
)

// lanes keeps each kind of work in a queue of its own, so that none waits behind a slower kind.
type lanes struct {
	quick, searching, huge lane
	reading                *semaphore.Weighted // of strangers' scenarios and fleets
}

// A lane is where computer players queue for a core, one decision at a time.
type lane struct {
	cores *semaphore.Weighted
	// A game between computers alone holds one of these from start to end, so that such games cannot fill
	// the queue or the memory.
	exhibitions *semaphore.Weighted
}

func newLanes() lanes {
	half := func() *semaphore.Weighted { return semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)/2, 1))) }
	newLane := func() lane { return lane{half(), semaphore.NewWeighted(mostExhibitions)} }
	return lanes{newLane(), newLane(), newLane(), half()}
}

// of returns the lane in which some of a game's players think.
func (l *lanes) of(h *ledger.Header, players ...string) lane {
	switch {
	case h.Size >= hugeSize:
		return l.huge
	case slices.Contains(players, "admiral"):
		return l.searching
	default:
		return l.quick
	}
}

// givingWay returns a pause for one search. While people wait for answers it rests about as long as it has
// worked, since the scheduler would otherwise leave them only the other cores.
func (h *Hall) givingWay() func() {
	const leastWork, mostRest = 2 * time.Millisecond, 20 * time.Millisecond
	since := time.Now()
	return func() {
		if worked := time.Since(since); worked >= leastWork {
			if h.serving.Load() > 0 {
				time.Sleep(min(worked, mostRest))
			}
			since = time.Now()
		}
	}
}
