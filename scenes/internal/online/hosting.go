package online

import (
	"fmt"
	"slices"
	"time"

	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/scenes/internal/online/here"
	"voidwake/scenes/internal/online/ledger"
)

// hosting is the window's own host.
type hosting struct {
	here       *here.Host // nil unless it is running
	notHosting error      // why it last would not start
	triedAt    time.Time
}

// resumeHosting starts the host if it has games. That fails for as long as another window is hosting them,
// which is no fault, so it is tried again and again and reported only where the host cannot be reached.
func (d *Desk) resumeHosting() {
	const every = 2 * time.Second
	if d.here == nil && d.ctx.Err() == nil && time.Since(d.triedAt) > every {
		if d.triedAt = time.Now(); d.hostsAny() {
			d.notHosting = d.hostHere(d.ledger.Here.Network)
		}
	}
}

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

// QuitWarning says which games' other players would be cut off if the window closed, or is "" for none.
func (d *Desk) QuitWarning() string {
	var names []string
	for _, g := range d.ledger.Games {
		seen, _ := d.lookout.latest(g.Link.Link)
		over := g.Replay != "" || seen.Over || remote.StatusOf(seen.fault) == remote.StatusUnknown
		if d.here != nil && d.isHere(g.Link.Link) && len(g.Invites) > 0 && !over {
			names = append(names, g.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	hosted := names[0]
	if len(names) > 1 {
		hosted = words.Count(len(names), "game")
	}
	return "This window hosts " + hosted + ". The other players will be cut off until Voidwake runs here again. Nothing that has been played is lost."
}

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
		return fmt.Errorf("this window cannot host, perhaps because another is: %w", err)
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
