package hall

import (
	"voidwake/game/host/internal/ledger"
	"voidwake/rules"
)

// A Visitor is one request's access to a game, as a seat or a watcher.
type Visitor struct {
	table *table
	side  rules.SideID
}

// Enter admits the bearer of a token to a game, until [Visitor.Leave].
func (h *Hall) Enter(id, token string) (*Visitor, error) {
	t, digest := h.hold(id), ledger.DigestOf(token)
	v := &Visitor{table: t}
	err := t.do(func() error {
		for side, known := range viewers(t.header) {
			if v.side = side; known.Token == digest {
				return nil
			}
		}
		return errNoToken
	})
	if err != nil {
		t.release()
		return nil, unknownAs(errNoToken, err)
	}
	return v, nil
}

// Leave ends the visit.
func (v *Visitor) Leave() { v.table.release() }

// MayPlay refuses a watcher.
func (v *Visitor) MayPlay() error {
	if v.side == rules.NoSide {
		return errWatcher
	}
	return nil
}

func (v *Visitor) seat() (*ledger.Seat, error) {
	if err := v.MayPlay(); err != nil {
		return nil, err
	}
	return &v.table.header.Seats[v.side], nil
}

// visit runs a job at the visitor's table, which shows them as present.
func visit[Answer any](v *Visitor, job func() (Answer, error)) (answer Answer, err error) {
	v.table.hall.serving.Add(1)
	defer v.table.hall.serving.Add(-1)
	err = v.table.do(func() (err error) {
		v.table.arrive(v.side)
		defer v.table.depart(v.side)
		answer, err = job()
		return err
	})
	return answer, unknownAs(errNoToken, err)
}
