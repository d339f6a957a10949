package hall

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"voidwake/game"
	"voidwake/game/host/internal/ledger"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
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

// Join gives a seat to the bearer of its invite. The answer has no link.
func (h *Hall) Join(id string, j wire.Join) (joined remote.Joined, err error) {
	name, err := tidy("a name", j.Name, mostNameRunes)
	if err != nil {
		return joined, err
	}
	if j.Nonce == "" {
		j.Nonce = rand.Text()
	} else if len(j.Nonce) < leastNonce {
		return joined, Refuse(Mistaken, "a nonce needs at least %d characters", leastNonce)
	}
	t, invite := h.hold(id), ledger.DigestOf(strings.TrimSpace(j.Invite))
	defer t.release()
	err = t.do(func() error {
		side := slices.IndexFunc(t.header.Seats, func(s ledger.Seat) bool { return s.Invite == invite })
		if side < 0 {
			return errNoInvite
		}
		seat := &t.header.Seats[side]
		joined = remote.Joined{Side: seat.Side, Token: seatToken(seat.Salt, j.Nonce)}
		switch token := ledger.DigestOf(joined.Token); seat.Token {
		case token:
			return nil
		case "":
			seat.Token, seat.Name = token, name
			restartClock(t.header, time.Now())
			return t.writeRoom(ledger.Change{})
		default:
			return errNoInvite
		}
	})
	return joined, unknownAs(errNoInvite, err)
}

// seatToken needs both the host's randomness and the guest's, so that the guest can be given it again
// though the host does not keep it.
func seatToken(salt, nonce string) string {
	const characters = 26 // 130 bits, as [rand.Text] has
	sum := sha256.Sum256([]byte(salt + nonce))
	return base32.StdEncoding.EncodeToString(sum[:])[:characters]
}

func vacant(s ledger.Seat) bool { return s.Player == game.Human && s.Token == "" }

// tidy returns what a person has typed as one line.
func tidy(what, text string, most int) (string, error) {
	if utf8.RuneCountInString(text) > most {
		return "", Refuse(Mistaken, "%s has a limit of %d characters", what, most)
	}
	return strings.TrimSpace(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")), nil
}
