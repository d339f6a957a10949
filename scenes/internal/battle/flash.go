package battle

import (
	"math"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// A flash draws one event, between where its actor and its target are, a fraction t through.
type flash struct {
	*board.Painter
	event    *rules.Event
	from, to ui.Point
	unit     float64 // a hex's width
	t        float64
	colour   ui.Colour // of the actor's side
}

// during draws a part of the event that has its own start and end.
func (fx flash) during(start, end float64, draw func(flash)) {
	if fx.t >= start && fx.t < end {
		fx.t = (fx.t - start) / (end - start)
		draw(fx)
	}
}

func (fx flash) ripple() { fx.shockwave(fx.from, 0.9, fx.colour) }

func (fx flash) peppered() { fx.bursts(fx.to, min(fx.event.Amount+1, 4), 0.35, 0.55) }

func (fx flash) reactor() {
	fx.flare(fx.from, 6, ui.Gold)
	fx.shockwave(fx.from, 1.7, ui.Bad)
	fx.bursts(fx.from, 4, 0.9, 1.8)
}

func (fx flash) roll() {
	switch e := fx.event; e.Test.Purpose {
	case dice.ForShot:
		aim := fx.to
		if !e.Test.Grade(e.Amount).Passed {
			aim = aim.Add(ui.Polar(fx.to.Sub(fx.from).Angle()+float64(e.Amount%2*2-1)*0.8, fx.unit))
		}
		art.Glow(fx.Frame, fx.from.Add(ui.Polar(aim.Sub(fx.from).Angle(), fx.unit/3)), 1.3*fx.unit, ui.Fade(ui.Gold, 1-2*fx.t))
		fx.tracers(2, aim, fx.colour)
	case dice.ForTurrets:
		for i := range 7 {
			art.Glow(fx.Frame, fx.scatter(fx.from, i, 1.1), 0.55*fx.unit, ui.Fade(ui.Gold, fx.pulse(i, 7)))
		}
	case dice.ForScan:
		fx.shockwave(fx.from, 12, fx.colour)
	case dice.ForShuttles:
		fx.tracers(3, fx.to, ui.White)
	case dice.ForBoarding, dice.ForRepel:
		fx.bursts(fx.from, 4, 0.35, 0.35)
	default:
	}
}

func (fx flash) impact() {
	e := fx.event
	if e.Cause == rules.CauseLance {
		fx.Line(fx.from, fx.to, 6*(1-fx.t), ui.Fade(fx.colour, 0.5))
		fx.Line(fx.from, fx.to, 2*(1-fx.t), ui.White)
	}
	if e.Shielded > 0 {
		art.Glow(fx.Frame, fx.to, 2*fx.unit, ui.Fade(ui.Good, 0.5*(1-fx.t)))
		fx.Circle(fx.to, 0.65*fx.unit, 2.5, false, ui.Fade(ui.Good, 1-fx.t))
	}
	if e.Amount > 0 {
		fx.bursts(fx.to, 1+e.Amount/8, 0.25, 0.45+min(float64(e.Amount)/30, 0.6))
	}
}

const goldenAngle = 2.39996

// scatter returns the i-th of a set of points around a centre, within spread hexes.
func (fx flash) scatter(centre ui.Point, i int, spread float64) ui.Point {
	return centre.Add(ui.Polar(float64(i+fx.event.Amount)*goldenAngle, spread*fx.unit*(0.4+0.3*float64(i%3))))
}

// phase is how far through its own turn the i-th of n staggered things is.
func (fx flash) phase(i, n int) float64 { return (fx.t - 0.45*float64(i)/float64(n)) / 0.6 }

func (fx flash) pulse(i, n int) float64 { return math.Sin(math.Pi * min(max(fx.phase(i, n), 0), 1)) }

func (fx flash) bursts(at ui.Point, n int, spread, size float64) {
	for i := range n {
		if t := fx.phase(i, n); t > 0 && t < 1 {
			art.Fireball(fx.Frame, i+max(fx.event.Amount, 0), art.Pose{
				At: fx.scatter(at, i, spread), Size: size * fx.unit * (0.4 + math.Sqrt(t)), Angle: float64(i), Opacity: 2 * (1 - t),
			})
		}
	}
}

func (fx flash) shockwave(at ui.Point, radius float64, c ui.Colour) {
	fx.Circle(at, radius*fx.unit*math.Sqrt(fx.t), 2.5, false, ui.Fade(c, 1-fx.t))
}

func (fx flash) flare(at ui.Point, size float64, c ui.Colour) {
	art.Glow(fx.Frame, at, size*fx.unit, ui.Fade(c, (1-fx.t)*(1-fx.t)))
}

// sparks fly up to reach hexes from a point, within an arc about a heading, slowing and cooling.
func (fx flash) sparks(at ui.Point, n int, reach, heading, arc float64) {
	flown := func(t float64) float64 { return 1 - math.Pow(1-max(t, 0), 3) }
	colour := ui.Fade(ui.Blend(ui.Gold, ui.Bad, fx.t), 2.5*(1-fx.t))
	for i := range n {
		way := ui.Polar(heading+arc*(float64(i)/float64(n)-0.5), reach*fx.unit*(0.7+0.3*math.Sin(float64(i*i)*goldenAngle)))
		head := at.Add(way.Mul(flown(fx.t)))
		fx.Line(at.Add(way.Mul(flown(fx.t-0.09))), head, 1.5+float64(i%3), colour)
		art.Glow(fx.Frame, head, 0.3*fx.unit, colour)
	}
}

func (fx flash) tracers(n int, to ui.Point, c ui.Colour) {
	tail := min(0.7*fx.unit/max(to.Sub(fx.from).Len(), 1), 0.4)
	for i := range n {
		if t := fx.phase(i, n); t > 0 && t < 1 {
			head := fx.from.Toward(to, t)
			fx.Line(fx.from.Toward(to, max(t-tail, 0)), head, 2.2, c)
			art.Glow(fx.Frame, head, 0.6*fx.unit, c)
		}
	}
}

// attackRun has craft peel off, circle their target and fire on it.
func (fx flash) attackRun(look sprites.CraftLook) {
	const craft = 3
	for i := range craft {
		angle := fx.from.Sub(fx.to).Angle() + 2*math.Pi*(1.3*fx.t+float64(i)/craft)
		at := fx.from.Toward(fx.to.Add(ui.Polar(angle, 0.8*fx.unit)), min(4*fx.t, 4*(1-fx.t), 1))
		art.Craft(fx.Frame, look, art.Pose{At: at, Size: 0.5 * fx.unit, Angle: angle + math.Pi/2, Opacity: 1})
		if int(fx.t*14+float64(i))%3 == 0 {
			fx.Line(at, at.Toward(fx.to, 0.7), 1.4, ui.Gold)
		}
	}
}
