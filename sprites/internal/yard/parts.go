package yard

import "voidwake/sprites/internal/paint"

var (
	well  = paint.Hex(0x0e1320)
	glass = paint.Material{Colour: paint.Hex(0x16304e), Bevel: 2.5, Gloss: 0.9}
)

// Hull adds the main plating.
func (y *Yard) Hull(s paint.Shape) { y.Solid(s, y.style.Hull) }

// Armour adds heavier plating in the faction's second colour.
func (y *Yard) Armour(s paint.Shape) { y.Solid(s, y.style.Armour) }

// Deck adds pale superstructure.
func (y *Yard) Deck(s paint.Shape) { y.Solid(s, y.style.Deck) }

// Strut adds dark framework or machinery.
func (y *Yard) Strut(s paint.Shape) { y.Solid(s, y.style.Frame) }

// Livery adds plating in the colour of the vessel's side.
func (y *Yard) Livery(s paint.Shape) { y.Solid(s, y.style.Deck.Tinted(y.livery)) }

// Stripe paints the side's colour on whatever is already built within s.
func (y *Yard) Stripe(s paint.Shape) {
	y.Retouch(s, func(_ paint.Point, old paint.Colour) paint.Colour {
		return y.livery.Fade(old.A).Lit(0.72 + 0.34*old.G)
	})
}

// Canopy adds a cockpit of the given half-length and half-width.
func (y *Yard) Canopy(x, v, length, width float64) {
	y.Solid(paint.Oval(x, v, length, width), glass)
}

// Lamp adds a round light.
func (y *Yard) Lamp(x, v, radius float64) {
	y.Glow(paint.Pt(x, v), 3*radius, y.style.Lamp.Fade(0.7))
	y.Fill(paint.Disc(x, v, radius), y.style.Lamp)
	y.Glow(paint.Pt(x, v), radius, paint.White)
}

// Windows adds a row of portholes from x0 to x1.
func (y *Yard) Windows(x0, x1, v float64) {
	for x := x0; x < x1; x += 2.2 {
		y.Fill(paint.Box(x, v-0.35, x+1.1, v+0.35), y.style.Lamp)
	}
}

// Vents adds a grille.
func (y *Yard) Vents(x0, v0, x1, v1 float64) {
	for x := x0; x < x1; x += 1.8 {
		y.Fill(paint.Box(x, v0, x+0.9, v1), well.Fade(0.65))
	}
}

// Turrets adds a turret of the given radius at each x along the line v.
func (y *Yard) Turrets(radius, v float64, xs ...float64) {
	for _, x := range xs {
		y.In(y.Moved(paint.Pt(x, v)).Scaled(radius/4), func() { y.style.Turret(y) })
	}
}

// Barrel adds a gun from its breech at (x0, v0) to its muzzle at (x1, v1).
func (y *Yard) Barrel(x0, v0, x1, v1, bore float64) {
	sleeve := paint.Pt(x0, v0).Towards(paint.Pt(x1, v1), 0.55)
	y.Deck(paint.Bar(x0, v0, x1, v1, bore))
	y.Strut(paint.Bar(x0, v0, sleeve.X, sleeve.Y, 1.7*bore))
}

// Broadside adds a gun at each x, pointing outboard from v0 to v1.
func (y *Yard) Broadside(v0, v1 float64, xs ...float64) {
	for _, x := range xs {
		y.Barrel(x, v0, x, v1, 1.9)
	}
}

// Missile adds a torpedo slung from x0 to x1.
func (y *Yard) Missile(x0, x1, v, radius float64) {
	y.In(y.Moved(paint.Pt(0, v)), func() {
		y.Deck(paint.Sym(x0, 1.7*radius, x0+2*radius, radius, x1-3*radius, radius))
		y.Livery(paint.Sym(x1-3*radius, radius, x1-radius, 0.7*radius, x1, 0))
	})
}

// Engine adds a drive whose nozzle opens at (x, v).
func (y *Yard) Engine(x, v, radius float64) {
	y.In(y.Moved(paint.Pt(x, v)), func() {
		y.Strut(paint.Sym(0, radius, 3, 0.8*radius, 4, 1.1*radius, 14, 1.1*radius))
	})
	y.Exhaust(x, v, radius)
}

// Exhaust marks a drive with no housing of its own.
func (y *Yard) Exhaust(x, v, radius float64) {
	y.nozzles = append(y.nozzles, nozzle{y.Moved(paint.Pt(x+0.5, v)), radius})
}

// Runway adds a flight deck from x0 to x1, centred on the line v.
func (y *Yard) Runway(x0, x1, v, width float64) {
	y.In(y.Moved(paint.Pt(0, v)), func() {
		y.Fill(paint.Slab(x0, -width/2, x1, width/2, 1), well.Fade(0.88))
		y.Pair(func() { y.Fill(paint.Box(x0+1, width/2-0.9, x1-1, width/2-0.2), y.livery) })
		for x := x0 + 3; x < x1-5; x += 6 {
			y.Fill(paint.Box(x, -0.4, x+3, 0.4), y.style.Lamp.Fade(0.9))
		}
	})
}
