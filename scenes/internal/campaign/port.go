package campaign

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// port is the screen between missions: the roster, and one ship's sheet or the yard.
type port struct {
	*session
	shown  int // fleet
	ship   campaign.ShipID
	inYard bool

	dialog  func(f *ui.Frame) // or nil
	pending *offer

	news       string
	newsColour ui.Colour

	rosterScroll, sheetScroll, peopleScroll, yardScroll ui.Scroll
}

func newPort(s *session) *port {
	p := &port{session: s}
	if s.NoYard {
		p.say(ui.Bad, "This port has no yard: no repairs or refits, and no trade in hulls.")
	}
	p.promote()
	return p
}

func (p *port) fleet() *campaign.Fleet { return p.Fleets[p.shown] }

// Update implements [shell.Screen].
func (p *port) Update(f *ui.Frame) {
	f.Under(p.dialog, p.page)
	switch o, ships := p.pending, len(p.fleet().Ships); {
	case o == nil:
	case o.ask != "":
		p.confirm(*o)
	case p.give(o):
		if !o.stay {
			p.dialog = nil
		}
		if _, trained := o.order.(campaign.Train); trained {
			p.promote()
		}
		if len(p.fleet().Ships) > ships {
			p.choose(p.fleet().Ships[ships].ID)
		}
	}
	p.pending = nil
}

func (p *port) page(f *ui.Frame) {
	body, footer := shell.Page(f, heading(f, p.fleet().Name+" in port"), fmt.Sprintf("%s · before mission %d", p.Plan.Name, len(p.Record)+1))
	purse(f, body, p.fleet())
	left := body.CutLeft(300)
	body.CutLeft(18)
	if shown := fleetTabs(f, &left, p.Fleets, p.shown); shown != p.shown {
		p.turnTo(shown)
	}
	if p.fleet().Ship(p.ship) == nil {
		p.ship = p.fleet().Ships[0].ID
	}
	p.roster(f, left)
	if r := shell.Pane(f, body); p.inYard {
		p.yard(f, r)
	} else {
		halves, ship := r.Columns(2, 28), p.fleet().Ship(p.ship)
		f.Scroll(halves[0], &p.sheetScroll, func(r *ui.Rect) { p.sheet(f, r, ship) })
		f.Scroll(halves[1], &p.peopleScroll, func(r *ui.Rect) {
			p.crew(f, r, ship)
			p.officers(f, r, ship)
			p.hangar(f, r, ship)
			p.fallen(f, r, p.fleet())
		})
	}
	p.footer(f, footer)
}

func (p *port) turnTo(fleet int) {
	p.shown, p.news = fleet, ""
	p.choose(p.fleet().Ships[0].ID)
	p.promote()
}

func (p *port) choose(ship campaign.ShipID) {
	p.ship, p.inYard, p.sheetScroll, p.peopleScroll = ship, false, ui.Scroll{}, ui.Scroll{}
}

func (p *port) roster(f *ui.Frame, r ui.Rect) {
	fleet := p.fleet()
	yard := ui.Button{Label: "Shipyard", Key: ui.Press(ebiten.KeyY), On: p.inYard}
	yardRoom := r.CutBottom(ui.ButtonHeight)
	var ashore []string
	for _, kind := range []struct {
		n    int
		noun string
	}{{len(fleet.Idle), "crew"}, {len(fleet.Aboard(campaign.Ashore)), "squadron"}} {
		if kind.n > 0 {
			ashore = append(ashore, words.Count(kind.n, kind.noun))
		}
	}
	if ashore != nil {
		f.Text(r.CutBottom(26), "Ashore: "+strings.Join(ashore, " and "), ui.Compact, ui.Gold)
	}
	r.CutBottom(gap)
	sailing, _ := fleet.Sailing(maps.MaxCampaignShips)
	f.Scroll(r, &p.rosterScroll, func(r *ui.Rect) {
		for i := range fleet.Ships {
			s, box := &fleet.Ships[i], r.CutTop(64)
			r.CutTop(gap)
			if f.Selectable(box, s.Name, s.ID == p.ship && !p.inYard) {
				p.choose(s.ID)
			}
			state, colour := standing(s, sailing)
			shipCard(f, box.Inset(10, 8), s, sideOf(p.shown), state, colour)
		}
	})
	if f.Button(yardRoom, yard) {
		p.inYard = !p.inYard
	}
}

// standing says in a word whether a ship will sail.
func standing(s *campaign.Ship, sailing []*campaign.Ship) (string, ui.Colour) {
	switch {
	case s.Crew == nil:
		return "no crew", ui.Bad
	case s.Moored:
		return "moored", ui.Dim
	case !slices.Contains(sailing, s):
		return "unpaid", ui.Bad
	case crippled(s):
		return "crippled", ui.Bad
	case s == sailing[0]:
		return "flagship", ui.Dim
	}
	return "", ui.Dim
}

func (p *port) footer(f *ui.Frame, r ui.Rect) {
	p.leaveButton(f, &r)
	if p.fleet().Report != nil && shell.FooterButton(f, &r, ui.Button{Label: "Last report", Centred: true}) {
		p.host.Show(&report{session: p.session, shown: p.shown})
	}
	last := p.shown == len(p.Fleets)-1
	next := ui.Button{Label: "Choose a mission", Key: ui.KeySpace, Primary: true}
	if !last {
		next.Label = "Next fleet"
	}
	nextRoom := r.CutRight(210)
	r.CutRight(8)
	ready := ui.Button{
		Label: "Make ready", Key: ui.Press(ebiten.KeyR),
		Tip: ui.Card{Note: "Repairs, rearms, berths squadrons from ashore and tries to replace lost craft, for every ship that will sail. It keeps the wages back."},
	}
	if p.fleet().Chore() == nil {
		ready.Why = "There is nothing more that the fleet needs and can have."
	}
	if f.Button(r.CutRight(140), ready) {
		p.makeReady()
	}
	f.Name(r.Inset(14, 0), p.news, ui.Body, p.newsColour, ui.Left)
	switch {
	case !f.Button(nextRoom, next):
	case last:
		p.host.Show(newMissions(p))
	default:
		p.turnTo(p.shown + 1)
	}
}

// confirm asks before an order that cannot be taken back.
func (p *port) confirm(o offer) {
	p.dialog = ui.Confirmation(o.label+"?", o.ask, ui.Button{Label: "Keep it", Key: ui.KeyEscape}, ui.Button{Label: o.label, Primary: true},
		func() { p.dialog = nil }, func() { o.ask, p.pending = "", &o })
}

// openList shows a dialog of a height, with the latest news and the fleet's credits under it.
func (p *port) openList(title string, height float64, list func(f *ui.Frame, r *ui.Rect)) {
	var scroll ui.Scroll
	p.dialog = func(f *ui.Frame) {
		r, footer := f.DialogWithFooter(title, 720, height)
		f.Scroll(r, &scroll, func(r *ui.Rect) { list(f, r) })
		if f.Buttons(footer.CutRight(124), ui.Button{Label: "Close", Key: ui.KeyEscape}) == 0 {
			p.dialog = nil
		}
		f.Pair(footer, p.news, words.Count(p.fleet().Credits, "credit"), ui.Body, p.newsColour, ui.Gold)
	}
}

// offerList is openList for a number of orders, under an introduction of some height.
func (p *port) offerList(title string, introduction float64, orders int, list func(f *ui.Frame, r *ui.Rect)) {
	p.news = ""
	p.openList(title, introduction+float64(orders*(rowHeight+gap)), list)
}
