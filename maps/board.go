package maps

import (
	"slices"
	"strings"
	"unicode"

	"voidwake/maps/internal/document"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// TerrainLetters is indexed by [rules.Terrain].
const TerrainLetters = ".*~Ox+"

func (b *builder) board() {
	f := &b.file.Board.V
	switch {
	case f.Map.Set && f.Size.Set:
		b.Errorf(f.Size.At, "a board has a map or a size, not both")
	case f.Map.Set:
		b.readMap(f.Map)
	case f.Size.Set:
		columns, rows := f.Size.V[0], f.Size.V[1]
		b.setup.Board = rules.Board{Columns: columns, Rows: rows, Terrain: make([]rules.Terrain, columns*rows)}
	case b.file.Board.Set && f.Map.At == 0 && f.Size.At == 0:
		b.Errorf(b.file.Board.At, "the board needs a map, or a size such as size = [28, 18]")
	}
}

type mapRow struct {
	at      document.Place
	terrain []rules.Terrain
}

func (b *builder) readMap(source text) {
	var rows []mapRow
	var widths [MaxBoardSide + 1]int
	at := source.At
	for line := range strings.Lines(source.V) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		at = b.Find(at, line)
		row := b.readRow(line, at)
		if len(row.terrain) > MaxBoardSide || len(rows) == MaxBoardSide {
			b.Errorf(at, "the map is over the limit of %d × %d hexes", MaxBoardSide, MaxBoardSide)
			return
		}
		rows, at = append(rows, row), at+document.Place(len(line))
		widths[len(row.terrain)]++
	}
	if len(rows) == 0 {
		b.Errorf(source.At, "the map is empty")
		return
	}
	board := rules.Board{Columns: slices.Index(widths[:], slices.Max(widths[:])), Rows: len(rows)}
	board.Terrain = make([]rules.Terrain, board.Columns*board.Rows)
	for i, row := range rows {
		if len(row.terrain) != board.Columns {
			b.Errorf(row.at, "row %d of the map has %s, but the others have %d", i, several(len(row.terrain), "hex"), board.Columns)
		}
		copy(board.Terrain[i*board.Columns:(i+1)*board.Columns], row.terrain)
	}
	b.setup.Board = board
}

func (b *builder) readRow(line string, at document.Place) mapRow {
	row, reported := mapRow{at: at}, false
	for i, letter := range line {
		if unicode.IsSpace(letter) {
			continue
		}
		terrain := strings.IndexRune(strings.ToLower(TerrainLetters), unicode.ToLower(letter))
		if terrain < 0 && !reported {
			reported = true
			b.Errorf(at+document.Place(i), "%q is not terrain; use . open, * asteroids, ~ nebula, O planet, x minefield or + mine", letter)
		}
		row.terrain = append(row.terrain, rules.Terrain(max(terrain, 0)))
	}
	return row
}

// onBoard reports whether a hex is on the board, and complains if the board is known and it is not.
func (b *builder) onBoard(what string, h hex.Hex, at document.Place) bool {
	board := &b.setup.Board
	if board.Columns > 0 && !board.Contains(h) {
		b.Errorf(at, "%s at %s is off the board, which runs from [0, 0] to [%d, %d]", what, h, board.Columns-1, board.Rows-1)
	}
	return board.Contains(h)
}

func (b *builder) area(v document.Value[area]) hex.Area {
	corners := hex.Area{v.V[0].hex(), v.V[1].hex()}
	for _, corner := range corners {
		if v.Set {
			b.onBoard("the corner", corner, v.At)
		}
	}
	return corners
}

// placeShips checks where ships and decoys start. Those that arrive later may share a hex.
func (b *builder) placeShips() {
	holder := map[hex.Hex]string{}
	claim := func(what string, p document.Value[place], now bool) {
		h := p.V.hex()
		if !p.Set || !b.onBoard(what, h, p.At) {
			return
		}
		if t := b.setup.Board.At(h); t != rules.Open && t != rules.Nebula {
			b.Errorf(p.At, "%s at %s starts on %s; ships start in open space or nebula", what, h, terrainNouns[t])
		}
		if other, taken := holder[h]; now && taken {
			b.Errorf(p.At, "%s and %s are both at %s", what, other, h)
		} else if now {
			holder[h] = what
		}
	}
	for id, ship := range b.setup.Ships {
		claim(ship.Name, b.shipFiles[id].At, ship.Arrives == 0)
	}
	for id, side := range b.file.Sides {
		for _, decoy := range side.V.Decoys {
			claim("a decoy", decoy, true)
			b.setup.Decoys = append(b.setup.Decoys, rules.Decoy{Side: rules.SideID(id), At: decoy.V.hex()})
		}
	}
}

var terrainNouns = [...]string{rules.Asteroids: "asteroids", rules.Planet: "a planet", rules.Minefield: "a minefield", rules.Mine: "a mine"}
