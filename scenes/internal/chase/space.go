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
	pace := pace{s.Speed(), s.Host.Settings().ReducedMotion}
	g.show(f, r, state, pace, func() {
		if s.control != nil {
			note = s.paintAims(f, state)
		}
		g.paintCraft(f, state, s.effects.sway)
		for _, p := range g.spots {
			if used, _ := f.Control(p.box(), words.Flyer(state, p.craft), true); used {
				if s.featured = p.craft.ID; s.control != nil {
					s.control.pick(p.craft)
				}
			}
		}
	})
	s.effects.paint(f, g.bounds, pace)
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
	for _, id := range targets {
		from, there := g.find(craft.Unit(), &state.Flyers[id])
		if to, ok := g.find(id.Unit(), craft); ok && there {
			along := to.at.Sub(from.at).Angle()
			f.Dashes(from.at.Add(ui.Polar(along, from.size*0.58)), to.at.Sub(ui.Polar(along, to.size*0.58)), 2, 4, 7, ui.Gold)
			g.focus = from.at.Toward(to.at, 0.5)
		}
	}
	return note
}

// paintCraft draws every craft and the words under each group. Sway moves a craft that is in an event.
func (g *stage) paintCraft(f *ui.Frame, s *rules.State, sway func(spot) pose) {
	for _, p := range g.spots {
		p.pose = sway(p)
		if p.craft.Spinning {
			p.angle += 0.9
		}
		paintFlyer(f, s, p.craft, p.pose, p.size)
		if p.craft.HP < p.craft.Profile.HP {
			f.Meter(ui.Around(p.at.Add(ui.Point{Y: 0.38 * p.size}), 0.5*p.size, 3), p.craft.HP, p.craft.Profile.HP, ui.Bad)
		}
		if p.craft.Number > 0 {
			f.Aligned(ui.Around(p.at.Add(ui.Point{X: 0.36 * p.size * math.Cos(p.angle), Y: -0.24 * p.size}), 20, 12), fmt.Sprint(p.craft.Number), ui.Tiny, ui.Dim, ui.Centre)
		}
		g.busy = append(g.busy, ui.Around(p.at, p.size+12, p.size))
	}
	for _, b := range g.berths {
		g.paintLabel(f, s, b)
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

// paintLabel names a group under its lowest craft, says what it is doing, and shows any Advantage.
func (g *stage) paintLabel(f *ui.Frame, s *rules.State, b berth) {
	var sum ui.Point
	n, top, bottom := 0.0, math.Inf(1), math.Inf(-1)
	for _, p := range g.spots {
		if p.craft.Group == b.group && p.other == b.other {
			sum, n, top, bottom = sum.Add(p.at), n+1, min(top, p.at.Y-0.42*p.size), max(bottom, p.at.Y+0.42*p.size)
		}
	}
	group := &s.Chase.Groups[b.group]
	const width = nearWidth - 12
	r := ui.Rect{X: min(sum.X/n-width/2, g.bounds.Right()-width), Y: bottom, W: width, H: labelHeight}
	g.busy = append(g.busy, r.Inset(20, 0))
	plate(f, r.CutTop(18), short(words.Group(s, b.group)), ui.Strong, ui.SideColour(group.Side))
	plate(f, r, course(s, b), ui.Small, ui.Dim)
	for _, l := range g.lanes {
		if !l.holds(b) || s.Chase.Pair(l.near, l.far).Advantage != b.group {
			continue
		}
		pill := ui.Around(ui.Point{X: sum.X / n, Y: max(top-14, b.cell.Y+13)}, 86, 20)
		if b.other == rules.NoGroup && b.cell.H > l.bounds.H+1 { // say over which of several
			pill = ui.Around(ui.Point{X: b.cell.Right() + 56, Y: l.bounds.Y + 16}, 86, 20)
		}
		f.Fill(pill, 10, ui.Gold)
		f.Aligned(pill, "Advantage", ui.Caps, ui.Space, ui.Centre)
		g.busy = append(g.busy, pill)
	}
}

// plate draws centred text on a dark ground, so that it reads over rocks.
func plate(f *ui.Frame, r ui.Rect, text string, font ui.Font, c ui.Colour) {
	if text != "" {
		f.Fill(ui.Around(r.Centre(), min(f.Width(text, font), r.W)+10, r.H), 4, ui.Fade(ui.Space, 0.6))
		f.Name(r, text, font, c, ui.Centre)
	}
}

// course says what a group has declared.
func course(s *rules.State, b berth) string {
	group := &s.Chase.Groups[b.group]
	d := group.Declaration
	switch {
	case !group.Declared:
		return ""
	case d.Flees():
		return "fleeing · " + words.Manoeuvre(d.Manoeuvre)
	case b.other != rules.NoGroup && d.Prey != b.other && s.Leader(d.Prey) != nil:
		return "after " + short(words.Group(s, d.Prey))
	case s.Chase.Pursues(d.Prey, b.group):
		return "head on · " + words.Manoeuvre(d.Manoeuvre)
	default:
		return "pursuing · " + words.Manoeuvre(d.Manoeuvre)
	}
}
