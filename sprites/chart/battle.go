package chart

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strconv"
	"strings"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/sprites"
)

// A plot is a board's place on a sheet.
type plot struct {
	*sheet
	origin        image.Point // the centre of [0, 0]
	width, pitch  int         // of a hex, and from row to row
	inside, edges *image.Alpha
}

func (s *sheet) battle() {
	const widest, longestSide, margin = 48, 3200, 56
	board := &s.setup.Board
	p := plot{sheet: s, width: min(widest, longestSide/max(board.Columns, board.Rows)&^1)}
	p.pitch = int(math.Round(float64(p.width) * math.Sqrt(3) / 2))
	p.inside, p.edges = hexMasks(p.width, p.pitch*4/3)
	size := image.Pt(board.Columns*p.width+p.width/2, board.Rows*p.pitch)
	s.begin(max(size.X+2*margin, leastWidth), size.Y+2*margin)
	p.origin = image.Pt((s.Rect.Dx()-size.X+p.width)/2, headerHeight+margin+p.pitch/2)
	p.terrain()
	p.rulers()
	p.areas()
	p.routes()
	p.fleets()
}

func (p *plot) centre(h hex.Hex) image.Point {
	return p.origin.Add(image.Pt(h.Q*p.width+h.R*p.width/2, h.R*p.pitch))
}

func (p *plot) tint(h hex.Hex, mask *image.Alpha, c color.RGBA) {
	draw.DrawMask(p.RGBA, mask.Rect.Add(p.centre(h).Sub(mask.Rect.Max.Div(2))), image.NewUniform(c), image.Point{}, mask, image.Point{}, draw.Over)
}

func (p *plot) terrain() {
	const variants = 7
	type look struct {
		terrain rules.Terrain
		seed    int
	}
	board, drawn := &p.setup.Board, map[look]*image.RGBA{}
	for i, t := range board.Terrain {
		h, l := hex.At(i%board.Columns, i/board.Columns), look{t, i % variants}
		p.tint(h, p.edges, gridColour)
		if t == rules.Open {
			continue
		}
		if p.tint(h, p.inside, terrainTints[t]); t != rules.Planet {
			if drawn[l] == nil {
				drawn[l] = terrainSprite(t, uint32(l.seed), p.width)
			}
			stamp(p.RGBA, drawn[l], p.centre(h))
		}
	}
	for i, globe := range sprites.Globes(board) {
		stamp(p.RGBA, sprites.Planet(uint32(i), int(globe.Size()*float64(p.width))), p.centre(globe.Centre))
	}
}

// rulers numbers the columns and rows, so that an author can read a hex off the picture.
func (p *plot) rulers() {
	const roomForEach = 28
	step := 1
	if p.width < roomForEach {
		step = 5
	}
	for column := 0; column < p.setup.Board.Columns; column += step {
		p.label(p.centre(hex.At(column, 0)).Sub(image.Pt(0, p.pitch/2+22)), strconv.Itoa(column), dim)
	}
	for row := 0; row < p.setup.Board.Rows; row += step {
		p.label(image.Pt(p.origin.X-p.width/2-24, p.centre(hex.At(0, row)).Y), strconv.Itoa(row), dim)
	}
}

// areas tints the landmarks, the objectives and what events watch. One that is several of these has one label.
func (p *plot) areas() {
	type mark struct {
		zone   hex.Zone
		names  []string
		colour color.RGBA
	}
	var marks []mark
	add := func(zone hex.Zone, name string, c color.RGBA) {
		i := slices.IndexFunc(marks, func(m mark) bool {
			return m.zone.Bounds == zone.Bounds && m.zone.Radius == zone.Radius && slices.Equal(m.zone.Hexes, zone.Hexes)
		})
		if i < 0 {
			marks = append(marks, mark{zone, []string{name}, c})
		} else if m := &marks[i]; !slices.Contains(m.names, name) {
			if m.names = append(m.names, name); c != dim {
				m.colour = c
			}
		}
	}
	for _, landmark := range p.setup.Landmarks {
		add(landmark.Zone, fmt.Sprintf("%.40s", landmark.Name), dim)
	}
	for i := range p.setup.Objectives {
		if o := &p.setup.Objectives[i]; o.Goal == rules.GoalEscape || o.Goal == rules.GoalHold {
			add(o.Zone(), o.Goal.String(), sprites.SideColour(int(o.Side)))
		}
	}
	for i := range p.setup.Triggers {
		if t := &p.setup.Triggers[i]; t.On == rules.OnEntered {
			add(t.Zone(), "event", dim)
		}
	}
	tints := make([]uint8, len(p.setup.Board.Terrain))
	for _, m := range marks {
		p.shade(m.zone, fade(m.colour, 0.14), tints)
	}
	for _, m := range marks {
		a := m.zone.Bounds
		middle := p.centre(a[0]).Add(p.centre(a[1])).Div(2)
		if !m.zone.Block() {
			c0, r0 := a[0].Offset()
			c1, r1 := a[1].Offset()
			middle = p.centre(m.zone.Nearest(hex.At((c0+c1)/2, (r0+r1)/2)))
		}
		p.label(middle, strings.Join(m.names, " · "), m.colour)
	}
}

// shade tints a zone, and counts the tints of each hex. It passes over those that have enough without asking the
// zone about them, so that hundreds of large areas cost little more than a few.
func (p *plot) shade(zone hex.Zone, c color.RGBA, tints []uint8) {
	const deepest = 4 // past which more would only hide the terrain
	board := &p.setup.Board
	c0, r0 := zone.Bounds[0].Offset()
	c1, r1 := zone.Bounds[1].Offset()
	for row := max(min(r0, r1), 0); row <= min(max(r0, r1), board.Rows-1); row++ {
		for column := max(min(c0, c1), 0); column <= min(max(c0, c1), board.Columns-1); column++ {
			if count := &tints[row*board.Columns+column]; *count < deepest && zone.Contains(hex.At(column, row)) {
				p.tint(hex.At(column, row), p.inside, c)
				*count++
			}
		}
	}
}

// routes numbers the hexes of each route that a ship starts on.
func (p *plot) routes() {
	for _, orders := range p.setup.Orders {
		for i, h := range orders.Via {
			colour := sprites.SideColour(int(p.setup.Ships[orders.For[0]].Side))
			p.tint(h, p.edges, colour)
			p.label(p.centre(h).Sub(image.Pt(0, p.pitch/3)), strconv.Itoa(i+1), colour)
		}
	}
}

func (p *plot) fleets() {
	const shipSquare = 2.4
	for _, decoy := range p.setup.Decoys {
		colour := sprites.SideColour(int(decoy.Side))
		p.tint(decoy.At, p.edges, colour)
		p.label(p.centre(decoy.At), "decoy", colour)
	}
	for _, ship := range p.setup.Ships {
		look := p.gallery.Hull(&ship.Hull, ship.Faction, sprites.SideColour(int(ship.Side)))
		opacity := 1.0
		if ship.Hidden || ship.Arrives != 0 {
			opacity = 0.55
		}
		p.tint(ship.At, p.edges, look.Colour)
		p.turned(sprites.Ship(look, int(2*shipSquare*float64(p.width))), p.centre(ship.At), -float64(ship.Facing)*math.Pi/3, opacity)
	}
	for _, ship := range p.setup.Ships {
		name := fmt.Sprintf("%.24s%s", ship.Name, arrival(ship.Arrives))
		if ship.Hidden {
			name += " (hidden)"
		}
		p.label(p.centre(ship.At).Add(image.Pt(0, p.pitch/2+12)), name, sprites.SideColour(int(ship.Side)))
	}
}

func arrival(round int) string {
	switch round {
	case 0:
		return ""
	case rules.OnTrigger:
		return " (on an event)"
	default:
		return fmt.Sprintf(" (round %d)", round)
	}
}
