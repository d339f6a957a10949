package online

import (
	"slices"
	"time"

	"voidwake/game/remote"
	"voidwake/scenes/internal/online/here"
	"voidwake/scenes/internal/online/ledger"
)

// isHere reports whether a link leads to the host inside the window.
func (d *Desk) isHere(link remote.Link) bool {
	return d.ledger.Here.Port != 0 && link.Host == here.Address(d.ledger.Here.Port)
}

// hostsAny reports whether a game that is hosted here may still be wanted. One that is over may be,
// by a guest who has yet to fetch its replay.
func (d *Desk) hostsAny() bool {
	return slices.ContainsFunc(d.ledger.Games, func(g ledger.Game) bool {
		return d.isHere(g.Link.Link) && (g.Replay == "" || time.Since(g.Ended) < lingering)
	})
}

const lingering = 7 * 24 * time.Hour

// hostHere makes sure that the window's host is running, for this computer alone or for its network.
func (d *Desk) hostHere(network bool) error {
	if d.here != nil && d.here.Network == network {
		return nil
	}
	d.stopHosting()
	port := d.ledger.Here.Port
	if !d.hostsAny() { // no link holds it
		port = 0
	}
	var err error
	if d.here, err = here.Start(d.window.Folder(), port, network); err != nil {
		return err
	}
	if now := (ledger.Here{Port: d.here.Port, Network: network}); now != d.ledger.Here {
		d.change(func(l *ledger.Ledger) { l.Here = now })
	}
	return nil
}

func (d *Desk) stopHosting() {
	if d.here != nil {
		_ = d.here.Close() // every command that was answered is on disk already
		d.here = nil
	}
}

// shareable returns a link as others would use it.
func (d *Desk) shareable(link remote.Link) string {
	if d.isHere(link) && d.ledger.Here.Network {
		if address, found := here.NetworkAddress(d.ledger.Here.Port); found {
			link.Host = address
		}
	}
	return link.String()
}
