package hall

import (
	"time"

	"voidwake/game/host/internal/ledger"
	"voidwake/game/internal/referee"
	"voidwake/rules"
)

// battle returns the table's referee, which it makes from a checkpoint and the moves since if need be.
func (t *table) battle() (*referee.Referee, error) {
	if t.referee != nil {
		return t.referee, nil
	}
	if t.header.Muster != nil {
		return nil, errMustering
	}
	if err := t.hall.makeRoom(t, t.header.Size); err != nil {
		return nil, err
	}
	exact, latest, err := t.hall.ledger.Checkpoints(t.id)
	if err != nil {
		return nil, err
	}
	moves, err := t.hall.ledger.Moves(t.id, exact.Moves)
	if err != nil {
		return nil, err
	}
	if exact.Revision == rules.Revision {
		if r, lost, err := resume(exact, moves); err == nil && lost == 0 && matches(t.header, r) {
			t.referee = r
			return r, nil
		}
	}
	if err := t.carryOver(latest, moves[latest.Moves-exact.Moves:]); err != nil {
		return nil, err
	}
	return t.referee, nil
}

// carryOver starts afresh from a checkpoint of an earlier release, whose moves may now lead elsewhere.
// It has none after it unless that release was killed.
func (t *table) carryOver(from *ledger.Checkpoint, moves []ledger.Move) error {
	r, lost, err := resume(from, moves)
	if err != nil {
		return err
	}
	anew, err := checkpoint(t.header, r)
	if err != nil {
		return err
	}
	if t.referee, err = referee.Resume(anew.Battle); err != nil { // as the next start will have it
		return err
	}
	anew.Exact = true
	syncHeader(t.header, t.referee)
	if err := t.write(ledger.Change{Checkpoint: anew}); err != nil {
		return err
	}
	t.hall.Log.Warn("game carried over from another release", "game", t.id, "revision", from.Revision, "moves_lost", lost)
	return nil
}

// resume plays moves from a checkpoint until one is refused, and counts those that it could not.
func resume(from *ledger.Checkpoint, moves []ledger.Move) (r *referee.Referee, lost int, err error) {
	if r, err = referee.Resume(from.Battle); err != nil {
		return nil, 0, err
	}
	for i, m := range moves {
		if replay(r, m) != nil {
			return r, len(moves) - i, nil
		}
	}
	return r, 0, nil
}

func replay(r *referee.Referee, m ledger.Move) error {
	if m.Command == nil {
		return r.Undo(m.Side)
	}
	var input rules.Input
	if err := input.UnmarshalJSON(m.Command); err != nil {
		return err
	}
	return r.Do(m.Side, input.Command)
}

// checkpoint returns a battle as of all of a header's moves, and marks those as kept.
func checkpoint(h *ledger.Header, r *referee.Referee) (*ledger.Checkpoint, error) {
	battle, err := r.Enclose()
	if err != nil {
		return nil, err
	}
	h.Kept = h.Moves
	return &ledger.Checkpoint{Exact: h.Moves == 0 || r.Settled(), Moves: h.Moves, Revision: rules.Revision, Battle: battle}, nil
}

// writeCheckpoint does nothing if the last one holds every move.
func (t *table) writeCheckpoint() error {
	if t.header.Kept == t.header.Moves {
		return nil
	}
	r, err := t.battle()
	if err != nil {
		return err
	}
	c, err := checkpoint(t.header, r)
	if err != nil {
		return err
	}
	return t.write(ledger.Change{Checkpoint: c})
}

func extent(r *referee.Referee) ledger.Extent {
	return ledger.Extent{Inputs: r.Match().Inputs(), Events: len(r.Match().History())}
}

// matches reports whether a battle is where its header says.
func matches(h *ledger.Header, r *referee.Referee) bool {
	for side, v := range viewers(h) {
		if v.Step != r.Step(side) {
			return false
		}
	}
	return extent(r) == h.Extent
}

// syncHeader brings a header up to date with its battle. A viewer who may not know of a move sees no change.
func syncHeader(h *ledger.Header, r *referee.Referee) {
	m, now := r.Match(), time.Now()
	h.Extent, h.MovedAt, h.Asked, h.AskedAt = extent(r), now, m.Next().Side, now
	for side, v := range viewers(h) {
		if step := r.Step(side); step != v.Step {
			v.Step, v.Round, v.Awaited, v.Since = step, r.Round(side), r.Awaited(side), now
		}
	}
	if h.Over, h.Winners = m.Next().Kind == rules.Over, nil; h.Over {
		result := m.View(rules.NoSide).Result
		for side, seat := range h.Seats {
			if result.Won[side] {
				h.Winners = append(h.Winners, seat.Side)
			}
		}
	}
}
