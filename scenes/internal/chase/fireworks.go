package chase

import (
	"math"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// attack shows a burst, a missile or a shove, and returns how long it takes to arrive.
func (fx *effects) attack(from, to spot, e *rules.Event) float64 {
	along := to.at.Sub(from.at).Angle()
	start, end := from.at.Add(ui.Polar(along, from.size/2)), to.at
	if e.Amount == 0 {
		end = end.Add(ui.Polar(along+0.6, to.size))
		fx.tag(to, "Miss", ui.Dim)
	}
	switch e.Chase.Means {
	case rules.ByGuns:
		fx.add(0.55, func(f *ui.Frame, t float64) { tracers(f, start, end, t, ui.SideColour(e.Side)) })
		return 0.55
	case rules.ByMissile:
		path := func(t float64) ui.Point {
			return start.Toward(end, t*t).Add(ui.Polar(along-math.Pi/2, 34*math.Sin(math.Pi*t*t)))
		}
		fx.add(0.8, func(f *ui.Frame, t float64) {
			for i := range 14 {
				n := float64(i)
				art.Glow(f, path(max(t-0.015*n, 0)), 16+n, ui.Fade(ui.Dim, 0.5-0.035*n))
			}
			art.Torpedo(f, e.Side, art.Pose{At: path(t), Size: 40, Angle: path(t + 0.01).Sub(path(t)).Angle(), Opacity: 1})
		})
		return 0.8
	default:
		fx.move(e.Actor, 0.8, func(p spot, t float64) pose { return pose{p.at.Toward(end, 0.85*math.Sin(math.Pi*t)), p.angle} })
		return 0.45
	}
}

func tracers(f *ui.Frame, from, to ui.Point, t float64, c ui.Colour) {
	const bolts, length = 7, 46
	across, span := to.Sub(from).Angle()+math.Pi/2, to.Sub(from).Len()
	art.Glow(f, from, 44, ui.Fade(c, math.Abs(math.Sin(22*t))*(1-t)))
	for i := range bolts {
		head := 2*t - float64(i)/bolts
		if head <= 0 || head >= 1 {
			continue
		}
		aside := ui.Polar(across, float64(i%2*10-5))
		a, b := from.Toward(to, max(head-length/span, 0)).Add(aside), from.Toward(to, head).Add(aside)
		f.Line(a, b, 5, ui.Fade(c, 0.45))
		f.Line(a, b, 1.6, ui.White)
	}
}

// wound shows a hit on a screen and a hull.
func (fx *effects) wound(p spot, e *rules.Event) float64 {
	fx.add(0.4, func(f *ui.Frame, t float64) {
		if e.Shielded > 0 {
			f.Outline(ui.Around(p.at, 1.1*p.size, 1.1*p.size), p.size, 2.5, ui.Fade(ui.Good, 1-t))
			art.Glow(f, p.at, 1.6*p.size, ui.Fade(ui.Good, 0.5*(1-t)))
		}
		if e.Amount > 0 {
			art.Fireball(f, e.Amount, art.Pose{At: p.at, Size: p.size * (0.4 + 0.4*t), Opacity: 2 * (1 - t)})
		}
	})
	if e.Amount > 0 {
		fx.tag(p, words.Signed(-e.Amount), ui.Bad)
	} else {
		fx.tag(p, "No harm", ui.Good)
	}
	return 0.4
}

// act shows what an event makes one craft do.
func (fx *effects) act(p spot, look sprites.CraftLook, e *rules.Event) {
	switch e.Kind {
	case rules.EventStunt, rules.EventLostControl:
		fx.move(e.Actor, 0.7, func(p spot, t float64) pose {
			turn := 2 * math.Pi * t * t * (3 - 2*t)
			return pose{p.at.Add(ui.Polar(p.angle+turn-math.Pi/2, p.size/4)).Sub(ui.Polar(p.angle-math.Pi/2, p.size/4)), p.angle + turn}
		})
	case rules.EventDodged:
		fx.move(e.Actor, 0.55, func(p spot, t float64) pose {
			return pose{p.at.Add(ui.Point{Y: 0.4 * p.size * math.Sin(math.Pi*t)}), p.angle + 0.4*math.Sin(2*math.Pi*t)*math.Cos(p.angle)}
		})
		if e.Chase.Means == rules.ByMissile && p.craft.Profile.Decoys {
			fx.add(1, func(f *ui.Frame, t float64) { flares(f, p, t) })
		}
	case rules.EventMissileJammed, rules.EventJammed:
		fx.add(0.8, func(f *ui.Frame, t float64) {
			for ring := range 3 {
				size := p.size * (0.5 + 0.3*float64(ring) + t)
				f.Outline(ui.Around(p.at, size, size), size/2, 1.5, ui.Fade(ui.Accent, 0.7*(1-t)))
			}
		})
	case rules.EventOut:
		fx.exit(p, look, e.Chase.Fate)
	default:
	}
}

func flares(f *ui.Frame, p spot, t float64) {
	for i := range 6 {
		way := p.angle + math.Pi + 0.42*(float64(i)-2.5)
		at := p.at.Add(ui.Polar(way, p.size*(0.3+math.Sqrt(t))))
		f.Line(p.at.Toward(at, 0.55), at, 1.5, ui.Fade(ui.Gold, 0.4*(1-t)))
		art.Glow(f, at, 30, ui.Fade(ui.Gold, 1.4*(1-t)))
		f.Dot(at, 2, ui.Fade(ui.White, 2*(1-t)))
	}
}

// exit shows a craft streak away, or blow up and perhaps throw its pilot clear.
func (fx *effects) exit(p spot, look sprites.CraftLook, fate rules.Fate) {
	if fate == rules.FateEscaped {
		fx.add(0.9, func(f *ui.Frame, t float64) {
			art.Craft(f, look, art.Pose{At: p.at.Add(ui.Polar(p.angle, 420*t*t)), Size: p.size, Angle: p.angle, Opacity: 1 - t})
		})
		return
	}
	if fx.wrecks == nil {
		fx.wrecks = map[rules.Unit]spot{}
	}
	fx.wrecks[p.craft.Unit()] = p
	fx.add(1.1, func(f *ui.Frame, t float64) {
		art.Craft(f, look, art.Pose{At: p.at, Size: p.size, Angle: p.angle + t, Opacity: 1 - 2.5*t})
		art.Glow(f, p.at, 3*p.size, ui.Fade(ui.Bad, 1-2*t))
		art.Fireball(f, int(p.at.Y), art.Pose{At: p.at, Size: p.size * (0.7 + 1.1*math.Sqrt(t)), Angle: t / 2, Opacity: 1.8 * (1 - t)})
		for i := range 9 {
			f.Dot(p.at.Add(ui.Polar(2.4*float64(i), p.size*math.Sqrt(t)*(0.7+0.1*float64(i)))), 1.8, ui.Fade(ui.Gold, 1-t))
		}
	})
	if fate == rules.FateEjected {
		fx.add(2, func(f *ui.Frame, t float64) {
			pod, opacity := p.at.Add(ui.Point{X: 50 * t, Y: -90 * math.Sqrt(t)}), 3*(1-t)
			f.Dashes(p.at, pod, 1.5, 3, 5, ui.Fade(ui.Dim, 0.6*(1-t)))
			art.Glow(f, pod, 34, ui.Fade(look.Colour, opacity*math.Abs(math.Sin(14*t))))
			f.Fill(ui.Around(pod, 7, 11), 3.5, ui.Fade(ui.White, opacity))
		})
	}
}
