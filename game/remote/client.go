package remote

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"voidwake/game/internal/wire"
	"voidwake/game/remote/internal/courier"
	"voidwake/rules"
)

// Client calls a host about one game, as the seat or the watcher that its link is for. Each method
// makes one attempt. After an error that is [Passing], any but Create may be called again with the
// same arguments, and takes effect once.
type Client struct{ Link Link }

// HostError is a request that a host has turned down.
type HostError struct {
	Status     int
	Sentence   string
	RetryAfter time.Duration // or 0
}

func (e *HostError) Error() string { return e.Sentence }

// The statuses of a [HostError] that a player is told more about than its sentence says.
const (
	StatusUnknown      = 401 // the key, the invite, the token or the game
	StatusUntimely     = 409 // it is not the seat's turn, or its step is old
	StatusOtherVersion = 426
	StatusTooOften     = 429
)

// StatusOf returns the status of a [HostError], or 0 for any other error.
func StatusOf(err error) int {
	if e, answered := errors.AsType[*HostError](err); answered {
		return e.Status
	}
	return 0
}

// ErrUnreachable is wrapped by the error of a request to which no host's whole answer came. The
// request may have taken effect all the same.
var ErrUnreachable = errors.New("the host cannot be reached")

// Passing reports whether a request that failed may succeed later as it is.
func Passing(err error) bool {
	const hostsFault = 500
	return errors.Is(err, ErrUnreachable) || StatusOf(err) == StatusTooOften || StatusOf(err) >= hostsFault
}

// Create starts a game. The link needs only its Host, and key is "" for a host that has none.
func (c Client) Create(ctx context.Context, key string, g NewGame) (*Created, error) {
	c.Link = Link{Host: c.Link.Host, Token: key}
	return call[Created](ctx, c, "", g)
}

// Join takes the seat that the link's invite is for. The nonce is "", or a secret of 22 characters or more
// with which the same invite gets the same seat again, so that a lost answer does not lose it.
func (c Client) Join(ctx context.Context, name, nonce string) (*Joined, error) {
	return call[Joined](ctx, c, "/seats", wire.Join{Invite: c.Link.Invite, Name: name, Nonce: nonce})
}

// State returns the battle since a step, with the room unless its version is heard. It waits a while for either to change.
func (c Client) State(ctx context.Context, after int, heard int64, wait time.Duration) (*State, error) {
	return call[State](ctx, c, fmt.Sprintf("?after=%d&heard=%d&wait=%d", after, heard, wait/time.Second), nil)
}

// Summary returns how the game stands, without counting as a visit.
func (c Client) Summary(ctx context.Context) (*Summary, error) {
	return call[Summary](ctx, c, "/summary", nil)
}

// Do gives a command that was chosen from the view of a step.
func (c Client) Do(ctx context.Context, step int, command rules.Command) (*State, error) {
	encoded, err := wire.EncodeCommand(command)
	if err != nil {
		return nil, err
	}
	return call[State](ctx, c, "/commands", wire.Play{Step: &step, Command: encoded})
}

// Undo takes back the command that led to a step.
func (c Client) Undo(ctx context.Context, step int) (*State, error) {
	return call[State](ctx, c, "/undo", wire.Play{Step: &step})
}

// Relieve hands the seat to the computer, or takes it back.
func (c Client) Relieve(ctx context.Context, byComputer bool) (*Room, error) {
	return call[Room](ctx, c, "/relieve", wire.Relieve{Computer: byComputer})
}

// Concede gives up the battle when the seat is next asked anything.
func (c Client) Concede(ctx context.Context) (*Room, error) {
	return call[Room](ctx, c, "/concede", struct{}{})
}

// Say adds a line to the chat, only once if it has an id. The name is used for a watcher.
func (c Client) Say(ctx context.Context, id, name, text string) (*Room, error) {
	return call[Room](ctx, c, "/chat", wire.Say{ID: id, Name: name, Text: text})
}

// Bring gives the seat's fleet to a skirmish.
func (c Client) Bring(ctx context.Context, force Force) (*Room, error) {
	return call[Room](ctx, c, "/fleet", force)
}

// Save returns the save of a battle that is over.
func (c Client) Save(ctx context.Context) ([]byte, error) { return c.exchange(ctx, "/save", nil) }

func call[Answer any](ctx context.Context, c Client, route string, body any) (*Answer, error) {
	data, err := c.exchange(ctx, route, body)
	if err != nil {
		return nil, err
	}
	answer := new(Answer)
	if err := json.Unmarshal(data, answer); err != nil {
		return nil, fmt.Errorf("the host's answer cannot be read: %w", err)
	}
	return answer, nil
}

// exchange posts a body to one of the game's routes, or without one gets it.
func (c Client) exchange(ctx context.Context, route string, body any) ([]byte, error) {
	const mostBytes, firstFailure = 64 << 20, 300
	request, err := c.request(route, body)
	if err != nil {
		return nil, err
	}
	response, err := courier.Send(ctx, request)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnreachable, err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.Header(wire.VersionHeader) == "" { // a proxy whose host is down, or some other site
		return nil, fmt.Errorf("%w: something else answers there, with status %d", ErrUnreachable, response.Status)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, mostBytes+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrUnreachable, err)
	case len(data) > mostBytes:
		return nil, errors.New("the host's answer is over the limit of 64 MiB")
	case response.Status >= firstFailure:
		return nil, refusal(response, data)
	}
	return data, nil
}

func (c Client) request(route string, body any) (r courier.Request, err error) {
	r = courier.Request{Address: c.Link.Host + "/v1/games", Header: map[string]string{wire.VersionHeader: wire.Version()}}
	if c.Link.Game != "" {
		r.Address += "/" + url.PathEscape(c.Link.Game) + route
	}
	if token := cmp.Or(c.Link.Token, c.Link.Watch); token != "" {
		if strings.ContainsFunc(token, unicode.IsControl) {
			return r, errors.New("a key or a token cannot hold a control character")
		}
		r.Header["Authorization"] = "Bearer " + token
	}
	if body != nil {
		r.Header["Content-Type"] = "application/json"
		r.Body, err = json.Marshal(body)
	}
	return r, err
}

func refusal(response courier.Response, body []byte) *HostError {
	var failure wire.Failure
	if json.Unmarshal(body, &failure) != nil || failure.Sentence == "" {
		failure.Sentence = fmt.Sprint("the host answers with status ", response.Status)
	}
	seconds, _ := strconv.ParseUint(response.Header("Retry-After"), 10, 8)
	return &HostError{response.Status, failure.Sentence, time.Duration(seconds) * time.Second}
}
