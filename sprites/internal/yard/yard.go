// Package yard assembles vessels from parts. A faction supplies the style of
// the parts and a plan for each vessel; the yard adds livery, exhaust and damage.
//
// Plans are drawn bow east, about 100 units long: the engines end near x = -46
// and the bow near x = 52. Later parts lie on top of earlier ones. A part's
// position across the hull is called v, since y names the Yard.
package yard

import (
	"voidwake/sprites/internal/effects"
	"voidwake/sprites/internal/paint"
)

// Plan lays out one vessel.
type Plan func(*Yard)

// Style is what one faction builds with.
type Style struct {
	Hull, Armour, Deck, Frame paint.Material
	Lamp                      paint.Colour // windows and running lights
	Turret                    Plan         // one turret of radius 4 at the origin, aiming east
}

// Shapes is a style and every plan drawn in it.
type Shapes struct {
	Name  string // of the faction that it was drawn for
	Style Style
	Ships Ships
	Craft Craft
}

// Ships holds a plan for each form of hull.
type Ships struct {
	PatrolFighter, Starfighter, Scout, Corvette, Frigate, Transport Plan
	Destroyer, Cruiser, Carrier, Battleship, Dreadnought, Station   Plan
}

// Craft holds a plan for each role of small craft.
type Craft struct {
	Fighter, FighterBomber, Bomber, TorpedoBomber, AssaultBoat Plan
}

// Yard is a canvas with a vessel taking shape on it.
type Yard struct {
	*paint.Canvas
	style   Style
	livery  paint.Colour
	nozzles []nozzle
}

// nozzle is where an engine's exhaust starts.
type nozzle struct {
	frame  paint.Frame
	radius float64
}

// Build draws a plan on c with its engines cold. Livery is the colour of its side.
func Build(c *paint.Canvas, plan Plan, style Style, livery paint.Colour) *Yard {
	y := &Yard{Canvas: c, style: style, livery: livery}
	plan(y)
	return y
}

// Ignite lights the engines. Thrust runs from 0 to 1.
func (y *Yard) Ignite(thrust float64) {
	const plumeLength = 15
	if thrust == 0 {
		return
	}
	for _, n := range y.nozzles {
		y.In(n.frame, func() {
			y.Glow(paint.Pt(-3, 0), min(6+1.6*n.radius, 11.5), y.livery.Fade(0.6*thrust))
			effects.Plume(y.Canvas, plumeLength*thrust, n.radius, y.livery)
		})
	}
}
