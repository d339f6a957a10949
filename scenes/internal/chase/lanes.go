package chase

import (
	"cmp"
	"math"
	"slices"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// A lane is one pair of groups: near at the left edge, and far in the column of their band.
type lane struct {
	near, far rules.GroupID
	bounds    ui.Rect
}

// lanesOf returns a lane for each pursuit, and one with its nearest enemy for each group that is in
// none. A team's groups are near wherever they can be. A group with no enemy left has a lane to itself.
func lanesOf(s *rules.State, home rules.SideID) []lane {
	pairs := s.Pursuits()
	for _, g := range s.Aloft() {
		if slices.ContainsFunc(pairs, func(p [2]rules.GroupID) bool { return p[0] == g || p[1] == g }) {
			continue
		}
		other := rules.NoGroup
		if foes := s.Foes(s.Chase.Groups[g].Side); len(foes) > 0 {
			other = slices.MinFunc(foes, func(a, b rules.GroupID) int { return cmp.Compare(s.Chase.Pair(g, a).Band, s.Chase.Pair(g, b).Band) })
		}
		pairs = append(pairs, [2]rules.GroupID{g, other})
	}
	lanes := make([]lane, len(pairs))
	for i, p := range pairs {
		if lanes[i] = (lane{near: p[0], far: p[1]}); p[1] != rules.NoGroup && !s.Hostile(home, s.Chase.Groups[p[1]].Side) {
			lanes[i] = lane{near: p[1], far: p[0]}
		}
	}
	slices.SortFunc(lanes, func(a, b lane) int { return cmp.Or(cmp.Compare(a.near, b.near), cmp.Compare(a.far, b.far)) })
	return lanes
}

// A berth is where one group is drawn. A near group has one for all its lanes, and a far one one in each.
type berth struct {
	group, other rules.GroupID // other is NoGroup for a near group
	cell         ui.Rect
	angle        float64
}

// holds reports whether a berth is that of one of a lane's two groups.
func (l lane) holds(b berth) bool {
	return l.far != rules.NoGroup && (b.group == l.near && b.other == rules.NoGroup || b.group == l.far && b.other == l.near)
}

// A spot is where one craft is drawn in a berth.
type spot struct {
	craft *rules.Flyer
	other rules.GroupID
	pose
	size float64
}

type pose struct {
	at    ui.Point
	angle float64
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

	offset   float64 // how far the lanes are scrolled
	followed rules.Unit
	focus    ui.Point  // what a card should be near
	busy     []ui.Rect // and not cover
}

const (
	nearWidth   = 190
	scaleHeight = 54
	labelHeight = 34
)

// column returns the room for a band, as high as r.
func (g *stage) column(band rules.Band, r ui.Rect) ui.Rect {
	w := (g.bounds.W - nearWidth - 12) / float64(g.bands)
	return ui.Rect{X: g.bounds.X + nearWidth + w*float64(band), Y: r.Y, W: w, H: r.H}
}

// follow scrolls a craft into view, the next time that the stage is set.
func (g *stage) follow(u rules.Unit) { g.followed = u }

// set lays a chase out in r, and moves each craft part of the way to its place.
func (g *stage) set(f *ui.Frame, r ui.Rect, s *rules.State, home rules.SideID, speed float64) {
	const leastLane = 104
	if g.bounds.W != r.W {
		g.poses = nil
	}
	g.bounds, g.bands, g.lanes = r, int(s.Chase.Going.LastBand())+1, lanesOf(s, home)
	r.CutTop(scaleHeight)
	height := max(r.H/float64(max(len(g.lanes), 1)), leastLane)
	if f.Hovered(r) {
		g.offset -= f.In.Wheel * leastLane / 2
	}
	if craft := s.FlyerOf(g.followed); craft != nil {
		if i := slices.IndexFunc(g.lanes, func(l lane) bool { return l.near == craft.Group || l.far == craft.Group }); i >= 0 {
			g.offset = min(max(g.offset, float64(i+1)*height-r.H), float64(i)*height)
		}
	}
	g.followed, g.offset = rules.Unit{}, max(min(g.offset, height*float64(len(g.lanes))-r.H), 0)
	g.berths = g.berths[:0]
	for i := range g.lanes {
		g.lanes[i].bounds = ui.Rect{X: r.X, Y: r.Y - g.offset + height*float64(i), W: r.W, H: height}
		g.addBerths(s, g.lanes[i])
	}
	g.spots, g.busy = g.spots[:0], g.busy[:0]
	for _, b := range g.berths {
		g.form(s, b)
	}
	g.glide(f, speed)
}

func (g *stage) addBerths(s *rules.State, l lane) {
	const aside = 0.6 // how far a craft is turned when it is after someone else
	c := &s.Chase
	flees := func(g rules.GroupID) bool {
		d := c.Groups[g].Declaration
		return d.Flees() && (c.Groups[g].Declared || c.Round > 1)
	}
	if i := slices.IndexFunc(g.berths, func(b berth) bool { return b.group == l.near && b.other == rules.NoGroup }); i >= 0 {
		g.berths[i].cell.H += l.bounds.H
	} else {
		near := berth{group: l.near, other: rules.NoGroup, cell: ui.Rect{X: l.bounds.X + 26, Y: l.bounds.Y, W: nearWidth - 26, H: l.bounds.H}}
		if flees(l.near) {
			near.angle = math.Pi
		}
		g.berths = append(g.berths, near)
	}
	if l.far == rules.NoGroup {
		return
	}
	far := berth{l.far, l.near, g.column(c.Pair(l.near, l.far).Band, l.bounds), math.Pi}
	if prey := c.Groups[l.far].Declaration.Prey; flees(l.far) {
		far.angle = 0
	} else if prey != l.near && s.Leader(prey) != nil {
		far.angle += math.Copysign(aside, float64(l.near-prey))
	}
	g.berths = append(g.berths, far)
}

// form puts a group's craft in ranks, as large as the berth allows, with the middle of each rank ahead.
func (g *stage) form(s *rules.State, b berth) {
	members, largest := slices.Collect(s.Members(b.group)), 92.0
	if b.other == rules.NoGroup {
		largest = 132
	}
	room := b.cell.Inset(4, 4)
	room.CutBottom(labelHeight)
	rows, size := 1, 0.0
	for n := 1; n <= len(members); n++ {
		if fits := min(room.H/float64(n)/0.82, room.W/(float64((len(members)+n-1)/n)+0.3), largest); fits >= size {
			rows, size = n, fits
		}
	}
	ranks := (len(members) + rows - 1) / rows
	size = max(4*math.Floor(size/4), 12)
	for i, craft := range members {
		across, back := float64(i%rows)-float64(rows-1)/2, float64(i/rows)-float64(ranks-1)/2
		back += 0.3 * (math.Abs(across)/max(float64(rows-1)/2, 1) - 0.5) * float64(min(max(rows-2, 0), 1))
		at := room.Centre().Add(ui.Point{X: -back * size * math.Copysign(1, math.Cos(b.angle)), Y: across * size * 0.82})
		g.spots = append(g.spots, spot{craft, b.other, pose{at, b.angle}, size})
	}
}

// glide eases each spot from where it was last drawn.
func (g *stage) glide(f *ui.Frame, speed float64) {
	ease, poses, doubles := 1-math.Pow(0.88, speed), map[double]pose{}, map[rules.FlyerID]int{}
	for i := range g.spots {
		p := &g.spots[i]
		key := double{p.craft.ID, doubles[p.craft.ID]}
		doubles[key.craft]++
		was, known := g.poses[key]
		if !known {
			was, known = g.poses[double{craft: key.craft}]
		}
		if known && (was.at.Sub(p.at).Len() > 0.5 || math.Abs(was.angle-p.angle) > 0.01) {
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
