package online

import "testing"

func TestAHostsAddressIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		" Play.Example.org ":            "https://play.example.org",
		"HTTPS://play.example.org/war/": "https://play.example.org/war",
		"http://play.example.org":       "http://play.example.org",
		"play.example.org:7410":         "http://play.example.org:7410",
		"192.0.2.7":                     "http://192.0.2.7:7410",
		"[2001:db8::7]":                 "http://[2001:db8::7]:7410",
		"attic.local":                   "http://attic.local:7410",
		"attic/#game=a&seat=b":          "http://attic:7410",
		"":                              "",
		"two words":                     "",
		"ftp://attic":                   "",
	} {
		if got, err := hostAddress(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q is read as %q (%v)", typed, got, err)
		}
	}
}
