package editor

import (
	"cmp"
	"slices"
	"strconv"

	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
	"voidwake/scenes/internal/workshop"
)

// A plan ties what the loader made of a text back to the paths that it came from.
type plan struct {
	scenario *maps.Scenario
	mission  int // that is open, or -1
	unlisted int // sides that come before the file's first: the fleets that a mission does not list
	pieces   []piece
	zones    []*zone
	routes   []route
	chart    chart
	costs    [rules.MaxSides]int

	flags, groups []string
	mentions      map[string][]draft.Path // of each flag
	faults        []fault
	byItem        map[string][]fault
	captions      map[string]caption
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

// A fault is a problem, and the value that it is about.
type fault struct {
	maps.Problem
	mission int        // whose battle it is in, or -1
	path    draft.Path // from there
}

func newPlan(w *workshop.Workshop) *plan {
	p := &plan{
		scenario: w.Scenario, mission: w.Mission(), unlisted: max(len(w.Scenario.Setup.Sides)-len(w.Draft.Get(draft.Path{"side"}).Items()), 0),
		flags: w.Draft.Choices(&draft.Key{Names: "flag"}), groups: w.Draft.Choices(&draft.Key{Names: "group"}),
		mentions: map[string][]draft.Path{}, byItem: map[string][]fault{}, captions: map[string]caption{},
	}
	p.addPieces()
	p.addAreas(w.Draft)
	for path, k := range w.Draft.Values(nil) {
		switch {
		case k.Names == "flag" && k.Form != draft.ByID:
			flag := draft.Folded(cmp.Or(ui.Unless(k.Form != draft.Number, last(path)), w.Draft.Get(path).Text()))
			p.mentions[flag] = append(p.mentions[flag], path)
		case p.scenario.Setup.Board.Columns == 0:
		case k.Name == "via":
			p.addRoute(w.Draft, path)
		case isPlace(k):
			p.addZone(w.Draft, path)
		}
	}
	for _, problem := range w.Problems {
		p.addFault(w, problem)
	}
	return p
}

func (p *plan) addPieces() {
	setup := &p.scenario.Setup
	var ships, decoys [rules.MaxSides]int
	for _, decoy := range setup.Decoys {
		p.pieces = append(p.pieces, piece{p.sidePath(decoy.Side).To("decoys").At(decoys[decoy.Side]), decoy.Side, decoy.At, nil})
		decoys[decoy.Side]++
	}
	for i, ship := range setup.Ships {
		p.pieces = append(p.pieces, piece{p.sidePath(ship.Side).To("ship").At(ships[ship.Side]), ship.Side, ship.At, &setup.Ships[i]})
		ships[ship.Side]++
		p.costs[ship.Side] += ship.Cost
	}
	for _, pilot := range setup.Pilots {
		if pilot.Craft != rules.NoCraft {
			p.costs[pilot.Side] += (&rules.Flyer{Aviator: pilot.Aviator, Profile: &setup.Craft[pilot.Craft].Profile}).Worth()
		}
	}
}

// addFault files a problem under its item, or under its mission while the campaign's chart is shown.
func (p *plan) addFault(w *workshop.Workshop, problem maps.Problem) {
	whole := w.Locate(problem)
	f := fault{Problem: problem}
	f.mission, f.path = inBattle(whole)
	p.faults = append(p.faults, f)
	switch {
	case w.Mission() < 0 && f.mission >= 0:
		f.path = whole[:2]
	case w.Mission() != f.mission && !slices.Equal(w.Draft.Whole(whole), whole):
		return
	}
	item := idOf(itemOf(f.path))
	p.byItem[item] = append(p.byItem[item], f)
}

// inBattle returns the mission whose battle a value of a campaign is part of and its path there, or else -1 and p.
func inBattle(p draft.Path) (mission int, path draft.Path) {
	if len(p) > 2 && p[0] == "mission" && isBattleKey(p[2]) {
		if i, err := strconv.Atoi(p[1]); err == nil {
			return i, p[2:]
		}
	}
	return -1, p
}

// isBattleKey reports whether a key of a mission is edited with its battle, and not on the chart.
func isBattleKey(key string) bool {
	return key == "deploy" || key != "name" && key != "briefing" && maps.Format().Member(key) != nil
}

// onto returns the hex of a board that is nearest to h.
func onto(b *rules.Board, h hex.Hex) hex.Hex { return boundsOf(b).Nearest(h) }

func boundsOf(b *rules.Board) hex.Area { return hex.Area{hex.At(0, 0), hex.At(b.Columns-1, b.Rows-1)} }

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

func (p *plan) sidePath(side rules.SideID) draft.Path {
	return draft.Path{"side"}.At(int(side) - p.unlisted)
}

// listed returns the path of a side, after listing it if it is a fleet that the mission leaves out.
func (p *plan) listed(d draft.Draft, side rules.SideID) draft.Path {
	if int(side) >= p.unlisted {
		return p.sidePath(side)
	}
	list := draft.Path{"side"}
	d.Append(list, draft.Field{Key: "id", Value: d.Key(list).Member("id").Typed(p.scenario.Setup.Sides[side].ID)})
	return list.At(len(d.Get(list).Items()) - 1)
}

// sideOf returns the side that a path is part of, or NoSide.
func (p *plan) sideOf(path draft.Path) rules.SideID {
	if len(path) >= 2 && path[0] == "side" {
		if side, err := strconv.Atoi(path[1]); err == nil && side+p.unlisted < rules.MaxSides {
			return rules.SideID(side + p.unlisted)
		}
	}
	return rules.NoSide
}

// sideNamed returns the side with an id, or NoSide.
func (p *plan) sideNamed(id string) rules.SideID {
	return rules.SideID(slices.IndexFunc(p.scenario.Setup.Sides, func(s rules.SideSpec) bool { return draft.Same(s.ID, id) }))
}
