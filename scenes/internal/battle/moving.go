package battle

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/forecast"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// moving is a ship's or contact's move in Piloting.
type moving struct {
	*Screen
	ship     *rules.Ship          // nil for a contact
	forecast *forecast.Forecaster // likewise
	routes   []rules.Route        // the best first, which is the default
	errand   forecast.Errand
	pads     []pad
	ram      *rules.Ship // the first enemy that it could ram
	group    *following  // nil if it moves alone
	picker   facingPicker
	boarding boardingPlan // from the picker's hex
	cards    map[rules.Route]ui.Card
	rams     memo[rules.ShipID, ui.Card]
}

func newMoving(s *Screen) *moving {
	m := &moving{Screen: s, ship: s.View.ShipOf(s.selected), cards: map[rules.Route]ui.Card{}}
	if m.ship == nil {
		m.routes = forecast.AdviseContact(s.View, s.selected)
		m.pads = padsOf(m.routes, plainPad)
		return m
	}
	m.forecast = forecast.New(s.View, m.ship.ID)
	advice := m.forecast.Advise()
	m.routes, m.errand = advice.Routes, advice.Errand
	m.lead()
	m.pads = forecastPads(m.ship, m.routes, m.forecast)
	for enemy := range s.View.EnemiesOf(s.Seat) {
		if s.View.CanRam(m.ship, enemy.ID) == nil && (m.ram == nil || enemy.At.Distance(m.ship.At) < m.ram.At.Distance(m.ship.At)) {
			m.ram = enemy
		}
	}
	return m
}

// routesTo returns the routes that end in a hex, the best first.
func (m *moving) routesTo(h hex.Hex) []rules.Route {
	return slices.DeleteFunc(slices.Clone(m.routes), func(r rules.Route) bool { return r.To != h })
}

// pointed returns the route that a click would take or start picking a facing for.
func (m *moving) pointed() (rules.Route, bool) {
	if m.picker.active() {
		routes := m.routesTo(m.picker.hex)
		return routes[slices.IndexFunc(routes, func(r rules.Route) bool { return r.Facing == m.picker.chosen })], true
	}
	if routes := m.routesTo(m.pointer.hex); m.pointer.present && len(routes) > 0 {
		return routes[0], true
	}
	return rules.Route{}, false
}

func (m *moving) take(r rules.Route) {
	followers, holds := coursesOf(m.legs(r)), m.holdsAfter(r)
	if !m.Do(rules.Move{Unit: m.selected, To: r.To, Facing: r.Facing}) {
		return
	}
	if followers != nil {
		m.Lay(followers)
	}
	switch {
	case m.mayBoard():
		m.boarding.carryOut(m.Table, m.selected)
	case len(holds) > 0 && !slices.ContainsFunc(holds, m.wanted):
		new(boardingPlan).carryOut(m.Table, m.selected)
	}
}

// holdsAfter returns the enemies that the mover could grapple at the end of a route.
func (m *moving) holdsAfter(r rules.Route) []hold {
	if m.ship == nil || r.Leaves {
		return nil
	}
	return m.holdsOf(m.ghostAt(r))
}

func (m *moving) mayBoard() bool { return m.picker.active() && len(m.boarding.holds) > 0 }

func (m *moving) rammable() *rules.Ship {
	if enemy := m.View.ShipOf(m.enemyUnder()); enemy != nil && m.ship != nil && !m.picker.active() && m.View.CanRam(m.ship, enemy.ID) == nil {
		return enemy
	}
	return nil
}

func (m *moving) click() bool {
	if enemy := m.rammable(); enemy != nil {
		return m.Do(rules.Ram{Ship: m.ship.ID, Target: enemy.ID})
	}
	r, ok := m.pointed()
	switch routes := m.routesTo(r.To); {
	case !ok:
	case m.picker.active() || len(routes) == 1 && m.holdsAfter(r) == nil || r.Leaves:
		m.take(r)
	default:
		var facings []hex.Facing
		for _, option := range routes {
			facings = append(facings, option.Facing)
		}
		m.picker.start(r.To, facings, r.Facing)
		m.boarding = boardingPlan{holds: m.holdsAfter(r)}
	}
	return ok
}

func (m *moving) back() bool { return m.picker.cancel() }

var errandLabels = [...]string{
	forecast.Close: "Close in", forecast.Engage: "Engage", forecast.StandOff: "Stand off", forecast.Escort: "Keep escort",
	forecast.Escape: "Make for the exit", forecast.Hold: "Hold the area", forecast.Retire: "Pull out",
	forecast.Follow: "Follow the route",
}

func (m *moving) bar() table.Bar {
	bar := table.Bar{Say: fmt.Sprintf("Move %s: %s.", m.name(m.selected), helmWords(m.View.HelmOf(m.selected))), How: "Click a lit hex."}
	accept, label := m.routes[0], errandLabels[m.errand]
	switch {
	case m.picker.active():
		accept, _ = m.pointed()
		bar.Say, bar.How, label = "", "Click the way to face. Right-click for another hex.", "Face "+words.Facing(accept.Facing)
	case accept.Forced:
		bar.Say, bar.How, label = m.name(m.selected)+" has no legal move on the board.", "", "Stop and turn"
	case accept.Path.Len() == 0:
		label = "Stay"
	}
	bar.Accept = table.Action{Button: ui.Button{Label: label, Tip: m.card(accept)}, Do: func() { m.take(accept) }}
	if m.ship != nil {
		if risk := riskWords(m.forecast.Move(accept)); risk != "" && !m.picker.active() {
			bar.Warn = label + ": takes " + risk
		}
		bar.Actions = []table.Action{
			m.feat(rules.Evade, dice.ForEvade, ebiten.KeyE),
			m.feat(rules.TightTurn, dice.ForTightTurn, ebiten.KeyT),
			m.ramAction(),
		}
		m.offerGroup(&bar, accept)
	}
	if m.mayBoard() {
		bar.How, bar.Actions = "To board, choose Grapple. Then click the way to face.", m.boarding.switches()
	}
	return bar
}

func (m *moving) feat(feat rules.Feat, purpose dice.Purpose, key ebiten.Key) table.Action {
	test := m.ship.PilotTest(purpose)
	a := m.Command(words.Label(feat)+" "+table.Chance(test), ui.Press(key), rules.Attempt{Ship: m.ship.ID, Feat: feat})
	a.Tip = table.TestCard(words.Label(feat), test)
	a.Tip.Note = m.effect(feat)
	return a
}

func (m *moving) ramAction() table.Action {
	key := ui.Press(ebiten.KeyR)
	if m.ram == nil {
		a := table.Action{Button: ui.Button{Label: "Ram", Key: key}}
		if a.Refuse(rules.ErrNotInPath); m.ship.Order != rules.FullAhead {
			a.Refuse(rules.ErrNeedsFullAhead)
		}
		return a
	}
	a := m.Command("Ram "+table.Chance(m.View.RamTest(m.ship, m.ram)), key, rules.Ram{Ship: m.ship.ID, Target: m.ram.ID})
	a.Tip = m.ramCard(m.ram)
	return a
}

func (m *moving) card(r rules.Route) ui.Card {
	card, known := m.cards[r]
	if !known {
		if m.legs(r) != nil {
			card = m.groupCard(r)
		} else {
			card = m.routeCard(r)
		}
		m.cards[r] = card
	}
	return card
}

func (m *moving) paint(p *board.Painter) ui.Card {
	if !m.picker.active() {
		paintPads(p, m.pads)
	}
	m.picker.follow(p, &m.pointer)
	if m.ram != nil {
		p.Sight(m.ram.Unit(), ui.Bad)
	}
	if m.mayBoard() && m.boarding.chosen != nil {
		p.Line(p.Point(m.picker.hex), p.Point(m.boarding.chosen.At), 4, ui.Gold)
	}
	if enemy := m.rammable(); enemy != nil {
		p.Line(p.Point(m.ship.At), p.Point(enemy.At), 2.5, ui.Bad)
		return m.ramCard(enemy)
	}
	r, pointed := m.pointed()
	if !pointed {
		p.Trail(m.at(m.selected), m.routes[0].Path, ui.Fade(ui.Gold, 0.45))
		m.ghost(p, m.routes[0], 0.45)
		return ui.Card{}
	}
	p.Ring(r.To, 2.5, ui.Gold)
	p.Trail(m.at(m.selected), r.Path, ui.Gold)
	if m.ship != nil {
		m.paintLinesOfFire(p, r)
	}
	m.ghost(p, r, 0.8)
	return m.card(r)
}

// paintLinesOfFire joins the end of a route to what it would hit, and to what would hit it: by a
// broken line if that has yet to move, and a thicker one for more damage.
func (m *moving) paintLinesOfFire(p *board.Painter, r rules.Route) {
	o, end := m.forecast.Move(r), p.Point(r.To)
	for _, h := range o.Taken {
		if h.Other == (rules.Unit{}) || h.Damage.Points() == 0 {
			continue
		}
		from, width := p.Point(m.at(h.Other)), 1+min(float64(h.Damage.Points())/8, 2)
		if h.Unmoved {
			p.Dashes(from, end, width, 6, 6, ui.Fade(danger, 0.6))
		} else {
			p.Line(from, end, width, ui.Fade(danger, 0.8))
		}
	}
	for _, target := range othersOf(o.Dealt) {
		p.Dashes(end, p.Point(m.at(target)), 2, 2, 5, ui.Good)
		p.Sight(target, ui.Good)
	}
}

func (m *moving) ghostAt(r rules.Route) *rules.Ship {
	ghost := *m.ship
	ghost.At, ghost.Facing = r.To, r.Facing
	return &ghost
}

func (m *moving) ghost(p *board.Painter, r rules.Route, opacity float64) {
	m.paintFollowers(p, r, opacity)
	spot := p.Spot(rules.Piece{At: r.To, Facing: r.Facing})
	if m.ship == nil {
		p.Contact(m.Seat, spot, opacity)
	} else {
		p.Ship(&m.View.State, m.ship, spot, opacity)
	}
}
