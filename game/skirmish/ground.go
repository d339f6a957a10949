package skirmish

import (
	"slices"

	"voidwake/rules/hex"
)

const (
	zoneRadius = 4
	allyRows   = 10 // between the middles of allies' zones
	edgeMargin = 2  // beyond the zones
	leastRows  = 10 // from the centre to the top and to the bottom
)

// ground is the shape of a battle: a board on which every team has the same way to the centre.
type ground struct {
	columns, rows int
	centre        hex.Hex
	teams         int
	homes         []Post // by seat: the middle of its zone, and the way to the enemy
}

func (p *Plan) ground() ground {
	camps := p.camps()
	g := ground{teams: len(camps), homes: make([]Post, len(p.Seats))}
	for camp, seats := range camps {
		for i, seat := range seats {
			g.homes[seat] = campPost(camp, len(camps)).abeam((len(seats) - 1 - 2*i) * allyRows / 2)
		}
	}
	left, right, top, bottom := 0, 0, -leastRows, leastRows
	for _, home := range g.homes {
		const reach = zoneRadius + edgeMargin
		column, row := home.At.Offset()
		left, right, top, bottom = min(left, column-reach), max(right, column+reach), min(top, row-reach), max(bottom, row+reach)
	}
	g.columns, g.rows, g.centre = right-left+1, bottom-top+1, hex.At(-left, -top)
	for i := range g.homes {
		g.homes[i].At = g.place(g.homes[i].At)
	}
	return g
}

// campPost returns where a team starts, from the centre: at two ends, three points or four corners.
func campPost(camp, teams int) Post {
	const twoEnds, threePoints = 12, 12
	switch teams {
	case 2:
		return Post{Facing: hex.East.Turn(3 * camp)}.ahead(-twoEnds)
	case 3:
		return Post{Facing: hex.East.Turn(-2 * camp)}.ahead(-threePoints)
	default:
		corner := hex.At(-11, -10)
		return Post{images(corner, teams)[camp], [...]hex.Facing{hex.SouthEast, hex.NorthWest, hex.NorthEast, hex.SouthWest}[camp]}
	}
}

// images returns a way from the centre as each team sees it, so that all can be given the same.
func images(v hex.Hex, teams int) []hex.Hex {
	opposite := hex.Hex{Q: -v.Q, R: -v.R}
	switch teams {
	case 2:
		return []hex.Hex{v, opposite}
	case 3:
		return []hex.Hex{v, {Q: -v.Q - v.R, R: v.Q}, {Q: v.R, R: -v.Q - v.R}}
	default:
		return []hex.Hex{v, opposite, {Q: v.Q + v.R, R: -v.R}, {Q: -v.Q - v.R, R: v.R}}
	}
}

// place returns the hex that lies a given way from the centre.
func (g *ground) place(v hex.Hex) hex.Hex { return hex.Hex{Q: g.centre.Q + v.Q, R: g.centre.R + v.R} }

// block returns the area within some columns and rows of a hex.
func block(middle hex.Hex, columns, rows int) hex.Area {
	column, row := middle.Offset()
	return hex.Area{hex.At(column-columns, row-rows), hex.At(column+columns, row+rows)}
}

func (g *ground) nearZone(h hex.Hex, within int) bool {
	return slices.ContainsFunc(g.homes, func(home Post) bool { return home.At.Distance(h) <= zoneRadius+within })
}
