package board

import (
	"math"
	"slices"

	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

// Subject is what a camera that follows the battle is to show.
type Subject struct {
	Hexes []hex.Hex // always
	// Context is shown too, in order, for as long as that leaves the hexes wide enough to read. The
	// first is worth narrower ones than the rest.
	Context []hex.Hex
	// Passing is for what is soon over. The camera is slower to leave a view that shows the hexes already.
	Passing bool
}

const (
	closest  = 84.0 // hex widths, in logical pixels
	readable = 46.0
	legible  = 24.0
	surround = 1.15 // hexes of room around a subject, for its labels
)

// Following reports whether the camera frames each subject, or has been set by the player.
func (c *Camera) Following() bool { return c.mode == following }

// Follow has the camera frame its subject, and each that comes.
func (c *Camera) Follow() {
	c.mode = following
	c.reframe(true)
}

// Show gives the camera a subject, and reports whether there is no need to wait for it. A view that
// the player set stays.
func (c *Camera) Show(s Subject) (ready bool) {
	if len(s.Hexes) == 0 {
		return true
	}
	c.subject = s
	c.reframe(false)
	return c.mode != following || !c.Gliding() || s.Passing && c.holds(view{c.centre, c.Width}, s.Hexes)
}

// reframe heads for the closest view of the subject, unless the present one is nearly as good.
func (c *Camera) reframe(regardless bool) {
	if c.mode != following || len(c.subject.Hexes) == 0 || c.Bounds.Area() == 0 {
		return
	}
	hexes, best := c.withContext()
	worthAMove := 1.25 // how much larger it has to get
	if c.subject.Passing {
		hexes, worthAMove = c.subject.Hexes, 1.6
	}
	if regardless || !c.holds(c.goal, hexes) || best.width >= worthAMove*c.goal.width {
		c.head(best)
	}
}

// withContext returns the subject's hexes, with as much of its context as is worth it, and their view.
func (c *Camera) withContext() ([]hex.Hex, view) {
	const barelyNarrower = 0.85
	hexes := slices.Clone(c.subject.Hexes)
	best := c.closeOn(hexes)
	least := min(legible, barelyNarrower*best.width)
	for i, h := range c.subject.Context {
		if wider := c.closeOn(append(hexes, h)); wider.width >= least {
			hexes, best = append(hexes, h), wider
		}
		if i == 0 {
			least = min(readable, barelyNarrower*best.width)
		}
	}
	return hexes, best
}

// closeOn returns the closest view of some hexes that shows no more of the void off the board than it must.
func (c *Camera) closeOn(hexes []hex.Hex) view {
	low, high := span(hexes)
	open := c.Open()
	width := math.Floor(max(min(open.W/(high.X-low.X+2*surround), open.H/(high.Y-low.Y+2*surround), closest), smallest))
	onBoard := func(centre, half, low, high, size float64) float64 {
		from, to := min(low, 0)-surround+half, max(high, size)+surround-half
		if from > to {
			return (from + to) / 2
		}
		return min(max(centre, from), to)
	}
	middle := low.Toward(high, 0.5)
	middle = ui.Point{X: onBoard(middle.X, open.W/2/width, low.X, high.X, c.size.X), Y: onBoard(middle.Y, open.H/2/width, low.Y, high.Y, c.size.Y)}
	return view{middle.Add(c.Bounds.Centre().Sub(open.Centre()).Mul(1 / width)), width}
}

// holds reports whether a view shows the whole of some hexes.
func (c *Camera) holds(v view, hexes []hex.Hex) bool {
	const margin = 0.75
	inner := c.Open().Inset(margin*v.width, margin*v.width)
	return v.width > 0 && !slices.ContainsFunc(hexes, func(h hex.Hex) bool {
		return !inner.Contains(c.Bounds.Centre().Add(world(h).Sub(v.centre).Mul(v.width)))
	})
}

// head sets off for a view.
func (c *Camera) head(to view) {
	switch {
	case c.Width == 0 || c.Pace == 0:
		c.cut(to)
	case to != c.goal:
		c.from, c.goal, c.underWay, c.arrived = view{c.centre, c.Width}, to, c.arrived < 1, 0
	}
}

func (c *Camera) cut(to view) { c.centre, c.Width, c.goal, c.arrived = to.centre, to.width, to, 1 }

// glide moves on by a tick. The edges of the view move evenly, so whatever shows at both ends shows throughout.
func (c *Camera) glide(f *ui.Frame) {
	if c.arrived >= 1 {
		return
	}
	f.Animate()
	if c.arrived += ui.Tick / c.Pace; c.arrived >= 1 {
		c.cut(c.goal)
		return
	}
	t := ease(c.arrived)
	if c.underWay { // it does not stop to start again
		t = math.Sin(c.arrived * math.Pi / 2)
	}
	c.centre, c.Width = c.from.centre.Toward(c.goal.centre, t), 1/((1-t)/c.from.width+t/c.goal.width)
}

// Gliding reports whether the camera is on its way to a view.
func (c *Camera) Gliding() bool { return c.arrived < 1 }

// Zooming reports whether hexes are changing size.
func (c *Camera) Zooming() bool { return c.Width != c.goal.width }

func ease(t float64) float64 { return t * t * (3 - 2*t) }
