package api

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"voidwake/game/host/internal/hall"
	"voidwake/game/internal/wire"
)

// admit makes the checks that every request has to pass.
func (s *server) admit(r *http.Request) error {
	if !s.rates.allow(s.clientAddress(r)) {
		return &statusError{http.StatusTooManyRequests, fmt.Sprintf("the host takes %d requests a second from one address", s.Rate)}
	}
	if s.origins.Check(r) != nil {
		return errOtherOrigin
	}
	if theirs := r.Header.Get(wire.VersionHeader); theirs != "" && theirs != wire.Version() {
		return &statusError{http.StatusUpgradeRequired, fmt.Sprintf(
			"this host speaks protocol %s, and your program speaks %.20q: get %s, or open your link in a browser", wire.Version(), theirs, s.Program)}
	}
	return nil
}

var errOtherOrigin = hall.Refuse(hall.Forbidden, "the host takes no requests from other sites' pages")

func (s *server) mayCreate(r *http.Request) error {
	if s.Key != "" {
		if given, key := sha256.Sum256([]byte(bearer(r))), sha256.Sum256([]byte(s.Key)); subtle.ConstantTimeCompare(given[:], key[:]) == 0 {
			return hall.Refuse(hall.Stranger, "starting a game needs this host's key")
		}
		return nil
	}
	// A page looks like one of our own if its site has pointed its name at loopback.
	if !s.Open && r.Header.Get("Origin") != "" && !namesLoopback(r.Host) {
		return errOtherOrigin
	}
	return nil
}

func namesLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, _ := netip.ParseAddr(name)
	return address.IsLoopback() || strings.EqualFold(name, "localhost")
}

func bearer(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

// forwarded returns what the nearest proxy has put in a header. Without one, a client could have put anything.
func (s *server) forwarded(r *http.Request, header string) string {
	if !s.Proxied {
		return ""
	}
	all := strings.Join(r.Header.Values(header), ",")
	return strings.TrimSpace(all[strings.LastIndex(all, ",")+1:])
}

func (s *server) clientAddress(r *http.Request) netip.Addr {
	if address, err := netip.ParseAddr(s.forwarded(r, "X-Forwarded-For")); err == nil {
		return address
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	return peer.Addr()
}

// ownAddress returns the host as a request has reached it, for links.
func (s *server) ownAddress(r *http.Request) string {
	if r.TLS != nil || s.forwarded(r, "X-Forwarded-Proto") == "https" {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}
