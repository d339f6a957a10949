package chase

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/sheet"
	"voidwake/scenes/internal/ui"
)

// describeSheet draws one craft, and a duel's objectives.
func (s *Screen) describeSheet(f *ui.Frame, r *ui.Rect, state *rules.State) {
	if craft := s.feature(f, state); craft.Side != rules.NoSide {
		describeCraft(f, r, state, craft)
	}
	s.listObjectives(f, r, state)
}

// feature returns the craft for the sheet: the one under the mouse, or else the last to be picked. The
// left and right keys pick the next.
func (s *Screen) feature(f *ui.Frame, state *rules.State) *rules.Flyer {
	chasers := state.Chasers()
	at, step := min(max(int(s.featured-state.Chase.First), 0), len(chasers)-1), 0
	if f.Key(ui.KeyRight) {
		step = 1
	} else if f.Key(ui.KeyLeft) {
		step = len(chasers) - 1
	}
	for n := 1; step > 0 && n <= len(chasers); n++ {
		if next := &chasers[(at+n*step)%len(chasers)]; next.Flying() {
			s.featured = next.ID
			s.stage.follow(next.Group)
			return next
		}
	}
	for _, p := range s.stage.spots {
		if f.Hovered(p.box().Intersect(s.stage.track())) {
			return p.craft
		}
	}
	return &chasers[at]
}

func describeCraft(f *ui.Frame, r *ui.Rect, s *rules.State, craft *rules.Flyer) {
	p, d, colour := craft.Profile, s.DeclarationOf(craft), ui.SideColour(craft.Side)
	title := r.CutTop(32)
	f.Aligned(title.CutRight(34), "← →", ui.Small, ui.Faint, ui.Right)
	f.UnitName(title, words.Flyer(s, craft), ui.Heading, ui.Ink, ui.Left)
	f.Name(r.CutTop(17), s.Terms.Craft[craft.Craft].Name, ui.Small, ui.Ink, ui.Left)
	f.Name(r.CutTop(17), strings.Join(words.Traits(craft), " · "), ui.Small, ui.Dim, ui.Left)
	r.CutTop(4)
	sheet.Tiles(f, r,
		sheet.Figure("Pilot", craft.Pilot, "For contests, stunts and terrain. Half of it dodges."),
		sheet.Figure("Gunnery", craft.Gunnery, "For guns and missiles."),
		sheet.Tile{Label: "Basic Speed", Value: words.BasicSpeed(cmp.Or(craft.BasicSpeed, rules.UsualBasicSpeed)), Tip: ui.Card{Note: "The quicker declare later and shoot first."}},
		sheet.Figure("HT", cmp.Or(craft.HT, rules.UsualPilotHT), "The pilot's own, for High-G rolls."))

	figures := r.CutTop(132).Inset(0, 2)
	picture := figures.CutLeft(128)
	paintScreen(f, picture.Centre(), d.Screen, s.ScreenUp(craft) > craft.Drain)
	paintFlyer(f, s, craft, pose{picture.Centre(), -math.Pi / 2}, 88)
	figures = figures.Inset(0, 4)
	figures.CutLeft(12)
	handling, speed := craft.Trim(d)
	for _, row := range [...][2]string{
		{"Handling", words.Signed(handling)}, {"Speed", fmt.Sprint(speed)}, {"Size", words.Signed(p.Size)},
		{"DR, HT", fmt.Sprint(p.DR, ", ", p.HT)}, {"Shots", fmt.Sprint(p.Shots)}, {"Each", words.Punch(p.Gun)},
	} {
		f.Pair(figures.CutTop(20), row[0], row[1], ui.Small, ui.Dim, ui.Ink)
	}

	meter := func(label, value string, n, full int, c ui.Colour) {
		if full > 0 {
			sheet.Gauge(f, r, label, value, n, full, c)
		}
	}
	screen := max(s.ScreenUp(craft)-craft.Drain, 0)
	meter("HP", fmt.Sprint(words.Number(craft.HP), " / ", p.HP), craft.HP, p.HP, colour)
	meter(fmt.Sprint("Screen, ", d.Screen), fmt.Sprint(screen), screen, p.Screen, ui.Good)
	meter("Missiles", fmt.Sprint(craft.Missiles, " / ", p.Missiles), craft.Missiles, p.Missiles, ui.Gold)
	meter("Afterburner", words.Count(craft.Fuel, "round"), craft.Fuel, p.Fuel, ui.Gold)
	f.Paragraph(r, words.Sentence(strings.Join(words.Troubles(craft), "; ")), ui.Small, ui.Bad)
}

// paintScreen draws a force screen round a craft that points up: all round, or thick where it is angled.
func paintScreen(f *ui.Frame, centre ui.Point, angle rules.Angle, up bool) {
	const radius, segments, spread = 57, 16, 0.8
	if !up {
		return
	}
	if angle == rules.AngleLevel {
		f.Outline(ui.Around(centre, 2*radius, 2*radius), radius, 2, ui.Fade(ui.Good, 0.8))
		return
	}
	f.Outline(ui.Around(centre, 2*radius, 2*radius), radius, 1, ui.Fade(ui.Good, 0.25))
	middle := math.Pi / 2
	if angle == rules.AngleForward {
		middle = -middle
	}
	at := func(i int) ui.Point { return centre.Add(ui.Polar(middle+spread*(2*float64(i)/segments-1), radius)) }
	for i := range segments {
		f.Line(at(i), at(i+1), 4, ui.Good)
	}
}

// listObjectives gives a duel's score, and the first few objectives of the seated side.
func (s *Screen) listObjectives(f *ui.Frame, r *ui.Rect, state *rules.State) {
	const roomForLog = 150
	if state.Terms.Duel == nil {
		return
	}
	font := ui.Compact
	f.Section(r, "Points")
	for side, cell := range r.CutTop(20).Columns(len(state.Sides), 14) {
		id := rules.SideID(side)
		f.Tip(cell, ui.Card{Note: words.Side(state, id)})
		art.Emblem(f, id, cell.CutLeft(12).Centre(), 12)
		if cell.CutLeft(4); len(state.Sides) > 2 {
			f.Name(cell, fmt.Sprint(state.Points(id)), font, ui.Ink, ui.Left)
		} else {
			f.Pair(cell, words.Side(state, id), fmt.Sprint(state.Points(id)), font, ui.SideColour(id), ui.Ink)
		}
	}
	for i := range state.Terms.Objectives {
		if o := &state.Terms.Objectives[i]; !state.Hostile(o.Side, s.Seat) && r.H > roomForLog {
			reward, colour := words.Reward(o), ui.Gold
			if state.Progress[i].Met {
				reward, colour = "met", ui.Good
			}
			f.Pair(r.CutTop(20), words.Objective(s.Scenario, state, i), reward, font, ui.Ink, colour)
		}
	}
}
