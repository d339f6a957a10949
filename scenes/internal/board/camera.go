// Package board draws the hex board and what stands on it, under a camera that pans and zooms.
package board

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

const (
	rowHeight = 0.8660254037844386 // in hex widths
	smallest  = 8.0                // hex widths, in logical pixels
	largest   = 120.0
)

// Camera says which part of a board shows in a rectangle of the screen.
type Camera struct {
	Bounds ui.Rect
	Width  float64  // of a hex
	Pace   float64  // the seconds that it takes to get to a new view; with 0 it cuts
	Jolt   ui.Point // how far a blow has shaken the picture

	centre ui.Point // in hex widths
	size   ui.Point // of the board
	open   ui.Rect
	scale  float64
	mode   mode

	subject    Subject
	from, goal view
	arrived    float64 // how much of the way it has gone
	underWay   bool    // it was moving when it set off

	pressedAt, lastCursor ui.Point
	pressed, dragging     bool
	spareNotches          float64 // of the wheel, too few to have changed the width
}

// A mode says who sets the view.
type mode uint8

const (
	wholeBoard mode = iota
	byHand
	following
)

type view struct {
	centre ui.Point
	width  float64
}

func world(h hex.Hex) ui.Point {
	return ui.Point{X: float64(h.Q) + float64(h.R)/2, Y: float64(h.R) * rowHeight}
}

func extent(b *rules.Board) ui.Point {
	return ui.Point{X: float64(b.Columns) - 0.5, Y: float64(b.Rows-1) * rowHeight}
}

// span returns the corners of the box around the centres of some hexes.
func span(hexes []hex.Hex) (low, high ui.Point) {
	low, high = world(hexes[0]), world(hexes[0])
	for _, h := range hexes {
		p := world(h)
		low, high = ui.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, ui.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return low, high
}

// Frame sets where the camera shows, and moves it on by a tick. Until it is moved, it shows the whole
// board if the hexes can then be at least least wide.
func (c *Camera) Frame(f *ui.Frame, bounds ui.Rect, b *rules.Board, least float64) {
	c.FrameWithin(f, bounds, bounds, b, least)
}

// FrameWithin is [Camera.Frame] for a board of which only the open part has no controls over it.
func (c *Camera) FrameWithin(f *ui.Frame, bounds, open ui.Rect, b *rules.Board, least float64) {
	const widest = 56
	resized, narrowed := bounds != c.Bounds, open != c.open
	c.Bounds, c.open, c.scale, c.size = bounds, open, f.Scale, extent(b)
	if resized || narrowed {
		c.reframe(resized)
	}
	if c.mode == wholeBoard || c.Width == 0 {
		width := math.Floor(min(max(min(open.W/(c.size.X+1.6), open.H/(c.size.Y+2)), least), widest))
		c.head(view{c.size.Mul(0.5).Add(bounds.Centre().Sub(open.Centre()).Mul(1 / width)), width})
	}
	c.glide(f)
}

// Open returns the part of Bounds in which units are framed and labels go.
func (c *Camera) Open() ui.Rect { return c.open }

// Moved reports whether the camera has left the view of the whole board.
func (c *Camera) Moved() bool { return c.mode != wholeBoard }

// Reset goes back to the view of the whole board.
func (c *Camera) Reset() { c.mode = wholeBoard }

// CloseUp zooms in on some hexes, with room around them to move.
func (c *Camera) CloseUp(hexes []hex.Hex) {
	const margin, widest = 3.5, 56
	if len(hexes) == 0 {
		return
	}
	low, high := span(hexes)
	fit := min(c.Bounds.W/(high.X-low.X+2*margin), c.Bounds.H/(high.Y-low.Y+2*margin), widest)
	c.set(view{low.Toward(high, 0.5), math.Floor(max(fit, c.Width*ui.ZoomStep))})
}

// set takes the view that the player asks for, as long as the board is under its middle.
func (c *Camera) set(v view) {
	c.mode = byHand
	c.cut(view{ui.Point{X: min(max(v.centre.X, 0), c.size.X), Y: min(max(v.centre.Y, 0), c.size.Y)}, math.Round(v.width)})
}

// origin is where hex [0, 0] is. It falls on a whole pixel, so that tiles and sprites move as one.
func (c *Camera) origin() ui.Point {
	p := c.Bounds.Centre().Add(c.Jolt).Sub(c.centre.Mul(c.Width)).Mul(c.scale)
	return ui.Point{X: math.Round(p.X) / c.scale, Y: math.Round(p.Y) / c.scale}
}

// Point returns the centre of a hex on the screen.
func (c *Camera) Point(h hex.Hex) ui.Point { return c.origin().Add(world(h).Mul(c.Width)) }

// Hex returns the hex under a point of the screen.
func (c *Camera) Hex(p ui.Point) hex.Hex { return hexAt(p.Sub(c.origin()).Mul(1 / c.Width)) }

func hexAt(p ui.Point) hex.Hex {
	r := math.Round(p.Y / rowHeight)
	best := hex.Hex{Q: int(math.Round(p.X - r/2)), R: int(r)}
	for h := range best.Within(1) {
		if world(h).Sub(p).Len() < world(best).Sub(p).Len() {
			best = h
		}
	}
	return best
}

// Angle returns a facing's direction on the screen.
func Angle(f hex.Facing) float64 { return -float64(f) * math.Pi / 3 }

// Shows reports whether something drawn around a point could be in view.
func (c *Camera) Shows(p ui.Point) bool { return c.Bounds.Inset(-2*c.Width, -2*c.Width).Contains(p) }

// Reveal pans by as little as brings a hex that the player asks for well into view. Before the first
// frame it does nothing.
func (c *Camera) Reveal(h hex.Hex) {
	to := c.goal
	p := c.Bounds.Centre().Add(world(h).Sub(to.centre).Mul(to.width))
	if c.Width == 0 || c.open.Inset(to.width/3, to.width/3).Contains(p) {
		return
	}
	to.centre = to.centre.Add(p.Sub(nearest(c.open.Inset(c.open.W/4, c.open.H/4), p)).Mul(1 / to.width))
	if c.head(to); c.mode == wholeBoard {
		c.mode = byHand
	}
}

func (c *Camera) pan(by ui.Point) { c.set(view{c.centre.Sub(by.Mul(1 / c.Width)), c.Width}) }

// Zoom changes the size of hexes by a number of steps, keeping a point of the screen still.
func (c *Camera) Zoom(steps float64, about ui.Point) {
	from := about.Sub(c.Bounds.Centre())
	width := math.Round(min(max(c.Width*math.Pow(ui.ZoomStep, steps), smallest), largest))
	c.set(view{c.centre.Add(from.Mul(1/c.Width - 1/width)), width})
}

// turnWheel zooms by a step for each notch. Widths are whole, so the slight turns of a touchpad are
// added up until they make a difference.
func (c *Camera) turnWheel(notches float64, about ui.Point) {
	wanted := min(max(c.Width*math.Pow(ui.ZoomStep, notches+c.spareNotches), smallest), largest)
	c.Zoom(notches+c.spareNotches, about)
	c.spareNotches = math.Log(wanted/c.Width) / math.Log(ui.ZoomStep)
}

// Steer pans and zooms by the mouse and the keys, and reports a click that was not a drag. The mouse
// counts only inside area.
func (c *Camera) Steer(f *ui.Frame, area ui.Rect) (clicked bool) {
	const dragFrom, keyPan = 6, 3
	in := &f.In
	if f.Clicked(area) {
		c.pressed, c.pressedAt, c.lastCursor = true, in.Cursor, in.Cursor
	}
	c.dragging = c.dragging || c.pressed && in.Cursor.Sub(c.pressedAt).Len() > dragFrom
	if c.dragging {
		c.pan(in.Cursor.Sub(c.lastCursor))
		c.lastCursor = in.Cursor
	}
	if !in.Held {
		clicked, c.pressed, c.dragging = c.pressed && !c.dragging && in.Released, false, false
	}
	if f.Hovered(area) && in.Wheel != 0 {
		c.turnWheel(in.Wheel, in.Cursor)
	}
	for key, by := range map[ui.Shortcut]ui.Point{ui.KeyLeft: {X: 1}, ui.KeyRight: {X: -1}, ui.KeyUp: {Y: 1}, ui.KeyDown: {Y: -1}} {
		if in.Shift && f.Key(key) {
			c.pan(by.Mul(keyPan * c.Width))
		}
	}
	switch {
	case f.Key(ui.Press(ebiten.KeyEqual)):
		c.Zoom(1, c.Bounds.Centre())
	case f.Key(ui.Press(ebiten.KeyMinus)):
		c.Zoom(-1, c.Bounds.Centre())
	case f.Key(ui.Press(ebiten.KeyHome)):
		c.Reset()
	}
	return clicked
}
