package host_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"voidwake/game"
	"voidwake/game/host"
	"voidwake/game/internal/must"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
)

var (
	dice      = [32]byte{7}
	twoPeople = []string{game.Human, game.Human}
)

// A line carries requests to a test's own host, wherever that now is, and to nothing else.
type line struct {
	t       testing.TB
	address atomic.Pointer[string] // nil while the host is down
	network http.RoundTripper
}

func newLine(t testing.TB) *line {
	network := &http.Transport{MaxIdleConnsPerHost: 2000}
	t.Cleanup(network.CloseIdleConnections)
	return &line{t: t, network: network}
}

// A call is a request. Its body is sent as JSON, unless it is a string.
type call struct {
	method, path, token string // with no method it is a POST if it has a body
	body                any
	header              map[string]string
}

type answer struct {
	status int
	header http.Header
	body   []byte
}

func (l *line) try(ctx context.Context, c call) (answer, error) {
	address := l.address.Load()
	if address == nil {
		return answer{}, errors.New("the host is down")
	}
	method, body := http.MethodGet, ""
	if text, raw := c.body.(string); raw {
		method, body = http.MethodPost, text
	} else if c.body != nil {
		method, body = http.MethodPost, string(must.Get(json.Marshal(c.body)))
	}
	r := must.Get(http.NewRequestWithContext(ctx, cmp.Or(c.method, method), "http://"+*address+c.path, strings.NewReader(body)))
	if c.token != "" {
		r.Header.Set("Authorization", "Bearer "+c.token)
	}
	for name, value := range c.header {
		r.Header.Set(name, value)
	}
	r.Host = cmp.Or(c.header["Host"], r.Host)
	response, err := l.network.RoundTrip(r)
	if err != nil {
		return answer{}, err
	}
	data, err := io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Header, data}, errors.Join(err, response.Body.Close())
}

// want makes a call, and demands a status and some words in the answer.
func (l *line) want(status int, c call, words ...string) answer {
	l.t.Helper()
	a, err := l.try(context.Background(), c)
	must.Succeed(l.t, err)
	if a.status != status {
		l.t.Fatalf("%s %.100s: status %d, want %d: %.300s", c.path, must.Get(json.Marshal(c.body)), a.status, status, a.body)
	}
	text := string(a.body)
	if status >= http.StatusBadRequest {
		if text = as[wire.Failure](a).Sentence; text == "" {
			l.t.Errorf("%s: status %d comes with no sentence", c.path, status)
		}
	}
	for _, word := range words {
		if !strings.Contains(text, word) {
			l.t.Errorf("%s: %.300s lacks %q", c.path, text, word)
		}
	}
	return a
}

func as[T any](a answer) (value T) {
	if err := json.Unmarshal(a.body, &value); err != nil {
		panic(fmt.Sprintf("%v in %.300s", err, a.body))
	}
	return value
}

// A testHost is a host in this process, with the same dice for every game.
type testHost struct {
	*line
	config  host.Config
	log     transcript
	running *host.Host
	direct  bool
}

// onLoopback starts a host.
func onLoopback(t testing.TB) *testHost { return start(t, host.Config{}, false) }

// direct starts a host that is called with no network between, so that it can run in a bubble of false time.
func direct(t testing.TB, c host.Config) *testHost { return start(t, c, true) }

func start(t testing.TB, c host.Config, direct bool) *testHost {
	h := &testHost{line: newLine(t), direct: direct}
	c.Data, c.Log = cmp.Or(c.Data, t.TempDir()), slog.New(slog.NewTextHandler(&h.log, nil))
	h.config = c.WithDice(dice)
	h.open()
	t.Cleanup(func() {
		if h.stop(); strings.Contains(h.log.String(), "level=ERROR") {
			t.Errorf("the host has logged:\n%s", &h.log)
		}
	})
	return h
}

func (h *testHost) open() {
	running := must.Get(host.Open(h.config))
	if h.running = running; h.direct {
		h.network = handled{running.Handler()}
		h.address.Store(new("127.0.0.1:7410"))
		return
	}
	listener := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	h.address.Store(new(listener.Addr().String()))
	go func() { _ = running.Serve(listener) }()
}

func (h *testHost) stop() {
	h.address.Store(nil)
	must.Succeed(h.t, h.running.Close())
}

func (h *testHost) restart() {
	h.stop()
	h.open()
}

type handled struct{ http.Handler }

func (h handled) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	r.RemoteAddr = "127.0.0.1:1"
	h.ServeHTTP(w, r)
	return w.Result(), nil
}

type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (s *transcript) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(p)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

// A table is a game on a host, and its tokens.
type table struct {
	*line
	remote.Created
	seats   []seat // of its people, in order
	watcher seat
}

// A seat is the bearer of one of a game's tokens.
type seat struct {
	*line
	game, token string
}

func (l *line) create(g remote.NewGame) *table {
	l.t.Helper()
	created := as[remote.Created](l.want(http.StatusCreated, call{path: "/v1/games", body: g}))
	return &table{line: l, Created: created, watcher: seat{l, created.ID, created.Watch}}
}

// join takes the next seat.
func (g *table) join(name string) seat {
	g.t.Helper()
	j := wire.Join{Invite: g.Seats[len(g.seats)].Invite, Name: name}
	joined := as[remote.Joined](g.want(http.StatusCreated, call{path: "/v1/games/" + g.ID + "/seats", body: j}))
	g.seats = append(g.seats, seat{g.line, g.ID, joined.Token})
	return g.seats[len(g.seats)-1]
}

// seated starts a game, and takes every seat.
func (l *line) seated(g remote.NewGame) *table {
	l.t.Helper()
	made := l.create(g)
	for i := range made.Seats {
		made.join([]string{"Ada", "Ben", "Cai", "Dee"}[i])
	}
	return made
}

func (l *line) firstBlood() *table {
	return l.seated(remote.NewGame{Scenario: "first-blood", Players: twoPeople})
}

// turn returns, of two seats, the one that is asked and the other.
func (g *table) turn() (asked, other seat) {
	if g.seats[0].state().YourTurn {
		return g.seats[0], g.seats[1]
	}
	return g.seats[1], g.seats[0]
}

func (s seat) call(route string, body any) call {
	return call{path: "/v1/games/" + s.game + route, token: s.token, body: body}
}

func (s seat) ok(route string, body any) answer {
	s.t.Helper()
	return s.want(http.StatusOK, s.call(route, body))
}

func (s seat) state() remote.State     { return as[remote.State](s.ok("", nil)) }
func (s seat) room() remote.Room       { return *as[remote.State](s.ok("?heard=0", nil)).Room }
func (s seat) summary() remote.Summary { return as[remote.Summary](s.ok("/summary", nil)) }

// suggestion returns the request for what the seat's gold button would do.
func (s seat) suggestion() wire.Play {
	state := s.state()
	return wire.Play{Step: &state.Step, Command: state.Suggested}
}

func (s seat) accept() remote.State { return as[remote.State](s.ok("/commands", s.suggestion())) }

// until waits for the seat's state to be so.
func (s seat) until(so func(remote.State) bool) remote.State {
	s.t.Helper()
	state := s.state()
	for !so(state) {
		step := state.Step
		if state = as[remote.State](s.ok(fmt.Sprintf("?after=%d&wait=60", step), nil)); state.Step == step {
			s.t.Fatalf("nothing has happened for a minute, at step %d", step)
		}
	}
	return state
}

func over(r remote.State) bool     { return r.Over }
func yourTurn(r remote.State) bool { return r.YourTurn }

// long skips, under -short, a test that the race detector makes slow and that has little to show it.
func long(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long")
	}
}
