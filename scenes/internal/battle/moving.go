package battle

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// moving is a ship's or contact's move in Piloting.
type moving struct {
	*Screen
	ship      *rules.Ship // nil for a contact
	routes    []rules.Route
	berths    []berth
	suggested rules.Route
	ram       *rules.Ship // the first enemy that it could ram
	picker    facingPicker
	card      memo[rules.Route, outlook]
}

// outlook is what a move would lead to.
type outlook struct {
	card   ui.Card
	target rules.Unit
	arcs   []shade
}

func newMoving(s *Screen) *moving {
	m := &moving{Screen: s, ship: s.View.ShipOf(s.selected), routes: s.View.Routes(nil, s.selected), suggested: ai.SuggestMove(s.View, s.selected)}
	m.berths = berthsOf(&s.View.State, m.ship, m.routes)
	for enemy := range s.View.EnemiesOf(s.Seat) {
		if m.ship != nil && s.View.CanRam(m.ship, enemy.ID) == nil && (m.ram == nil || enemy.At.Distance(m.ship.At) < m.ram.At.Distance(m.ship.At)) {
			m.ram = enemy
		}
	}
	return m
}

// routesTo returns the routes that end in a hex, the one with the least turning first.
func (m *moving) routesTo(h hex.Hex) []rules.Route {
	routes := slices.DeleteFunc(slices.Clone(m.routes), func(r rules.Route) bool { return r.To != h })
	piece, _ := m.View.Piece(m.selected)
	swerve := func(r rules.Route) int {
		if n := r.Path.Len(); n > 0 {
			return r.Facing.TurnsTo(r.Path.At(n - 1))
		}
		return r.Facing.TurnsTo(piece.Facing)
	}
	slices.SortStableFunc(routes, func(a, b rules.Route) int { return swerve(a) - swerve(b) })
	return routes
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

func (m *moving) take(r rules.Route) { m.Do(rules.Move{Unit: m.selected, To: r.To, Facing: r.Facing}) }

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
	case m.picker.active() || len(routes) == 1 || r.Leaves:
		m.take(r)
	default:
		var facings []hex.Facing
		for _, option := range routes {
			facings = append(facings, option.Facing)
		}
		m.picker.start(r.To, facings, r.Facing)
	}
	return ok
}

func (m *moving) back() bool { return m.picker.cancel() }

func (m *moving) bar() table.Bar {
	bar := table.Bar{Say: fmt.Sprintf("Move %s: %s. Click a lit hex.", m.name(m.selected), helmWords(m.View.HelmOf(m.selected)))}
	accept, label := m.suggested, "Safe course"
	switch piece, _ := m.View.Piece(m.selected); {
	case m.picker.active():
		accept, _ = m.pointed()
		bar.Say, label = "Point the way that it should face, and click. Right-click to choose another hex.", "Face "+words.Facing(accept.Facing)
	case accept.Forced:
		bar.Say, label = m.name(m.selected)+" has no legal move on the board.", "Stop and turn"
	case accept.Path.Len() == 0:
		label = "Stay"
	case accept.Facing == piece.Facing && accept.To == piece.At.Ahead(piece.Facing, accept.Path.Len()):
		label = "Straight ahead"
	}
	bar.Accept = table.Action{Button: ui.Button{Label: label}, Do: func() { m.take(accept) }}
	for range m.View.Running() {
		bar.Warn = "Torpedoes cross the orange hexes"
	}
	if m.ship != nil {
		bar.Actions = []table.Action{
			m.feat(rules.Evade, dice.ForEvade, ebiten.KeyE),
			m.feat(rules.TightTurn, dice.ForTightTurn, ebiten.KeyT),
			m.ramAction(),
		}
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
	a.Tip = m.ramCard(m.ship, m.ram)
	return a
}

func (m *moving) paint(p *board.Painter) ui.Card {
	r, pointed := m.pointed()
	var view outlook
	if pointed {
		view = m.card.get(r, func() outlook { return m.outlook(r) })
	}
	for _, shade := range view.arcs {
		p.Shade(shade.hex, ui.Fade(shade.colour, 0.6))
	}
	paintLit(p, m.berths)
	m.picker.follow(p, &m.pointer)
	if m.ram != nil {
		p.Ring(m.ram.At, 2.5, ui.Bad)
	}
	if enemy := m.rammable(); enemy != nil {
		p.Line(p.Point(m.ship.At), p.Point(enemy.At), 2.5, ui.Bad)
		return m.ramCard(m.ship, enemy)
	}
	if !pointed {
		m.ghost(p, m.suggested, 0.35)
		return ui.Card{}
	}
	p.Shade(r.To, ui.Fade(ui.Gold, 0.3))
	p.Trail(m.at(m.selected), r.Path, ui.Gold)
	if view.target != (rules.Unit{}) {
		p.Dashes(p.Point(r.To), p.Point(m.at(view.target)), 1.2, 2, 5, ui.Gold)
	}
	m.ghost(p, r, 0.75)
	return view.card
}

func (m *moving) ghost(p *board.Painter, r rules.Route, opacity float64) {
	spot := p.Spot(rules.Piece{At: r.To, Facing: r.Facing})
	if m.ship == nil {
		p.Contact(m.Seat, spot, "", opacity)
	} else {
		p.Ship(&m.View.State, m.ship, spot, opacity)
	}
}
