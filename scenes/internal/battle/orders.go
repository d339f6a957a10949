package battle

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// ordering is the sheet for Navigation and Engineering.
type ordering struct {
	*Screen
	passive
}

func (o *ordering) bar() table.Bar {
	bar := table.Bar{Accept: o.Command("Give the orders", ui.KeySpace, rules.Done{})}
	if contact := o.View.ContactOf(o.selected); contact != nil {
		bar.Say = "A contact only moves. Reveal it to give it orders and let it fire."
		bar.Actions = []table.Action{o.Command("Reveal", ui.Press(ebiten.KeyV), rules.Reveal{Contact: contact.ID})}
		return bar
	}
	ship := o.View.ShipOf(o.selected)
	bar.Say, bar.How = "Orders for "+ship.Spec.Name+".", "Click an enemy to mark it, and again to jam it. Stations keep their orders."
	bar.Actions = []table.Action{o.special(ship), o.navigator(ship), o.engineer(ship), {
		Button: ui.Button{Label: "Crew", Key: ui.Press(ebiten.KeyC), Tip: ui.Card{Note: "Stations, officers, bracing and other standing orders."}},
		Do:     func() { o.Open(func(f *ui.Frame) { o.crewDialog(f, ship.ID) }) },
	}}
	bar.Actions = slices.Insert(bar.Actions, 1, o.groupOrder(ship)...)
	if o.View.Waves() && ship.Turrets() > 0 {
		bar.Actions = slices.Insert(bar.Actions, len(bar.Actions)-1, o.turrets(ship))
	}
	if muster := o.Command("Fill stations", ui.Press(ebiten.KeyF), rules.Muster{Ship: ship.ID}); muster.Why == "" {
		bar.Actions = append(bar.Actions, muster)
	}
	if ship.Grappling != rules.NoShip {
		bar.Actions = append(bar.Actions, o.Command("Cut loose", ui.Press(ebiten.KeyX), rules.CutLoose{Ship: ship.ID}))
	}
	for other := range o.View.ShipsOf(o.Seat) {
		if o.View.Check(rules.Muster{Ship: other.ID}) == nil {
			bar.Warn = other.Spec.Name + " has an empty station"
		}
	}
	return bar
}

// plan returns the menu item that makes one change to a ship's orders.
func (o *ordering) plan(ship *rules.Ship, label, detail string, change func(*rules.Orders)) table.Action {
	orders := ship.Orders
	change(&orders)
	item := o.Command(label, ui.Shortcut{}, rules.Plan{Ship: ship.ID, Orders: orders})
	item.Detail, item.On = detail, orders == ship.Orders
	return item
}

func (o *ordering) special(ship *rules.Ship) table.Action {
	a := table.Action{Button: ui.Button{Caption: "Special order", Label: words.Label(ship.Orders.Special), Key: ui.Press(ebiten.KeyO)}}
	for order := rules.NoOrder; order.String() != ""; order++ {
		item := o.plan(ship, words.Label(order), o.effect(order), func(orders *rules.Orders) { orders.Special = order })
		if test, err := o.View.OrderTest(ship, order); err == nil {
			item.Figure, item.Tip = table.Chance(test), table.TestCard(item.Label, test)
		}
		item.Preview = o.previewing(func(p *board.Painter) { o.paintReach(p, ship, order) })
		a.Menu = append(a.Menu, item)
	}
	return a
}

func (o *ordering) paint(p *board.Painter) ui.Card {
	for ship := range o.View.ShipsOf(o.Seat) {
		if order := ship.Orders.Special; order != rules.NoOrder {
			p.Tag(p.Point(ship.At).Sub(ui.Point{Y: 0.62*o.camera.Width + 6}), words.Label(order)+"?", ui.Gold)
		}
		o.paintStations(p, ship)
	}
	ship := o.View.ShipOf(o.selected)
	if ship == nil {
		return ui.Card{}
	}
	if o.preview == nil {
		o.paintReach(p, ship, ship.Orders.Special)
	}
	if enemy := o.View.ShipOf(o.enemyUnder()); enemy != nil {
		return o.onClick(ship, enemy).Tip
	}
	return ui.Card{}
}

// paintReach outlines where a ship could end its move under an order.
func (o *ordering) paintReach(p *board.Painter, ship *rules.Ship, order rules.Order) {
	if o.View.CanMove(ship.Unit()) != nil {
		return
	}
	ordered, reach := *ship, new(board.Region)
	ordered.Order = order
	for _, r := range o.View.RoutesWith(nil, ship.Unit(), ordered.Helm()) {
		reach.Add(r.To)
		p.Keep(r.To)
	}
	p.Region(reach, ui.Fade(ui.Accent, 0.09), ui.Fade(ui.Accent, 0.4))
}
