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
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

func (o *ordering) navigator(ship *rules.Ship) table.Action {
	const enemiesListed = 2 // the rest are clicked on the board
	a := table.Action{Button: ui.Button{Caption: "Navigator", Label: willDo(o.View.NavigatorWill(ship)), Key: ui.Press(ebiten.KeyN)}}
	for action := range rules.NavMark {
		item := o.plan(ship, words.Label(action), o.effect(action), func(orders *rules.Orders) { orders.Navigator, orders.Mark = action, rules.Unit{} })
		if action != rules.NavAuto {
			test := o.View.NavigatorTest(ship, action)
			item.Figure, item.Tip = table.Chance(test), table.TestCard(item.Label, test)
		}
		a.Menu = append(a.Menu, item)
	}
	enemies := slices.SortedStableFunc(o.View.EnemiesOf(o.Seat), func(x, y *rules.Ship) int { return x.At.Distance(ship.At) - y.At.Distance(ship.At) })
	for _, action := range [...]rules.NavAction{rules.NavMark, rules.NavJam} {
		for _, enemy := range enemies[:min(len(enemies), enemiesListed)] {
			a.Menu = append(a.Menu, o.against(ship, action, enemy))
		}
	}
	return a
}

// against returns the menu item that has a ship's navigator mark or jam an enemy.
func (o *ordering) against(ship *rules.Ship, action rules.NavAction, enemy *rules.Ship) table.Action {
	item := o.plan(ship, fmt.Sprintf("%s %.20s", words.Label(action), enemy.Spec.Name), o.effect(action), func(orders *rules.Orders) {
		orders.Navigator, orders.Mark = action, enemy.Unit()
	})
	test := o.View.NavigatorTest(ship, action)
	item.Figure, item.Tip = table.Chance(test), table.TestCard(item.Label, test)
	if item.Tip.Note = item.Detail + " Choose one that it can fire on once both have moved."; action == rules.NavJam {
		item.Tip.Note = item.Detail + " It pays against a ship that outguns this one. Jams do not add up."
	}
	item.Preview = o.previewing(func(p *board.Painter) { p.Sight(enemy.Unit(), ui.Gold) })
	return item
}

// onClick returns what a click on an enemy has a ship's navigator do: mark it, then jam it, and then
// go back to Auto.
func (o *ordering) onClick(ship, enemy *rules.Ship) table.Action {
	if ship.Orders.Mark != enemy.Unit() || ship.Orders.Navigator < rules.NavMark {
		return o.against(ship, rules.NavMark, enemy)
	}
	if jam := o.against(ship, rules.NavJam, enemy); !jam.On && jam.Why == "" {
		return jam
	}
	auto := o.plan(ship, "Auto", "", func(orders *rules.Orders) { orders.Navigator, orders.Mark = rules.NavAuto, rules.Unit{} })
	auto.Tip = ui.Card{Title: "Back to Auto", Note: o.effect(rules.NavAuto)}
	return auto
}

func (o *ordering) click() bool {
	ship, enemy := o.View.ShipOf(o.selected), o.View.ShipOf(o.enemyUnder())
	if ship == nil || enemy == nil {
		return false
	}
	action := o.onClick(ship, enemy)
	if action.Why == "" {
		action.Do()
	}
	return action.Why == ""
}

func (o *ordering) engineer(ship *rules.Ship) table.Action {
	a := table.Action{Button: ui.Button{Caption: "Engineer", Label: willDo(ship.EngineerWill()), Key: ui.Press(ebiten.KeyE)}}
	add := func(action rules.EngAction, mend rules.Fault, label, detail string) {
		item := o.plan(ship, label, detail, func(orders *rules.Orders) { orders.Engineer, orders.Mend = action, mend })
		if action != rules.EngAuto {
			item.Figure, item.Tip = table.Chance(ship.EngineerTest(action)), table.TestCard(label, ship.EngineerTest(action))
		}
		if arc, angles := action.Arc(); angles {
			item.Figure, item.Tip.Title = "", "The boost"
			item.Preview = o.previewing(func(p *board.Painter) { o.paintArc(p, ship, arc) })
		}
		a.Menu = append(a.Menu, item)
	}
	for action := rules.EngAuto; action.String() != ""; action++ {
		add(action, rules.FaultNone, words.Label(action), o.effect(action))
	}
	for fault := rules.FaultFire; fault <= rules.FaultHold; fault++ {
		if ship.Suffers(fault) && (fault != ship.WillMend() || fault == ship.Orders.Mend) {
			add(rules.EngRepair, fault, "Repair: "+fault.String(), words.Sentence(words.Fault(fault))+".")
		}
	}
	return a
}

// A stationAction is a navigator's or an engineer's. Its zero is to do nothing.
type stationAction interface {
	~uint8
	fmt.Stringer
	Purpose() dice.Purpose
}

func willDo[A stationAction](action A) string {
	if action == 0 {
		return "Idle"
	}
	return words.Label(action)
}

// paintArc tints the nearer part of one of a ship's arcs.
func (o *ordering) paintArc(p *board.Painter, ship *rules.Ship, arc hex.Arc) {
	const shown = 4
	region := new(board.Region)
	for h := range ship.At.Within(shown) {
		if h != ship.At && o.View.Board.Contains(h) && ship.ArcTo(h) == arc {
			region.Add(h)
		}
	}
	p.Region(region, ui.Fade(ui.Good, 0.12), ui.Fade(ui.Good, 0.5))
}

// paintStations shows the mark or jam and the angle that a ship's stations will try for.
func (o *ordering) paintStations(p *board.Painter, ship *rules.Ship) {
	switch action, enemy := o.View.NavigatorsTask(ship); action {
	case rules.NavMark:
		p.MarkLine(ship.At, o.at(enemy), ui.Gold)
	case rules.NavJam:
		p.MarkLine(ship.At, o.at(enemy), ui.Accent)
	default:
	}
	if arc, angles := ship.EngineerWill().Arc(); angles {
		p.Shield(p.Spot(ship.Piece), arc, ui.Fade(ui.Good, 0.55))
	}
}

// paintPreparations shows the shields that are angled and, until the guns have fired, the marks that are set.
func (s *Screen) paintPreparations(p *board.Painter) {
	if s.drawn.Phase > rules.PhaseGunnery {
		return
	}
	for ship := range s.drawn.Fleet() {
		if s.effects.underWay(ship) {
			continue
		}
		if ship.Angled {
			p.Shield(p.Spot(ship.Piece), ship.AngledTo, ui.Good)
		}
		if mark := s.drawn.ShipOf(ship.Marked); mark != nil && mark.Status == rules.ShipActive && !s.Playing() {
			if ship.Unit() == s.selected || mark.Unit() == s.selected {
				p.MarkLine(ship.At, mark.At, ui.SideColour(ship.Side))
			}
		}
	}
}

// turrets chooses a ship's turret focus (PBS-9).
func (o *ordering) turrets(ship *rules.Ship) table.Action {
	a := table.Action{Button: ui.Button{Caption: "Turrets", Label: words.Label(ship.Orders.Focus), Key: ui.Press(ebiten.KeyT)}}
	for focus := range rules.FocusCraft + 1 {
		a.Menu = append(a.Menu, o.plan(ship, words.Label(focus), o.effect(focus), func(orders *rules.Orders) { orders.Focus = focus }))
	}
	return a
}
