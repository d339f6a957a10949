package battle

import (
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// fleetPanel is the left panel's memory.
type fleetPanel struct {
	friends, enemies ui.Scroll
	upper            ui.Rect    // the friends' half
	pointed          rules.Unit // whose line the mouse is on
	scrolledTo       rules.Unit // the selection that was last brought into view
}

// A roster is one side's part of the left panel.
type roster struct {
	side       rules.SideID
	objectives []objectiveLine
	vessels    []vesselLine
	wings      []*rules.Wing
}

const (
	rosterHeading = 28
	wingLine      = 19
)

// describeFleets draws the left panel: the seated side's team, its enemies under that, and the minimap.
// Lines shrink to fit, and then each half scrolls.
func (s *Screen) describeFleets(f *ui.Frame, r ui.Rect) {
	const shortest, tallest = 26, 58
	f.Fill(r, 0, ui.Panel)
	f.Fill(r.CutRight(1), 0, ui.Edge)
	r = r.Inset(10, 0)
	r.CutBottom(8)
	board.Minimap(f, r.CutBottom(min(r.H/7.5, 150)), &s.camera, s.drawn)
	r.CutBottom(6)

	friends, enemies := s.rosters()
	height := func(rosters []roster, line float64) (sum float64) {
		for i := range rosters {
			sum += rosters[i].height(f, r.W, line)
		}
		return sum
	}
	all := slices.Concat(friends, enemies)
	rest := height(all, 0)
	line, vessels := float64(tallest), height(all, 1)-rest
	for line > shortest && rest+line*vessels > r.H {
		line -= 2
	}
	s.fleetPanel.pointed = rules.Unit{}
	half := func(r ui.Rect, scroll *ui.Scroll, rosters []roster) {
		f.Scroll(r, scroll, func(r *ui.Rect) {
			for i := range rosters {
				s.describeRoster(f, r, &rosters[i], line)
			}
		})
	}
	s.fleetPanel.upper = r.CutTop(min(height(friends, line), max(r.H/2, r.H-height(enemies, line))))
	half(s.fleetPanel.upper, &s.fleetPanel.friends, friends)
	half(r, &s.fleetPanel.enemies, enemies)
}

// rosters returns every side's, starting with the seated side's.
func (s *Screen) rosters() (friends, enemies []roster) {
	sides := rules.SideID(len(s.drawn.Sides))
	for i := range sides {
		r := roster{side: (s.Seat + i) % sides}
		r.objectives, r.vessels = s.objectivesOf(r.side), s.vesselsOf(r.side)
		for wing := range s.drawn.WingsOf(r.side) {
			if r.side == s.Seat {
				r.wings = append(r.wings, wing)
			}
		}
		if s.drawn.Hostile(s.Seat, r.side) {
			enemies = append(enemies, r)
		} else {
			friends = append(friends, r)
		}
	}
	return friends, enemies
}

func (r *roster) height(f *ui.Frame, width, line float64) float64 {
	height := rosterHeading + line*float64(len(r.vessels)) + wingLine*float64(len(r.wings))
	for _, o := range r.objectives {
		height += o.height(f, width)
	}
	return height
}

func (s *Screen) describeRoster(f *ui.Frame, r *ui.Rect, roster *roster, line float64) {
	heading, colour := r.CutTop(rosterHeading), ui.SideColour(roster.side)
	heading.CutTop(6)
	if f.Hovered(heading) {
		f.ShowTip(heading, ui.Card{Note: s.effect(rules.ShipDestroyed)})
	}
	art.Emblem(f, roster.side, heading.CutLeft(11).Centre(), 11)
	heading.CutLeft(5)
	points := words.Count(s.drawn.Points(roster.side), "point")
	if roster.side != s.Seat && !s.drawn.Hostile(s.Seat, roster.side) {
		points = "ally" // its points are the seated side's
	}
	f.Aligned(heading.CutRight(f.Width(points, ui.Small)+6), points, ui.Small, ui.Ink, ui.Right)
	f.Name(heading, strings.ToUpper(words.Side(s.drawn, roster.side)), ui.Caps, colour, ui.Left)
	for _, o := range roster.objectives {
		o.describe(f, r.CutTop(o.height(f, r.W)))
	}
	for i := range roster.vessels {
		s.describeVessel(f, r.CutTop(line), &roster.vessels[i])
	}
	for _, wing := range roster.wings {
		place, name, ink := r.CutTop(wingLine), s.name(wing.Unit()), ui.Ink
		if s.unitControl(f, place, name, wing.Unit()) || s.commanding(wing.Unit()) {
			ink = ui.Gold
		}
		sign := art.Pose{At: place.CutLeft(18).Centre(), Size: 11, Angle: board.Above, Opacity: 1}
		art.DrawSign(f, board.SignOf(s.drawn, wing.Unit()), colour, sign)
		f.Pair(place, name, wingStatus(wing), ui.Small, ink, ui.Dim)
	}
}

// unitControl makes a line of a roster stand for a unit on the board, and reports whether it is pointed at.
func (s *Screen) unitControl(f *ui.Frame, r ui.Rect, label string, u rules.Unit) (lit bool) {
	used, lit := f.Control(r, label, true)
	if s.commanding(u) && u != s.fleetPanel.scrolledTo {
		panel := &s.fleetPanel
		panel.scrolledTo = u
		panel.friends.Reveal(r.Y-panel.upper.Y+panel.friends.Offset, r.H, panel.upper.H)
	}
	if lit {
		s.fleetPanel.pointed = u
	}
	if used {
		s.pick(u)
		s.reveal(u)
	}
	return lit
}

func (s *Screen) commanding(u rules.Unit) bool { return s.control != nil && u == s.selected }

func wingStatus(w *rules.Wing) string {
	switch {
	case w.Returning:
		return "returning"
	case w.Fuel == 0:
		return w.Mission.String()
	default:
		return words.Count(w.Fuel, "round")
	}
}
