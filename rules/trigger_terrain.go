package rules

import (
	"slices"

	"voidwake/rules/hex"
)

// changeTerrain changes the terrain (EVENT-9). What is already in a hex comes to no harm by it.
func (b *Battle) changeTerrain(l *Landscaping) {
	var spared []hex.Hex
	if l.To == Planet {
		spared = b.heldHexes()
	}
	var runs []Event
	changed := 0
	for h := range l.Zone.All() {
		if !b.Board.Contains(h) || b.TerrainAt(h) == l.To || slices.Contains(spared, h) {
			continue
		}
		if n := len(runs); n == 0 || runs[n-1].At.Ahead(hex.East, runs[n-1].Amount) != h {
			runs = append(runs, Event{Kind: EventTerrainLaid, Side: NoSide, At: h, Terrain: l.To})
		}
		runs[len(runs)-1].Amount++
		changed++
	}
	if changed == 0 {
		return
	}
	b.setTerrain(slices.Clone(b.Board.Terrain))
	for i := range runs {
		b.lay(&runs[i])
		b.emit(runs[i])
	}
	middle := &runs[len(runs)/2]
	b.emit(Event{Kind: EventTerrain, Side: NoSide, At: middle.At.Ahead(hex.East, middle.Amount/2), Terrain: l.To, Amount: changed})
}

// heldHexes returns where there is a ship, a contact or a wing.
func (s *State) heldHexes() (held []hex.Hex) {
	for ship := range s.Fleet() {
		held = append(held, ship.At)
	}
	for _, contact := range s.Contacts {
		if !contact.Gone {
			held = append(held, contact.At)
		}
	}
	for wing := range s.Flying() {
		held = append(held, wing.At)
	}
	return held
}

// setTerrain gives the state a board of its own.
func (s *State) setTerrain(terrain []Terrain) {
	terms := s.amend()
	terms.Board.Terrain, s.Board = terrain, &terms.Board
}

// lay fills the hexes of an [EventTerrainLaid], on a board that nothing else has.
func (s *State) lay(run *Event) {
	column, row := run.At.Offset()
	for i := column; i < min(column+run.Amount, s.Board.Columns); i++ {
		s.Board.Terrain[row*s.Board.Columns+i] = run.Terrain
	}
	s.spentMines = slices.DeleteFunc(s.spentMines, func(h hex.Hex) bool {
		return h.R == run.At.R && run.At.Q <= h.Q && h.Q < run.At.Q+run.Amount
	})
}
