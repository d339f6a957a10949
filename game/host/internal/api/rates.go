package api

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// burstSeconds is how many seconds' requests may come at once. An address that has been quiet for as long is as new.
const burstSeconds = 2

// rates limits the requests from each address. It remembers only those of the last few seconds.
type rates struct {
	perSecond int // or 0 for no limit

	mu            sync.Mutex
	recent, older map[netip.Prefix]*rate.Limiter
	turnedAt      time.Time
}

func (r *rates) allow(from netip.Addr) bool {
	if r.perSecond == 0 {
		return true
	}
	const householdBits = 64 // one subscriber has all of an IPv6 network
	from = from.Unmap().WithZone("")
	source, _ := from.Prefix(min(from.BitLen(), householdBits))

	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.turnedAt) > burstSeconds*time.Second {
		r.recent, r.older, r.turnedAt = map[netip.Prefix]*rate.Limiter{}, r.recent, time.Now()
	}
	limiter := r.recent[source]
	if limiter == nil {
		if limiter = r.older[source]; limiter == nil {
			limiter = rate.NewLimiter(rate.Limit(r.perSecond), burstSeconds*r.perSecond)
		}
		r.recent[source] = limiter
	}
	return limiter.Allow()
}
