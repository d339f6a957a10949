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
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/skirmish"
	"voidwake/scenes/internal/ui"
)

// players is a game's page of seats, links and terms.
type players struct {
	*Game
	before   shell.Screen         // the page that it was opened from, if any
	copied   remote.Link          // last
	shown    string               // what the page says of it
	sent     [rules.MaxSides]bool // the side's invite has been copied
	fleet    *skirmish.Screen
	briefing choose.Briefing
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
	p.describeLinks(f, &r)
	if p.copied != (remote.Link{}) {
		r.CutTop(8)
		f.Name(r.CutTop(20), "Copied "+p.shown, ui.Small, ui.Good, ui.Left)
	}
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

// advice says what the game needs next from this player, if anything.
func (p *players) advice() (string, ui.Colour) {
	absent := slices.ContainsFunc(p.status.Room.Seats, func(s remote.Seat) bool { return s.Player == game.Human && !s.Joined })
	switch {
	case p.copied.Invite != "" && absent:
		return "Now paste it into a message to them.", ui.Gold
	case p.nextToInvite() != rules.NoSide:
		return "Send each guest their invite.", ui.Gold
	case !p.status.Begun && !p.owesFleet():
		return "Waiting for the others' fleets.", ui.Dim
	case absent && p.status.Begun:
		return "You can begin before the others come.", ui.Dim
	case p.status.YourTurn && p.status.Begun:
		return "It is your turn.", ui.Gold
	default:
		return "", ui.Dim
	}
}

func (p *players) owesFleet() bool {
	room, side := p.status.Room, p.status.Side()
	return room.Muster != nil && side != rules.NoSide && !room.Seats[side].Ready
}

func (p *players) describeBriefing(f *ui.Frame, r ui.Rect) {
	seal := r.CutBottom(54)
	if p.status.Begun {
		p.briefing.DrawOpening(f, r, p.status.Scenario, p.status.Opening)
	} else if terms := p.status.Room.Muster; terms != nil {
		f.Paragraph(&r, fmt.Sprintf("A skirmish for %d points a team. It begins when every player has brought their forces.", terms.Points), ui.Body, ui.Ink)
	}
	f.Section(&seal, "The dice's seal")
	f.Name(seal, p.status.Room.DiceHash, ui.Tiny, ui.Faint, ui.Left)
	f.Tip(seal, ui.Card{Note: "The host fixed every roll before the first move. At the end, its record is checked against this."})
}

func (p *players) buttons(f *ui.Frame, footer ui.Rect) {
	if shell.Back(f, &footer) {
		if p.page = p.before; p.before == nil {
			p.page = p
			p.desk.ShowGames()
		}
	}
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
			p.desk.window.Alert("This skirmish cannot be played", shell.Reason(err))
			return
		}
	}
	p.page = p.fleet
}
