package board

import (
	"math"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// Spot is where a unit is drawn.
type Spot struct {
	At    ui.Point
	Angle float64
}

// Body is the room that a picture takes: a rectangle with round ends, along its angle.
type Body struct {
	Units []rules.Unit // that it stands for; none for a preview
	Spot
	Length, Beam float64
}

// Spot returns where a piece stands.
func (c *Camera) Spot(piece rules.Piece) Spot { return Spot{c.Point(piece.At), Angle(piece.Facing)} }

// Glide returns where something is when it is a fraction t along a path, and ends with a facing.
func (c *Camera) Glide(from hex.Hex, path hex.Path, facing hex.Facing, t float64) Spot {
	steps := ease(t) * float64(path.Len())
	done := min(int(steps), path.Len()-1)
	if done < 0 {
		return Spot{c.Point(from), Angle(facing)}
	}
	head, _ := path.Split(done)
	at, heading, part := head.From(from), path.At(done), steps-float64(done)
	if done+1 < path.Len() {
		facing = path.At(done + 1)
	}
	turn := math.Remainder(Angle(facing)-Angle(heading), 2*math.Pi)
	return Spot{c.Point(at).Toward(c.Point(at.Step(heading)), part), Angle(heading) + turn*max(2*part-1, 0)}
}

func (s Spot) offset(by ui.Point, unit float64) ui.Point {
	return s.At.Add(ui.Polar(s.Angle+by.Angle(), by.Len()*unit))
}

// occupy keeps labels off a body.
func (p *Painter) occupy(b Body) {
	p.Bodies, p.discs = append(p.Bodies, b), append(p.discs, disc{b.At, max(b.Length, b.Beam)/2 + 1})
}

// fit returns the side of the square in which a hull is drawn so that it stays in its hex, and is
// no wider than beam. Both are in hex widths.
func fit(look sprites.ShipLook, beam float64) float64 {
	extent, length := art.ExtentOf(look), 0.68+0.04*float64(min(look.Class, 8))
	return min(length/extent.Length, beam/extent.Beam, 1/extent.Diameter)
}

// In hex widths: the widest that a hull is drawn, and how far from its middle labels keep.
const widestBeam, hullRoom = 0.92, 0.52

// Ship draws a ship's hull.
func (p *Painter) Ship(s *rules.State, ship *rules.Ship, spot Spot, opacity float64) {
	p.Hull(art.ShipLook(s, ship), spot, opacity)
}

// Hull draws a hull and marks its bow. A wreck is only scenery.
func (p *Painter) Hull(look sprites.ShipLook, spot Spot, opacity float64) {
	p.hull(nil, look, spot, widestBeam*p.Camera.Width, p.Camera.Width, opacity)
}

// hull draws a hull in a room of some width, which is a hex's unless it has to share.
func (p *Painter) hull(units []rules.Unit, look sprites.ShipLook, spot Spot, beam, room, opacity float64) {
	if !p.Shows(spot.At) {
		return
	}
	size, extent := fit(look, beam/room)*room, art.ExtentOf(look)
	art.Ship(p.Frame, look, art.Pose{At: spot.At, Size: size, Angle: spot.Angle, Opacity: opacity, Zooming: p.Zooming()})
	if look.Damage != sprites.Wrecked {
		p.occupy(Body{units, spot, size * extent.Length, size * extent.Beam})
		p.discs = append(p.discs, disc{spot.At, hullRoom * room})
		p.bow(spot, room, look.Colour, opacity)
	}
}

// bow draws an arrowhead on the front of a unit. It stops shrinking before it is too small to see.
func (p *Painter) bow(spot Spot, room float64, c ui.Colour, opacity float64) {
	const least, rim = 11, 5
	pose := art.Pose{At: spot.offset(ui.Point{X: 0.4}, room), Size: max(0.3*room+5, least), Angle: spot.Angle, Opacity: opacity}
	shadow := pose
	shadow.Size += rim
	art.DrawSign(p.Frame, art.SignBow, ui.Space, shadow)
	art.DrawSign(p.Frame, art.SignBow, ui.Blend(c, ui.White, 0.55), pose)
	bow := disc{pose.At, pose.Size / 3}
	p.discs, p.bows = append(p.discs, bow), append(p.bows, bow)
}

// Base marks the hex that a ship holds, so that it stands out from whatever tints the board.
func (p *Painter) Base(h hex.Hex, side rules.SideID) {
	p.Shade(h, ui.Fade(ui.Space, 0.85))
	p.stampHex(h, 0.94, 0, ui.Fade(ui.SideColour(side), 0.26))
	p.stampHex(h, 0.94, 1.5*p.Scale, ui.Fade(ui.SideColour(side), 0.85))
}

// A formation is how the craft of a wing fly, in parts of its room, nose east.
type formation struct {
	size   float64
	places []ui.Point
}

// formations differ in outline: fighters in an arrowhead, bombers in a heavy pair, torpedo bombers in
// line abreast, boats in column.
var formations = map[art.Sign]formation{
	art.SignFighter:       {0.38, []ui.Point{{X: 0.24}, {X: -0.14, Y: -0.23}, {X: -0.14, Y: 0.23}}},
	art.SignBomber:        {0.55, []ui.Point{{X: 0.1, Y: -0.19}, {X: -0.1, Y: 0.19}}},
	art.SignTorpedoBomber: {0.42, []ui.Point{{Y: -0.28}, {}, {Y: 0.28}}},
	art.SignBoat:          {0.48, []ui.Point{{X: 0.21}, {X: -0.22}}},
}

// SignOf returns the sign of a salvo, or of the craft that a wing is there to deliver, and not of their escort.
func SignOf(s *rules.State, u rules.Unit) art.Sign {
	sign := art.SignFighter
	for other, n := range tallyOf(s, u) {
		if n > 0 {
			sign = art.Sign(other)
		}
	}
	return sign
}

const craftRoom = 0.84 // of a hex

// Wing draws a wing's formation.
func (p *Painter) Wing(s *rules.State, w *rules.Wing, spot Spot, opacity float64) {
	if p.Shows(spot.At) {
		p.craft(s, w.Unit(), spot, p.Camera.Width, opacity)
		p.occupy(Body{nil, spot, craftRoom * p.Camera.Width, craftRoom * p.Camera.Width})
	}
}

// craft draws a wing's formation, or a salvo's darts, in a room of some width.
func (p *Painter) craft(s *rules.State, u rules.Unit, spot Spot, room, opacity float64) {
	if v := s.SalvoOf(u); v != nil {
		for _, place := range []ui.Point{{X: -0.04}, {X: -0.16, Y: -0.17}, {X: -0.16, Y: 0.17}}[:min(v.Torpedoes, 3)] {
			art.Torpedo(p.Frame, v.Side, art.Pose{At: spot.offset(place, room), Size: 0.9 * room, Angle: spot.Angle, Opacity: opacity})
		}
		return
	}
	w := s.WingOf(u)
	look, shape := art.WingLook(s, w), formations[SignOf(s, u)]
	p.Box(ui.Around(spot.At, craftRoom*room, craftRoom*room), craftRoom/2*room, ui.Fade(ui.Blend(ui.Space, look.Colour, 0.2), 0.85*opacity), ui.Fade(look.Colour, 0.7*opacity))
	for _, place := range shape.places {
		art.Craft(p.Frame, look, art.Pose{At: spot.offset(place, 0.9*room), Size: 0.9 * shape.size * room, Angle: spot.Angle, Opacity: opacity})
	}
}

// Contact draws an unknown echo.
func (p *Painter) Contact(side rules.SideID, spot Spot, opacity float64) {
	p.contact(nil, side, spot, p.Camera.Width, opacity)
}

func (p *Painter) contact(units []rules.Unit, side rules.SideID, spot Spot, room, opacity float64) {
	c := ui.Fade(ui.SideColour(side), opacity)
	p.Dot(spot.At, 0.36*room, ui.Fade(ui.Space, 0.7*opacity))
	p.Circle(spot.At, 0.36*room, 1.8, true, c)
	p.bow(spot, room, ui.SideColour(side), opacity)
	p.Name(ui.Around(spot.At, 20, 20), "?", ui.Font{Size: min(max(math.Round(0.4*room), 8), 20), Bold: true}, c, ui.Centre)
	p.occupy(Body{units, spot, 0.76 * room, 0.76 * room})
}

// Mines draws the lone mines for which live reports true.
func (p *Painter) Mines(b *rules.Board, live func(hex.Hex) bool) {
	w := p.Camera.Width
	for i, terrain := range b.Terrain {
		if h := hex.At(i%b.Columns, i/b.Columns); terrain == rules.Mine && live(h) && p.Shows(p.Point(h)) {
			p.Shade(h, terrainTints[rules.Minefield])
			p.Image(terrainImage(rules.Mine, 0, p.goal.width*p.Scale), ui.Around(p.Point(h), w, w), 0, ui.White)
		}
	}
}
