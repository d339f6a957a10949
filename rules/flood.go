package rules

import "voidwake/rules/hex"

// MaxShipSpeed and MaxCraftSpeed keep every move within one [hex.Path].
const (
	MaxShipSpeed  = 16
	MaxCraftSpeed = 20
)

const windowCells = (2*hex.LongestPath + 1) * (2*hex.LongestPath + 1)

// A window numbers the hexes within reach of a centre, so that a search needs no map.
type window struct {
	centre hex.Hex
	reach  int
}

func (w *window) start(centre hex.Hex, reach int) { w.centre, w.reach = centre, reach }

func (w *window) covers(h hex.Hex) bool { return w.centre.Distance(h) <= w.reach }

func (w *window) cell(h hex.Hex) int {
	return (h.R-w.centre.R+w.reach)*(2*w.reach+1) + h.Q - w.centre.Q + w.reach
}

// flood appends a route to every hex within speed by any path: the one that enters the least
// hazard, and of those the shortest.
func flood(dst []Route, board *Board, from Piece, speed int, hazard func(hex.Hex) int) []Route {
	var w window
	w.start(from.At, speed)
	var found [windowCells]int16 // one more than the index in routes
	routes := append(dst[len(dst):], Route{To: from.At, Facing: from.Facing})
	found[w.cell(from.At)] = 1
	frontier, next := []Route{routes[0]}, []Route(nil)
	for range speed {
		for _, r := range frontier {
			for _, turn := range [...]int{0, 1, -1, 2, -2, 3} {
				f := r.Facing.Turn(turn)
				to := r.To.Step(f)
				slot := &found[w.cell(to)]
				if *slot != 0 && routes[*slot-1].Hazards <= r.Hazards || !board.enterable(to) {
					continue
				}
				on := Route{To: to, Facing: f, Path: r.Path.Then(f), Hazards: r.Hazards + int16(hazard(to))}
				switch {
				case *slot == 0:
					routes = append(routes, on)
					*slot = int16(len(routes))
				case on.Hazards < routes[*slot-1].Hazards:
					routes[*slot-1] = on
				default:
					continue
				}
				next = append(next, on)
			}
		}
		frontier, next = next, frontier[:0]
	}
	return append(dst, routes...)
}
