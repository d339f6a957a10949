package board

import (
	"fmt"
	"math"
	"strconv"

	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// The directions that labels prefer.
const (
	Above = -math.Pi / 2
	Below = math.Pi / 2
)

const (
	roomForNames = 16 // the least width of a hex at which they show
	longestName  = 110
	lineHeight   = 13
)

var badgeFont = ui.Font{Size: 11, Bold: true}

// reach returns how far from its unit a label may go: farther when the board is seen closer.
func (p *Painter) reach() float64 { return min(4*p.Camera.Width, 200) }

// Tag labels a point with a short text on a dark plate.
func (p *Painter) Tag(at ui.Point, text string, c ui.Colour) {
	p.Label(p.tag(at, text, ui.Caps, c))
}

// Remark is a larger [Painter.Tag], for what has just happened.
func (p *Painter) Remark(at ui.Point, text string, c ui.Colour) {
	p.Label(p.tag(at, text, ui.Strong, c))
}

// Headline is the largest [Painter.Tag], and has the first choice of place. It clears the middle of
// what it tells of for other labels too.
func (p *Painter) Headline(at ui.Point, text string, c ui.Colour) {
	p.discs = append(p.discs, disc{at, 0.6 * p.Camera.Width})
	l := p.tag(at, text, ui.Heading, c)
	l.Rank, l.Reach, l.Colour = RankHeadline, p.Camera.Bounds.H, ui.Colour{}
	p.Label(l)
}

func (p *Painter) tag(at ui.Point, text string, font ui.Font, c ui.Colour) Label {
	return Label{
		Key: fmt.Sprint(text, p.Hex(at)), Rank: RankTag, At: at, W: min(p.Frame.Width(text, font)+font.Size, p.Open().W/2), H: math.Round(1.5 * font.Size),
		Toward: Above, Reach: p.reach(), Colour: ui.Fade(c, 0.6),
		Draw: func(r ui.Rect) {
			p.Box(r, 5, ui.Fade(ui.Space, 0.88*float64(c.A)/255), ui.Fade(c, 0.6))
			p.line(r, text, font, c)
		},
	}
}

// Mark writes a figure or a sign in the middle of a hex, unless something else needs the room.
func (p *Painter) Mark(at ui.Point, text string, font ui.Font, c ui.Colour) {
	if text != "" {
		p.Label(Label{
			Key: "mark " + text, Rank: RankMark, At: at, W: p.Frame.Width(text, font), H: font.Size,
			Draw: func(r ui.Rect) {
				p.Fill(r.Inset(-2, -1), 3, ui.Fade(ui.Space, 0.55*float64(c.A)/255))
				p.Name(r, text, font, c, ui.Centre)
			},
		})
	}
}

func (p *Painter) nameWidth(name string, font ui.Font) float64 {
	return min(math.Ceil(p.Frame.Width(name, font)), longestName)
}

// line draws a line of a label, which never has a tooltip of its own.
func (p *Painter) line(r ui.Rect, text string, font ui.Font, c ui.Colour) {
	p.Inert(true, func() { p.Name(r, text, font, c, ui.Centre) })
}

// Caption labels a unit with its name, and under that a note if there is one.
func (p *Painter) Caption(at ui.Point, side rules.SideID, name, note string) {
	if name == "" || p.Camera.Width < roomForNames {
		return
	}
	colour, height := ui.SideColour(side), float64(lineHeight+2)
	if note != "" {
		height += lineHeight
	}
	p.Label(Label{
		Key: name, Rank: RankPlate, At: at, W: max(p.nameWidth(name, ui.Tiny), p.nameWidth(note, ui.Tiny)) + 8, H: height,
		Toward: Below, Reach: p.reach(), Colour: colour,
		Draw: func(r ui.Rect) {
			p.Fill(r, 3, ui.Fade(ui.Space, 0.8))
			p.line(r.CutTop(lineHeight+2), name, ui.Tiny, colour)
			p.line(r, note, ui.Tiny, ui.Dim)
		},
	})
}

// Plate labels a ship with its emblem, name, damage bar and state. Short of room it has only the bar.
func (p *Painter) Plate(ship *rules.Ship, at ui.Point, state string) {
	const emblem, bar, padding = 8, 4, 3
	colour := ui.SideColour(ship.Side)
	meter := func(r ui.Rect) { p.Meter(r, ship.DamagePoints, ship.Hull.DamagePoints, HealthColour(ship)) }
	bare := Label{
		Key: fmt.Sprint("bar ", ship.ID), Rank: RankPlate, At: at, W: emblem + min(max(p.Camera.Width, 12), 30), H: emblem,
		Toward: Below, Reach: p.reach(), Colour: colour,
		Draw: func(r ui.Rect) {
			art.Emblem(p.Frame, ship.Side, r.CutLeft(emblem).Centre(), emblem)
			meter(r.Inset(1, (emblem-bar)/2))
		},
	}
	if p.Camera.Width < roomForNames {
		p.Label(bare)
		return
	}
	full := bare
	full.Key, full.Else = fmt.Sprint("plate ", ship.ID), &bare
	full.Reach *= min(p.Camera.Width/readable, 1) * min(p.Camera.Width/readable, 1) // from afar, names would bury a melee
	full.W = max(emblem+2+p.nameWidth(ship.Spec.Name, ui.Tiny), p.nameWidth(state, ui.Tiny), 30) + 2*padding
	if full.H = lineHeight + bar + 2*padding - 1; state != "" {
		full.H += lineHeight
	}
	full.Draw = func(r ui.Rect) {
		p.Box(r, 4, ui.Fade(ui.Blend(ui.Space, colour, 0.14), 0.94), ui.Fade(colour, 0.7))
		r = r.Inset(padding, 1)
		name := r.CutTop(lineHeight + 1)
		art.Emblem(p.Frame, ship.Side, name.CutLeft(emblem).Centre(), emblem)
		p.Inert(true, func() { p.UnitName(name, ship.Spec.Name, ui.Tiny, ui.Ink, ui.Centre) })
		meter(r.CutTop(bar))
		p.line(r, state, ui.Tiny, ui.Gold)
	}
	p.Label(full)
}

// HealthColour is that of a ship's damage bar.
func HealthColour(ship *rules.Ship) ui.Colour {
	if ship.Crippled() {
		return ui.Gold
	}
	return ui.SideColour(ship.Side)
}

// A tally counts squadrons and torpedoes by their sign.
type tally [art.Signs]int

func tallyOf(s *rules.State, units ...rules.Unit) (t tally) {
	for _, u := range units {
		if salvo := s.SalvoOf(u); salvo != nil {
			t[art.SignSalvo] += salvo.Torpedoes
		} else if wing := s.WingOf(u); wing != nil {
			for _, id := range wing.Squadrons {
				t[art.SignOf(s.Squadrons[id].Flying)]++
			}
		}
	}
	return t
}

const (
	badgeSign   = 11
	badgeHeight = 15
)

func (p *Painter) countWidth(n int) float64 { return p.Frame.Width(strconv.Itoa(n), badgeFont) + 4 }

func (p *Painter) badgeWidth(t tally) float64 {
	width := 5.0
	for _, n := range t {
		if n > 0 {
			width += badgeSign + p.countWidth(n)
		}
	}
	return width
}

func (p *Painter) drawBadge(r ui.Rect, side rules.SideID, t tally) {
	p.Fill(r, 4, ui.SideColour(side))
	r.CutLeft(3)
	for sign, n := range t {
		if n > 0 {
			art.DrawSign(p.Frame, art.Sign(sign), ui.Space, art.Pose{At: r.CutLeft(badgeSign).Centre(), Size: badgeSign, Angle: Above, Opacity: 1})
			p.Name(r.CutLeft(p.countWidth(n)), strconv.Itoa(n), badgeFont, ui.Space, ui.Centre)
		}
	}
}

// badge labels some of a side's wings and salvos with how many of each kind they have.
func (p *Painter) badge(s *rules.State, at ui.Point, toward float64, side rules.SideID, units []rules.Unit) {
	if t := tallyOf(s, units...); t != (tally{}) && p.Camera.Width >= roomForNames {
		p.Label(Label{
			Key: fmt.Sprint("badge ", units[0]), Rank: RankBadge, At: at, W: p.badgeWidth(t), H: badgeHeight,
			Toward: toward, Reach: p.reach(), Colour: ui.SideColour(side),
			Draw: func(r ui.Rect) { p.drawBadge(r, side, t) },
		})
	}
}
