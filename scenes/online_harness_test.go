//go:build !js

package scenes

import (
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"voidwake/game/host"
	"voidwake/game/remote"
	"voidwake/scenes/internal/online"
	"voidwake/scenes/internal/online/here"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// network is all that any test's window can reach, whatever is typed into it: the hosts that tests have
// started, on loopback.
var network = &testNetwork{usual: http.DefaultTransport}

func init() {
	http.DefaultTransport, here.Listen = network, network.listen
	callAttention = func(int) {}
}

type testNetwork struct {
	usual  http.RoundTripper
	open   sync.Map // of addresses
	meddle atomic.Pointer[meddler]
}

// A meddler stands between the windows and the hosts.
type meddler func(r *http.Request, send http.RoundTripper) (*http.Response, error)

type testListener struct{ net.Listener }

func (n *testNetwork) listen(_, address string) (net.Listener, error) {
	_, port, _ := net.SplitHostPort(address)
	if port == "7411" { // a player's own window may want it
		return nil, errors.New("the usual port is taken")
	}
	l, err := net.Listen("tcp", "127.0.0.1:"+port)
	if err != nil {
		return nil, err
	}
	n.open.Store(l.Addr().String(), true)
	return testListener{l}, nil
}

func (l testListener) Close() error {
	network.open.Delete(l.Addr().String())
	return l.Listener.Close()
}

func (n *testNetwork) RoundTrip(r *http.Request) (*http.Response, error) {
	if _, ours := n.open.Load(r.URL.Host); !ours {
		return nil, errors.New("connection refused")
	}
	if meddle := n.meddle.Load(); meddle != nil {
		return (*meddle)(r, n.usual)
	}
	return n.usual.RoundTrip(r)
}

func meddleWithNetwork(t testing.TB, m meddler) {
	network.meddle.Store(&m)
	t.Cleanup(func() { network.meddle.Store(nil) })
}

// loseAnswers has the host take every request to a route, and loses the answer to each nth.
func loseAnswers(t testing.TB, n int32, routes ...string) (lost *atomic.Int32) {
	var sent atomic.Int32
	lost = new(atomic.Int32)
	meddleWithNetwork(t, func(r *http.Request, send http.RoundTripper) (*http.Response, error) {
		response, err := send.RoundTrip(r)
		for _, route := range routes {
			if err == nil && strings.HasSuffix(r.URL.Path, route) && sent.Add(1)%n == 1 {
				lost.Add(1)
				return nil, errors.Join(io.ErrUnexpectedEOF, response.Body.Close())
			}
		}
		return response, err
	})
	return lost
}

const hostKey = "open sesame"

// A testHost is a real host with a key, which can be stopped and started again.
type testHost struct {
	t             testing.TB
	data, address string
	running       *host.Host
}

func startHost(t testing.TB) *testHost {
	h := &testHost{t: t, data: t.TempDir(), address: "127.0.0.1:0"}
	h.start()
	t.Cleanup(h.stop)
	return h
}

func (h *testHost) start() {
	listener, err := network.listen("tcp", h.address)
	if err == nil {
		h.address = listener.Addr().String()
		h.running, err = host.Open(host.Config{Data: h.data, Key: hostKey})
	}
	if err != nil {
		h.t.Fatal(err)
	}
	go func(running *host.Host) { _ = running.Serve(listener) }(h.running)
}

func (h *testHost) stop() {
	if h.running != nil {
		if err := h.running.Close(); err != nil {
			h.t.Error(err)
		}
		h.running = nil
	}
}

// create starts a game without any window.
func (h *testHost) create(g remote.NewGame) *remote.Created {
	created, err := remote.Client{Link: remote.Link{Host: "http://" + h.address}}.Create(h.t.Context(), hostKey, g)
	if err != nil {
		h.t.Fatal(err)
	}
	return created
}

// await lets real time pass in some windows, until something is so. It gives up after a minute in which
// no battle has moved on.
func await(what string, so func() bool, windows ...*driver) {
	windows[0].t.Helper()
	for deadline, mostSeen := time.Now().Add(time.Minute), 0; !so(); {
		resting := true
		for _, d := range windows {
			if d.wait(1); time.Now().After(deadline) {
				d.t.Fatalf("never got to %s; the screen says %q", what, d.frame.Texts)
			}
			if at := d.remote(); at != nil {
				if resting = resting && !at.Playing(); at.Seen() > mostSeen {
					deadline, mostSeen = time.Now().Add(time.Minute), at.Seen()
				}
			}
		}
		if resting {
			time.Sleep(time.Millisecond)
		}
	}
}

func (d *driver) awaitText(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		await(text, func() bool { return d.says(text) }, d)
	}
}

func (d *driver) awaitClick(label string) {
	d.t.Helper()
	await(label, func() bool { return d.offers(label) }, d)
	d.click(label)
}

// remote returns the table of the online game that shows, or nil.
func (d *driver) remote() *table.Table {
	if g, playing := d.screen.(*online.Game); playing {
		return g.Table
	}
	return nil
}

// joinAs opens an invite, or the watchers' link, as a person does, and stops at the Players page.
func (d *driver) joinAs(name, link string) *driver {
	d.t.Helper()
	d.settings.Speed = 400
	d.click("Play online")
	d.paste(link)
	d.click("Open the link")
	d.write(name)
	d.press(ui.KeyEnter)
	d.awaitText("THE DICE'S SEAL")
	return d
}

// guest returns a new player's window, in the battle that a link leads to.
func guest(t testing.TB, name, link string) *driver {
	t.Helper()
	d := drive(t, windowSizes[0]).joinAs(name, link)
	d.click("To the battle")
	return d
}

// copied presses a button, and returns what that puts on the clipboard.
func (d *driver) copied(label string) string {
	d.t.Helper()
	d.click(label)
	return d.clipboard
}

// restart ends the program and runs it again.
func (d *driver) restart() *driver {
	d.desk.Close()
	next := driveIn(d.t, d.size, d.folder)
	next.settings.Speed = 400
	return next
}

// acceptOnline takes the default in each window, and the first of any choices, until something is so.
func acceptOnline(what string, so func() bool, windows ...*driver) {
	windows[0].t.Helper()
	await(what, func() bool {
		for _, d := range windows {
			switch d.wantNoAlert(); {
			case so():
				return true
			case d.offers("Look at the battle"):
				d.click(d.remote().Scenario.Speeches[d.remote().View.Next().Amount].Choices[0])
			case d.offers("Carry on") || d.offers("Results") || d.remote().Deciding() || d.remote().Playing():
				d.send(ui.Input{Keys: []ui.Shortcut{ui.KeySpace}})
				for ticks := 0; ticks < 30 && d.remote().Deciding() && !so(); ticks++ { // while Space is dead
					d.wait(1)
				}
			}
		}
		return so()
	}, windows...)
}

func allSay(text string, windows ...*driver) func() bool {
	return func() bool {
		for _, d := range windows {
			if !d.says(text) {
				return false
			}
		}
		return true
	}
}

func (d *driver) wantNoAlert() {
	if len(d.alerts) > 0 {
		d.t.Fatalf("%s: %s", d.alerts[0].title, d.alerts[0].message)
	}
}
