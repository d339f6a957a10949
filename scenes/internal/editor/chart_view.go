package editor

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"voidwake/maps/draft"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// chartView is the chart in the middle of the screen.
type chartView struct {
	scroll  ui.Scroll
	aside   float64   // how far it is panned to the right
	held    *ui.Point // where the mouse was, while it pans
	linking *port     // that is being dragged from
	clicked int       // the tick of the last click on a node
}

func (e *Editor) chart(f *ui.Frame, r ui.Rect) {
	v, c := &e.chartView, &e.plan.chart
	status := r.CutBottom(26).Inset(12, 0)
	f.Name(status, "Drag from a result or a choice to what follows it, or to empty space for something new. Drag again to unlink.", ui.Small, ui.Dim, ui.Left)
	f.Fill(ui.Rect{X: r.X, Y: status.Bottom(), W: r.W, H: 1}, 0, ui.Edge)
	art.Sky(f, r)
	if r = r.Inset(12, 0); len(c.nodes) == 1 {
		f.Aligned(r, "There are no missions to show.", ui.Body, ui.Dim, ui.Centre)
		return
	}
	live := e.belowBanner(r)
	f.Scroll(live, &v.scroll, func(rest *ui.Rect) {
		ways, tops, widest := c.layOut(ui.Rect{X: rest.X + v.aside, Y: rest.Y, W: rest.W})
		for _, lit := range [...]bool{false, true} {
			e.drawLinks(f, ways, tops, lit)
		}
		for i := range c.nodes {
			e.drawNode(f, &c.nodes[i], live)
		}
		rest.CutTop(tops[len(tops)-1] - rest.Y)
		e.dragChart(f, live, max(widest+2*chartMargin-live.W, 0)/2)
	})
}

// dragChart pans, or carries a link to where the mouse lets go of it.
func (e *Editor) dragChart(f *ui.Frame, view ui.Rect, slack float64) {
	const edge, creep = 30, 8
	v, at := &e.chartView, f.In.Cursor
	switch p := v.linking; {
	case p != nil && f.In.Held:
		f.Dashes(p.foot(), at, 2, 6, 4, p.colour)
		if at.Y > view.Bottom()-edge {
			v.scroll.Offset += creep
		} else if at.Y < view.Y+edge && !p.box.Contains(at) {
			v.scroll.Offset -= creep
		}
	case p != nil:
		if v.linking = nil; view.Contains(at) && !p.box.Inset(-12, -12).Contains(at) {
			e.link(f, p, at)
		}
	case f.Clicked(view):
		v.held = &at
	case v.held != nil && f.In.Held:
		v.aside, v.scroll.Offset, v.held = v.aside+at.X-v.held.X, v.scroll.Offset-at.Y+v.held.Y, &at
	default:
		v.held = nil
	}
	v.aside = min(max(v.aside, -slack), slack)
}

// link has a port lead to the node at a point, or no longer lead there. With none there it offers a new one.
func (e *Editor) link(f *ui.Frame, p *port, at ui.Point) {
	toggle := func(d draft.Draft, id string) {
		if p.item == nil && d.Get(p.list) == nil { // the first mission was first only by default
			d.Toggle(p.list, e.plan.chart.nodes[1].id)
		}
		d.Toggle(p.list, id)
	}
	for _, n := range e.plan.chart.nodes[1:] {
		if n.box.Contains(at) {
			e.change(func(d draft.Draft) { toggle(d, n.id) })
			return
		}
	}
	e.openPicker(f, picker{
		title: "Lead to a new", options: []string{"mission", "duel", "interlude"}, note: func(kind string) string { return nodeNotes[kind] },
		pick: func(kind string) {
			e.changeAndChoose(func(d draft.Draft) draft.Path {
				var made draft.Path
				if kind == "duel" {
					made = d.AddDuel()
				} else {
					made = d.Add(draft.Path{kind})
				}
				toggle(d, d.Get(made.To("id")).Text())
				return made
			})
		},
	})
}

func (p *port) foot() ui.Point { return ui.Point{X: p.box.Centre().X, Y: p.box.Bottom()} }

// drawLinks draws either the links of what is chosen, or the others.
func (e *Editor) drawLinks(f *ui.Frame, ways lanes, tops []float64, lit bool) {
	nodes := e.plan.chart.nodes
	for _, from := range nodes {
		for _, p := range from.ports {
			for _, next := range p.onward {
				to := &nodes[next]
				if lit != (e.selected != nil && (within(p.item, e.selected) || slices.Equal(to.item, e.selected))) {
					continue
				}
				colour, width := ui.Blend(ui.Space, p.colour, 0.6), 1.5
				if lit {
					colour, width = p.colour, 2.2
				}
				at := ui.Point{X: p.foot().X, Y: from.box.Bottom()}
				if to.row <= from.row {
					loopBack(f, at, &from, to, width, colour)
					continue
				}
				for row := from.row + 1; row < to.row; row++ {
					top := ui.Point{X: ways[[2]int{row, next}], Y: tops[row]}
					bend(f, at, top, width, colour)
					at = top.Add(ui.Point{Y: nodeHeight})
					f.Line(top, at, width, colour)
				}
				tip := ui.Point{X: to.box.Centre().X + min(max((at.X-to.box.Centre().X)/3, -to.box.W/3), to.box.W/3), Y: to.box.Y - 1}
				bend(f, at, tip.Add(ui.Point{Y: -7}), width, colour)
				arrow(f, tip, width, colour)
			}
		}
	}
}

// bend draws a curve that leaves one point and meets another going straight down.
func bend(f *ui.Frame, from, to ui.Point, width float64, c ui.Colour) {
	const steps = 14
	at := from
	for i := 1.0; i <= steps; i++ {
		t := i / steps
		next := ui.Point{X: from.X + (to.X-from.X)*t*t*(3-2*t), Y: from.Y + (to.Y-from.Y)*(t+math.Sin(2*math.Pi*t)/10)}
		f.Line(at, next, width, c)
		at = next
	}
}

func arrow(f *ui.Frame, tip ui.Point, width float64, c ui.Colour) {
	for _, barb := range [...]ui.Point{{X: -4.5, Y: -6}, {Y: -8}, {X: 4.5, Y: -6}} {
		f.Line(tip, tip.Add(barb), width, c)
	}
}

// loopBack draws a link that leads up or along, round the right of both nodes.
func loopBack(f *ui.Frame, foot ui.Point, from, to *node, width float64, c ui.Colour) {
	const berth = 16
	side, tip := max(from.box.Right(), to.box.Right())+slotGap/2, ui.Point{X: to.box.Right() - 14, Y: to.box.Y - 1}
	for _, next := range [...]ui.Point{{X: foot.X, Y: foot.Y + berth}, {X: side, Y: foot.Y + berth}, {X: side, Y: tip.Y - berth}, {X: tip.X, Y: tip.Y - berth}, tip} {
		f.Dashes(foot, next, width, 5, 3, c)
		foot = next
	}
	arrow(f, tip, width, c)
}

func (e *Editor) drawNode(f *ui.Frame, n *node, view ui.Rect) {
	const doubleClick = 25 // ticks
	v, chosen := &e.chartView, n.item != nil && within(e.selected, n.item)
	if chosen && e.seek.chart {
		e.seek.chart = false
		v.scroll.Reveal(n.box.Y-view.Y+v.scroll.Offset-chartMargin, n.box.H+2*chartMargin, view.H)
		v.aside += max(view.X-n.box.X, 0) + min(view.Right()-n.box.Right(), 0)
	}
	if n.item != nil {
		face := n.box
		face.CutBottom(26)
		used, lit := f.Control(face, e.describe(n.item).title, true)
		edge, radius := edgeOf(lit || v.linking != nil && f.Hovered(n.box)), 5.0
		if chosen {
			edge = ui.Gold
		}
		if n.item[0] == "interlude" {
			radius = 14
		}
		f.Box(n.box, radius, map[string]ui.Colour{"mission": ui.Key, "interlude": ui.Raised}[n.item[0]], edge)
		if n.box.Intersect(view).Area() > 0 {
			e.drawFace(f, n, face.Inset(8, 6))
		}
		if again := slices.Equal(e.selected, n.item) && e.ticks < v.clicked+doubleClick; used && again && n.item[0] == "mission" {
			e.visit(e.mission(), nil)
		} else if used {
			v.clicked = e.ticks
			e.choose(n.item)
		}
	}
	for i := range n.ports {
		e.drawPort(f, n, &n.ports[i])
	}
}

// drawFace says what a node is.
func (e *Editor) drawFace(f *ui.Frame, n *node, r ui.Rect) {
	speaker := cmp.Or(e.get(n.item.To("speaker")), e.get(n.item.To("line").At(0).To("speaker")))
	if look, known := e.faceOf(speaker.Text()); known && r.W > 150 {
		art.Face(f, look, r.CutLeft(r.H))
		r.CutLeft(7)
	}
	top, kind := r.CutTop(17), n.item[0]
	faults := slices.Clone(e.plan.faultsOf(n.item))
	for _, p := range n.ports {
		faults = append(faults, e.plan.faultsOf(p.item)...)
	}
	if e.get(n.item.To("chase")) != nil {
		kind = "duel"
	}
	ink := ui.Dim
	if condition := e.requirement(n.item.To("if")); condition != "" {
		kind, ink = "if "+condition, ui.Gold
		f.Tip(top, ui.Card{Note: "Only " + kind + "."})
	} else {
		kind = strings.ToUpper(kind)
	}
	if len(faults) > 0 {
		alarm(f, top.CutRight(14).Centre(), faults)
	}
	f.Name(top, kind, ui.Tiny, ink, ui.Left)
	f.Name(r, e.describe(n.item).title, ui.CompactStrong, ui.Ink, ui.Left)
}

func (e *Editor) drawPort(f *ui.Frame, n *node, p *port) {
	label := p.label
	if n.item != nil {
		label += " of " + e.describe(n.item).title
	}
	pressed := f.In.Pressed
	used, lit := f.Control(p.box, label, true)
	fill := ui.Blend(ui.Space, p.colour, 0.14)
	if lit || len(p.item) > 2 && slices.Equal(p.item, e.selected) {
		fill = ui.Blend(ui.Space, p.colour, 0.4)
	}
	f.Box(p.box, 10, fill, ui.Fade(p.colour, 0.6))
	f.Name(p.box, p.label, ui.Tiny, p.colour, ui.Centre)
	if kindOf(p.item) == "choice" && e.chartView.linking == nil {
		f.Tip(p.box, ui.Card{Note: e.describe(p.item).title})
	}
	if p.ending != "" {
		foot, ink := ui.Point{X: p.foot().X, Y: n.box.Bottom()}, map[string]ui.Colour{"victory": ui.Good, "defeat": ui.Bad}[p.ending]
		f.Line(foot, foot.Add(ui.Point{Y: 6}), 1.5, ink)
		f.Name(ui.Around(foot.Add(ui.Point{Y: 13}), 48, 14), p.ending, ui.Tiny, ink, ui.Centre)
	}
	if used {
		if e.choose(p.item); pressed {
			e.chartView.linking = p
		}
	}
}
