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
	from, to ui.Point
	unit     float64 // a hex's width
	t        float64
	colour   ui.Colour
	seed     int
}

func (s *Screen) paintEvent(p *board.Painter, e *rules.Event, t float64) {
	actor, _ := s.Shown.Piece(e.Actor)
	target, _ := s.Shown.Piece(e.Target)
	fx := flash{p, p.Point(actor.At), p.Point(target.At), s.camera.Width, t, ui.SideColour(actor.Side), e.Amount + e.At.Q}
	switch e.Kind {
	case rules.EventRolled:
		fx.roll(e)
	case rules.EventDamaged:
		fx.impact(e)
	case rules.EventDestroyed:
		fx.bursts(fx.to, 5, 0.6, 1.3)
		art.Glow(p.Frame, fx.to, 5*fx.unit, ui.Fade(ui.Gold, math.Sin(t*math.Pi)*0.7))
	case rules.EventExploded:
		fx.shockwave(fx.from, 1.7, ui.Bad)
		fx.bursts(fx.from, 4, 0.9, 1.8)
	case rules.EventRammed:
		fx.shockwave(fx.from.Toward(fx.to, 0.5), 1.2, ui.White)
		fx.bursts(fx.from.Toward(fx.to, 0.5), 3, 0.3, 1.1)
	case rules.EventAttacked:
		fx.attackRun(art.CraftLook(&s.View.Terms.Craft[s.View.WingOf(e.Actor).Lead], s.View.Terms.Sides[actor.Side].Faction, actor.Side))
	case rules.EventStruck:
		fx.tracers(min(e.Amount, 4), fx.to, ui.Gold)
	case rules.EventShotDown, rules.EventWingHit, rules.EventMines:
		fx.bursts(fx.to, min(e.Amount+1, 4), 0.35, 0.55)
	case rules.EventSalvo, rules.EventLaunched, rules.EventLanded, rules.EventArrived, rules.EventWithdrew, rules.EventEscaped, rules.EventRevealed:
		fx.shockwave(fx.from, 0.9, fx.colour)
	case rules.EventCaptured:
		fx.shockwave(fx.to, 1.2, fx.colour)
	default:
	}
}

func (fx flash) roll(e *rules.Event) {
	switch e.Test.Purpose {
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

func (fx flash) impact(e *rules.Event) {
	if e.Cause == rules.CauseLance {
		fx.Line(fx.from, fx.to, 6*(1-fx.t), ui.Fade(fx.colour, 0.5))
		fx.Line(fx.from, fx.to, 2*(1-fx.t), ui.White)
	}
	if e.Shielded > 0 {
		art.Glow(fx.Frame, fx.to, 2.6*fx.unit, ui.Fade(ui.Good, 0.5*(1-fx.t)))
		fx.Circle(fx.to, 0.85*fx.unit, 2.5, false, ui.Fade(ui.Good, 1-fx.t))
	}
	if e.Amount > 0 {
		fx.bursts(fx.to, 1+e.Amount/8, 0.3, 0.7+min(float64(e.Amount)/18, 1))
	}
}

// scatter returns the i-th of a set of points around a centre, within spread hexes.
func (fx flash) scatter(centre ui.Point, i int, spread float64) ui.Point {
	const goldenAngle = 2.39996
	return centre.Add(ui.Polar(float64(i+fx.seed)*goldenAngle, spread*fx.unit*(0.4+0.3*float64(i%3))))
}

// phase is how far through its own turn the i-th of n staggered things is.
func (fx flash) phase(i, n int) float64 { return (fx.t - 0.45*float64(i)/float64(n)) / 0.6 }

func (fx flash) pulse(i, n int) float64 { return math.Sin(math.Pi * min(max(fx.phase(i, n), 0), 1)) }

func (fx flash) bursts(at ui.Point, n int, spread, size float64) {
	for i := range n {
		if t := fx.phase(i, n); t > 0 && t < 1 {
			art.Fireball(fx.Frame, i+max(fx.seed, 0), art.Pose{
				At: fx.scatter(at, i, spread), Size: size * fx.unit * (0.4 + math.Sqrt(t)), Angle: float64(i), Opacity: 2 * (1 - t),
			})
		}
	}
}

func (fx flash) shockwave(at ui.Point, radius float64, c ui.Colour) {
	fx.Circle(at, radius*fx.unit*math.Sqrt(fx.t), 2.5, false, ui.Fade(c, 1-fx.t))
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
