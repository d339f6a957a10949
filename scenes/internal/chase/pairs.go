package chase

import (
	"fmt"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

const advantageWidth, advantageHeight = 96, 20

// ends returns where a lane's straight stretch begins and ends.
func (g *stage) ends(s *rules.State, l lane) (near, far ui.Point) {
	left := g.farCell(s, l).X
	if l.farDrawn {
		left = min(left, g.berth(l.far).label.X)
	}
	return ui.Point{X: l.nearCell().Right() + 1, Y: l.level()}, ui.Point{X: left - 1, Y: l.level()}
}

// paintLinks joins the two groups of each lane, boldly if one has Advantage, and each marker to its picture.
func (g *stage) paintLinks(f *ui.Frame, s *rules.State) {
	for _, l := range g.lanes {
		if l.far == rules.NoGroup || l.near == theShip {
			continue
		}
		width, colour := 1.0, ui.Fade(ui.Dim, 0.3)
		if holder := l.advantage(s); holder != rules.NoGroup {
			width, colour = 3, ui.Fade(ui.SideColour(s.Chase.Groups[holder].Side), 0.7)
		}
		near, far := g.ends(s, l)
		f.Line(near, far, width, colour)
		for _, end := range [...]struct {
			at    ui.Point
			group rules.GroupID
			drawn bool
		}{{near, l.near, l.nearDrawn}, {far, l.far, l.farDrawn}} {
			picture := g.berth(end.group).picture
			edge := ui.Point{X: min(max(end.at.X, picture.X), picture.Right()), Y: picture.Centre().Y}
			if end.drawn {
				f.Line(end.at, edge, width, colour)
			} else {
				f.Dashes(end.at, edge, 1, 2, 6, ui.Fade(ui.SideColour(s.Chase.Groups[end.group].Side), 0.45))
			}
		}
	}
}

// paintPairs draws each lane's markers, and its Advantage on the line beside the group that holds it.
func (g *stage) paintPairs(f *ui.Frame, s *rules.State) {
	for _, l := range g.lanes {
		if !l.nearDrawn {
			g.paintMarker(f, s, "from ", l.near, l.nearCell(), l.level())
		}
		if l.far == rules.NoGroup {
			continue
		}
		if !l.farDrawn {
			g.paintMarker(f, s, "to ", l.far, g.farCell(s, l), l.level())
		}
		near, far := g.ends(s, l)
		switch l.advantage(s) {
		case l.near:
			g.paintAdvantage(f, s, near.Add(ui.Point{X: advantageWidth / 2}), "Advantage ►", l.near, l.far)
		case l.far:
			g.paintAdvantage(f, s, far.Sub(ui.Point{X: advantageWidth / 2}), "◄ Advantage", l.far, l.near)
		default:
		}
	}
}

// paintMarker stands for a group whose picture is in another lane.
func (g *stage) paintMarker(f *ui.Frame, s *rules.State, way string, group rules.GroupID, cell ui.Rect, level float64) {
	r, colour := ui.Around(ui.Point{X: cell.Centre().X, Y: level}, cell.W, 20), ui.SideColour(s.Chase.Groups[group].Side)
	f.Box(r, 10, ui.Fade(ui.Space, 0.8), ui.Fade(colour, 0.5))
	f.UnitName(r.Inset(8, 0), way+words.Group(s, group), ui.Small, colour, ui.Centre)
	f.Tip(r, ui.Card{Note: "Each pair of groups has its own range. This one's picture is in another lane."})
	g.reserve(r)
}

func (g *stage) paintAdvantage(f *ui.Frame, s *rules.State, at ui.Point, text string, holder, over rules.GroupID) {
	r := ui.Around(at, advantageWidth, advantageHeight)
	f.Fill(r, advantageHeight/2, ui.SideColour(s.Chase.Groups[holder].Side))
	f.Aligned(r, text, ui.Caps, ui.Space, ui.Centre)
	if g.reserve(r); f.Hovered(r) {
		f.ShowTip(r, ui.Card{Rule: "CHASE-6", Note: fmt.Sprintf("%s is on the tail of %s. It may Attack, hits the weakest side, and cannot be pursued by its prey.",
			short(words.Group(s, holder)), short(words.Group(s, over)))})
	}
}
