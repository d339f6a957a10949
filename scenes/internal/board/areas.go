package board

import (
	"image"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

// Objectives marks the areas that objectives name.
func (p *Painter) Objectives(objectives []rules.Objective) {
	const mostTags = 12
	var areas [rules.MaxSides][]hex.Area
	tags := 0
	for i := range objectives {
		o := &objectives[i]
		if o.Goal != rules.GoalEscape && o.Goal != rules.GoalHold {
			continue
		}
		areas[o.Side] = append(areas[o.Side], o.Area)
		if middle := p.Point(o.Area[0]).Toward(p.Point(o.Area[1]), 0.5); tags < mostTags && p.inSight(middle) {
			p.Tag(middle, o.Goal.String(), ui.Fade(ui.SideColour(o.Side), 0.7))
			tags++
		}
	}
	for side := range areas {
		c := ui.SideColour(rules.SideID(side))
		p.Areas(ui.Fade(c, 0.05), ui.Fade(c, 0.55), areas[side]...)
	}
}

// Areas tints some areas and draws their borders. However many overlap, each hex and each of its sides
// is drawn once.
func (p *Painter) Areas(fill, border ui.Colour, areas ...hex.Area) {
	if len(areas) == 0 {
		return
	}
	c := newClaim(p.cellsInView())
	for _, a := range areas {
		c.add(cellsOf(a))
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

// A claim is what some areas come to in a view. Adding one takes time only for its border.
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

func (c *claim) add(area image.Rectangle) {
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
			if areas += cell.opened; areas > 0 {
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
