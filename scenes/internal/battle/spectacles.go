package battle

import (
	"math"

	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// Each spectacle builds up to its climax, which is where its sound has its blow, and then dies away.

// kill has fires run through a shuddering hull until it bursts, and leaves the wreck.
func kill(name string, side rules.SideID) beat {
	const climax = 0.3
	return beat{
		seconds: 1.9, climax: climax, headline: name + " destroyed", colour: ui.SideColour(side),
		jostle: func(fx flash) (_, target ui.Point) {
			if fx.t < climax {
				target = ui.Polar(200*fx.t, 0.15*fx.t*fx.unit)
			}
			return ui.Point{}, target
		},
		draw: func(fx flash) {
			fx.during(0, climax+0.05, func(fx flash) { fx.bursts(fx.to, 6, 0.36, 0.42) })
			fx.during(climax, 0.55, func(fx flash) { fx.flare(fx.to, 7, ui.White) })
			fx.during(climax, 0.8, func(fx flash) {
				fx.bursts(fx.to, 1, 0, 2.1)
				fx.bursts(fx.to, 6, 0.7, 0.9)
				fx.shockwave(fx.to, 3.2, ui.White)
			})
			fx.during(climax, 1, func(fx flash) {
				fx.flare(fx.to, 4, ui.Bad)
				fx.shockwave(fx.to, 2.2, ui.Gold)
				fx.sparks(fx.to, 26, 2.6, 0, 2*math.Pi)
			})
		},
	}
}

// ram has the rammer draw back and drive into its target, which reels.
func ram(rammer, target string) beat {
	const climax, hullsApart = 0.35, 0.62
	return beat{
		seconds: 1.4, climax: climax, headline: rammer + " rams " + target, colour: ui.Gold,
		jostle: func(fx flash) (actor, target ui.Point) {
			way := fx.to.Sub(fx.from)
			lunge, reel := way.Len()-hullsApart*fx.unit, 0.0
			if t := fx.t / climax; t < 1 {
				lunge *= t * t * (6*t*t - 5)
			} else {
				t = (fx.t - climax) / (1 - climax)
				lunge, reel = lunge*(1-t*t), 0.3*fx.unit*math.Sin(math.Pi*math.Sqrt(t))
			}
			return ui.Polar(way.Angle(), lunge), ui.Polar(way.Angle(), reel)
		},
		draw: func(fx flash) {
			heading := fx.to.Sub(fx.from).Angle()
			struck := fx.to.Sub(ui.Polar(heading, 0.2*fx.unit))
			fx.during(climax, 0.6, func(fx flash) { fx.flare(struck, 4.5, ui.White) })
			fx.during(climax, 0.9, func(fx flash) {
				fx.shockwave(struck, 1.8, ui.White)
				fx.bursts(struck, 3, 0.2, 0.55)
				fx.sparks(struck, 12, 2.2, heading-math.Pi/2, 0.9)
				fx.sparks(struck, 12, 2.2, heading+math.Pi/2, 0.9)
			})
		},
	}
}

// capture has boarders stream across, and then the prize takes its captor's colour under their emblem.
func capture(name string, captor rules.SideID) beat {
	const climax = 0.3
	colour := ui.SideColour(captor)
	return beat{
		seconds: 1.9, climax: climax, headline: name + " captured", colour: colour,
		draw: func(fx flash) {
			fx.during(0, climax, func(fx flash) {
				fx.tracers(6, fx.to, colour)
				fx.bursts(fx.to, 5, 0.3, 0.25)
			})
			fx.during(climax, 0.7, func(fx flash) { fx.flare(fx.to, 5, colour) })
			for _, start := range [...]float64{climax, climax + 0.12, climax + 0.24} {
				fx.during(start, start+0.45, func(fx flash) { fx.shockwave(fx.to, 2.4, colour) })
			}
			fx.during(climax, 1, func(fx flash) {
				for i := range 6 {
					at := fx.to.Add(ui.Polar(float64(i)*math.Pi/3+fx.t, (0.5+0.8*math.Sqrt(fx.t))*fx.unit))
					art.Emblem(fx.Frame, captor, at, math.Round(0.36*fx.unit*math.Sin(math.Pi*math.Sqrt(fx.t))/2)*2)
				}
			})
		},
	}
}
