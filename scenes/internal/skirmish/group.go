package skirmish

import (
	"cmp"
	"slices"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/ui"
)

// groupsOnOffer lists no group, those that a fleet's file has named, and the usual three.
func (b *builder) groupsOnOffer() []string {
	usual, groups := []string{"van", "centre", "rear"}, []string{""}
	for i := range b.ships {
		if name := b.ships[i].Group; !slices.Contains(groups, name) && !slices.Contains(usual, name) {
			groups = append(groups, name)
		}
	}
	return append(groups, usual...)
}

// group draws the chosen ship's group, and whether it leads it.
func (b *builder) group(f *ui.Frame, r *ui.Rect, ship *rules.ShipSpec) {
	cells := fitting(f, r, "Group")
	tip := ui.Card{Note: "The ships of a group may take one order and one move. Click for the next group."}
	if f.Button(cells[0], ui.Button{Label: cmp.Or(ship.Group, "No group"), On: ship.Group != "", Centred: true, Tip: tip}) {
		groups := b.groupsOnOffer()
		b.edit(func(fleet *maps.Fleet) {
			fleet.Ships[b.chosen].Group, fleet.Ships[b.chosen].Leader = groups[(slices.Index(groups, ship.Group)+1)%len(groups)], false
			demoteLoneLeaders(fleet)
		})
	}
	lead := ui.Button{
		Label: "Leader", On: ship.Leader, Centred: true, Tip: ui.Card{Note: words.Effect(nil, dice.GroupLeader)},
		Why: ui.Unless(hasConsort(b.fleet(), b.chosen), "A leader needs another ship in its group."),
	}
	if f.Button(cells[1], lead) {
		b.edit(func(fleet *maps.Fleet) {
			for i := range fleet.Ships {
				if fleet.Ships[i].Group == ship.Group {
					fleet.Ships[i].Leader = i == b.chosen && !lead.On
				}
			}
		})
	}
}

// hasConsort reports whether a ship shares a group with another.
func hasConsort(fleet *maps.Fleet, ship int) bool {
	for i := range fleet.Ships {
		if group := fleet.Ships[i].Group; i != ship && group != "" && group == fleet.Ships[ship].Group {
			return true
		}
	}
	return false
}

func demoteLoneLeaders(fleet *maps.Fleet) {
	for i := range fleet.Ships {
		fleet.Ships[i].Leader = fleet.Ships[i].Leader && hasConsort(fleet, i)
	}
}
