package hall

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strings"
	"time"

	"voidwake/game"
	"voidwake/game/host/internal/ledger"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
)

// Join gives a seat to the bearer of its invite. The answer has no link.
func (h *Hall) Join(id string, j wire.Join) (joined remote.Joined, err error) {
	name, err := oneLine("a name", j.Name, mostNameRunes)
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
