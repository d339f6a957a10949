//go:build !js

package here

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
)

// NetworkAddress returns where other computers reach it, or false if this one is on no network.
func NetworkAddress(port int) (string, bool) {
	all, _ := net.InterfaceAddrs()
	var own []netip.Addr
	for _, a := range all {
		if prefix, err := netip.ParsePrefix(a.String()); err == nil {
			own = append(own, prefix.Addr())
		}
	}
	best, found := likeliest(own)
	return address(best.String(), port), found
}

// likeliest picks the address that a friend in the same building would use: a home router's range
// before an office's, and that before the one that virtual machines take.
func likeliest(own []netip.Addr) (netip.Addr, bool) {
	own = slices.DeleteFunc(own, func(a netip.Addr) bool { return !a.Is4() || !a.IsGlobalUnicast() })
	if len(own) == 0 {
		return netip.Addr{}, false
	}
	rank := func(a netip.Addr) int {
		return slices.IndexFunc([]string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0"}, func(within string) bool {
			return netip.MustParsePrefix(within).Contains(a)
		})
	}
	return slices.MinFunc(own, func(a, b netip.Addr) int { return cmp.Compare(rank(a), rank(b)) }), true
}
