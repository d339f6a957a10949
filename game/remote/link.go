package remote

import (
	"errors"
	"net/url"
	"strings"
)

// Link leads to a game, with one of an invite, a seat's token and the watchers' token. They travel
// in its fragment, which a browser sends to nobody.
type Link struct {
	Host string // with its scheme, and no slash at the end: "http://192.0.2.7:7410"
	Game string

	Invite, Token, Watch string
}

// String returns the link as it is passed around.
func (l Link) String() string {
	parts := []string{l.Host + "/#game=" + url.QueryEscape(l.Game)}
	for _, part := range [...][2]string{{"invite", l.Invite}, {"seat", l.Token}, {"watch", l.Watch}} {
		if part[1] != "" {
			parts = append(parts, part[0]+"="+url.QueryEscape(part[1]))
		}
	}
	return strings.Join(parts, "&")
}

// ParseLink is the inverse of [Link.String]. It ignores the spaces, quotes and stops that come with a pasted one.
func ParseLink(text string) (Link, error) {
	u, err := url.Parse(strings.Trim(text, " \t\r\n\u00a0\"'`<>().,"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		return Link{}, errors.New("that is not a link to a game: one begins with http:// or https://")
	}
	parts, _ := url.ParseQuery(u.EscapedFragment())
	l := Link{
		Host: (&url.URL{Scheme: u.Scheme, Host: u.Host}).String() + strings.TrimRight(u.EscapedPath(), "/"),
		Game: parts.Get("game"), Invite: parts.Get("invite"), Token: parts.Get("seat"), Watch: parts.Get("watch"),
	}
	if l.Game == "" || l.Invite+l.Token+l.Watch == "" {
		return Link{}, errors.New("the link is cut short: copy all of it, with the part after the #")
	}
	return l, nil
}
