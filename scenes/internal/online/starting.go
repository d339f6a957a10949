package online

import (
	"context"
	"errors"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"voidwake/game"
	"voidwake/game/remote"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/online/here"
	"voidwake/scenes/internal/online/ledger"
)

// hostAddress reads a host's address as a person types it. Without a scheme, a name on the internet
// is taken to be behind TLS, and anything else to be voidwake-host itself.
func hostAddress(typed string) (string, error) {
	const usualPort = ":7410"
	typed = strings.TrimSpace(typed)
	bare := !strings.Contains(typed, "://")
	if bare {
		typed = "http://" + typed
	}
	u, err := url.Parse(typed)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		return "", errors.New("give the host's address, such as https://play.example.org")
	}
	name := strings.ToLower(u.Hostname())
	_, notNumeric := netip.ParseAddr(name)
	switch nearby := notNumeric == nil || !strings.Contains(name, ".") || strings.HasSuffix(name, ".local"); {
	case !bare || u.Port() != "":
	case nearby:
		u.Host = strings.TrimSuffix(u.Host, ":") + usualPort
	default:
		u.Scheme = "https"
	}
	return u.Scheme + "://" + strings.ToLower(u.Host) + strings.TrimRight(u.EscapedPath(), "/"), nil
}

// request returns the game as the host is asked for it.
func (s *offering) request() remote.NewGame {
	g := remote.NewGame{Players: s.Players, Mode: s.Scenario.Setup.Mode.String(), Pace: paces[s.pace].id, Clock: s.clock}
	switch {
	case s.Plan != nil:
		g.Skirmish = remote.SkirmishOf(s.Plan)
		for i, player := range s.Players {
			if player != game.Human || rules.SideID(i) == s.side {
				g.Skirmish.Seats[i].Force = remote.ForceOf(&s.Plan.Seats[i])
			}
		}
	case isBuiltIn(s.Scenario):
		g.Scenario = s.Scenario.ID
	default:
		g.Source = s.Scenario.SelfContained()
	}
	return g
}

func isBuiltIn(s *maps.Scenario) bool {
	return slices.ContainsFunc(maps.BuiltIn(), func(b *maps.Scenario) bool { return b.ID == s.ID && b.Source == s.Source })
}

// start has the host make the game, and takes the player's own seat at it.
func (s *offering) start() {
	d, name, key := s.desk, strings.TrimSpace(s.name), strings.TrimSpace(s.key)
	address, _ := hostAddress(s.address)
	venue := s.venue
	d.change(func(l *ledger.Ledger) {
		if l.Name, l.Venue = name, venue; venue == ledger.Named {
			l.Host, l.Key = address, key
		}
	})
	host, hostKey := address, key
	if venue != ledger.Named {
		hasGuests := d.hostsAny() && d.ledger.Here.Network // whom this game must not shut out
		if s.failure = d.hostHere(venue == ledger.Network || hasGuests); s.failure != nil {
			return
		}
		host, hostKey = here.Address(d.here.Port), d.here.Key
	}
	request, secret, mine := s.request(), d.secret(), ""
	if s.side != rules.NoSide {
		mine = s.Scenario.Setup.Sides[s.side].ID
	}
	s.run(d, func(ctx context.Context) (ledger.Game, error) {
		created, err := remote.Client{Link: remote.Link{Host: host}}.Create(ctx, hostKey, request)
		if browser.Present && errors.Is(err, remote.ErrUnreachable) {
			err = errors.New("no host answers at this page's address. A plain web server cannot hold games: the page has to come from voidwake-host")
		}
		if err != nil {
			return ledger.Game{}, err
		}
		g, invites := ledger.Game{Link: ledger.Link{Link: remote.Link{Host: host, Game: created.ID, Watch: created.Watch}}}, map[string]string{}
		for _, seat := range created.Seats {
			if seat.Side != mine {
				invites[seat.Side] = seat.Invite
			} else if g, err = join(ctx, remote.Link{Host: host, Game: created.ID, Invite: seat.Invite}, name, secret); err != nil {
				return g, err
			}
		}
		g.Name, g.DiceHash, g.Watch, g.Invites = s.Scenario.Name, created.DiceHash, created.Watch, invites
		return g, nil
	})
}
