package chase

import (
	"math"
	"slices"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// effects is what events have set going. Each may outlast its event.
type effects struct {
	live   []effect
	wrecks map[rules.Unit]spot // where craft went out: on the board they may still fire
}

// An effect paints itself, or moves a craft, by how far through its life it is from 0 to 1.
type effect struct {
	age, life float64
	paint     func(f *ui.Frame, stage ui.Rect, t float64)
	craft     rules.Unit
	sway      func(p spot, t float64) pose
	tagAt     ui.Point
}

func (fx *effects) add(life float64, paint func(f *ui.Frame, t float64)) {
	fx.live = append(fx.live, effect{life: life, paint: func(f *ui.Frame, _ ui.Rect, t float64) { paint(f, t) }})
}

func (fx *effects) move(craft rules.Unit, life float64, sway func(p spot, t float64) pose) {
	fx.live = append(fx.live, effect{life: life, craft: craft, sway: sway})
}

// sway returns where a craft is drawn, with any effect that is moving it.
func (fx *effects) sway(p spot) pose {
	for _, e := range fx.live {
		if e.craft == p.craft.Unit() {
			p.pose = e.sway(p, e.age/e.life)
		}
	}
	return p.pose
}

func (fx *effects) paint(f *ui.Frame, stage ui.Rect, pace pace) {
	for i := range fx.live {
		e := &fx.live[i]
		t := e.age / e.life
		if pace.still {
			t = 0.5
		}
		if e.paint != nil {
			e.paint(f, stage, t)
		}
		e.age += ui.Tick * pace.speed
		f.Animate()
	}
	fx.live = slices.DeleteFunc(fx.live, func(e effect) bool { return e.age >= e.life || pace.still && e.sway != nil })
}

// tag raises a few words over a craft, above any that are there already.
func (fx *effects) tag(p spot, text string, c ui.Colour) {
	at := p.at.Sub(ui.Point{Y: 0.3 * p.size})
	for slices.ContainsFunc(fx.live, func(e effect) bool { return math.Abs(e.tagAt.X-at.X) < 90 && math.Abs(e.tagAt.Y-at.Y) < 18 }) {
		at.Y -= 19
	}
	fx.live = append(fx.live, effect{life: 1.3, tagAt: at, paint: func(f *ui.Frame, stage ui.Rect, t float64) {
		r, opacity := ui.Around(at.Sub(ui.Point{Y: 10 * math.Sqrt(t)}), f.Width(text, ui.Caps)+12, 18), 4*(1-t)
		r.X = min(r.X, stage.Right()-r.W-4)
		f.Box(r, 5, ui.Fade(ui.Space, 0.85*min(opacity, 1)), ui.Fade(c, 0.6*min(opacity, 1)))
		f.Name(r, text, ui.Caps, ui.Fade(c, opacity), ui.Centre)
	}})
}

// announce puts a headline across the lanes, and returns for how long.
func (fx *effects) announce(title, detail string) float64 {
	const life = 1.7
	fx.live = append(fx.live, effect{life: life, paint: func(f *ui.Frame, stage ui.Rect, t float64) {
		opacity := min(8*t, 6*(1-t), 1)
		r := ui.Around(stage.Centre(), min(max(f.Width(title, ui.Heading), f.Width(detail, ui.Body))+64, stage.W), 78)
		f.Box(r, 8, ui.Fade(ui.Panel, 0.94*opacity), ui.Fade(ui.Gold, opacity))
		r = r.Inset(12, 12)
		f.Name(r.CutTop(32), title, ui.Heading, ui.Fade(ui.Gold, opacity), ui.Centre)
		f.Name(r, detail, ui.Body, ui.Fade(ui.Ink, opacity), ui.Centre)
	}})
	return life
}
