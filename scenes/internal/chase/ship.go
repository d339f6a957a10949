package chase

import (
	"fmt"
	"math"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// theShip stands for the chase's ship wherever a group could: in a lane, or as a course.
const theShip = rules.NoGroup - 1

const dockWidth, dockLabel, dockLane = 248, 54, 66

// runLanes returns a lane for each group that is on a run or has only the ship to face, or else one for the ship alone.
func runLanes(s *rules.State) (lanes []lane) {
	ship := s.RunTarget()
	if ship == nil {
		return nil
	}
	for _, g := range s.Aloft() {
		group := &s.Chase.Groups[g]
		if s.Hostile(ship.Side, group.Side) && (group.Declaration.Run || group.Closed > 0 || len(s.Foes(group.Side)) == 0) {
			lanes = append(lanes, lane{near: theShip, far: g, nearDrawn: true})
		}
	}
	if lanes == nil {
		return []lane{{near: theShip, far: rules.NoGroup, nearDrawn: true}}
	}
	return lanes
}

// hull returns the room for the ship's picture.
func (g *stage) hull() ui.Rect {
	r := g.dock
	r.CutBottom(dockLabel)
	return r.Inset(4, 4)
}

// flakAt returns the flak that a steady group of the ship's enemies would meet in a band.
func flakAt(s *rules.State, band rules.Band) (odds rules.RunOdds) {
	foes := s.Foes(s.RunTarget().Side)
	if len(foes) == 0 {
		return odds
	}
	what := s.WhatIf()
	group := &what.Chase.Groups[foes[0]]
	group.Run, group.Declaration = rules.Run{Closed: int(rules.BandLong - band), Spent: true}, rules.Declaration{Prey: rules.NoGroup}
	return what.RunOdds(foes[0])
}

// paintFlak tints the bands that the ship's turrets reach, the nearer more strongly.
func (g *stage) paintFlak(f *ui.Frame, s *rules.State) {
	if s.RunTarget() == nil || !flakAt(s, rules.BandClose).Fires {
		return
	}
	for band := range rules.BandLong {
		r := g.column(band, g.dock).Inset(1, 1)
		f.Box(r, 4, ui.Fade(ui.Bad, 0.17-0.05*float64(band)), ui.Fade(ui.Bad, 0.25))
		for i := range int(r.H/45) * int(rules.BandLong-band) {
			n := float64(i) + 7*float64(band)
			art.Glow(f, ui.Point{X: r.X + 10 + math.Mod(n*0.618, 1)*(r.W-20), Y: r.Y + 10 + math.Mod(n*0.382*n, 1)*(r.H-20)}, 20, ui.Fade(ui.Bad, 0.4))
		}
	}
}

// describeShip draws the ship, how it stands, and each band's flak where no craft is in the way.
func (s *Screen) describeShip(f *ui.Frame, state *rules.State) {
	g, ship := &s.stage, state.RunTarget()
	if ship == nil {
		return
	}
	look, room, colour := art.ShipLook(state, ship), g.hull(), ui.SideColour(ship.Side)
	extent := art.ExtentOf(look)
	pose := art.Pose{At: room.Centre(), Size: min(room.W/extent.Length, room.H/extent.Beam), Opacity: 1}
	if upright := min(room.H/extent.Length, room.W/extent.Beam); upright > pose.Size {
		pose.Size, pose.Angle = upright, -math.Pi/2
	}
	art.Ship(f, look, pose)
	g.reserve(g.dock)
	r := g.dock
	r = r.CutBottom(dockLabel)
	f.Pair(r.CutTop(19), words.Name(state, ship.Unit()), fmt.Sprint(ship.DamagePoints, " of ", ship.Hull.DamagePoints), ui.Strong, colour, ui.Ink)
	f.Meter(r.CutTop(5), ship.DamagePoints, ship.Hull.DamagePoints, colour)
	r.CutTop(4)
	draft, declares := s.control.(*declaring)
	if used, _ := f.Control(room, words.Name(state, ship.Unit()), declares); used {
		draft.steer(theShip)
	}
	for i, chip := range r.CutTop(20).Columns(int(rules.AimBay), 4) {
		if aim := rules.AimTurrets + rules.AimPoint(i); s.paintSystem(f, chip, ship, aim, declares && draft.chosen().Aim == aim) && declares {
			draft.strike(aim)
		}
	}
	for band := range rules.BandLong {
		label := new(g.column(band, g.dock).Inset(6, 4)).CutTop(16)
		if odds := flakAt(state, band); odds.Fires && g.free(label) {
			g.plate(f, label, "Flak "+table.Chance(odds.Flak), ui.Small, ui.Bad)
		}
	}
}

// paintSystem draws one of the ship's systems, struck through if it is out, and reports whether it was picked.
func (s *Screen) paintSystem(f *ui.Frame, r ui.Rect, ship *rules.Ship, aim rules.AimPoint, aimedAt bool) bool {
	used, _ := f.Control(r, "Aim at "+aim.String(), ship.Exposes(aim))
	edge, ink := ui.Edge, ui.Ink
	switch {
	case aimedAt:
		edge, ink = ui.Gold, ui.Gold
	case ship.KnockedOut(aim):
		edge, ink = ui.Bad, ui.Bad
	case !ship.Exposes(aim):
		ink = ui.Faint
	}
	f.Box(r, 4, ui.Raised, edge)
	f.Aligned(r, words.Label(aim), ui.Tiny, ink, ui.Centre)
	if ship.KnockedOut(aim) && !ship.Exposes(aim) {
		f.Fill(ui.Around(r.Centre(), r.W-10, 1.5), 0, ink)
	}
	f.Tip(r, ui.Card{Note: "Knocked out: " + words.Effect(s.View.Terms, aim), Rule: "CHASE-24"})
	return used
}

// throwFlak bursts round each craft of a group.
func (s *Screen) throwFlak(group rules.GroupID) {
	b, from, colour := s.stage.berth(group), s.stage.hull().Centre(), ui.SideColour(s.now.RunTarget().Side)
	if b == nil {
		return
	}
	around := b.picture
	s.effects.add(0.9, func(f *ui.Frame, t float64) {
		tracers(f, from, around.Centre(), t, colour)
		for i := range 9 {
			if age := 2.2*t - 0.13*float64(i); age > 0 && age < 1 {
				at := around.Centre().Add(ui.Polar(2.4*float64(i), max(around.W, around.H)*(0.25+0.04*float64(i))))
				art.Fireball(f, i, art.Pose{At: at, Size: 16 + 26*age, Opacity: 1.5 * (1 - age)})
			}
		}
	})
}

// performRun is [Screen.perform] for what a craft does to the ship, and what the ship suffers.
func (s *Screen) performRun(craft, ship spot, e *rules.Event) float64 {
	fx := &s.effects
	blast := func(size float64) {
		at := ship.at.Add(ui.Polar(2.4*float64(len(s.Past())), 24))
		fx.add(0.8, func(f *ui.Frame, t float64) {
			art.Glow(f, at, 2*size, ui.Fade(ui.Bad, 1-t))
			art.Fireball(f, e.Amount, art.Pose{At: at, Size: size * (0.5 + 0.7*math.Sqrt(t)), Opacity: 1.8 * (1 - t)})
		})
	}
	switch e.Kind {
	case rules.EventRanIn:
		return 0.6
	case rules.EventGotOut:
		fx.tag(craft, "Clear of the flak", ui.Good)
		return 0.7
	case rules.EventReleased:
		fx.tag(craft, fmt.Sprint("For the ", e.Chase.Aim), ui.Gold)
		return fx.attack(craft, ship, &rules.Event{Side: e.Side, Amount: 1, Chase: rules.Detail{Means: rules.ByMissile}})
	case rules.EventDamaged:
		blast(70)
		fx.tag(ship, words.Signed(-e.Amount), ui.Bad)
		return 0.45
	case rules.EventSilenced:
		blast(110)
		return fx.announce("A direct hit", "The turrets fall silent")
	case rules.EventCritical:
		blast(110)
		return fx.announce("A direct hit", words.Sentence(words.Fault(e.Fault)))
	case rules.EventDestroyed:
		blast(240)
		return fx.announce(short(words.Name(&s.now.State, e.Target))+" is destroyed", "")
	default:
		return 0
	}
}
