package manual

import (
	"regexp"
	"strings"

	"voidwake/scenes/internal/manual/book"
	"voidwake/scenes/internal/ui"
)

// codeShrink brings the letters of code to the height of those around them.
const codeShrink = 0.9

// A piece is the part of a span that is on one line.
type piece struct {
	book.Span
	box  ui.Rect
	font ui.Font
}

// drawnIn returns the piece's own font. Its font field is that of the line, which sets its height.
func (p *piece) drawnIn() ui.Font {
	if p.Code {
		return ui.Font{Size: p.font.Size * codeShrink, Mono: true}
	}
	return p.font
}

func (p *piece) width(f *ui.Frame, text string) float64 {
	if text == star {
		return p.font.Size
	}
	return f.Width(text, p.drawnIn())
}

func leading(font ui.Font) float64 { return font.Line() + 2 }

var token = regexp.MustCompile(star + `|\s+|[^\s` + star + `]+`)

// split cuts text into the runs between which a line may break. Each but the last ends in a space.
func split(f *ui.Frame, text book.Text, font ui.Font) [][]piece {
	all := make([][]piece, 1)
	for _, span := range text {
		for _, part := range token.FindAllString(span.Text, -1) {
			p := piece{Span: span, font: ui.Font{Size: font.Size, Bold: font.Bold || span.Bold}}
			if p.Text = part; strings.TrimSpace(part) == "" {
				p.Text = " "
			}
			p.box.W, p.box.H = p.width(f, p.Text), leading(font)
			if all[len(all)-1] = append(all[len(all)-1], p); p.Text == " " {
				all = append(all, nil)
			}
		}
	}
	return all
}

// inked returns the width of a word, less its space.
func inked(word []piece) (width float64) {
	for _, p := range word {
		if p.Text != " " {
			width += p.box.W
		}
	}
	return width
}

// extent returns the widths of the longest word of a text, and of all of it on one line.
func extent(f *ui.Frame, text book.Text, font ui.Font) (least, most float64) {
	for _, word := range split(f, text, font) {
		least = max(least, inked(word))
		for _, p := range word {
			most += p.box.W
		}
	}
	return least, most
}

// A setter fills lines from the top of a column.
type setter struct {
	column ui.Rect
	pen    ui.Point
	pieces []piece
}

// flow sets text in lines of r's width, and returns the pieces and their height.
func flow(f *ui.Frame, text book.Text, font ui.Font, r ui.Rect) ([]piece, float64) {
	s := setter{column: r, pen: ui.Point{X: r.X, Y: r.Y}}
	for _, word := range split(f, text, font) {
		s.makeRoom(inked(word), font)
		for _, p := range word {
			if inked(word) <= r.W+0.5 || p.Text == " " {
				s.put(p)
			} else {
				s.spell(f, p)
			}
		}
	}
	return s.pieces, s.pen.Y + leading(font) - r.Y
}

// spell sets a piece letter by letter, breaking the line wherever it must.
func (s *setter) spell(f *ui.Frame, p piece) {
	for _, letter := range p.Text {
		if letter == '\n' {
			s.newLine(p.font)
			continue
		}
		p.Text = string(letter)
		p.box.W, p.box.H = p.width(f, p.Text), leading(p.font)
		s.makeRoom(p.box.W, p.font)
		s.put(p)
	}
}

func (s *setter) makeRoom(width float64, font ui.Font) {
	if s.pen.X > s.column.X && s.pen.X+width > s.column.Right()+0.5 {
		s.newLine(font)
	}
}

func (s *setter) newLine(font ui.Font) { s.pen = ui.Point{X: s.column.X, Y: s.pen.Y + leading(font)} }

// put adds a piece at the pen, as part of the last if they are alike.
func (s *setter) put(p piece) {
	p.box.X, p.box.Y = s.pen.X, s.pen.Y
	s.pen.X += p.box.W
	if n := len(s.pieces); n > 0 {
		last := &s.pieces[n-1]
		if last.box.Y == p.box.Y && last.font == p.font && last.Code == p.Code && last.Link == p.Link && last.Text != star && p.Text != star {
			last.Text, last.box.W = last.Text+p.Text, last.box.W+p.box.W
			return
		}
	}
	s.pieces = append(s.pieces, p)
}
