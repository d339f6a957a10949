package arena

import (
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"voidwake/maps"
	"voidwake/rules"
)

// Model is a ship as some file defines it. It can be copied into a battle that knows nothing of that
// file, so nothing that the file changes reaches its enemies.
type Model struct {
	Ship  rules.ShipSpec
	Side  rules.SideSpec
	Craft []rules.Craft // that its squadrons index
}

// showroom is a scenario that lacks its last side's faction and ship.
const showroom = `format = 1
name = "Showroom"
board.size = [8, 8]
[[side]]
id = "rival"
ship = [{ name = "Rival", hull = "scout", at = [7, 7], facing = "w" }]
[[side]]
id = "model"
`

// NewModel returns a faction's ship of a hull. Either may be defined in designs, which is tables as a scenario has them.
func NewModel(hull, faction, designs string) (Model, error) {
	type ship struct {
		Name   string `toml:"name"`
		Hull   string `toml:"hull"`
		At     [2]int `toml:"at"`
		Facing string `toml:"facing"`
	}
	side, err := toml.Marshal(struct {
		Faction string `toml:"faction"`
		Ships   []ship `toml:"ship,inline"`
	}{faction, []ship{{Name: "A ship of this hull", Hull: hull, Facing: "e"}}})
	if err != nil {
		return Model{}, err
	}
	s, err := maps.ReadAlone("the designs", strings.NewReader(showroom+string(side)+designs))
	if problems, ok := errors.AsType[maps.Problems](err); ok { // their places are in a text that nobody has seen
		err = errors.New(problems[slices.IndexFunc(problems, func(p maps.Problem) bool { return !p.Warning })].Message)
	}
	if err != nil {
		return Model{}, err
	}
	return Model{s.Setup.Ships[1], s.Setup.Sides[1], s.Setup.Craft}, nil
}

// Fleet returns a fleet of one such ship, which has its model's cost until [Model.At] gives it another.
func (m Model) Fleet() Fleet {
	return Fleet{Faction: maps.Factions()[0].ID, Hulls: Warships()[:1], Refit: m.copyOver}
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
