package battle

import (
	"fmt"
	"math/big"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/formation"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// groupOrder returns the menu that gives a special order to all of a ship's group, if two or more can take one.
func (o *ordering) groupOrder(ship *rules.Ship) []table.Action {
	var ships []*rules.Ship
	for _, member := range formation.Group(&o.View.State, ship) {
		if _, err := o.View.OrderTest(member, rules.FullAhead); err == nil {
			ships = append(ships, member)
		}
	}
	if len(ships) < 2 {
		return nil
	}
	a := table.Action{Button: ui.Button{Caption: "Group order", Label: "Mixed", Key: ui.Press(ebiten.KeyG)}}
	for order := rules.NoOrder; order.String() != ""; order++ {
		item := o.orderAll(ships, order)
		if a.Menu = append(a.Menu, item); item.On {
			a.Label = item.Label
		}
	}
	return []table.Action{a}
}

// orderAll returns the menu item that gives some ships one order, which they try in turn.
func (o *ordering) orderAll(ships []*rules.Ship, order rules.Order) table.Action {
	const mostRows = 10
	item := table.Action{Button: ui.Button{Label: words.Label(order)}, Detail: o.effect(order)}
	var plans []rules.Command
	all := big.NewRat(1, 1)
	for i, ship := range ships {
		if orders := ship.Orders; orders.Special != order {
			orders.Special = order
			plans = append(plans, rules.Plan{Ship: ship.ID, Orders: orders})
		}
		if test, err := o.View.OrderTest(ship, order); err == nil {
			if all.Mul(all, test.Chance()); i < mostRows {
				item.Tip.Rows = append(item.Tip.Rows, ui.Row{Label: ship.Spec.Name, Value: table.Chance(test)})
			}
		}
	}
	if order != rules.NoOrder {
		item.Figure = words.Percent(all)
		item.Tip.Title, item.Tip.Figure, item.Tip.Rule = fmt.Sprintf("All %d pass", len(ships)), item.Figure, "LEAD-5"
		item.Tip.Note = "Each ship makes its own check. The first failure ends your side's orders for the round."
	}
	item.On, item.Do = plans == nil, func() { o.DoAll(plans) }
	item.Preview = o.previewing(func(p *board.Painter) {
		for _, ship := range ships {
			o.paintReach(p, ship, order)
		}
	})
	return item
}
