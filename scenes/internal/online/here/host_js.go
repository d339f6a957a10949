package here

import (
	"errors"

	"voidwake/game"
)

// Host is documented in host.go, as every export is.
type Host struct {
	Port    int
	Network bool
	Key     string
}

func Start(game.Folder, int, bool) (*Host, error) {
	return nil, errors.New("a browser cannot host a game")
}

func (*Host) Close() error { return nil }

func NetworkAddress(int) (string, bool) { return "", false }
