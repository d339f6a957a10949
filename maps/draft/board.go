package draft

import (
	"strings"

	"voidwake/maps"
	"voidwake/maps/internal/document"
	"voidwake/rules"
	"voidwake/rules/hex"
)

var mapPath, sizePath = Path{"board", "map"}, Path{"board", "size"}

// Map writes a board's terrain, with odd rows indented as they are drawn.
func Map(b *rules.Board) Literal {
	rows := make([]string, b.Rows)
	for row := range rows {
		letters := make([]string, b.Columns)
		for column := range letters {
			letters[column] = string(maps.TerrainLetters[b.At(hex.At(column, row))])
		}
		rows[row] = strings.Repeat(" ", row%2) + strings.Join(letters, " ")
	}
	return document.Block(strings.Join(rows, "\n"))
}

// Paint writes a board's terrain as the scenario's map.
func (d Draft) Paint(b *rules.Board) {
	if d.Get(mapPath) == nil {
		d.Rename(sizePath, "map")
	}
	d.Set(mapPath, Map(b))
}

// Resize adds or cuts columns at the right of the scenario's board, and rows at the bottom.
func (d Draft) Resize(b *rules.Board, columns, rows int) {
	if d.Get(mapPath) == nil {
		d.Set(sizePath, document.ListOf(document.Int(columns), document.Int(rows)))
		return
	}
	resized := rules.Board{Columns: columns, Rows: rows, Terrain: make([]rules.Terrain, columns*rows)}
	for i := range resized.Terrain {
		resized.Terrain[i] = b.At(hex.At(i%columns, i/columns))
	}
	d.Paint(&resized)
}

// Inward returns the facing that points from a hex across the board.
func Inward(b *rules.Board, from hex.Hex) hex.Facing {
	return from.Bearing(hex.At(b.Columns/2, b.Rows/2))
}
