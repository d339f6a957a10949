// Package heatmap charts counts by hex over a battle's board.
package heatmap

import (
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
	"strconv"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// A Panel is one copy of the board, shaded by how often something happened in each hex.
type Panel struct {
	Title  string
	Counts map[hex.Hex]int
}

// Lengths in pixels.
const (
	boardWidth = 1000 // unless that would make hexes too small or too large
	margin     = 44
	heading    = 56
	leastWidth = 720 // for the key
	keyHeight  = 40
)

var (
	space   = color.RGBA{0x0b, 0x10, 0x1c, 0xff}
	ink     = color.RGBA{0xdc, 0xe4, 0xf2, 0xff}
	outline = color.RGBA{0x7f, 0xe0, 0xd0, 0xff}
	sides   = [rules.MaxSides]color.RGBA{{0x5a, 0xb4, 0xff, 0xff}, {0xff, 0x8a, 0x4c, 0xff}, {0x7e, 0xe0, 0x81, 0xff}, {0xd9, 0x8c, 0xff, 0xff}}
	ground  = [...]color.RGBA{
		rules.Open: {0x17, 0x1f, 0x31, 0xff}, rules.Asteroids: {0x8a, 0x86, 0x7e, 0xff}, rules.Nebula: {0x3f, 0x63, 0xa8, 0xff},
		rules.Planet: {0x3c, 0x8a, 0x66, 0xff}, rules.Minefield: {0xff, 0x5c, 0xc8, 0xff}, rules.Mine: {0xff, 0xc2, 0xea, 0xff},
	}
	ramp = [...]color.RGBA{ground[rules.Open], {0x5a, 0x1f, 0x52, 0xff}, {0xc2, 0x3a, 0x3c, 0xff}, {0xf7, 0x96, 0x28, 0xff}, {0xff, 0xf6, 0xb8, 0xff}}
)

// Draw stacks the panels over a key. Each also shows the terrain, the objectives' areas and where the ships start.
func Draw(setup *rules.Setup, panels ...Panel) *image.RGBA {
	board := &setup.Board
	g, rims := gridFor(board), rimsOf(setup.Objectives)
	width := max(int(g.pitch)/2+int(g.pitch*float64(board.Columns))+2*margin, leastWidth)
	height := int(g.centre(hex.At(0, board.Rows)).y) + heading
	c := newCanvas(width, len(panels)*height+keyHeight)
	for i, p := range panels {
		g.origin = point{margin, float64(i*height + heading)}
		most := slices.Max(append(slices.Collect(maps.Values(p.Counts)), 1))
		c.text(point{margin, g.origin.y - 32}, p.Title)
		c.scale(point{float64(width - margin), g.origin.y - 32}, most)
		c.board(g, board, func(h hex.Hex) float64 { return float64(p.Counts[h]) / float64(most) })
		c.marks(g, setup, rims)
	}
	c.key(point{margin, float64(len(panels)*height + keyHeight/3)})
	return c.picture
}

func gridFor(board *rules.Board) grid {
	const finest, coarsest = 8, 40
	return grid{pitch: min(max(boardWidth/float64(max(board.Columns, board.Rows)), finest), coarsest)}
}

// shade returns the colour of a heat from 0 to 1.
func shade(heat float64) color.RGBA {
	place := heat * float64(len(ramp)-1)
	below := min(int(place), len(ramp)-2)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*(place-float64(below))) }
	a, b := ramp[below], ramp[below+1]
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}

// board draws each hex, and numbers the columns and rows as a scenario file does.
func (c *canvas) board(g grid, board *rules.Board, heat func(hex.Hex) float64) {
	const labelRoom = 32
	every := int(math.Ceil(labelRoom / g.pitch))
	for row := range board.Rows {
		for column := range board.Columns {
			h := hex.At(column, row)
			at, radius := g.centre(h), g.radius()-0.7
			if terrain := board.At(h); terrain != rules.Open {
				c.polygon(hexagon(at, radius), ground[terrain])
				radius *= 0.72
			}
			if board.At(h) != rules.Planet {
				c.polygon(hexagon(at, radius), shade(heat(h)))
			}
			if row == 0 && column%every == 0 {
				c.centred(point{at.x, g.origin.y - 10}, strconv.Itoa(column))
			}
			if column == 0 && row%every == 0 {
				c.centred(point{margin / 2, at.y}, strconv.Itoa(row))
			}
		}
	}
}

func (c *canvas) marks(g grid, setup *rules.Setup, rims []edge) {
	for _, e := range rims {
		way := g.centre(e.inside.Step(e.outward)).minus(g.centre(e.inside))
		c.polygon(bar(g.centre(e.inside).plus(way.times(0.5)), way.across().times(0.3), 1), outline)
	}
	for i := range setup.Ships {
		ship := &setup.Ships[i]
		at := g.centre(ship.At)
		way := g.centre(ship.At.Step(ship.Facing)).minus(at)
		c.polygon(arrow(at, way.times(0.46)), space)
		c.polygon(arrow(at, way.times(0.34)), sides[ship.Side])
	}
}

// An edge is one side of a hex.
type edge struct {
	inside  hex.Hex
	outward hex.Facing
}

// rimsOf lists, once each, the edges that part an objective's area from the rest.
func rimsOf(objectives []rules.Objective) (rims []edge) {
	listed := map[edge]bool{}
	for _, o := range objectives {
		if o.Goal != rules.GoalHold && o.Goal != rules.GoalEscape {
			continue
		}
		area := o.Zone()
		for h := range area.All() {
			for facing := range hex.Facings {
				if e := (edge{h, facing}); !area.Contains(h.Step(facing)) && !listed[e] {
					rims, listed[e] = append(rims, e), true
				}
			}
		}
	}
	return rims
}

// scale draws the colours from nothing to most, ending at a point.
func (c *canvas) scale(end point, most int) {
	const length = 160
	label := strconv.Itoa(most)
	left := end.x - c.measure(label) - 6 - length
	for x := range length {
		c.polygon(bar(point{left + float64(x) + 0.5, end.y}, point{0, 6}, 1), shade(float64(x)/(length-1)))
	}
	c.centred(point{left - 10, end.y}, "0")
	c.text(point{left + length + 6, end.y}, label)
}

func (c *canvas) key(at point) {
	entry := func(shape []point, colour color.RGBA, label string) {
		c.polygon(shape, colour)
		c.text(at.plus(point{12, 0}), label)
		at.x += c.measure(label) + 36
	}
	entry(arrow(at, point{9, 0}), ink, "start")
	entry(bar(at, point{7, 0}, 1), outline, "objective")
	for terrain := rules.Open + 1; int(terrain) < len(ground); terrain++ {
		entry(hexagon(at, 8), ground[terrain], terrain.String())
	}
}
