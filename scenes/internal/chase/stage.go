package chase

import (
	"math"
	"slices"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// A spot is where a craft is drawn.
type spot struct {
	craft *rules.Flyer
	pose
	size    float64
	gliding bool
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

// stage is where everything is, on its way to where it belongs.
type stage struct {
	bounds ui.Rect
	bands  int
	lanes  []lane
	berths []berth
	spots  []spot
	dock   ui.Rect // where any ship is
	poses  map[rules.FlyerID]pose

	home      rules.SideID
	leaving   rules.Unit // has a place, but an effect draws it
	scroll    ui.Scroll
	followed  rules.GroupID // is kept in view for the next few frames
	following int
	focus     ui.Point  // what a card should be near
	busy      []ui.Rect // and not cover
}

const (
	nearWidth      = 160
	gutterWidth    = 124 // between the near groups and the first band, for a pair's Advantage
	labelWidth     = 150
	roomyLane      = 84 // in a lower one, a group's label is beside it
	leastLane      = 42
	thinLane       = 24
	scaleHeight    = 54
	labelHeight    = 34
	scrollBarWidth = 12
)

// column returns the room for a band, as high as r.
func (g *stage) column(band rules.Band, r ui.Rect) ui.Rect {
	w := (g.bounds.W - nearWidth - gutterWidth - scrollBarWidth) / float64(g.bands)
	return ui.Rect{X: g.bounds.X + nearWidth + gutterWidth + w*float64(band), Y: r.Y, W: w, H: r.H}
}

// track returns the room for the lanes, which scroll if they need more.
func (g *stage) track() ui.Rect {
	r := g.bounds
	r.CutTop(scaleHeight)
	r.CutRight(scrollBarWidth)
	return r
}

// follow brings a group into view once the lanes have settled.
func (g *stage) follow(group rules.GroupID) { g.followed, g.following = group, 3 }

// reveal scrolls to a group's picture, and to another's too if there is room. It reports whether that moved anything.
func (g *stage) reveal(group, other rules.GroupID) bool {
	was := g.scroll.Offset
	for _, p := range [...][2]rules.GroupID{{other, group}, {group, other}} {
		i := slices.IndexFunc(g.lanes, func(l lane) bool { return l.tall && l.draws(p[0]) && l.has(p[1]) })
		if i < 0 {
			i = slices.IndexFunc(g.lanes, func(l lane) bool { return l.tall && l.draws(p[0]) })
		}
		if i >= 0 {
			r := g.lanes[i].bounds
			g.scroll.Reveal(r.Y-g.lanes[0].bounds.Y, r.H, g.track().H)
		}
	}
	return g.scroll.Offset != was
}

// show lays a chase out in r and draws it, moving each craft part of the way to its place. It calls
// cast to draw what is in the lanes.
func (g *stage) show(f *ui.Frame, r ui.Rect, s *rules.State, pace pace, cast func()) {
	if g.bounds.W != r.W {
		g.poses = nil
	}
	g.bounds, g.bands, g.busy = r, int(s.Chase.Going.LastBand())+1, g.busy[:0]
	g.lay(s)
	if g.following > 0 && int(g.followed) < len(s.Chase.Groups) {
		g.following--
		g.reveal(g.followed, s.Chase.Groups[g.followed].Declaration.Prey)
		f.Animate()
	}
	g.paintBackdrop(f, s)
	f.Scroll(g.track(), &g.scroll, func(rest *ui.Rect) {
		rest.CutTop(g.stack())
		g.arrange(s)
		g.glide(f, pace)
		for _, l := range g.lanes {
			f.Clip(l.bounds, func() { l.paint(f, &s.Chase) })
		}
		cast()
	})
}

// lay makes the lanes of a position.
func (g *stage) lay(s *rules.State) {
	g.lanes = lanesOf(s, g.home)
	g.stack()
}

// stack shares the track among the lanes as it is now scrolled, and returns their height.
func (g *stage) stack() float64 {
	r, tall := g.track(), 0.0
	spare := r.H
	for _, l := range g.lanes {
		if l.tall {
			tall += g.share(l)
		} else {
			spare -= thinLane
		}
	}
	r.Y -= g.scroll.Offset
	top := r.Y
	for i, l := range g.lanes {
		if r.H = thinLane; l.tall {
			r.H = max(math.Floor(g.share(l)*spare/tall), leastLane)
		}
		if l.near == theShip {
			r.H = max(r.H, math.Floor(g.share(l)*dockLane))
		}
		g.lanes[i].bounds = r
		r.Y += r.H
	}
	return r.Y - top
}

// share returns a tall lane's part of the track. A ship that has only one needs more.
func (g *stage) share(l lane) float64 {
	if l.near == theShip && (len(g.lanes) == 1 || g.lanes[1].near != theShip) {
		return 1.75
	}
	return 1
}

// glide eases each spot from where it was last drawn.
func (g *stage) glide(f *ui.Frame, pace pace) {
	ease, poses := 1-math.Pow(0.88, pace.speed), map[rules.FlyerID]pose{}
	for i := range g.spots {
		p := &g.spots[i]
		g.reserve(p.box())
		if was, known := g.poses[p.craft.ID]; known && !pace.still && (was.at.Sub(p.at).Len() > 0.5 || math.Abs(was.angle-p.angle) > 0.01) {
			p.pose, p.gliding = pose{was.at.Toward(p.at, ease), was.angle + (p.angle-was.angle)*ease}, true
			f.Animate()
		}
		poses[p.craft.ID] = p.pose
	}
	g.poses = poses
}

// find returns where a craft is drawn.
func (g *stage) find(u rules.Unit) (spot, bool) {
	if i := slices.IndexFunc(g.spots, func(p spot) bool { return p.craft.Unit() == u }); i >= 0 {
		return g.spots[i], true
	}
	return spot{}, false
}
