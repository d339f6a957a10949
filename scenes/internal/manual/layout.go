package manual

import (
	"voidwake/scenes/internal/manual/book"
	"voidwake/scenes/internal/ui"
)

var (
	proseFont    = ui.Font{Size: 15}
	tableFont    = ui.Body
	headingFonts = [...]ui.Font{{Size: 28, Bold: true}, {Size: 20, Bold: true}, {Size: 16, Bold: true}}
)

const (
	indent      = 24
	blockGap    = 12
	cellPadding = 10
)

// A layout is a page set to a width, with its top left corner at the origin.
type layout struct {
	page         *book.Page
	width, scale float64
	blocks       []setBlock
	height       float64
}

type setBlock struct {
	box    ui.Rect
	pieces []piece
}

func lay(f *ui.Frame, page *book.Page, width float64) *layout {
	l := &layout{page: page, width: width, scale: f.Scale}
	var columns []float64
	for i, b := range page.Blocks {
		l.height += l.gapBefore(i)
		set := setBlock{box: ui.Rect{Y: l.height, W: width}}
		if b.Kind != book.Heading {
			set.box.CutLeft(indent * float64(b.Level))
		}
		switch b.Kind {
		case book.Paragraph:
			set.pieces, set.box.H = flow(f, b.Cells[0], proseFont, set.box)
		case book.Heading:
			set.pieces, set.box.H = flow(f, b.Cells[0], headingFonts[min(b.Level, len(headingFonts))-1], set.box)
		case book.Listing:
			set.listing(f, b.Cells[0][0])
		case book.Header:
			columns = columnWidths(f, page.Blocks[i:], set.box.W)
			set.row(f, b.Cells, columns)
		case book.Row:
			set.row(f, b.Cells, columns)
		}
		l.blocks, l.height = append(l.blocks, set), set.box.Bottom()
	}
	return l
}

func (l *layout) gapBefore(i int) float64 {
	switch b := l.page.Blocks; {
	case i == 0 || b[i].Kind == book.Row:
		return 0
	case b[i].Kind == book.Heading:
		return 2.2 * blockGap
	case b[i].Marker != "" && b[i-1].Marker != "":
		return blockGap / 3
	default:
		return blockGap
	}
}

func (b *setBlock) listing(f *ui.Frame, code book.Span) {
	inner := b.box.Inset(cellPadding+2, cellPadding)
	s := setter{column: inner, pen: ui.Point{X: inner.X, Y: inner.Y}}
	s.spell(f, piece{Span: code, font: tableFont})
	b.pieces, b.box.H = s.pieces, s.pen.Y+leading(tableFont)+cellPadding-b.box.Y
}

func (b *setBlock) row(f *ui.Frame, cells []book.Text, columns []float64) {
	rest := b.box
	for i, cell := range cells {
		pieces, height := flow(f, cell, tableFont, rest.CutLeft(columns[i]).Inset(cellPadding, cellPadding/2))
		b.pieces, b.box.H = append(b.pieces, pieces...), max(b.box.H, height+cellPadding)
	}
	b.box.W = rest.X - b.box.X
}

// columnWidths fits the table that blocks start with into a width. Each column has room for its
// longest word, and what is left goes to the narrow columns first, so that only the widest wrap.
func columnWidths(f *ui.Frame, blocks []book.Block, width float64) []float64 {
	n := len(blocks[0].Cells)
	least, most := make([]float64, n), make([]float64, n)
	for i := 0; i == 0 || i < len(blocks) && blocks[i].Kind == book.Row; i++ {
		for column, cell := range blocks[i].Cells {
			word, line := extent(f, cell, tableFont)
			least[column] = max(least[column], min(word+2*cellPadding, width/float64(n)))
			most[column] = max(most[column], line+2*cellPadding)
		}
	}
	for widest := width; ; widest -= 4 {
		widths, total := make([]float64, n), 0.0
		for column := range widths {
			widths[column] = max(min(most[column], widest), least[column])
			total += widths[column]
		}
		if total <= width || widest < 0 {
			return widths
		}
	}
}
