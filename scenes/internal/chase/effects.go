package chase

import (
	"fmt"
	"math"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/art"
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

func (fx *effects) paint(f *ui.Frame, stage ui.Rect, speed float64) {
	for i := range fx.live {
		e := &fx.live[i]
		if e.paint != nil {
			e.paint(f, stage, e.age/e.life)
		}
		e.age += ui.Tick * speed
		f.Animate()
	}
	fx.live = slices.DeleteFunc(fx.live, func(e effect) bool { return e.age >= e.life })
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

// perform sets an event's effects going, and returns how many seconds to wait for them.
func (s *Screen) perform(e *rules.Event) float64 {
	state, fx := &s.now.State, &s.effects
	switch e.Kind {
	case rules.EventChaseBegan:
		return fx.announce("A chase", fmt.Sprintf("%s sets on %s", words.Name(&s.View.State, e.Actor), words.Name(&s.View.State, e.Target)))
	case rules.EventChaseEnded:
		return fx.announce("The chase is over", words.Count(e.Amount, "squadron")+" lost")
	case rules.EventThrill:
		if name, effect := words.Thrill(e.Chase.Thrill); e.Chase.Thrill != rules.ThrillNone {
			return fx.announce(name, words.Sentence(effect))
		}
	case rules.EventArrived:
		return 0.3
	default:
	}
	s.lookAt(e)
	actor, staged := s.stage.find(e.Actor, state.FlyerOf(e.Target))
	target, aimed := s.stage.find(e.Target, state.FlyerOf(e.Actor))
	if !staged {
		actor, staged = fx.wrecks[e.Actor]
	}
	switch {
	case e.Kind == rules.EventWounded && aimed:
		s.featured = target.craft.ID
		return fx.wound(target, e)
	case e.Kind == rules.EventShotAt && staged && aimed:
		return fx.attack(actor, target, e)
	case !staged:
		return 0
	}
	fx.act(actor, art.FlyerLook(state, actor.craft), e)
	seconds, text, colour := caption(e)
	if text != "" {
		fx.tag(actor, text, colour)
	}
	return seconds
}

// lookAt scrolls to the lane that an event is in. Effects that would be left in the wrong place end.
func (s *Screen) lookAt(e *rules.Event) {
	state, g, other := &s.now.State, &s.stage, rules.NoGroup
	if target := state.FlyerOf(e.Target); target != nil {
		other = target.Group
	}
	if actor := state.FlyerOf(e.Actor); actor != nil && actor.Flying() && g.reveal(actor.Group, other) {
		g.lanes, g.poses, s.effects = lanesOf(state, g.home), nil, effects{}
		g.arrange(state)
	}
}

// caption returns how long an event of one craft takes to show, and what it says over that craft.
func caption(e *rules.Event) (seconds float64, text string, colour ui.Colour) {
	switch e.Kind {
	case rules.EventRolled:
		if e.Test.System == dice.SystemSuccess {
			seconds = 0.22
		}
		return seconds, "", colour
	case rules.EventDeclared, rules.EventSplit:
		return 0.35, "", colour
	case rules.EventDived, rules.EventSkirted, rules.EventClimbedOut, rules.EventShookOff, rules.EventRerolled, rules.EventDodged:
		return 0.55, words.Label(e.Kind), ui.Good
	case rules.EventStunt:
		return 0.7, "Stunt " + words.Signed(e.Amount), ui.Good
	case rules.EventGreyedOut, rules.EventLostControl, rules.EventIgnited:
		return 0.6, words.Label(e.Kind), ui.Bad
	case rules.EventJammed:
		return 0.4, "Jamming", ui.Good
	case rules.EventRestarted:
		return 0.6, words.Label(e.Chase.System) + " restarted", ui.Good
	case rules.EventDisabled:
		return 0.7, words.Label(e.Chase.System) + " hit", ui.Gold
	case rules.EventCascade, rules.EventBurned:
		return 0.5, words.Label(e.Kind) + " " + words.Signed(-e.Amount), ui.Bad
	case rules.EventOut:
		return 1, words.Label(e.Chase.Fate), ui.Gold
	case rules.EventContest:
		if e.Amount == 0 {
			return 0.5, "Tied", ui.Dim
		}
		return 0.7, fmt.Sprint("Wins by ", e.Amount), ui.Ink
	case rules.EventAdvantageEnded:
		return 0.4, "Advantage lost", ui.Dim
	case rules.EventAdvantage, rules.EventRange:
		return 0.55, "", colour
	default:
		return 0, "", colour
	}
}
