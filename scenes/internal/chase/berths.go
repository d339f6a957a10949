package chase

import (
	"math"
	"slices"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

const briefLabelWidth = 94

// A berth is where a group is drawn.
type berth struct {
	group          rules.GroupID
	cell           ui.Rect
	picture, label ui.Rect // within it
	angle          float64
	band           float64 // the middle of a far group's column
	near           bool
	cramped        bool // its label is beside it, and brief
	aside          bool // it is after a group that is in none of its lanes
}

func (g *stage) berth(group rules.GroupID) *berth {
	if i := slices.IndexFunc(g.berths, func(b berth) bool { return b.group == group }); i >= 0 {
		return &g.berths[i]
	}
	return nil
}

// nearCell and farCell return the room for a lane's two groups.
func (l lane) nearCell() ui.Rect {
	return ui.Rect{X: l.bounds.X + nearWidth - labelWidth, Y: l.bounds.Y, W: labelWidth, H: l.bounds.H}
}

func (g *stage) farCell(s *rules.State, l lane) ui.Rect {
	r := ui.Around(g.column(l.band(s), l.bounds).Centre(), labelWidth, l.bounds.H)
	r.X = min(r.X, g.track().Right()+4-r.W)
	return r
}

// arrange gives each group and craft its place.
func (g *stage) arrange(s *rules.State) {
	g.berths, g.spots = g.berths[:0], g.spots[:0]
	g.dock = ui.Rect{}
	for _, l := range g.lanes {
		if l.near == theShip {
			g.dock = ui.Rect{X: l.bounds.X + 8, Y: g.lanes[0].bounds.Y, W: dockWidth, H: l.bounds.Bottom() - g.lanes[0].bounds.Y}
		} else if l.nearDrawn {
			g.moor(l.near, l.nearCell(), true)
		}
		if l.farDrawn {
			g.moor(l.far, g.farCell(s, l), false)
			g.berth(l.far).band = g.column(l.band(s), l.bounds).Centre().X
		}
	}
	for i := range g.berths {
		b := &g.berths[i]
		if seen := b.cell.Intersect(g.track().Inset(-4, 0)); seen.H >= leastLane { // a group in many lanes keeps to those in view
			b.cell = seen
		}
		g.face(s, b)
		g.form(s, b)
	}
}

// moor adds a cell to a group's berth.
func (g *stage) moor(group rules.GroupID, cell ui.Rect, near bool) {
	if b := g.berth(group); b != nil {
		b.cell.H = cell.Bottom() - b.cell.Y
	} else {
		g.berths = append(g.berths, berth{group: group, cell: cell, near: near})
	}
}

// face turns a group toward its prey, or away if it flees.
func (g *stage) face(s *rules.State, b *berth) {
	const turned = 0.5
	group := &s.Chase.Groups[b.group]
	d := group.Declaration
	if flees := d.Flees() && !d.Run && (group.Declared || s.Chase.Round > 1); flees == b.near {
		b.angle = math.Pi
	}
	b.aside = s.Leader(d.Prey) != nil && !slices.ContainsFunc(g.lanes, func(l lane) bool { return l.draws(b.group) && l.has(d.Prey) })
	if prey := g.berth(d.Prey); b.aside && prey != nil {
		b.angle += math.Copysign(turned, (prey.cell.Y-b.cell.Y)*math.Cos(b.angle))
	}
}

// squeeze puts a berth's label beside its picture, and returns the room for that. A far one stays in its band.
func (g *stage) squeeze(b *berth) ui.Rect {
	const width = labelWidth - briefLabelWidth - 4
	room := ui.Around(ui.Point{X: b.band, Y: b.cell.Centre().Y}, width, b.cell.H)
	if b.near {
		room.X = b.cell.Right() - width
	}
	b.label = ui.Rect{X: room.Right() + 2, Y: room.Centre().Y - labelHeight/2, W: briefLabelWidth, H: labelHeight}
	if b.near || b.label.Right() > g.track().Right() {
		b.label.X = room.X - 2 - briefLabelWidth
	}
	return room
}

// form puts a group's craft in ranks, as large as the berth allows, with the middle of each rank ahead.
func (g *stage) form(s *rules.State, b *berth) {
	const depth = 0.82 // of a craft's picture, to its length
	members, largest := slices.Collect(s.Members(b.group)), 100.0
	if b.near {
		largest = 120
	}
	room := b.cell.Inset(2, 0)
	if b.cramped = b.cell.H < roomyLane; b.cramped {
		room = g.squeeze(b)
	} else {
		room.CutBottom(labelHeight)
	}
	rows, size := 1, 0.0
	for n := 1; n <= len(members); n++ {
		if fits := min((room.H-6)/float64(n)/depth, room.W/(float64((len(members)+n-1)/n)+0.15*float64(min(n-1, 2))), largest); fits >= size {
			rows, size = n, fits
		}
	}
	ranks := (len(members) + rows - 1) / rows
	size = max(4*math.Floor(size/4), 8)
	for i, craft := range members {
		across, back := float64(i%rows)-float64(rows-1)/2, float64(i/rows)-float64(ranks-1)/2
		back += 0.3 * (math.Abs(across)/max(float64(rows-1)/2, 1) - 0.5) * float64(min(max(rows-2, 0), 1))
		at := room.Centre().Add(ui.Point{X: -back * size * math.Copysign(1, math.Cos(b.angle)), Y: across * size * depth})
		g.spots = append(g.spots, spot{craft: craft, pose: pose{at, b.angle}, size: size})
	}
	b.picture = ui.Around(room.Centre(), min((float64(ranks)+0.3)*size, room.W), float64(rows)*size*depth)
	if !b.cramped {
		b.label = ui.Rect{X: b.cell.X, Y: b.picture.Bottom(), W: b.cell.W, H: labelHeight}
	}
}
