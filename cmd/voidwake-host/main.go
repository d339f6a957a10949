// Voidwake-host serves battles to players on other machines.
package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"voidwake/cmd/internal/usage"
	"voidwake/cmd/internal/version"
	"voidwake/game"
	"voidwake/game/host"
	"voidwake/maps/store"
)

type flags struct {
	Version kong.VersionFlag `help:"Print the version."`

	Listen   string `default:"127.0.0.1:7410" placeholder:"127.0.0.1:7410" help:"The address and port to listen on. Port 0 is any free one."`
	Data     string `placeholder:"DIR" help:"The folder to keep games in. By default, host in the game's own folder."`
	Web      string `placeholder:"DIR" help:"The folder of the browser version. By default, web beside the program."`
	Key      string `env:"VOIDWAKE_HOST_KEY" placeholder:"KEY" help:"Let only those who have this key start games."`
	Open     bool   `help:"Let anybody start games."`
	Rate     int    `default:"100" placeholder:"100" help:"The requests a second allowed from one address, or 0 for any number."`
	MaxGames int    `default:"50000" placeholder:"50000" help:"The most games to keep."`
	Proxied  bool   `help:"Believe the X-Forwarded-For and X-Forwarded-Proto of a proxy in front."`
	TLSCert  string `and:"tls" placeholder:"F" help:"Serve HTTPS with this PEM certificate chain."`
	TLSKey   string `and:"tls" placeholder:"F" help:"The PEM key of the certificate."`
}

func main() {
	debug.SetGCPercent(40) // spends a little time to hold less memory
	usage.Main("voidwake-host", "Serves Voidwake's battles to players on other machines.", new(flags))
}

func (f *flags) Run() error {
	f.Key = strings.TrimSpace(f.Key)
	address, err := net.ResolveTCPAddr("tcp", f.Listen)
	if err == nil {
		err = f.check(address)
	}
	if err != nil {
		return usage.Error{Err: err}
	}
	stopping, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	config, err := f.config()
	if err != nil {
		return err
	}
	listener, scheme, err := f.listen(address)
	if err != nil {
		return err
	}
	h, err := host.Open(config)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	fmt.Printf("listening on %s://%s\n", scheme, listener.Addr())
	failed := make(chan error, 1)
	go func() { failed <- h.Serve(listener) }()
	select {
	case err = <-failed:
	case <-stopping.Done():
		stop() // a second signal ends it at once
		config.Log.Info("stopping")
	}
	return errors.Join(err, h.Close())
}

func (f *flags) check(address *net.TCPAddr) error {
	switch unguarded := f.Key == "" && !f.Open; {
	case f.Key != "" && f.Open:
		return errors.New("--open cannot go with --key or VOIDWAKE_HOST_KEY")
	case unguarded && !address.IP.IsLoopback():
		return fmt.Errorf("%s is beyond loopback, where the host needs --key KEY (or VOIDWAKE_HOST_KEY), or --open to let anybody start games", f.Listen)
	case unguarded && f.Proxied:
		return errors.New("behind a proxy the host needs --key KEY (or VOIDWAKE_HOST_KEY), or --open to let anybody start games")
	case f.Rate < 0 || f.Rate > 1_000_000:
		return errors.New("--rate has to be from 0 to 1000000")
	case f.MaxGames < 1:
		return errors.New("--max-games has to be at least 1")
	}
	return nil
}

func (f *flags) config() (host.Config, error) {
	c := host.Config{
		Data: f.Data, Web: f.Web, Key: f.Key, Open: f.Open, Proxied: f.Proxied, Rate: f.Rate, MostGames: f.MaxGames,
		Release: version.String(), Log: slog.New(slog.NewTextHandler(os.Stderr, nil)),
	}
	if c.Web != "" && !store.Exists(c.Web) {
		c.Log.Warn("there is no browser version to serve", "folder", c.Web)
	}
	if c.Data == "" {
		folder, err := game.UserFolder()
		if err != nil {
			return c, fmt.Errorf("give --data, as there is no usual folder: %w", err)
		}
		c.Data = filepath.Join(string(folder), "host")
	}
	return c, nil
}

func (f *flags) listen(address *net.TCPAddr) (_ net.Listener, scheme string, _ error) {
	network := "tcp"
	if address.IP.To4() != nil { // or 0.0.0.0 would take in IPv6 too
		network = "tcp4"
	}
	if f.TLSCert == "" {
		l, err := net.Listen(network, address.String())
		return l, "http", err
	}
	certificate, err := tls.LoadX509KeyPair(f.TLSCert, f.TLSKey)
	if err != nil {
		return nil, "", fmt.Errorf("--tls-cert and --tls-key: %w", err)
	}
	l, err := tls.Listen(network, address.String(), &tls.Config{Certificates: []tls.Certificate{certificate}})
	return l, "https", err
}
