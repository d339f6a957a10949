package battle

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// turrets chooses a ship's turret focus (PBS-9).
func (o *ordering) turrets(ship *rules.Ship) table.Action {
	a := table.Action{Button: ui.Button{Caption: "Turrets", Label: words.Label(ship.Orders.Focus), Key: ui.Press(ebiten.KeyT)}}
	for focus := range rules.FocusCraft + 1 {
		a.Menu = append(a.Menu, o.plan(ship, words.Label(focus), o.effect(focus), func(orders *rules.Orders) { orders.Focus = focus }))
	}
	return a
}
