package online

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"voidwake/game/remote"
	"voidwake/scenes/internal/ui"
)

const longestLine = 300

// chat is the panel of what has been said. While it is open it has the keyboard, and the page under
// it still has the mouse.
type chat struct {
	open   bool
	draft  string
	read   int // the number of the last line that has shown in it
	bounds ui.Rect
	scroll ui.Scroll
}

// underChat describes a page, without the input that is the chat's.
func (g *Game) underChat(f *ui.Frame, page func(*ui.Frame)) {
	if !g.chat.open {
		page(f)
		return
	}
	whole := f.In
	if whole.Pressed && !g.chat.bounds.Contains(whole.Cursor) && whole.Cursor.Y < f.Bounds.Bottom() {
		g.chat.open = false
	}
	if f.In.Keys, f.In.Typed, f.In.Pasted = nil, nil, ""; g.chat.bounds.Contains(whole.Cursor) {
		f.In = ui.Input{Cursor: ui.Point{X: -1, Y: -1}}
	}
	page(f)
	if g.chat.open {
		f.In = whole
	}
}

func (g *Game) unread() []remote.Line {
	lines := g.status.Room.Chat
	if first := slices.IndexFunc(lines, func(l remote.Line) bool { return l.Number > g.chat.read }); first >= 0 {
		return lines[first:]
	}
	return nil
}

func (g *Game) chatButton(f *ui.Frame, r ui.Rect) {
	b := ui.Button{Label: "Chat", Key: keyChat, On: g.chat.open}
	if g.chat.open { // its key types
		b.Key = ui.KeyEscape
	} else if n := len(g.unread()); n > 0 {
		b.Label, b.On = fmt.Sprintf("Chat (%d)", min(n, 99)), true
	}
	if f.Button(r, b) {
		g.chat.open, g.chat.scroll.Offset, f.In.Typed = !g.chat.open, math.MaxInt32, nil
		f.Animate()
	}
}

// describeLatest shows the last line in the strip, until it has been read.
func (g *Game) describeLatest(f *ui.Frame, r ui.Rect) {
	const narrowest = 80
	if unread := g.unread(); unread != nil && !g.chat.open && r.W > narrowest {
		last := unread[len(unread)-1]
		f.Name(r, speaker(&last)+": "+last.Text, ui.Body, ui.Ink, ui.Right)
	}
}

func speaker(line *remote.Line) string {
	if line.Side == "" {
		return line.From + " (watching)"
	}
	return line.From
}

func (g *Game) describeChat(f *ui.Frame, strip ui.Rect) {
	const width, height = 270, 340 // so that it keeps off the board and the bar
	c := &g.chat
	if !c.open {
		return
	}
	c.bounds = ui.Rect{X: strip.Right() - width - 6, Y: strip.Y - height - 6, W: width, H: height}
	f.Box(c.bounds, 8, ui.Panel, ui.Faint)
	r := c.bounds.Inset(14, 12)
	f.Field(r.CutBottom(ui.ButtonHeight), &c.draft, longestLine, true)
	if text := strings.TrimSpace(c.draft); f.Key(ui.KeyEnter) {
		if c.open, c.draft = text != "", ""; c.open {
			g.ask(g.line.Say(g.desk.ledger.Name, text), "That was not said")
		}
	}
	r.CutBottom(10)
	f.Scroll(r, &c.scroll, func(r *ui.Rect) { g.describeLines(f, r) })
	if unread := g.unread(); unread != nil {
		c.read, c.scroll.Offset = unread[len(unread)-1].Number, math.MaxInt32
		f.Animate()
	}
}

func (g *Game) describeLines(f *ui.Frame, r *ui.Rect) {
	lines := g.status.Room.Chat
	if len(lines) == 0 {
		f.Paragraph(r, "Every player and watcher reads what you say here. Enter sends it.", ui.Body, ui.Dim)
	}
	for i, line := range lines {
		if i == 0 || line.From != lines[i-1].From || line.Side != lines[i-1].Side {
			colour := ui.Dim
			if line.Side != "" {
				colour = ui.SideColour(g.status.SideOf(line.Side))
			}
			r.CutTop(4)
			f.Name(r.CutTop(18), speaker(&line), ui.Caps, colour, ui.Left)
		}
		f.Paragraph(r, line.Text, ui.Body, ui.Ink)
	}
}
