package hall

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"voidwake/game/host/internal/ledger"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/rules"
)

// Command plays a command that was chosen at a step, and returns what has happened since that step.
// The same again is not played twice.
func (v *Visitor) Command(p wire.Play) (*remote.State, error) {
	var command bytes.Buffer
	if p.Step == nil || json.Compact(&command, p.Command) != nil {
		return nil, Refuse(Mistaken, `the body needs "step" and "command"`)
	}
	return v.request(*p.Step, command.Bytes(), v.command)
}

// Undo is [Visitor.Command] for taking back the command that led to a step.
func (v *Visitor) Undo(p wire.Play) (*remote.State, error) {
	if p.Step == nil || p.Command != nil {
		return nil, Refuse(Mistaken, `the body needs "step", and nothing else`)
	}
	return v.request(*p.Step, nil, v.undo)
}

func (v *Visitor) request(step int, command []byte, act func([]byte, move) error) (*remote.State, error) {
	t, m := v.table, move{side: v.side, request: ledger.DigestOf(fmt.Sprintf("%d %d %s", v.side, step, command))}
	return visit(v, func() (*remote.State, error) {
		seat, err := v.seat()
		if err == nil && t.header.Muster == nil {
			_, err = t.battle() // first, as carrying it over from another release may change the step
		}
		switch {
		case err != nil:
		case step != seat.Step:
			err = t.repeated(m.request, step, seat.Step)
		case t.header.Muster != nil:
			err = errMustering
		case t.header.Over:
			err = errOver
		case seat.Relieved || seat.Conceding:
			err = Refuse(Untimely, "the seat is with the computer")
		case seat.Requests >= mostRequests:
			err = Refuse(Illegal, "a seat has a limit of %d commands and undos; hand it to the computer, or concede", mostRequests)
		default:
			err = act(command, m)
		}
		if err != nil {
			return nil, err
		}
		return t.state(v.side, step)
	})
}

// repeated refuses a request for another step than the present one, unless it has been played.
func (t *table) repeated(request ledger.Digest, step, present int) error {
	if played, err := t.hall.ledger.Played(t.id, request); played || err != nil {
		return err
	}
	return Refuse(Untimely, "the request is for step %d, and the game is at step %d", step, present)
}

func (v *Visitor) command(text []byte, m move) (err error) {
	if !v.awaited() {
		return Refuse(Untimely, "it is not your turn")
	}
	if m.command, err = v.table.referee.Read(v.side, text); errors.Is(err, wire.ErrUnreadable) {
		return Refuse(Mistaken, "%s", err)
	} else if err != nil {
		return illegal(err)
	}
	return v.table.play(m)
}

func (v *Visitor) undo(_ []byte, m move) error {
	err := v.table.play(m)
	if isIllegal(err) && !v.awaited() {
		return Refuse(Untimely, "it is not your turn, and %s", err)
	}
	return err
}

func (v *Visitor) awaited() bool { return viewer(v.table.header, v.side).Awaited == v.side }

// A move is a command in the match's own numbers, or with none an undo.
type move struct {
	side    rules.SideID
	command rules.Command
	request ledger.Digest // if a person sent it
	late    bool          // it was made because the clock had run out
}

// play makes a move and writes it down. One that the rules refuse is [Illegal].
func (t *table) play(m move) error {
	r, err := t.battle()
	if err != nil {
		return err
	}
	h, record, asked := t.header, ledger.Move{Side: m.side, Request: m.request}, r.Match().Next()
	if m.command == nil {
		err = r.Undo(m.side)
	} else if record.Command, err = (rules.Input{Command: m.command}).MarshalJSON(); err == nil {
		err = r.Do(m.side, m.command)
	}
	if err != nil {
		if extent(r) != h.Extent {
			t.forget()
			return err
		}
		return illegal(err)
	}
	askedAt := h.AskedAt
	syncHeader(h, r)
	if next := r.Match().Next(); m.late && next.Side == asked.Side && next.Question == asked.Question {
		h.AskedAt = askedAt // the computer finishes what it has begun, and does not wait again for each ship
	}
	if h.Moves++; m.request != "" {
		h.Seats[m.side].Requests++
	}
	t.computer.interrupt()
	if err := t.write(ledger.Change{Move: &record}); err != nil {
		return err
	}
	if h.Over {
		t.hall.Log.Info("game over", "game", t.id, "winners", h.Winners)
	}
	return nil
}

func isIllegal(err error) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Kind == Illegal
}

func illegal(err error) error { return Refuse(Illegal, "%s", words.Why(err)) }
