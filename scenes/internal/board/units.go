package board

import (
	"math"
	"slices"
	"strconv"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

const shipSquare = 2.4 // hex widths

// Spot is where a unit is drawn.
type Spot struct {
	At    ui.Point
	Angle float64
}

// Spot returns where a piece stands.
func (p *Painter) Spot(piece rules.Piece) Spot { return Spot{p.Point(piece.At), Angle(piece.Facing)} }

// Glide returns where something is when it is a fraction t along a path, and ends with a facing.
func (p *Painter) Glide(from hex.Hex, path hex.Path, facing hex.Facing, t float64) Spot {
	steps := t * t * (3 - 2*t) * float64(path.Len())
	done := min(int(steps), path.Len()-1)
	if done < 0 {
		return Spot{p.Point(from), Angle(facing)}
	}
	head, _ := path.Split(done)
	at, heading, part := head.From(from), path.At(done), steps-float64(done)
	if done+1 < path.Len() {
		facing = path.At(done + 1)
	}
	turn := math.Remainder(Angle(facing)-Angle(heading), 2*math.Pi)
	return Spot{p.Point(at).Toward(p.Point(at.Step(heading)), part), Angle(heading) + turn*max(2*part-1, 0)}
}

// Ship draws a ship's hull.
func (p *Painter) Ship(s *rules.State, ship *rules.Ship, spot Spot, opacity float64) {
	if p.Shows(spot.At) {
		art.Ship(p.Frame, art.ShipLook(s, ship), art.Pose{At: spot.At, Size: shipSquare * p.Camera.Width, Angle: spot.Angle, Opacity: opacity})
	}
}

// Base marks the hex that a ship holds, so that it stands out from whatever tints the board.
func (p *Painter) Base(h hex.Hex, side rules.SideID) {
	p.Shade(h, ui.Fade(ui.Space, 0.8))
	p.Shade(h, ui.Fade(ui.SideColour(side), 0.16))
	p.Ring(h, 1.2, ui.Fade(ui.SideColour(side), 0.7))
}

// Plate draws a ship's damage bar and emblem, and its name if there is room.
func (p *Painter) Plate(ship *rules.Ship, at ui.Point, named bool) {
	const roomForNames = 22
	w := p.Camera.Width
	if !p.Shows(at) {
		return
	}
	p.Busy = append(p.Busy, ui.Around(at.Add(ui.Point{Y: w / 6}), 1.7*w, 1.7*w+10))
	bar := ui.Around(at.Add(ui.Point{Y: 0.6 * w}), min(w, 44), 4)
	p.Meter(bar, ship.DamagePoints, ship.Hull.DamagePoints, ui.SideColour(ship.Side))
	art.Emblem(p.Frame, ship.Side, ui.Point{X: bar.X - 6, Y: bar.Y + 2}, 8)
	if named && w >= roomForNames {
		name := ui.Around(ui.Point{X: at.X, Y: bar.Y + 13}, min(p.Frame.Width(ship.Spec.Name, ui.Tiny)+6, 110), 13)
		if slices.ContainsFunc(p.names, func(other ui.Rect) bool { return other.Intersect(name).Area() > 0 }) {
			name.Y += name.H
		}
		p.names = append(p.names, name)
		p.Fill(name, 3, ui.Fade(ui.Space, 0.55))
		p.Inert(true, func() { p.Name(name, ship.Spec.Name, ui.Tiny, ui.Ink, ui.Centre) })
	}
}

// formation is where the craft of a wing fly, in hex widths from its centre, nose east.
var formation = [...]ui.Point{{X: 0.2}, {X: -0.14, Y: -0.22}, {X: -0.14, Y: 0.22}}

func (s Spot) offset(by ui.Point, unit float64) ui.Point {
	return s.At.Add(ui.Polar(s.Angle+by.Angle(), by.Len()*unit))
}

// Wing draws a small formation and the number of its squadrons.
func (p *Painter) Wing(s *rules.State, w *rules.Wing, spot Spot, opacity float64) {
	if !p.Shows(spot.At) {
		return
	}
	look := art.CraftLook(&s.Terms.Craft[w.Lead], s.Terms.Sides[w.Side].Faction, w.Side)
	for _, place := range formation {
		art.Craft(p.Frame, look, art.Pose{At: spot.offset(place, p.Camera.Width), Size: 0.5 * p.Camera.Width, Angle: spot.Angle, Opacity: opacity})
	}
	p.badge(spot.At, w.Side, len(w.Squadrons), opacity)
}

// Salvo draws darts and the number of torpedoes.
func (p *Painter) Salvo(v *rules.Salvo, spot Spot) {
	if !p.Shows(spot.At) {
		return
	}
	for _, place := range formation[:min(v.Torpedoes, len(formation))] {
		at := spot.offset(ui.Point{X: place.X/2 - 0.2, Y: place.Y * 0.8}, p.Camera.Width)
		art.Torpedo(p.Frame, v.Side, art.Pose{At: at, Size: 1.05 * p.Camera.Width, Angle: spot.Angle, Opacity: 1})
	}
	p.badge(spot.At, v.Side, v.Torpedoes, 1)
}

func (p *Painter) badge(unit ui.Point, side rules.SideID, n int, opacity float64) {
	p.Busy = append(p.Busy, ui.Around(unit, 1.2*p.Camera.Width, 1.2*p.Camera.Width))
	at := unit.Add(ui.Point{X: 0.4, Y: 0.34}.Mul(p.Camera.Width))
	p.Dot(at, 7.5, ui.Fade(ui.SideColour(side), opacity))
	p.Name(ui.Around(at, 20, 14), strconv.Itoa(n), ui.Font{Size: 11, Bold: true}, ui.Space, ui.Centre)
}

// Contact draws an unknown echo, with a label under it.
func (p *Painter) Contact(side rules.SideID, spot Spot, label string, opacity float64) {
	w, c := p.Camera.Width, ui.Fade(ui.SideColour(side), opacity)
	p.Busy = append(p.Busy, ui.Around(spot.At, 1.4*w, 1.6*w))
	p.Dot(spot.At, 0.38*w, ui.Fade(ui.Space, 0.7*opacity))
	p.Circle(spot.At, 0.38*w, 1.8, true, c)
	p.Chevron(spot.At.Add(ui.Polar(spot.Angle, 0.62*w)), spot.Angle, 0.2*w, c)
	p.Name(ui.Around(spot.At, 20, 20), "?", ui.Strong, c, ui.Centre)
	p.Inert(true, func() {
		p.Name(ui.Around(spot.At.Add(ui.Point{Y: 0.5*w + 9}), 110, 13), label, ui.Tiny, ui.Ink, ui.Centre)
	})
}

// Mines draws the lone mines for which live reports true.
func (p *Painter) Mines(b *rules.Board, live func(hex.Hex) bool) {
	w := p.Camera.Width
	for i, terrain := range b.Terrain {
		if h := hex.At(i%b.Columns, i/b.Columns); terrain == rules.Mine && live(h) && p.Shows(p.Point(h)) {
			p.Shade(h, terrainTints[rules.Minefield])
			p.Image(terrainImage(rules.Mine, 0, w*p.Scale), ui.Around(p.Point(h), w, w), 0, ui.White)
		}
	}
}

// Objectives marks the areas that objectives name.
func (p *Painter) Objectives(objectives []rules.Objective) {
	for _, o := range objectives {
		if o.Goal == rules.GoalEscape || o.Goal == rules.GoalHold {
			c := ui.SideColour(o.Side)
			p.Region(AreaRegion(o.Area), ui.Fade(c, 0.05), ui.Fade(c, 0.55))
			p.Tag(p.Point(o.Area[0]).Toward(p.Point(o.Area[1]), 0.5), o.Goal.String(), ui.Fade(c, 0.7))
		}
	}
}
