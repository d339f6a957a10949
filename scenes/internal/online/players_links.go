package online

import (
	"cmp"

	"voidwake/game/remote"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// invite returns the one for a side, if it was made here and has yet to be used.
func (p *players) invite(side rules.SideID) string {
	if s := &p.status.Room.Seats[side]; !s.Joined {
		return p.desk.entry(p.link).Invites[s.Side]
	}
	return ""
}

// nextToInvite returns the first side whose invite has not been copied on this page, or [rules.NoSide].
func (p *players) nextToInvite() rules.SideID {
	for side := range rules.SideID(len(p.status.Room.Seats)) {
		if !p.sent[side] && p.invite(side) != "" {
			return side
		}
	}
	return rules.NoSide
}

// copyButton offers a link to this game with some token, and reports whether it was taken.
func (p *players) copyButton(f *ui.Frame, r ui.Rect, b ui.Button, link remote.Link) bool {
	link.Host, link.Game = p.link.Host, p.link.Game
	if p.copied == link {
		b.Label, b.On = "Copied", true
	}
	used := f.Button(r, b)
	if used {
		p.copied, p.shown = link, p.desk.shareable(link)
		if f.Copy(p.shown); link.Token != "" { // which stays off the screen
			p.shown = "your own link"
		}
	}
	return used
}

func (p *players) describeLinks(f *ui.Frame, r *ui.Rect) {
	line := func(title, detail string) ui.Rect {
		row := r.CutTop(46).Inset(0, 4)
		button := row.CutRight(212)
		button.CutRight(12)
		f.Text(row.CutTop(20), title, ui.Strong, ui.Ink)
		f.Text(row, detail, ui.Small, ui.Dim)
		return button.Inset(0, 2)
	}
	f.Section(r, "Links")
	if watch := cmp.Or(p.link.Watch, p.desk.entry(p.link).Watch); watch != "" {
		p.copyButton(f, line("For watchers", "Anyone may use it. It shows no side's secrets."), ui.Button{Label: "Copy watchers' link", Centred: true}, remote.Link{Watch: watch})
	}
	if p.link.Token != "" {
		p.copyButton(f, line("For your other devices", "Keep it to yourself: whoever has it has your seat."), ui.Button{Label: "Copy your own link", Centred: true}, remote.Link{Token: p.link.Token})
	}
	if p.desk.isHere(p.link) && p.desk.here != nil {
		title, detail, change := "These links work on this computer only", "A friend's computer cannot use them yet.", "Open to my network"
		if p.desk.here.Network {
			title, detail, change = "These links work on your local network", "For as long as Voidwake is running here.", "Close to others"
		}
		if f.Button(line(title, detail), ui.Button{Label: change, Centred: true}) {
			p.copied, p.sent = remote.Link{}, [rules.MaxSides]bool{}
			if err := p.desk.hostHere(!p.desk.here.Network); err != nil {
				p.desk.window.Alert("The game cannot be hosted so", shell.Reason(err))
			}
		}
	}
}
