package editor

import (
	"slices"
	"strconv"
	"strings"

	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/workshop"
)

// A plan ties what the loader made of a text back to the paths that it came from.
type plan struct {
	scenario *maps.Scenario
	pieces   []piece
	zones    []zone
	faults   []fault
	byItem   map[string][]fault
	costs    [rules.MaxSides]int
}

// A piece is a ship, or with no spec a decoy.
type piece struct {
	path draft.Path
	side rules.SideID
	at   hex.Hex
	spec *rules.ShipSpec
}

// place returns the path of the piece's hex.
func (p *piece) place() draft.Path {
	if p.spec == nil {
		return p.path
	}
	return p.path.To("at")
}

// A zone is the area of an objective or an event.
type zone struct {
	path  draft.Path // of the area's key
	label string
	side  rules.SideID
	area  hex.Area
}

// A fault is a problem, and the value that it is about.
type fault struct {
	maps.Problem
	path draft.Path
}

func newPlan(w *workshop.Workshop) *plan {
	p, setup := &plan{scenario: w.Scenario, byItem: map[string][]fault{}}, &w.Scenario.Setup
	var ships, decoys [rules.MaxSides]int
	for _, decoy := range setup.Decoys {
		p.pieces = append(p.pieces, piece{sidePath(decoy.Side).To("decoys").At(decoys[decoy.Side]), decoy.Side, decoy.At, nil})
		decoys[decoy.Side]++
	}
	for i, ship := range setup.Ships {
		p.pieces = append(p.pieces, piece{sidePath(ship.Side).To("ship").At(ships[ship.Side]), ship.Side, ship.At, &setup.Ships[i]})
		ships[ship.Side]++
		p.costs[ship.Side] += ship.Cost
	}
	for _, pilot := range setup.Pilots {
		if pilot.Craft != rules.NoCraft {
			p.costs[pilot.Side] += (&rules.Flyer{Aviator: pilot.Aviator, Profile: &setup.Craft[pilot.Craft].Profile}).Worth()
		}
	}
	for i, o := range setup.Objectives {
		p.addZone(w.Draft, draft.Path{"objective"}.At(i).To("area"), o.Goal.String(), o.Side)
	}
	for i := range setup.Triggers {
		p.addZone(w.Draft, draft.Path{"event"}.At(i).To("entered"), "event", rules.NoSide)
	}
	for _, problem := range w.Problems {
		f := fault{problem, w.Draft.Locate(problem)}
		item := idOf(itemOf(f.path))
		p.faults, p.byItem[item] = append(p.faults, f), append(p.byItem[item], f)
	}
	return p
}

func (p *plan) addZone(d draft.Draft, path draft.Path, label string, side rules.SideID) {
	area, ok := d.AreaAt(path)
	if !ok {
		return
	}
	b := &p.scenario.Setup.Board
	z := zone{path: path, label: label, side: side, area: hex.Area{onto(b, area[0]), onto(b, area[1])}}
	p.zones = append(p.zones, z)
}

// onto returns the hex of a board that is nearest to h.
func onto(b *rules.Board, h hex.Hex) hex.Hex {
	return hex.Area{hex.At(0, 0), hex.At(b.Columns-1, b.Rows-1)}.Nearest(h)
}

// piece returns the ship or decoy at a path, or nil.
func (p *plan) piece(path draft.Path) *piece {
	if i := slices.IndexFunc(p.pieces, func(c piece) bool { return slices.Equal(c.path, path) }); i >= 0 {
		return &p.pieces[i]
	}
	return nil
}

// pieceIn returns the piece in a hex, or nil. Of several, it is the preferred one or else the topmost.
func (p *plan) pieceIn(h hex.Hex, preferred draft.Path) *piece {
	var found *piece
	for i, c := range p.pieces {
		if c.at == h && (found == nil || !slices.Equal(found.path, preferred)) {
			found = &p.pieces[i]
		}
	}
	return found
}

// faultsOf lists the problems of an item of the outline.
func (p *plan) faultsOf(item draft.Path) []fault { return p.byItem[idOf(item)] }

func idOf(p draft.Path) string { return strings.Join(p, ".") }

// itemOf returns the item of the outline that a value belongs to.
func itemOf(p draft.Path) draft.Path {
	switch {
	case len(p) >= 4 && p[0] == "side" && slices.Contains([]string{"ship", "pilot", "decoys"}, p[2]):
		return p[:4:4]
	case len(p) >= 2 && slices.Contains([]string{"side", "objective", "event", "hull", "craft"}, p[0]):
		return p[:2:2]
	case len(p) >= 1 && isSingle(p[:1]):
		return p[:1:1]
	}
	return nil
}

// kindOf returns the key of the list that holds an item, or "" for the scenario itself.
func kindOf(item draft.Path) string {
	if len(item) == 0 {
		return ""
	}
	return item[max(len(item)-2, 0)]
}

// isSingle reports whether p is a table of which there is one, and which may be chosen before it is written.
func isSingle(p draft.Path) bool {
	return len(p) == 1 && slices.Contains([]string{"board", "chase", "rules"}, p[0])
}

func within(p, outer draft.Path) bool {
	return len(p) >= len(outer) && slices.Equal(p[:len(outer)], outer)
}

func sidePath(side rules.SideID) draft.Path { return draft.Path{"side"}.At(int(side)) }

// sideOf returns the side that a path is part of, or NoSide.
func sideOf(p draft.Path) rules.SideID {
	if len(p) >= 2 && p[0] == "side" {
		if side, err := strconv.Atoi(p[1]); err == nil && side < rules.MaxSides {
			return rules.SideID(side)
		}
	}
	return rules.NoSide
}
