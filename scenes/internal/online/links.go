package online

import (
	"fmt"
	"strings"

	"voidwake/game/remote"
	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/shell"
)

// IsLink reports whether a text is meant as a link, and not as a file's name.
func IsLink(text string) bool {
	return strings.Contains(text, "://") || strings.Contains(text, "#game=")
}

// Open goes to the game that a link leads to, or says why it cannot.
func (d *Desk) Open(text string) {
	link, err := remote.ParseLink(text)
	if err != nil {
		d.window.Alert("That link cannot be opened", shell.Reason(err))
		return
	}
	switch known := d.ledger.Find(link); {
	case browser.Present && !strings.EqualFold(link.Host, browser.Address()):
		browser.Visit(link.String())
	case known != nil && link.Invite != "":
		d.sit(known.Link.Link)
	case known != nil || link.Token != "":
		d.sit(link)
	default:
		d.window.Show(&joining{desk: d, link: link, name: d.ledger.Name})
	}
}

// Paste opens the link in a text, if it has one.
func (d *Desk) Paste(text string) {
	if link := linkIn(text); IsLink(link) {
		d.Open(link)
	}
}

// linkIn picks the link out of a message that was copied whole.
func linkIn(text string) string {
	for word := range strings.FieldsSeq(text) {
		if link, err := remote.ParseLink(word); err == nil {
			return link.String()
		}
	}
	return fmt.Sprintf("%.200s", strings.Join(strings.Fields(text), " "))
}

// whereIs words a game's host.
func (d *Desk) whereIs(link remote.Link) string {
	if d.isHere(link) {
		return "hosted here"
	}
	_, name, _ := strings.Cut(link.Host, "://")
	return "on " + name
}
