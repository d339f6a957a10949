// Package host serves battles to players on other machines, by the protocol of package remote.
// docs/hosting.md says how to run one, and docs/protocol.md what it answers.
package host

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math"
	"net"
	"net/http"
	"sync"
	"time"

	"voidwake/game/host/internal/api"
	"voidwake/game/host/internal/hall"
	"voidwake/game/host/internal/site"
)

// Config says how a host is run. Only Data is needed.
type Config struct {
	Data string // the folder of its database
	Web  string // the folder of the browser version, or "" for the one that came with the program

	Key     string // which starting a game needs
	Open    bool   // with no Key, it is meant to be reached under any name
	Proxied bool   // every request comes through a proxy, which sets X-Forwarded-For and X-Forwarded-Proto

	Rate      int // requests a second from one address, or 0 for any number
	MostGames int // that are stored, likewise

	Release string       // the version of the program, which a client of another protocol is told to get
	Log     *slog.Logger // nil for none

	seed func() [32]byte // of each game's dice, for tests
}

// Host is a folder's games, open for play.
type Host struct {
	server *http.Server
	close  func() error
}

// Open opens the games in a folder, which no other host may have open. Clocks and computer players start at once.
func Open(c Config) (*Host, error) {
	if c.Log == nil {
		c.Log = slog.New(slog.DiscardHandler)
	}
	games, err := hall.Open(hall.Options{Folder: c.Data, MostGames: cmp.Or(c.MostGames, math.MaxInt), Log: c.Log, Seed: c.seed})
	if err != nil {
		return nil, err
	}
	routes, err := api.New(games, api.Options{
		Key: c.Key, Open: c.Open, Proxied: c.Proxied, Rate: c.Rate, Log: c.Log,
		Program: cmp.Or(c.Release, "the release of Voidwake that the host runs"),
		Site:    site.Handler(cmp.Or(c.Web, site.Installed())),
	})
	if err != nil {
		return nil, errors.Join(err, games.Close())
	}
	server := &http.Server{
		Handler: routes, ErrorLog: slog.NewLogLogger(c.Log.Handler(), slog.LevelWarn), MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: 10 * time.Minute, IdleTimeout: 2 * time.Minute,
	}
	return &Host{server, sync.OnceValue(func() error { return shutDown(server, games) })}, nil
}

// Serve answers on a listener, and returns nil once the host is closed.
func (h *Host) Serve(l net.Listener) error {
	if err := h.server.Serve(l); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Close answers the requests in hand, those that wait at once, and closes the listeners and the database.
func (h *Host) Close() error { return h.close() }

func shutDown(server *http.Server, games *hall.Hall) error {
	const patience = time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	server.SetKeepAlivesEnabled(false)
	games.Drain()
	if server.Shutdown(ctx) != nil {
		_ = server.Close()
	}
	return games.Close()
}
