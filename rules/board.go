package rules

import (
	"slices"

	"voidwake/rules/hex"
)

// Terrain is what fills a hex.
//
//enum:names
type Terrain uint8

// The kinds of terrain.
const (
	Open Terrain = iota
	Asteroids
	Nebula
	Planet
	Minefield
	Mine
)

// Harmful reports whether entering the terrain can damage a ship.
func (t Terrain) Harmful() bool { return t == Asteroids || t == Minefield || t == Mine }

// solid terrain blocks fire and ends salvos.
func (t Terrain) solid() bool { return t == Asteroids || t == Planet }

// Board is the terrain, row by row. It never changes: an event that changes terrain makes another.
type Board struct {
	Columns, Rows int
	Terrain       []Terrain
}

// Contains reports whether h is on the board.
func (b *Board) Contains(h hex.Hex) bool {
	column, row := h.Offset()
	return uint(column) < uint(b.Columns) && uint(row) < uint(b.Rows)
}

// At returns the terrain in h. Off the board it is open.
func (b *Board) At(h hex.Hex) Terrain {
	t, _ := b.lookUp(h)
	return t
}

func (b *Board) lookUp(h hex.Hex) (t Terrain, onBoard bool) {
	if column, row := h.Offset(); uint(column) < uint(b.Columns) && uint(row) < uint(b.Rows) {
		return b.Terrain[row*b.Columns+column], true
	}
	return Open, false
}

// enterable reports whether anything may be in h.
func (b *Board) enterable(h hex.Hex) bool {
	t, onBoard := b.lookUp(h)
	return onBoard && t != Planet
}

// Sight traces a line of fire (BOARD-4): whether it is clear, and whether it touches a nebula.
func (b *Board) Sight(from, to hex.Hex) (open, clouded bool) {
	clouded = b.At(from) == Nebula || b.At(to) == Nebula
	for left, right := range from.Between(to) {
		l := b.At(left)
		if l == Open {
			continue
		}
		r := b.At(right)
		if l.solid() && r.solid() {
			return false, false
		}
		clouded = clouded || (l == Nebula || l.solid()) && (r == Nebula || r.solid())
	}
	return true, clouded
}

// TerrainAt returns the terrain in h now: a mine that has gone off leaves open space.
func (s *State) TerrainAt(h hex.Hex) Terrain {
	t := s.Board.At(h)
	if t == Mine && slices.Contains(s.spentMines, h) {
		return Open
	}
	return t
}

// occupied reports whether a ship or contact other than mover is in h (BOARD-3).
func (s *State) occupied(h hex.Hex, mover Unit) bool {
	for ship := range s.Fleet() {
		if ship.At == h && ship.Unit() != mover {
			return true
		}
	}
	return slices.ContainsFunc(s.Contacts, func(c Contact) bool {
		return !c.Gone && c.At == h && c.Unit() != mover
	})
}
