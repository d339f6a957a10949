//go:build !js

package here

import (
	"cmp"
	"crypto/rand"
	"errors"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strconv"

	"voidwake/game"
	"voidwake/game/host"
)

const (
	usualPort = 7411 // the one after voidwake-host's
	rate      = 100  // requests a second from one address
)

// Listen opens the host's socket. Tests replace it.
var Listen = net.Listen

// Host serves the games that are kept in a player's folder.
type Host struct {
	Port    int
	Network bool   // other computers may connect
	Key     string // which starting a game needs, and only this window has

	games *host.Host
}

// Start serves a folder's games on a port. With 0 it takes the usual one, or failing that any.
func Start(folder game.Folder, port int, network bool) (*Host, error) {
	listener, err := listen(cmp.Or(port, usualPort), network)
	if err != nil && port == 0 {
		listener, err = listen(0, network)
	}
	if err != nil {
		return nil, err
	}
	h := &Host{Port: listener.Addr().(*net.TCPAddr).Port, Network: network, Key: rand.Text()}
	h.games, err = host.Open(host.Config{
		Data: filepath.Join(string(folder), "hosted"), Key: h.Key, Rate: rate,
		Log: slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})),
	})
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	go func() { _ = h.games.Serve(listener) }() // if it stops, every seat says that the host cannot be reached
	return h, nil
}

func listen(port int, network bool) (net.Listener, error) {
	if network {
		return Listen("tcp", ":"+strconv.Itoa(port))
	}
	return Listen("tcp", net.JoinHostPort(loopback, strconv.Itoa(port)))
}

// Close stops serving. The games stay in the folder.
func (h *Host) Close() error { return h.games.Close() }
