package online

import (
	"cmp"
	"slices"
	"strings"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/online/ledger"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// offering is the page on which a battle that has been set up gets a host, a pace and a clock.
type offering struct {
	shell.Offer
	desk *Desk
	back shell.Screen

	venue              ledger.Venue // none until one has been chosen, so that no port opens unasked
	name, address, key string
	typing             *string
	side               rules.SideID // the player's own, or none to watch
	pace               int          // of paces
	clock              int          // in seconds

	attempt
}

type venue struct {
	ledger.Venue
	label, note string
}

var venues = [...]venue{
	{ledger.Network, "On my network", "The same Wi-Fi or office. This window hosts, and your firewall may ask about it."},
	{ledger.Named, "Anywhere", "On a named host: a machine that runs voidwake-host, even while everyone is away."},
	{ledger.Computer, "At this computer", "In a second window, or through a tunnel of your own. This window hosts."},
}

// A pace is how a game is played, and the clocks that suit that, in seconds.
type pace struct {
	id, label, note string
	clocks          []int
}

var paces = [...]pace{
	{"live", "Live", "Every question is asked, as at one screen.", []int{0, 30, minute, 2 * minute, 5 * minute}},
	{"slow", "Over days", "Standing orders answer interrupts, and a side moves all its ships in one go.", []int{0, hour, 12 * hour, day, 3 * day}},
}

func newOffering(d *Desk, o shell.Offer, back shell.Screen) *offering {
	s := &offering{
		Offer: o, desk: d, back: back, name: d.ledger.Name, address: cmp.Or(browser.Address(), d.ledger.Host), key: d.ledger.Key,
		venue: d.ledger.Venue, side: rules.SideID(slices.Index(o.Players, game.Human)),
	}
	if browser.Present {
		s.venue = ledger.Named
	}
	if s.name == "" {
		s.typing = &s.name
	}
	return s
}

func (s *offering) Update(f *ui.Frame) {
	body, footer := shell.Page(f, "Host the game", s.Scenario.Name)
	halves := body.Columns(2, 18)
	f.Inert(s.busy, func() {
		s.describeHost(f, shell.Pane(f, halves[0]))
		s.describeTerms(f, shell.Pane(f, halves[1]))
	})
	if shell.Back(f, &footer) {
		s.abandoned = true
		s.desk.window.Show(s.back)
	}
	start := ui.Button{Label: "Start the game", Key: ui.KeyEnter, Primary: true}
	switch _, err := hostAddress(s.address); {
	case strings.TrimSpace(s.name) == "":
		start.Why = "Give your name first."
	case !slices.ContainsFunc(venues[:], func(v venue) bool { return v.Venue == s.venue }):
		start.Why = "Say where the others are."
	case s.venue == ledger.Named && err != nil:
		start.Why = shell.Reason(err)
	}
	if s.button(f, footer, start) {
		s.start()
	}
}

func (s *offering) field(f *ui.Frame, r *ui.Rect, title string, text *string, limit int) {
	f.Section(r, title)
	if f.Field(r.CutTop(ui.ButtonHeight), text, limit, s.typing == text) {
		s.typing = text
	}
}

func (s *offering) describeHost(f *ui.Frame, r ui.Rect) {
	const longestAddress = 300
	r.CutTop(-14)
	s.field(f, &r, "Your name", &s.name, longestName)
	if browser.Present {
		f.Section(&r, "Host")
		f.Name(r.CutTop(24), s.address, ui.Body, ui.Ink, ui.Left)
		s.field(f, &r, "The host's key", &s.key, longestAddress)
		note(f, &r, "From whoever runs it, if it has one. Only starting a game needs it.")
		s.describeFailure(f, r)
		return
	}
	f.Section(&r, "Where are the others?")
	for i := range venues {
		s.describeVenue(f, r.CutTop(58).Inset(0, 3), &venues[i])
	}
	if s.venue == ledger.Named {
		fields := r.CutTop(100).Columns(2, 12)
		known := s.desk.ledger.Host
		wasKnown := s.address == known
		if s.field(f, &fields[0], "The host's address", &s.address, longestAddress); wasKnown && s.address != known && s.key == s.desk.ledger.Key {
			s.key = "" // one host's key is not sent to another
		}
		note(f, &fields[0], "Such as play.example.org")
		s.field(f, &fields[1], "Its key", &s.key, longestAddress)
		note(f, &fields[1], "From whoever runs it, if it has one")
	}
	s.describeFailure(f, r)
}

func (s *offering) describeVenue(f *ui.Frame, r ui.Rect, v *venue) {
	if f.Selectable(r, v.label, s.venue == v.Venue) {
		if s.venue, s.failure = v.Venue, nil; s.name != "" && v.Venue == ledger.Named {
			s.typing = &s.address
		}
	}
	r = r.Inset(14, 6)
	f.Text(r.CutTop(22), v.label, ui.Strong, ui.Ink)
	f.Text(r, v.note, ui.Small, ui.Dim)
}

func (s *offering) describeTerms(f *ui.Frame, r ui.Rect) {
	r.CutTop(-14)
	f.Section(&r, "Pace")
	if chosen := f.Choice(r.CutTop(34), []string{paces[0].label, paces[1].label}, s.pace); chosen != s.pace {
		s.pace, s.clock = chosen, 0
	}
	note(f, &r, paces[s.pace].note)
	f.Section(&r, "Clock, for each decision")
	s.clock = ui.Pick(f, r.CutTop(34), paces[s.pace].clocks, s.clock, span)
	note(f, &r, "It runs once everyone has joined. A captain answers for whoever is late.")
	f.Section(&r, "Seats")
	for side, player := range s.Players {
		s.describeSeat(f, r.CutTop(42).Inset(0, 4), rules.SideID(side), player)
	}
	if s.side == rules.NoSide {
		note(f, &r, "You will only watch.")
	}
}

func (s *offering) describeSeat(f *ui.Frame, r ui.Rect, side rules.SideID, player string) {
	name, who := s.Scenario.Setup.Sides[side].Name, r.CutRight(220)
	switch {
	case player != game.Human:
		f.Aligned(who, words.Sentence(player), ui.Body, ui.Dim, ui.Centre)
	case s.Plan != nil && side == s.side:
		f.Aligned(who, "You", ui.Body, ui.Ink, ui.Centre)
	case s.Plan != nil:
		name = seatName(side)
		f.Aligned(who, "A guest", ui.Body, ui.Ink, ui.Centre)
	case !either(f, who, "You", "A guest", side != s.side):
		s.side = side
	case side == s.side:
		s.side = rules.NoSide
	}
	shell.SideName(f, r, side, name)
}
