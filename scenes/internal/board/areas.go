package board

import (
	"fmt"
	"image"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

// mostTags is how many areas of one kind are named at once.
const mostTags = 12

// Objectives marks the areas of the objectives that stand.
func (p *Painter) Objectives(objectives []rules.Objective) {
	var zones [rules.MaxSides][]hex.Zone
	tags := 0
	for i := range objectives {
		o := &objectives[i]
		if o.Sealed || o.Cancelled || o.Goal != rules.GoalEscape && o.Goal != rules.GoalHold {
			continue
		}
		zones[o.Side] = append(zones[o.Side], o.Zone())
		if middle := p.Middle(o.Zone()); tags < mostTags && p.inSight(middle) {
			p.Tag(middle, o.Goal.String(), ui.Fade(ui.SideColour(o.Side), 0.7))
			tags++
		}
	}
	for side := range zones {
		c := ui.SideColour(rules.SideID(side))
		p.Zones(ui.Fade(c, 0.05), ui.Fade(c, 0.55), zones[side]...)
	}
}

// Landmarks outlines and names the places that a scenario has named.
func (p *Painter) Landmarks(landmarks []rules.Landmark) {
	var zones []hex.Zone
	tags := 0
	for _, l := range landmarks {
		zones = append(zones, l.Zone)
		if middle := p.Middle(l.Zone); tags < mostTags && p.inSight(middle) {
			p.Tag(middle, fmt.Sprintf("%.30s", l.Name), ui.Dim)
			tags++
		}
	}
	p.Zones(ui.Colour{}, ui.Fade(ui.Dim, 0.35), zones...)
}

// Middle returns the point in a zone at which to label it.
func (p *Painter) Middle(z hex.Zone) ui.Point {
	middle := p.Point(z.Bounds[0]).Toward(p.Point(z.Bounds[1]), 0.5)
	if h := p.Hex(middle); !z.Contains(h) {
		return p.Point(z.Nearest(h))
	}
	return middle
}

// Zones tints some zones and draws their borders. However many overlap, each hex and each of its sides
// is drawn once.
func (p *Painter) Zones(fill, border ui.Colour, zones ...hex.Zone) {
	if len(zones) == 0 {
		return
	}
	c := newClaim(p.cellsInView())
	for _, z := range zones {
		c.add(z)
	}
	c.paint(p, fill, border)
}

// HexesIn returns how many hexes an area has.
func HexesIn(a hex.Area) int { return cellsOf(a).Dx() * cellsOf(a).Dy() }

// cellsOf returns an area's columns and rows.
func cellsOf(a hex.Area) image.Rectangle {
	c0, r0 := a[0].Offset()
	c1, r1 := a[1].Offset()
	cells := image.Rect(c0, r0, c1, r1)
	cells.Max = cells.Max.Add(image.Pt(1, 1))
	return cells
}

func (c *Camera) cellsInView() image.Rectangle {
	corner := ui.Point{X: c.Bounds.X, Y: c.Bounds.Y}
	return cellsOf(hex.Area{c.Hex(corner), c.Hex(ui.Point{X: c.Bounds.Right(), Y: c.Bounds.Bottom()})}).Inset(-2)
}

// A claim is what some areas come to in a view. Adding a block takes time only for its border.
type claim struct {
	view  image.Rectangle
	cells []claimCell // by row, each with a spare at its end
}

type claimCell struct {
	opened  int16 // how many more areas hold it than hold the cell before
	borders uint8 // a bit for each facing
}

func newClaim(view image.Rectangle) *claim {
	return &claim{view, make([]claimCell, (view.Dx()+1)*view.Dy())}
}

func (c *claim) cell(column, row int) *claimCell {
	return &c.cells[(row-c.view.Min.Y)*(c.view.Dx()+1)+column-c.view.Min.X]
}

func (c *claim) add(z hex.Zone) {
	if z.Block() {
		c.addBlock(cellsOf(z.Bounds))
		return
	}
	shown := cellsOf(z.Bounds).Intersect(c.view)
	for row := shown.Min.Y; row < shown.Max.Y; row++ {
		for column := shown.Min.X; column < shown.Max.X; column++ {
			h := hex.At(column, row)
			if !z.Contains(h) {
				continue
			}
			c.cell(column, row).opened++
			c.cell(column+1, row).opened--
			for f := range hex.Facings {
				if !z.Contains(h.Step(f)) {
					c.cell(column, row).borders |= 1 << f
				}
			}
		}
	}
}

func (c *claim) addBlock(area image.Rectangle) {
	shown := area.Intersect(c.view)
	for row := shown.Min.Y; row < shown.Max.Y; row++ {
		c.cell(shown.Min.X, row).opened++
		c.cell(shown.Max.X, row).opened--
		stride := max(shown.Dx()-1, 1) // only the ends of an inner row can be on the border
		if row == area.Min.Y || row == area.Max.Y-1 {
			stride = 1
		}
		for column := shown.Min.X; column < shown.Max.X; column += stride {
			for f := range hex.Facings {
				if !image.Pt(hex.At(column, row).Step(f).Offset()).In(area) {
					c.cell(column, row).borders |= 1 << f
				}
			}
		}
	}
}

func (c *claim) paint(p *Painter, fill, border ui.Colour) {
	for row := c.view.Min.Y; row < c.view.Max.Y; row++ {
		var areas int16
		for column := c.view.Min.X; column < c.view.Max.X; column++ {
			cell, h := c.cell(column, row), hex.At(column, row)
			if areas += cell.opened; areas > 0 && fill.A > 0 {
				p.Shade(h, fill)
			}
			for f := range hex.Facings {
				if cell.borders>>f&1 != 0 {
					p.edge(p.Point(h), f, border)
				}
			}
		}
	}
}
