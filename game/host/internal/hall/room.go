package hall

import (
	"cmp"
	"time"

	"voidwake/game"
	"voidwake/game/host/internal/ledger"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/rules"
)

// The paces of a game.
const (
	livePace = "live"
	slowPace = "slow"
)

func (t *table) room(side rules.SideID) (*remote.Room, error) {
	lines, err := t.lines()
	if err != nil {
		return nil, err
	}
	h := t.header
	room := &remote.Room{
		Version: t.roomVersion, Name: h.Name, DiceHash: h.DiceHash, Pace: livePace, Clock: h.Clock,
		Watchers: t.attending(rules.NoSide).shown, Chat: make([]remote.Line, len(lines)), Muster: musterTerms(h),
	}
	if h.Slow {
		room.Pace = slowPace
	}
	if side != rules.NoSide {
		room.Side = h.Seats[side].Side
	}
	for i, s := range h.Seats {
		room.Seats = append(room.Seats, remote.Seat{
			Side: s.Side, Title: s.Title, Player: s.Player, Name: s.Name, Joined: !vacant(s), Ready: hasFleet(h, i),
			Connected: s.Player != game.Human || t.attending(rules.SideID(i)).shown > 0, Relieved: s.Relieved, Conceding: s.Conceding,
		})
	}
	for i := range lines {
		room.Chat[i] = lines[i].Line
	}
	return room, nil
}

// roomChanged gives the room a new version. That is from the time, so that it also grows across a restart.
func (t *table) roomChanged() {
	t.roomVersion = max(t.roomVersion+1, time.Now().UnixMicro())
	t.announce()
}

func (t *table) writeRoom(c ledger.Change) error {
	t.roomChanged()
	return t.write(c)
}

// inRoom runs a job that may change the room, and returns that.
func (v *Visitor) inRoom(job func(t *table) error) (*remote.Room, error) {
	return visit(v, func() (*remote.Room, error) {
		if err := job(v.table); err != nil {
			return nil, err
		}
		return v.table.room(v.side)
	})
}

// Relieve hands the visitor's seat to the computer, or takes it back.
func (v *Visitor) Relieve(r wire.Relieve) (*remote.Room, error) {
	return v.inRoom(func(t *table) error {
		seat, err := v.seat()
		if err != nil || seat.Relieved == r.Computer {
			return err
		}
		if seat.Relieved = r.Computer; t.header.Asked == v.side {
			t.computer.interrupt()
		}
		return t.writeRoom(ledger.Change{})
	})
}

// Concede has the visitor's side give up when it is next asked anything.
func (v *Visitor) Concede() (*remote.Room, error) {
	return v.inRoom(func(t *table) error {
		seat, err := v.seat()
		switch {
		case err != nil || seat.Conceding:
			return err
		case t.header.Muster != nil:
			return errMustering
		case t.header.Over:
			return errOver
		}
		seat.Conceding = true
		return t.writeRoom(ledger.Change{})
	})
}

func playerName(s *ledger.Seat) string { return cmp.Or(s.Name, s.Title, s.Side) }
