package chase

import (
	"fmt"
	"math"
	"slices"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// describeSpace draws the lanes, and returns what to say over them.
func (s *Screen) describeSpace(f *ui.Frame, r ui.Rect, state *rules.State) (note ui.Card) {
	g := &s.stage
	g.home = rules.SideID(max(slices.Index(s.Players, game.Human), 0))
	g.leaving = rules.Unit{}
	if e, _ := s.Event(); e != nil && e.Kind == rules.EventOut { // the rest keep their places until it has gone
		g.leaving, state = e.Actor, &s.Shown.State
	}
	pace := pace{s.Speed(), s.Host.Settings().ReducedMotion}
	g.show(f, r, state, pace, func() {
		g.paintFlak(f, state)
		g.paintLinks(f, state)
		if s.control != nil {
			note = s.paintAims(f, state)
		}
		g.paintCraft(f, state, s.effects.sway)
		g.paintPairs(f, state)
		s.describeShip(f, state)
		for _, p := range g.spots {
			if used, _ := f.Control(p.box(), words.Flyer(state, p.craft), true); used {
				if s.featured = p.craft.ID; s.control != nil {
					s.control.pick(p.craft)
				}
			}
		}
	})
	s.effects.paint(f, pace)
	return note
}

// paintAims marks the craft that is being asked about, and draws a line to each that it is aiming at.
func (s *Screen) paintAims(f *ui.Frame, state *rules.State) ui.Card {
	g, craft := &s.stage, state.FlyerOf(s.View.Next().Actor)
	targets, note := s.control.aims()
	for _, p := range g.spots {
		if p.craft.ID == craft.ID || p.craft.Group == craft.Group && s.View.Next().Question != rules.AskFire {
			art.Glow(f, p.at, 1.5*p.size, ui.Fade(ui.Gold, 0.22))
			g.focus = p.at
		}
	}
	for _, target := range targets {
		from, there := g.find(craft.Unit())
		if to, ok := s.spotOf(target); ok && there {
			along := to.at.Sub(from.at).Angle()
			f.Dashes(from.at.Add(ui.Polar(along, from.size*0.58)), to.at.Sub(ui.Polar(along, to.size*0.58)), 2, 4, 7, ui.Gold)
			g.focus = from.at.Toward(to.at, 0.5)
		}
	}
	return note
}

// paintCraft draws every craft and the words under each group. Sway moves a craft that is in an event.
func (g *stage) paintCraft(f *ui.Frame, s *rules.State, sway func(spot) pose) {
	const roomForNumber = 36
	for _, p := range g.spots {
		if p.craft.Unit() == g.leaving {
			continue
		}
		number := ui.Around(p.at.Add(ui.Point{X: 0.3 * p.size * math.Cos(p.angle), Y: -0.26 * p.size}), 20, 12)
		if p.pose = sway(p); p.craft.Spinning {
			p.angle += 0.9
		}
		paintFlyer(f, s, p.craft, p.pose, p.size)
		if p.craft.HP < p.craft.Profile.HP {
			f.Meter(ui.Around(p.at.Add(ui.Point{Y: 0.38 * p.size}), 0.5*p.size, 3), p.craft.HP, p.craft.Profile.HP, ui.Bad)
		}
		if p.craft.Number > 0 && !p.gliding && p.size >= roomForNumber {
			f.Aligned(number, fmt.Sprint(p.craft.Number), ui.Tiny, ui.Dim, ui.Centre)
		}
	}
	for _, b := range g.berths {
		r := b.label
		g.plate(f, r.CutTop(18), words.Group(s, b.group), ui.Strong, ui.SideColour(s.Chase.Groups[b.group].Side))
		g.plate(f, r, course(s, b), ui.Small, ui.Dim)
	}
}

func paintFlyer(f *ui.Frame, s *rules.State, craft *rules.Flyer, p pose, size float64) {
	if craft.Flying() && s.DeclarationOf(craft).Afterburner && craft.CanBoost() && !craft.Disabled[rules.SystemEngines] {
		for i := range 4 {
			n := float64(i)
			art.Glow(f, p.at.Sub(ui.Polar(p.angle, size*(0.42+0.09*n))), size*(0.42-0.07*n), ui.Fade(ui.SideColour(craft.Side), 0.8-0.12*n))
		}
	}
	art.Craft(f, art.FlyerLook(s, craft), art.Pose{At: p.at, Size: size, Angle: p.angle, Opacity: 1})
	if craft.Burning {
		art.Fireball(f, int(craft.ID), art.Pose{At: p.at.Sub(ui.Polar(p.angle+0.5, size/5)), Size: size / 2.6, Opacity: 0.9})
	}
}

// plate draws centred text on a dark ground, so that it reads over rocks.
func (g *stage) plate(f *ui.Frame, r ui.Rect, text string, font ui.Font, c ui.Colour) {
	if text != "" {
		ground := ui.Around(r.Centre(), min(f.Width(text, font)+10, r.W), r.H)
		f.Fill(ground, 4, ui.Fade(ui.Space, 0.7))
		f.UnitName(r, text, font, c, ui.Centre)
		g.reserve(ground)
	}
}

// course says what a group has declared.
func course(s *rules.State, b berth) string {
	group := &s.Chase.Groups[b.group]
	d := group.Declaration
	switch {
	case !group.Declared:
		return ""
	case b.cramped && d.Run:
		return words.RunManoeuvre(d.Manoeuvre)
	case b.cramped && d.Flees() && (d.Manoeuvre == rules.ManoeuvreMove || d.Manoeuvre == rules.ManoeuvreStunt):
		return "flees · " + words.Manoeuvre(d.Manoeuvre)
	case b.cramped:
		return words.Manoeuvre(d.Manoeuvre)
	case d.Run:
		return "on a run · " + words.RunManoeuvre(d.Manoeuvre)
	case d.Flees() && group.Closed > 0:
		return "leaving · " + words.Manoeuvre(d.Manoeuvre)
	case d.Flees():
		return "fleeing · " + words.Manoeuvre(d.Manoeuvre)
	case b.aside:
		return "after " + short(words.Group(s, d.Prey))
	case s.Chase.Pursues(d.Prey, b.group):
		return "head on · " + words.Manoeuvre(d.Manoeuvre)
	default:
		return "pursuing · " + words.Manoeuvre(d.Manoeuvre)
	}
}
