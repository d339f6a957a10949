package hall

import (
	"maps"
	"slices"
	"time"
)

// A lease is the hall's account of a table, under the hall's lock.
type lease struct {
	users  int
	weight int       // 0 until it has a battle
	until  time.Time // it stays in memory till then, if there is room
}

// hold returns a game's table, which stays the only one for its id until it is released.
func (h *Hall) hold(id string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[id]
	if t == nil {
		t = &table{hall: h, id: id, news: make(chan struct{})}
		h.tables[id] = t
	}
	t.lease.users++
	return t
}

func (t *table) release() {
	h := t.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	if t.lease.users--; t.lease.users == 0 && !time.Now().Before(t.lease.until) {
		h.evict(t)
	}
}

// renew keeps a table in memory for a while after it is released.
func (t *table) renew() {
	t.hall.mu.Lock()
	defer t.hall.mu.Unlock()
	t.lease.until = time.Now().Add(idleAfter)
}

// eachTable holds every table in memory in turn.
func (h *Hall) eachTable(visit func(*table)) {
	h.mu.Lock()
	ids := slices.Collect(maps.Keys(h.tables))
	h.mu.Unlock()
	for _, id := range ids {
		t := h.hold(id)
		visit(t)
		t.release()
	}
}

// makeRoom lets a table have a battle in memory, in place of those that have been idle longest.
func (h *Hall) makeRoom(t *table, size int) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	more := max(size, usualSize) - t.lease.weight
	for h.load+more > mostLoad {
		var idlest *table
		for _, other := range h.tables {
			if other.lease.users == 0 && other.lease.weight > 0 && (idlest == nil || other.lease.until.Before(idlest.lease.until)) {
				idlest = other
			}
		}
		if idlest == nil {
			return errCrowded
		}
		h.evict(idlest)
	}
	h.load += more
	t.lease.weight += more
	return nil
}

func (h *Hall) evict(t *table) {
	delete(h.tables, t.id)
	h.load -= t.lease.weight
}
