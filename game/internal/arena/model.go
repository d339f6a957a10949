package arena

import (
	"slices"

	"voidwake/rules"
)

// Model is a ship as some file defines it. It can be copied into a battle that knows nothing of that
// file, so nothing that the file changes reaches its enemies.
type Model struct {
	Ship  rules.ShipSpec
	Side  rules.SideSpec
	Craft []rules.Craft // that its squadrons index
}

// Fleet returns a fleet of one such ship, which has its model's cost until [Model.At] gives it another.
func (m Model) Fleet() Fleet {
	return Fleet{Faction: Factions[0], Hulls: []string{Warships[0]}, Refit: m.copyOver}
}

// At returns the model at a cost that includes its squadrons.
func (m Model) At(cost int) Model {
	m.Ship.Hull.Cost, m.Ship.Cost = max(cost-m.Deck(), 0), cost
	return m
}

// Deck is what the model's squadrons cost.
func (m Model) Deck() int { return m.Ship.Cost - m.Ship.Hull.Cost }

func (m Model) copyOver(setup *rules.Setup, ship *rules.ShipSpec) {
	side, was := &setup.Sides[ship.Side], *ship
	side.Faction, side.Leadership = m.Side.Faction, m.Side.Leadership
	*ship = m.Ship
	ship.Name, ship.Side, ship.At, ship.Facing, ship.Flagship = was.Name, was.Side, was.At, was.Facing, was.Flagship
	ship.Squadrons = slices.Clone(ship.Squadrons)
	for i, squadron := range ship.Squadrons {
		craft := m.Craft[squadron.Craft]
		if !slices.Contains(setup.Craft, craft) {
			setup.Craft = append(setup.Craft, craft)
		}
		ship.Squadrons[i].Craft = rules.CraftID(slices.Index(setup.Craft, craft))
	}
}
