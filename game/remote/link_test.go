package remote_test

import (
	"strings"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/game/remote"
)

func TestALinkIsReadAsItIsPasted(t *testing.T) {
	const text = "https://play.example.org/#game=g&invite=I"
	want := remote.Link{Host: "https://play.example.org", Game: "g", Invite: "I"}
	for _, pasted := range []string{text, " <" + text + ">\r\n", "(" + text + ").", "HTTPS://play.example.org#invite=I&game=g"} {
		if got, err := remote.ParseLink(pasted); got != want || got.String() != text {
			t.Errorf("%q gives %+v, %v", pasted, got, err)
		}
	}
	for pasted, why := range map[string]string{
		"play.example.org/#game=g&invite=I": "http://", "file:///#game=g&invite=I": "http://", "https://play.example.org/#game=g": "cut short",
	} {
		_, err := remote.ParseLink(pasted)
		must.Fail(t, err, why)
	}
}

// FuzzLink wants a link that has been read to come back the same from its text, which is how it is stored.
func FuzzLink(f *testing.F) {
	f.Add("http://[::1]:7410/under/#game=a+b&seat=T&watch=%26")
	f.Add("http://[fe80::1%25eth0]:7410/#game=g&seat=T")
	f.Fuzz(func(t *testing.T, text string) {
		if link, err := remote.ParseLink(text); err == nil && !strings.HasSuffix(link.String(), ".") { // as no real token does
			if again, err := remote.ParseLink(link.String()); again != link {
				t.Errorf("%+v comes back as %+v, %v", link, again, err)
			}
		}
	})
}
