//go:build !js

package here

import (
	"net/netip"
	"strings"
	"testing"
)

func TestLinksNameTheAddressThatAFriendCanReach(t *testing.T) {
	for own, want := range map[string]string{
		"127.0.0.1 172.17.0.1 10.8.0.2 192.168.1.20": "192.168.1.20",
		"172.17.0.1 fe80::1 10.8.0.2":                "10.8.0.2",
		"127.0.0.1 198.51.100.7":                     "198.51.100.7",
		"127.0.0.1 ::1 169.254.3.4":                  "",
	} {
		var addresses []netip.Addr
		for a := range strings.FieldsSeq(own) {
			addresses = append(addresses, netip.MustParseAddr(a))
		}
		if got, found := likeliest(addresses); found != (want != "") || found && got.String() != want {
			t.Errorf("of %s it picks %v", own, got)
		}
	}
}
