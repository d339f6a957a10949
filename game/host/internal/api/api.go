// Package api is the host's routes, as docs/protocol.md has them.
package api

import (
	"log/slog"
	"net/http"

	"golang.org/x/sync/semaphore"

	"voidwake/game/host/internal/hall"
	"voidwake/game/internal/wire"
)

// Options is what the routes need besides the games.
type Options struct {
	Key           string // which starting a game needs, or ""
	Open, Proxied bool
	Rate          int
	Program       string       // what a client of another protocol is told to get
	Site          http.Handler // answers all that is no route
	Log           *slog.Logger
}

type server struct {
	Options
	hall    *hall.Hall
	origins http.CrossOriginProtection
	rates   rates
	uploads *semaphore.Weighted // the bytes of large bodies that are being read
}

// A route answers a request, or returns why not.
type route func(http.ResponseWriter, *http.Request) error

// New returns the handler of every request to a host.
func New(games *hall.Hall, o Options) (http.Handler, error) {
	s := &server{Options: o, hall: games, rates: rates{perSecond: o.Rate}, uploads: semaphore.NewWeighted(mostUploading)}
	mux := http.NewServeMux()
	for _, r := range []struct {
		method, path string
		route        route
	}{
		{"GET", "/healthz", health},
		{"POST", "/v1/games", s.create},
		{"POST", "/v1/games/{id}/seats", s.join},
		{"GET", "/v1/games/{id}", s.forVisitors(state)},
		{"GET", "/v1/games/{id}/summary", s.forVisitors(summary)},
		{"GET", "/v1/games/{id}/save", s.forVisitors(save)},
		{"POST", "/v1/games/{id}/chat", s.forVisitors(posted((*hall.Visitor).Say))},
		{"POST", "/v1/games/{id}/commands", s.forSeats(posted((*hall.Visitor).Command))},
		{"POST", "/v1/games/{id}/undo", s.forSeats(posted((*hall.Visitor).Undo))},
		{"POST", "/v1/games/{id}/relieve", s.forSeats(posted((*hall.Visitor).Relieve))},
		{"POST", "/v1/games/{id}/concede", s.forSeats(concede)},
		{"POST", "/v1/games/{id}/fleet", s.forSeats(s.bring)},
	} {
		mux.Handle(r.method+" "+r.path, s.handler(r.route))
		mux.Handle(r.path, s.handler(only(r.method)))
	}
	mux.Handle("/v1/", s.handler(noRoute))

	routes, err := new(outbox).deliver(mux)
	if err != nil {
		return nil, err
	}
	all := http.NewServeMux()
	all.Handle("/healthz", routes)
	all.Handle("/v1/", routes)
	all.Handle("/", o.Site)
	return hearOut(s.handler(func(w http.ResponseWriter, r *http.Request) error {
		w.Header().Set(wire.VersionHeader, wire.Version())
		if err := s.admit(r); err != nil {
			return err
		}
		all.ServeHTTP(w, r)
		return nil
	})), nil
}

func (s *server) handler(answer route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := answer(w, r); err != nil {
			s.fail(w, r, err)
		}
	})
}

func only(method string) route {
	return func(w http.ResponseWriter, _ *http.Request) error {
		w.Header().Set("Allow", method)
		return &statusError{http.StatusMethodNotAllowed, "this route takes only " + method}
	}
}

func noRoute(http.ResponseWriter, *http.Request) error {
	return &statusError{http.StatusNotFound, "there is no such route"}
}
