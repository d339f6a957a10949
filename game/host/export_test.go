package host

import "net/http"

// WithDice returns the config of a host that gives every game the same seed.
func (c Config) WithDice(seed [32]byte) Config {
	c.seed = func() [32]byte { return seed }
	return c
}

// Handler answers requests with no network.
func (h *Host) Handler() http.Handler { return h.server.Handler }
