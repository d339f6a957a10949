package maps

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// WithFleet returns the battle with a fleet in place of a side's ships. The fleet's ships take over
// their hexes, their arrivals, their orders and their parts in objectives and events, flagship for flagship, and any
// more start beside them. A civilian or station that an objective or event names stays.
func (s *Scenario) WithFleet(side rules.SideID, fleet *Fleet) (*Scenario, error) {
	switch _, _, err := fleet.Outfit(); {
	case err != nil:
		return nil, err
	case s.Setup.Duel != nil:
		return nil, fmt.Errorf("%s is a duel, which has no ships for a fleet to replace", s.Name)
	case side < 0 || int(side) >= len(s.Setup.Sides):
		return nil, fmt.Errorf("%s has no side %d", s.Name, side+1)
	case len(fleet.Ships) == 0:
		return nil, fmt.Errorf("%s has no ships", fleet.Name)
	}
	c, err := catalogueFor(s.Source, s.Figures)
	if err != nil {
		return nil, err
	}
	r := relief{Scenario: s, catalogue: c, side: side, draft: document.NewDraft(s.Source), heirs: map[rules.ShipID]string{}}
	r.scripted = r.cast()
	if err := r.enlist(fleet); err != nil {
		return nil, err
	}
	r.objectives()
	r.script()
	if err := r.draft.Err(); err != nil {
		return nil, err
	}
	relieved, err := readScenario(s.Name, strings.NewReader(r.draft.Text()), origin{catalogue: c})
	if problems, ok := errors.AsType[Problems](err); ok {
		return nil, fmt.Errorf("%s cannot fight in %s: %w", fleet.Name, s.Name, firstMistake(problems))
	}
	if err != nil {
		return nil, err
	}
	return relieved.InMode(s.Setup.Mode), nil
}

// A relief rewrites a scenario's text for a fleet that takes over one side.
type relief struct {
	*Scenario
	catalogue *catalogue
	side      rules.SideID
	draft     *document.Draft

	heirs    map[rules.ShipID]string // for each ship that is replaced, the name of the one in its place, or ""
	flagship string
	anchor   rules.ShipID // the ship beside which the extras start
	extras   []string

	scripted []rules.ShipID            // that events and orders name
	meanings map[string][]rules.ShipID // of the names of ships and groups
}

// berths returns the side's ships that are replaced, the most important first, and those that stay.
func (r *relief) berths() (replaced, staying []rules.ShipID) {
	rank := map[rules.ShipID]int{}
	for i := range r.Setup.Ships {
		ship, id := &r.Setup.Ships[i], rules.ShipID(i)
		switch named := r.named(id); {
		case ship.Side != r.side:
			continue
		case named && !musterable(&ship.Hull):
			staying = append(staying, id)
			continue
		case ship.Flagship:
			rank[id] = 3
		case named:
			rank[id] = 2
		case ship.Arrives == 0:
			rank[id] = 1
		}
		replaced = append(replaced, id)
	}
	slices.SortStableFunc(replaced, func(a, b rules.ShipID) int { return rank[b] - rank[a] })
	return replaced, staying
}

// named reports whether an objective lists a ship, or the script names it.
func (r *relief) named(id rules.ShipID) bool {
	for i, o := range r.Setup.Objectives {
		if r.listed(i) && slices.Contains(o.Ships, id) {
			return true
		}
	}
	return slices.Contains(r.scripted, id)
}

func (r *relief) listed(objective int) bool {
	return len(r.draft.Get(document.Path{"objective"}.At(objective).To("ships")).Items()) > 0
}

// enlist writes the fleet as the side's ships, before those that stay.
func (r *relief) enlist(original *Fleet) error {
	replaced, staying := r.berths()
	own := slices.Concat(replaced, staying)
	r.anchor = own[max(slices.IndexFunc(own, func(id rules.ShipID) bool { return r.Setup.Ships[id].Arrives == 0 }), 0)]
	spare := r.room(max(len(original.Ships)-len(replaced), 0))
	if len(replaced)+len(spare) < len(original.Ships) {
		return fmt.Errorf("the board of %s has room for only %d of the %d ships of %s", r.Name, len(replaced)+len(spare), len(original.Ships), original.Name)
	}
	var names []string
	for id, ship := range r.Setup.Ships {
		if !slices.Contains(replaced, rules.ShipID(id)) {
			names = append(names, ship.Name)
		}
	}
	for _, id := range replaced {
		r.heirs[id] = ""
	}
	fleet := r.admit(original)
	first := max(slices.IndexFunc(fleet.Ships, func(s FleetShip) bool { return s.Flagship }), 0)
	fleet.Ships = slices.Concat(fleet.Ships[first:first+1], fleet.Ships[:first], fleet.Ships[first+1:])
	for i := range fleet.Ships {
		fleet.Ships[i].Name = UnusedName(fleet.Ships[i].Name, names)
		names = append(names, fleet.Ships[i].Name)
	}
	r.flagship = fleet.Ships[0].Name

	var ships []document.Literal
	for i, ship := range document.NewDraft(fleet.Text()).Get(document.Path{"ship"}).Items() {
		like, fields := r.Setup.Ships[r.anchor], ship.Fields()
		if i < len(replaced) {
			like, r.heirs[replaced[i]] = r.Setup.Ships[replaced[i]], fleet.Ships[i].Name
			if orders := r.draft.Get(r.shipPath(replaced[i]).To("orders")); orders != nil {
				fields = append(fields, document.Field{Key: "orders", Value: orders.Literal()})
			}
		} else {
			like.At, r.extras = spare[i-len(replaced)], append(r.extras, fleet.Ships[i].Name)
		}
		ships = append(ships, document.TableOf(append(fields, startOf(&like)...)...))
	}
	r.hand(&fleet, append(ships, r.kept(staying)...))
	return nil
}

// room returns up to n hexes near the anchor in which ships can start.
func (r *relief) room(n int) (hexes []hex.Hex) {
	var taken []hex.Hex
	for _, ship := range r.Setup.Ships {
		taken = append(taken, ship.At)
	}
	for _, decoy := range r.Setup.Decoys {
		taken = append(taken, decoy.At)
	}
	anchor := &r.Setup.Ships[r.anchor]
	column, row := anchor.At.Offset()
	for reach := 4; len(hexes) < n && reach < 2*MaxBoardSide; reach *= 2 {
		hexes = formation(&r.Setup.Board, hex.Zone{Bounds: hex.Area{hex.At(column-reach, row-reach), hex.At(column+reach, row+reach)}}, anchor.Facing, taken, n)
	}
	return hexes
}

// admit adds a fleet's designs to the scenario, and returns the fleet with the ids that they have there.
func (r *relief) admit(fleet *Fleet) Fleet {
	shared := Designs{held: append(blueprintsIn(r.draft), blueprintsOf(r.catalogue.packed)...)}
	shared.host = len(shared.held)
	admitted := shared.Admit(fleet)
	for _, p := range shared.added {
		r.draft.Define(document.Path{p.kind, p.node.Key()}, p.node.Fields()...)
	}
	return admitted
}

// startOf writes where and when a ship enters the battle.
func startOf(ship *rules.ShipSpec) []document.Field {
	fields := []document.Field{{Key: "at", Value: document.Literal(ship.At.String())}, quoted("facing", ship.Facing.String()), flagged("hidden", ship.Hidden)}
	if ship.Arrives > 0 {
		fields = append(fields, counted("arrives", ship.Arrives))
	}
	return fields
}

func (r *relief) sidePath() document.Path { return document.Path{"side"}.At(int(r.side)) }

// shipPath leads to one of the side's old ships.
func (r *relief) shipPath(id rules.ShipID) document.Path {
	first := slices.IndexFunc(r.Setup.Ships, func(s rules.ShipSpec) bool { return s.Side == r.side })
	return r.sidePath().To("ship").At(int(id) - first)
}

// kept writes the ships that stay, each with the faction that built it.
func (r *relief) kept(staying []rules.ShipID) (ships []document.Literal) {
	for _, id := range staying {
		path := r.shipPath(id)
		r.draft.Set(path.To("faction"), document.Quote(r.Setup.Ships[id].Faction))
		ships = append(ships, r.draft.Get(path).Literal())
	}
	return ships
}

// hand gives the side the fleet's name and faction, and its new ships.
func (r *relief) hand(fleet *Fleet, ships []document.Literal) {
	var others []string
	for i, side := range r.Setup.Sides {
		if rules.SideID(i) != r.side {
			others = append(others, side.Name)
		}
	}
	r.draft.Set(r.sidePath().To("name"), document.Quote(UnusedName(fleet.Name, others)))
	r.draft.Set(r.sidePath().To("faction"), document.Quote(fleet.Faction))
	r.draft.Set(r.sidePath().To("ship"), document.ListOf(ships...))
}
