package online

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/game"
	"voidwake/game/remote"
	plans "voidwake/game/skirmish"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/skirmish"
	"voidwake/scenes/internal/ui"
)

// players is a game's page of seats, links and terms.
type players struct {
	*Game
	before shell.Screen         // the page that it was opened from, if any
	copied remote.Link          // last
	sent   [rules.MaxSides]bool // the side's invite has been copied
	fleet  *skirmish.Screen
	scroll ui.Scroll
}

func (g *Game) showPlayers() { g.page = &players{Game: g, before: g.page} }

func (p *players) Update(f *ui.Frame) {
	room := p.status.Room
	body, footer := shell.Page(f, room.Name, p.terms())
	r := shell.Pane(f, body.CutLeft(body.W*0.56))
	body.CutLeft(18)
	r.CutTop(-14)
	f.Section(&r, "Seats")
	for side := range room.Seats {
		p.describeSeat(f, r.CutTop(54).Inset(0, 3), rules.SideID(side))
	}
	p.describeLinks(f, r)
	p.describeBriefing(f, shell.Pane(f, body))
	p.buttons(f, footer)
}

func (p *players) terms() string {
	room, pace, clock := p.status.Room, paces[0].label, "no clock"
	if room.Pace == paces[1].id {
		pace = paces[1].label
	}
	if room.Clock > 0 {
		clock = span(room.Clock) + " a decision"
	}
	return pace + " · " + clock + " · " + p.desk.whereIs(p.link)
}

func (p *players) describeSeat(f *ui.Frame, r ui.Rect, side rules.SideID) {
	s := &p.status.Room.Seats[side]
	f.Box(r, 6, ui.Raised, ui.Edge)
	r = r.Inset(12, 5)
	art.Emblem(f, side, r.CutLeft(18).Centre(), 18)
	r.CutLeft(10)
	if invite := p.invite(side); invite != "" {
		b := ui.Button{Label: "Copy their invite", Centred: true}
		if side == p.nextToInvite() {
			b.Primary, b.Key, b.Centred = true, ui.KeySpace, false
		}
		p.sent[side] = p.copyButton(f, r.CutRight(200).Inset(0, 2), b, remote.Link{Invite: invite}) || p.sent[side]
		r.CutRight(12)
	}
	standing, colour := p.standing(side)
	f.Aligned(r.CutRight(f.Width(standing, ui.Body)), standing, ui.Body, colour, ui.Right)
	r.CutRight(12)
	f.Name(r.CutTop(20), cmp.Or(s.Title, seatName(side)), ui.Strong, ui.SideColour(side), ui.Left)
	who := words.Sentence(p.players()[side])
	if side == p.status.Side() {
		who = p.players()[side] + " (you)"
	}
	f.Name(r, who, ui.Small, ui.Dim, ui.Left)
}

// standing words whether a side's player is there.
func (g *Game) standing(side rules.SideID) (string, ui.Colour) {
	switch s := &g.status.Room.Seats[side]; {
	case s.Player != game.Human:
		return "computer", ui.Dim
	case !s.Joined:
		return "not joined", ui.Faint
	case s.Conceding:
		return "conceding", ui.Bad
	case s.Relieved:
		return "handed over", ui.Dim
	case !s.Connected:
		return "away", ui.Bad
	case !s.Ready:
		return "choosing a fleet", ui.Gold
	default:
		return "connected", ui.Good
	}
}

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
		p.copied = link
		f.Copy(p.desk.shareable(link))
	}
	return used
}

// advice says what the game needs next from this player, if anything.
func (p *players) advice() (string, ui.Colour) {
	absent := slices.ContainsFunc(p.status.Room.Seats, func(s remote.Seat) bool { return s.Player == game.Human && !s.Joined })
	switch {
	case p.copied.Invite != "" && absent:
		return "Now paste it into a message. They open it under Play online.", ui.Gold
	case p.nextToInvite() != rules.NoSide:
		return "Send each guest their invite.", ui.Gold
	case !p.status.Begun && !p.owesFleet():
		return "Waiting for the others' fleets.", ui.Dim
	case absent && p.status.Begun:
		return "You can begin before the others come.", ui.Dim
	default:
		return "", ui.Dim
	}
}

func (p *players) owesFleet() bool {
	room, side := p.status.Room, p.status.Side()
	return room.Muster != nil && side != rules.NoSide && !room.Seats[side].Ready
}

func (p *players) describeLinks(f *ui.Frame, r ui.Rect) {
	line := func(title, detail string) ui.Rect {
		row := r.CutTop(46).Inset(0, 4)
		button := row.CutRight(212)
		button.CutRight(12)
		f.Text(row.CutTop(20), title, ui.Strong, ui.Ink)
		f.Text(row, detail, ui.Small, ui.Dim)
		return button.Inset(0, 2)
	}
	f.Section(&r, "Links")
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
				p.desk.window.Alert("The game cannot be hosted so", sentence(err))
			}
		}
	}
}

func (p *players) describeBriefing(f *ui.Frame, r ui.Rect) {
	r.CutTop(-14)
	seal := r.CutBottom(58)
	f.Section(&r, "Briefing")
	f.Scroll(r, &p.scroll, func(r *ui.Rect) {
		if s := p.status.Scenario; s != nil {
			f.Paragraph(r, s.Briefing, ui.Body, ui.Ink)
			for _, change := range words.HouseRules(&s.Setup.House) {
				r.CutTop(6)
				f.Paragraph(r, change, ui.Small, ui.Gold)
			}
		} else if terms := p.status.Room.Muster; terms != nil {
			f.Paragraph(r, fmt.Sprintf("A skirmish for %d points a team. It begins when every player has brought their forces.", terms.Points), ui.Body, ui.Ink)
		}
	})
	f.Section(&seal, "The dice's seal")
	f.Name(seal, p.status.Room.DiceHash, ui.Tiny, ui.Faint, ui.Left)
	f.Tip(seal, ui.Card{Note: "The host fixed every roll before the first move. At the end, its record is checked against this."})
}

func (p *players) buttons(f *ui.Frame, footer ui.Rect) {
	if shell.Back(f, footer) {
		if p.page = p.before; p.before == nil {
			p.page = p
			p.desk.ShowGames()
		}
	}
	footer.CutLeft(150)
	onward, do := ui.Button{Label: "To the battle"}, p.showBattle
	if p.nextToInvite() == rules.NoSide {
		onward.Key, onward.Primary = ui.KeySpace, true
	}
	switch {
	case p.status.Begun:
	case p.owesFleet():
		if onward.Label, do = "Choose your fleet", p.chooseFleet; len(p.pending) > 0 {
			onward.Why = "Your fleet is on its way to the host."
		}
	default:
		onward.Why = "The battle begins when every fleet has come."
	}
	if f.Button(footer.CutRight(220), onward) {
		do()
	}
	advice, colour := p.advice()
	f.Aligned(footer.Inset(16, 0), advice, ui.Body, colour, ui.Right)
}

// chooseFleet opens the fleet's page, as it was left.
func (p *players) chooseFleet() {
	if p.fleet == nil {
		plan, err := p.status.Room.Muster.Plan()
		if err == nil {
			p.fleet, err = skirmish.Bring(p.desk.window, plan, int(p.status.Side()), func() { p.page = p }, func(seat plans.Seat) {
				p.ask(p.line.Bring(remote.ForceOf(&seat)), "The host refuses that fleet")
				p.page = p
			})
		}
		if err != nil {
			p.desk.window.Alert("This skirmish cannot be played", sentence(err))
			return
		}
	}
	p.page = p.fleet
}
