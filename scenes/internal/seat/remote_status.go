package seat

import (
	"slices"
	"time"

	"voidwake/game/remote"
	"voidwake/maps"
	"voidwake/rules"
)

// Status is how the line and the game stand.
type Status struct {
	// Room is nil until the host has first answered. Nothing may change it.
	Room *remote.Room
	// Begun says that there is a battle to show, which a skirmish that waits for fleets has not.
	Begun, Over bool
	// Scenario and Opening are as [News] has them, once Begun.
	Scenario *maps.Scenario
	Opening  *rules.View
	// YourTurn says that the game waits for this seat's command, or its fleet.
	YourTurn bool
	Asked    rules.SideID
	// Deadline is when the clock runs out for whoever is asked, or zero.
	Deadline time.Time

	// Fault is why the line is down for now, and Ended why it is for good.
	Fault, Ended error
}

// Side returns the side that is played here, or [rules.NoSide] for a watcher.
func (s *Status) Side() rules.SideID {
	if s.Room == nil {
		return rules.NoSide
	}
	return s.SideOf(s.Room.Side)
}

// SideOf returns the side with an id, or [rules.NoSide].
func (s *Status) SideOf(id string) rules.SideID {
	if side := slices.IndexFunc(s.Room.Seats, func(seat remote.Seat) bool { return seat.Side == id }); side >= 0 {
		return rules.SideID(side)
	}
	return rules.NoSide
}

// Status returns how things stand now, which may be later than the last news.
func (r *Remote) Status() Status {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.status
}
