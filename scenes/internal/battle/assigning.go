package battle

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/rules"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// assigning is the private choice of which contact is which.
type assigning struct {
	*Screen
	passive
}

func (a *assigning) bar() table.Bar {
	contact := a.View.ContactOf(a.selected)
	which := table.Action{Button: ui.Button{Caption: a.name(a.selected) + " is", Label: a.contactLabel(contact), Key: ui.Press(ebiten.KeyC)}}
	which.Why = "Every contact is a decoy."
	for _, other := range a.View.Contacts {
		if other.Side == contact.Side && other.Ship != rules.NoShip {
			item := a.Command(a.name(other.Ship.Unit()), ui.Shortcut{}, rules.Assign{Ship: other.Ship, Contact: contact.ID})
			item.Detail, item.On = a.View.Ships[other.Ship].Hull.Name, other.ID == contact.ID
			which.Menu, which.Why = append(which.Menu, item), ""
		}
	}
	return table.Bar{
		How:     "Hide your ships: click a contact, and choose which ship is behind it. The rest are decoys.",
		Actions: []table.Action{which},
		Accept:  a.Command("Ready", ui.KeySpace, rules.Done{}),
	}
}
