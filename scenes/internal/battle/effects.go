package battle

import (
	"fmt"
	"slices"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// effects is the event that is being played out, and the words that earlier ones have left.
type effects struct {
	event    *rules.Event // nil if there is none
	progress float64
	beat
	after   rules.View // the position once it is over
	remarks []remark
}

// A remark is a word beside a hex, which outlasts the event that made it.
type remark struct {
	at     hex.Hex
	text   string
	colour ui.Colour
	times  int
	left   float64 // seconds
}

func (fx *effects) remark(at hex.Hex, text string, colour ui.Colour) {
	const life = 1.5
	i := slices.IndexFunc(fx.remarks, func(r remark) bool { return r.at == at && r.text == text })
	if i < 0 {
		i, fx.remarks = len(fx.remarks), append(fx.remarks, remark{at: at, text: text, colour: colour})
	}
	fx.remarks[i].times++
	fx.remarks[i].left = life
}

// Ready implements [table.Surface]: an event waits until the camera shows it.
func (s *Screen) Ready(e *rules.Event) bool {
	const worthSeeing = 0.2 // seconds
	b := beatOf(&s.Shown.State, e)
	s.framedFor = s.Version
	return b.seconds < worthSeeing || s.camera.Show(eventSubject(&s.Shown.State, e, b))
}

// Begin implements [table.Surface].
func (s *Screen) Begin(e *rules.Event) float64 {
	b := beatOf(&s.Shown.State, e)
	if at, onBoard := sceneOf(&s.Shown.State, e); onBoard && b.text != "" {
		s.effects.remark(at, b.text, b.colour)
	}
	if b.headline != "" {
		s.effects.remarks = nil
	}
	return b.seconds
}

// sceneOf returns the hex of the unit that an event befalls, unless that is out of sight.
func sceneOf(s *rules.State, e *rules.Event) (hex.Hex, bool) {
	if e.Kind == rules.EventArrived || e.Kind == rules.EventExploded || e.Kind == rules.EventTerrain {
		return e.At, true
	}
	units := []rules.Unit{e.Target, e.Actor}
	if e.Kind == rules.EventRolled && e.Test.Purpose != dice.ForShot {
		units = units[1:]
	}
	if places := placesOf(s, units...); len(places) > 0 {
		return places[0], true
	}
	return hex.Hex{}, false
}

// followEvent takes up the event that is being played out, and returns the position to draw.
func (s *Screen) followEvent() *rules.State {
	fx := &s.effects
	fx.beat, s.camera.Jolt = beat{}, ui.Point{}
	if fx.event, fx.progress = s.Event(); fx.event != nil {
		fx.beat = beatOf(&s.Shown.State, fx.event)
	}
	if fx.climax == 0 || fx.progress < fx.climax {
		return &s.Shown.State
	}
	if since := (fx.progress - fx.climax) * fx.seconds; fx.headline != "" {
		const pixels, lasts, turns = 9, 0.45, 140
		s.camera.Jolt = ui.Polar(turns*since, pixels*max(1-since/lasts, 0))
	}
	s.After(&fx.after)
	return &fx.after.State
}

// flash returns what draws the present event.
func (s *Screen) flash(p *board.Painter) flash {
	e := s.effects.event
	place := func(u rules.Unit) ui.Point { return p.Point(append(placesOf(&s.Shown.State, u), e.At)[0]) }
	actor, _ := s.Shown.Piece(e.Actor)
	return flash{p, e, place(e.Actor), place(e.Target), s.camera.Width, s.effects.progress, ui.SideColour(actor.Side)}
}

// arrange places every unit, as of the event being shown.
func (s *Screen) arrange(p *board.Painter) {
	var moving rules.Unit
	var spot board.Spot
	e := s.effects.event
	if e != nil && e.Kind == rules.EventMoved {
		moving, spot = e.Actor, s.camera.Glide(e.At, e.Path, e.Facing, s.effects.progress)
	}
	if s.stacks = s.camera.Stacks(s.drawn, moving, spot); s.effects.jostle == nil {
		return
	}
	actor, target := s.effects.jostle(s.flash(p))
	for i := range s.stacks {
		if k := &s.stacks[i]; slices.Contains(k.Units, e.Actor) {
			k.Shift(actor)
		} else if slices.Contains(k.Units, e.Target) {
			k.Shift(target)
		}
	}
}

func (s *Screen) paintEffects(p *board.Painter) {
	fx := &s.effects
	if fx.draw != nil {
		fx.draw(s.flash(p))
	}
	if fx.headline != "" && fx.progress >= fx.climax {
		p.Headline(s.flash(p).to, fx.headline, fx.colour)
	}
	for i := range fx.remarks {
		r, times := &fx.remarks[i], ""
		if r.left -= ui.Tick * s.Speed(); r.times > 1 {
			times = fmt.Sprint(" ×", r.times)
		}
		p.Remark(p.Point(r.at), r.text+times, ui.Fade(r.colour, 3*r.left))
		p.Animate()
	}
	fx.remarks = slices.DeleteFunc(fx.remarks, func(r remark) bool { return r.left <= 0 })
}

// underWay reports whether a ship's move is being played out.
func (fx *effects) underWay(ship *rules.Ship) bool {
	return fx.event != nil && fx.event.Kind == rules.EventMoved && fx.event.Actor == ship.Unit()
}
