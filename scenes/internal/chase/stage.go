package chase

import (
	"math"
	"slices"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// A spot is where one craft is drawn in a berth.
type spot struct {
	craft *rules.Flyer
	other rules.GroupID
	pose
	size float64
}

func (p spot) box() ui.Rect { return ui.Around(p.at, p.size, 0.82*p.size) }

type pose struct {
	at    ui.Point
	angle float64
}

// A pace is how the player likes things to move.
type pace struct {
	speed float64
	still bool // nothing glides or flies
}

// A double is one of the pictures of a craft, which may be in several lanes.
type double struct {
	craft rules.FlyerID
	nth   int
}

// stage is where everything is, on its way to where it belongs.
type stage struct {
	bounds ui.Rect
	bands  int
	lanes  []lane
	berths []berth
	spots  []spot
	poses  map[double]pose

	home      rules.SideID
	scroll    ui.Scroll
	followed  rules.GroupID // is kept in view for the next few frames
	following int
	focus     ui.Point  // what a card should be near
	busy      []ui.Rect // and not cover
}

const (
	nearWidth      = 190
	scaleHeight    = 54
	labelHeight    = 34
	scrollBarWidth = 12
)

// column returns the room for a band, as high as r.
func (g *stage) column(band rules.Band, r ui.Rect) ui.Rect {
	w := (g.bounds.W - nearWidth - scrollBarWidth) / float64(g.bands)
	return ui.Rect{X: g.bounds.X + nearWidth + w*float64(band), Y: r.Y, W: w, H: r.H}
}

// track returns the room for the lanes, which scroll if they need more.
func (g *stage) track() ui.Rect {
	r := g.bounds
	r.CutTop(scaleHeight)
	r.CutRight(scrollBarWidth)
	return r
}

func (g *stage) laneHeight() float64 {
	const least = 104
	return max(math.Floor(g.track().H/float64(max(len(g.lanes), 1))), least)
}

// follow brings a group into view once the lanes have settled.
func (g *stage) follow(group rules.GroupID) { g.followed, g.following = group, 3 }

// reveal scrolls to the lane of two groups, or else to the first's, and reports whether that moved anything.
func (g *stage) reveal(group, other rules.GroupID) bool {
	i := slices.IndexFunc(g.lanes, func(l lane) bool { return l.has(group) && l.has(other) })
	if i < 0 {
		i = slices.IndexFunc(g.lanes, func(l lane) bool { return l.has(group) })
	}
	was, height := g.scroll.Offset, g.laneHeight()
	if i >= 0 {
		g.scroll.Offset = min(max(was, float64(i+1)*height-g.track().H), float64(i)*height)
	}
	return g.scroll.Offset != was
}

// show lays a chase out in r and draws it, moving each craft part of the way to its place. It calls
// cast to draw what is in the lanes.
func (g *stage) show(f *ui.Frame, r ui.Rect, s *rules.State, pace pace, cast func()) {
	if g.bounds.W != r.W {
		g.poses = nil
	}
	g.bounds, g.bands, g.lanes, g.busy = r, int(s.Chase.Going.LastBand())+1, lanesOf(s, g.home), g.busy[:0]
	if g.following > 0 && int(g.followed) < len(s.Chase.Groups) {
		g.following--
		g.reveal(g.followed, s.Chase.Groups[g.followed].Declaration.Prey)
		f.Animate()
	}
	g.paintBackdrop(f, s)
	f.Scroll(g.track(), &g.scroll, func(rest *ui.Rect) {
		rest.CutTop(g.laneHeight() * float64(len(g.lanes)))
		g.arrange(s)
		g.glide(f, pace)
		for _, l := range g.lanes {
			f.Clip(l.bounds, func() { l.paint(f, &s.Chase) })
		}
		cast()
	})
}

// arrange gives each lane, group and craft its place.
func (g *stage) arrange(s *rules.State) {
	r, height := g.track(), g.laneHeight()
	g.berths, g.spots = g.berths[:0], g.spots[:0]
	for i := range g.lanes {
		g.lanes[i].bounds = ui.Rect{X: r.X, Y: r.Y - g.scroll.Offset + height*float64(i), W: r.W, H: height}
		g.addBerths(s, g.lanes[i])
	}
	for i := range g.berths {
		b := &g.berths[i]
		if seen := b.cell.Intersect(r); seen.H >= height { // a group in many lanes keeps to those in view
			b.cell = seen
		}
		g.form(s, *b)
	}
}

// glide eases each spot from where it was last drawn.
func (g *stage) glide(f *ui.Frame, pace pace) {
	ease, poses, doubles := 1-math.Pow(0.88, pace.speed), map[double]pose{}, map[rules.FlyerID]int{}
	for i := range g.spots {
		p := &g.spots[i]
		key := double{p.craft.ID, doubles[p.craft.ID]}
		doubles[key.craft]++
		was, known := g.poses[key]
		if !known {
			was, known = g.poses[double{craft: key.craft}]
		}
		if known && !pace.still && (was.at.Sub(p.at).Len() > 0.5 || math.Abs(was.angle-p.angle) > 0.01) {
			p.pose = pose{was.at.Toward(p.at, ease), was.angle + (p.angle-was.angle)*ease}
			f.Animate()
		}
		poses[key] = p.pose
	}
	g.poses = poses
}

// find returns where a craft is drawn: in its lane with another, if it has one.
func (g *stage) find(u rules.Unit, other *rules.Flyer) (found spot, ok bool) {
	for _, p := range g.spots {
		if p.craft.Unit() == u && (!ok || other != nil && p.other == other.Group) {
			found, ok = p, true
		}
	}
	return found, ok
}
