package battle

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/forecast"
	"voidwake/scenes/internal/formation"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// groupKey tells one side's group from every other.
type groupKey struct {
	side rules.SideID
	name string
}

func groupOf(ship *rules.Ship) groupKey { return groupKey{ship.Side, ship.Spec.Group} }

// inFormation returns the ships that are to move together with a unit, their leader first, or nil.
func (s *Screen) inFormation(u rules.Unit) []*rules.Ship {
	ships := formation.Unmoved(&s.View.State, s.View.ShipOf(u))
	if len(ships) < 2 || s.View.Next().Question != rules.AskMove || !s.formedUp[groupOf(ships[0])] {
		return nil
	}
	return ships
}

// orItsLeader returns the unit to offer for a move in place of one. A follower that has just tried a
// feat stays selected.
func (s *Screen) orItsLeader(u rules.Unit) rules.Unit {
	if ships := s.inFormation(u); ships != nil && (u != s.selected || !s.View.ShipOf(u).Attempted) {
		return ships[0].Unit()
	}
	return u
}

// following is what a leader's move means for the rest of its group.
type following struct {
	*formation.Formation
	ships     []*rules.Ship // the leader first
	forecasts map[rules.ShipID]*forecast.Forecaster
	latest    memo[rules.Route, []formation.Leg]
}

// lead makes the move one for the ship's whole group, if it leads one that is in formation.
func (m *moving) lead() {
	ships := m.inFormation(m.selected)
	if ships == nil || ships[0] != m.ship {
		return
	}
	m.group = &following{Formation: formation.New(m.View, ships), ships: ships, forecasts: map[rules.ShipID]*forecast.Forecaster{}}
	bearable := m.forecast.Move(m.routes[0]).Placed.Destroyed + forecast.Certain/4
	best := m.group.Steadiest(m.routes, func(leg formation.Leg) bool { return m.outlookOf(leg).Placed.Destroyed > bearable })
	m.routes = slices.Concat(m.routes[best:best+1], m.routes[:best], m.routes[best+1:])

	subject := choiceSubject(m.View, m.selected)
	for _, leg := range m.legs(m.routes[0]) {
		subject.Hexes = append(subject.Hexes, leg.Ship.At, leg.Route.To)
	}
	m.camera.Show(subject)
}

// legs returns the moves that would follow a route.
func (m *moving) legs(r rules.Route) []formation.Leg {
	if m.group == nil {
		return nil
	}
	return m.group.latest.get(r, func() []formation.Leg { return m.group.Follow(r) })
}

func coursesOf(legs []formation.Leg) (courses []table.Course) {
	for _, leg := range legs {
		courses = append(courses, table.Course{Unit: leg.Ship.Unit(), Route: leg.Route})
	}
	return courses
}

// offerGroup adds to the bar the switch between moving the ship alone and its group, and what is to be said of either.
func (m *moving) offerGroup(bar *table.Bar, accept rules.Route) {
	if m.picker.active() {
		return
	}
	if m.group != nil {
		bar.Say = fmt.Sprintf("Move %.20s and %s.", m.ship.Spec.Name, words.Count(len(m.group.ships)-1, "follower"))
		bar.Warn = cmp.Or(m.hazardWarning(accept), m.groupRisk(accept))
	} else if m.Balked(m.selected) {
		bar.Say = fmt.Sprintf("%.20s can no longer reach its station.", m.name(m.selected))
	}
	ships := formation.Unmoved(&m.View.State, m.ship)
	if len(ships) < 2 {
		return
	}
	on, next := m.group != nil, ships[0].Unit()
	tip := ui.Card{Title: ships[0].Spec.Group, Note: fmt.Sprintf(
		"Move %s, and the rest keep station at your next goes. Select a follower first to move it alone.", m.name(next))}
	bar.Actions = append(bar.Actions, table.Action{
		Button: ui.Button{Label: "As a group", Key: ui.Press(ebiten.KeyG), On: on, Tip: tip},
		Do: func() {
			m.formedUp[groupOf(m.ship)] = !on
			m.choose(next)
		},
	})
}
