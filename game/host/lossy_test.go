package host_test

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"voidwake/game/internal/must"
)

// lossy is a network that drops requests and answers, sends some twice at once, and sends old ones again.
type lossy struct {
	http.RoundTripper
	*rand.Rand
	old    []func() (*http.Response, error)
	faults [4]int
	strays sync.WaitGroup
}

func (l *lossy) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Method != http.MethodPost || strings.HasSuffix(r.URL.Path, "/games") {
		return l.RoundTripper.RoundTrip(r)
	}
	body := must.Get(io.ReadAll(r.Body))
	send := func() (*http.Response, error) {
		again := must.Get(http.NewRequest(r.Method, r.URL.String(), bytes.NewReader(body)))
		again.Header = r.Header.Clone()
		return l.RoundTripper.RoundTrip(again)
	}
	unheard := func(send func() (*http.Response, error)) {
		if response, err := send(); err == nil {
			_ = response.Body.Close()
		}
	}
	l.old = append(l.old, send)
	fault := l.IntN(2 * len(l.faults))
	if fault < len(l.faults) {
		l.faults[fault]++
	}
	switch fault {
	case 0:
		return nil, errors.New("the request is lost")
	case 1:
		unheard(send)
		return nil, errors.New("the answer is lost")
	case 2:
		l.strays.Go(func() { unheard(send) })
	case 3:
		unheard(l.old[l.IntN(len(l.old))])
	}
	return send()
}

func TestRepeatedLateAndDroppedRequestsArePlayedOnce(t *testing.T) {
	h := onLoopback(t)
	network := &lossy{RoundTripper: h.network, Rand: rand.New(rand.NewPCG(1, 2))}
	defer network.strays.Wait()
	h.network = network
	g, err := newShadow(t.Context(), h.line, must.Load("first-blood"), twoPeople, "live")
	must.Succeed(t, err)
	g.undos = rand.New(rand.NewPCG(3, 4))
	must.Succeed(t, g.finish(t.Context()))
	if least := slices.Min(network.faults[:]); least < 3 {
		t.Errorf("the faults were only %v", network.faults)
	}
}
