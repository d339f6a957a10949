package table

import (
	"fmt"

	"voidwake/game/words"
	"voidwake/scenes/internal/story"
	"voidwake/scenes/internal/ui"
)

// A column lays an episode's parts out downward. The same calls measure them and draw them.
type column struct {
	ui.Rect // what is left
	f       *ui.Frame
	drawing bool
}

// measure returns the height of what lay puts in a column of a width.
func measure(f *ui.Frame, width float64, lay func(c *column)) float64 {
	c := column{Rect: ui.Rect{W: width}, f: f}
	lay(&c)
	return c.Y
}

func drawn(f *ui.Frame, r ui.Rect) *column { return &column{r, f, true} }

// text adds a paragraph that leaves some room at its right.
func (c *column) text(s string, font ui.Font, colour ui.Colour, margin float64) {
	if room := c.CutTop(c.f.Height(s, font, c.W-margin)); c.drawing {
		room.CutRight(margin)
		c.f.Paragraph(&room, s, font, colour)
	}
}

// toll adds what an attack cost one unit, and what it has left.
func (c *column) toll(t *story.Toll) {
	const meterHeight = 5
	c.CutTop(5)
	if line := c.CutTop(20); c.drawing {
		if t.Damage > 0 {
			figure := words.Signed(-t.Damage)
			c.f.Aligned(line.CutRight(c.f.Width(figure, ui.Large)+6), figure, ui.Large, ui.Bad, ui.Right)
		}
		c.f.Pair(line, t.Name, t.Fate, ui.CompactStrong, ui.SideColour(t.Side), ui.Gold)
	}
	if t.Damage > 0 && t.Full > 0 {
		if line := c.CutTop(14); c.drawing {
			left := fmt.Sprint(t.Left, " of ", t.Full)
			c.f.Aligned(line.CutRight(c.f.Width(left, ui.Tiny)+8), left, ui.Tiny, ui.Dim, ui.Right)
			meter := line.Inset(0, (line.H-meterHeight)/2)
			c.f.Meter(meter, t.Left+t.Damage, t.Full, ui.White)
			meter.W *= float64(t.Left) / float64(t.Full)
			c.f.Fill(meter, meterHeight/2, ui.SideColour(t.Side))
		}
	}
	c.text(t.Sum(), ui.Tiny, ui.Dim, 0)
	c.text(t.Harm(), ui.Small, ui.Ink, 0)
}

// rolls adds each of an episode's lines with its dice. A click on one opens the manual at its rule.
func (c *column) rolls(e *story.Episode, title, detail ui.Font, showManual func(rule string)) {
	for _, line := range e.Lines {
		c.CutTop(4)
		room, ink := c.Rect, ui.Ink
		if line.Failed {
			ink = ui.Dim
		}
		if len(e.Lines) == 1 && line.Title == e.Title && line.Detail != "" {
			line.Title, line.Detail, title = line.Detail, "", detail
		}
		c.text(line.Title, title, ink, c.f.Width(line.Rule, ruleFont)+6)
		c.text(line.Detail, detail, ui.Dim, 0)
		if room.H = c.Y - room.Y; !c.drawing || line.Rule == "" {
			continue
		}
		link := ui.Fade(ui.Accent, 0.7)
		if c.f.Hovered(room) {
			link, c.f.Rule = ui.Gold, line.Rule
		}
		if c.f.Clicked(room) {
			showManual(line.Rule)
		}
		c.f.Aligned(room.CutTop(title.Line()), line.Rule, ruleFont, link, ui.Right)
	}
}

var ruleFont = ui.Font{Size: 10}
