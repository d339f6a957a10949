package chart

import (
	"fmt"
	"image"
	"math"

	"voidwake/rules"
	"voidwake/sprites"
)

// duel draws a column of craft for each side, the first facing the rest.
func (s *sheet) duel() {
	const columnWidth, rowHeight, craftSize, top = 320, 104, 64, 100
	var columns [rules.MaxSides][]rules.PilotSpec
	rows := 0
	for _, pilot := range s.setup.Pilots {
		columns[pilot.Side] = append(columns[pilot.Side], pilot)
		rows = max(rows, len(columns[pilot.Side]))
	}
	sides := len(s.setup.Sides)
	s.begin(max(sides*columnWidth, leastWidth), top+rows*rowHeight)
	s.label(image.Pt(s.Rect.Dx()/2, headerHeight+28), fmt.Sprintf("A duel at %s range, in %s terrain", s.setup.Duel.Range, s.setup.Duel.Going), dim)
	for side, pilots := range columns {
		for i, pilot := range pilots {
			craft := &s.setup.Craft[pilot.Craft]
			look := s.gallery.Craft(craft, &s.setup.Sides[side], sprites.SideColour(side))
			at := image.Pt(s.Rect.Dx()*(2*side+1)/(2*sides), headerHeight+top+(2*i+rows-len(pilots))*rowHeight/2)
			s.turned(sprites.Craft(look, 2*craftSize), at, math.Pi*float64(min(side, 1)), 1)
			name := fmt.Sprintf("%.20s", pilot.Name)
			if pilot.Number > 0 {
				name += fmt.Sprint(" ", pilot.Number)
			}
			s.label(at.Add(image.Pt(0, craftSize/2+8)), name+arrival(pilot.Arrives), look.Colour)
			s.label(at.Add(image.Pt(0, craftSize/2+24)), fmt.Sprintf("%.20s, Pilot %d, Gunnery %d", craft.Name, pilot.Pilot, pilot.Gunnery), dim)
		}
	}
}
