package hall

import (
	"errors"
	"fmt"

	"voidwake/game/host/internal/ledger"
)

// A Kind is why a request is turned down.
type Kind uint8

// The kinds of refusal.
const (
	Mistaken  Kind = iota // the request cannot be what was meant
	TooLarge              // it is past a limit
	Stranger              // it has no good token or invite
	Forbidden             // it is not for whoever made it
	Untimely              // the game is not where the request supposes
	Illegal               // the rules refuse it
	Busy                  // it may be made again later
)

// Refusal is a request that is turned down and has changed nothing. Any other error is the host's own fault,
// and is not for players to read.
type Refusal struct {
	Kind   Kind
	Reason string
}

func (r *Refusal) Error() string { return r.Reason }

// Refuse returns a [Refusal].
func Refuse(kind Kind, format string, args ...any) error {
	return &Refusal{kind, fmt.Sprintf(format, args...)}
}

var (
	errNoToken   = Refuse(Stranger, "the token is missing, or is not for this game, or there is no such game")
	errNoInvite  = Refuse(Stranger, "the invite has been used, or is not for this game, or there is no such game")
	errWatcher   = Refuse(Forbidden, "a watcher cannot play")
	errMustering = Refuse(Untimely, "the battle begins when every fleet is in")
	errOver      = Refuse(Untimely, "the battle is over")
	errCrowded   = Refuse(Busy, "the host is playing as many games as it can; try again shortly")
	errUnwritten = Refuse(Busy, "the host cannot write to its disk, so nothing has changed; try again shortly")
)

// unknownAs hides whether a game exists.
func unknownAs(refusal, err error) error {
	if errors.Is(err, ledger.ErrNoGame) {
		return refusal
	}
	return err
}

// logFault logs what has gone wrong in work that no request waits for.
func (h *Hall) logFault(t *table, what string, err error) {
	if err != nil && !errors.Is(err, ledger.ErrNoGame) {
		h.Log.Error(what, "game", t.id, "error", err)
	}
}
