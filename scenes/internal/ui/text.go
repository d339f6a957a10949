package ui

import (
	"math"
	"sort"
	"strings"

	"github.com/rivo/uniseg"

	"voidwake/sprites/lettering"
)

// pixels is the font's size on the display. It is whole, so that few sizes of each letter are kept.
func (f Font) pixels(scale float64) float64 { return max(math.Floor(f.Size*scale+0.01), 1) }

func (f Font) face() lettering.Face {
	switch {
	case f.Mono:
		return lettering.Mono
	case f.Bold:
		return lettering.Bold
	}
	return lettering.Regular
}

// Align says where text sits in its rectangle.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

type measured struct {
	text string
	face lettering.Face
}

// widths remembers texts' widths in ems, which hold at any size. Only the drawing thread measures.
var widths = map[measured]float64{}

// Width returns the width of a line of text.
func (f *Frame) Width(s string, font Font) float64 {
	const mostRemembered = 50000
	key := measured{s, font.face()}
	width, known := widths[key]
	if !known {
		if len(widths) > mostRemembered {
			clear(widths)
		}
		width = key.face.Width(s)
		widths[key] = width
	}
	return width * font.pixels(f.Scale) / f.Scale
}

// A letter is what the caret steps over: where it is in its line, and where its two edges are drawn.
type letter struct {
	offset      int
	lead, trail float64
}

// letters shares each piece's width evenly among its letters, as joined letters have no edges of their own.
func (f *Frame) letters(s string, font Font) (letters []letter) {
	offset, left := 0, 0.0
	for piece := range font.face().Pieces(s) {
		width := piece.Width * font.pixels(f.Scale) / f.Scale
		x, step := left, width/float64(uniseg.GraphemeClusterCount(piece.Text))
		if left += width; piece.RightToLeft {
			x, step = left, -step
		}
		for each := uniseg.NewGraphemes(piece.Text); each.Next(); x += step {
			letters = append(letters, letter{offset, x, x + step})
			offset += len(each.Str())
		}
	}
	return letters
}

// Text draws one line at the left of r, centred on its height. If it does not fit it is cut short,
// shown whole as a tooltip, and listed in Overflows.
func (f *Frame) Text(r Rect, s string, font Font, c Colour) { f.Aligned(r, s, font, c, Left) }

// Aligned is [Frame.Text] with a choice of alignment.
func (f *Frame) Aligned(r Rect, s string, font Font, c Colour, align Align) {
	if f.Width(s, font) > r.W+0.5 {
		f.Overflows = append(f.Overflows, s)
	}
	f.Name(r, s, font, c, align)
}

// Name is [Frame.Aligned] for text that a user wrote, which may be of any length and so is expected
// to be cut short.
func (f *Frame) Name(r Rect, s string, font Font, c Colour, align Align) {
	f.cutShort(r, s, "…", font, c, align)
}

// UnitName is [Frame.Name], but keeps a short last word, which may be all that tells sisters apart.
func (f *Frame) UnitName(r Rect, s string, font Font, c Colour, align Align) {
	const mostOfTheRoom = 0.45
	ending := "…"
	if space := strings.LastIndexByte(s, ' '); space > 0 && f.Width(ending+s[space:], font) <= mostOfTheRoom*r.W {
		ending += s[space:]
	}
	f.cutShort(r, s, ending, font, c, align)
}

// cutShort draws s, or if that is too wide, its start and an ending.
func (f *Frame) cutShort(r Rect, s, ending string, font Font, c Colour, align Align) {
	if s == "" {
		return
	}
	f.Texts = append(f.Texts, s)
	if f.Width(s, font) > r.W+0.5 {
		f.Tip(r, Card{Note: s})
		s = f.fitting(s, ending, font, r.W) + ending
	}
	at := Rect{X: r.X + (r.W-f.Width(s, font))*float64(align)/2, Y: r.Y + r.H/2}
	if f.clip.Intersect(r.Inset(-2, -font.Size)).Area() > 0 {
		f.add(op{kind: opText, r: at, text: s, font: font, colour: c})
	}
}

// fitting returns the longest start of s that fits a width with suffix after it.
func (f *Frame) fitting(s, suffix string, font Font, width float64) string {
	const longestLine = 400
	letters := []rune(s)
	n := sort.Search(min(len(letters), longestLine), func(n int) bool { return f.Width(string(letters[:n+1])+suffix, font) > width })
	return string(letters[:n])
}

// Pair draws a label at the left of r and a value at its right.
func (f *Frame) Pair(r Rect, label, value string, font Font, labelColour, valueColour Colour) {
	if value != "" {
		f.Aligned(r.CutRight(min(f.Width(value, font), r.W)), value, font, valueColour, Right)
		r.CutRight(8)
	}
	f.Name(r, label, font, labelColour, Left)
}

// Wrap breaks text into lines that fit a width.
func (f *Frame) Wrap(s string, font Font, width float64) []string {
	var lines []string
	space := f.Width(" ", font)
	for paragraph := range strings.SplitSeq(s, "\n") {
		line, used := "", 0.0
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && used+space+f.Width(word, font) <= width {
				line, used = line+" "+word, used+space+f.Width(word, font)
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			for head := word; f.Width(word, font) > width && head != ""; word = word[len(head):] {
				head = f.fitting(word, "", font, width)
				lines = append(lines, head)
			}
			line, used = word, f.Width(word, font)
		}
		lines = append(lines, line)
	}
	return lines
}

// Height returns the height of text wrapped to a width; 0 for no text.
func (f *Frame) Height(s string, font Font, width float64) float64 {
	if s == "" {
		return 0
	}
	return float64(len(f.Wrap(s, font, width))) * font.Line()
}

// Paragraph draws wrapped text, cutting the room for it off the top of r.
func (f *Frame) Paragraph(r *Rect, s string, font Font, c Colour) {
	if s == "" {
		return
	}
	for _, line := range f.Wrap(s, font, r.W) {
		f.Name(r.CutTop(font.Line()), line, font, c, Left)
	}
}

// Section draws a small heading in spaced capitals, cutting the room for it off the top of r.
func (f *Frame) Section(r *Rect, title string) {
	r.CutTop(10)
	f.Text(r.CutTop(24), strings.ToUpper(title), Caps, Dim)
}
