package results

import (
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// damageDealt adds up what each ship with its wings and salvos, or each craft of a duel, took off others.
func damageDealt(s *rules.State, history rules.Log) map[rules.Unit]int {
	dealt := map[rules.Unit]int{}
	for i := range history {
		if e := &history[i]; (e.Kind == rules.EventDamaged || e.Kind == rules.EventWounded) && e.Actor != e.Target {
			dealt[s.Origin(e.Actor)] += e.Amount
		}
	}
	return dealt
}

// A unit is one line of a side's losses.
type unit struct {
	id               rules.Unit
	name, kind, fate string
	left, full       int // damage points or HP
	lost             bool
	worth            int // to the enemy
}

func (s *Screen) listUnits(f *ui.Frame, r *ui.Rect, side rules.SideID) {
	if s.state.Terms.Duel == nil {
		s.listShips(f, r, side)
		s.countSquadrons(f, r, side)
		return
	}
	if ship := s.state.RunTarget(); ship != nil && ship.Spec.Side == side {
		s.listShips(f, r, side)
	}
	if slices.ContainsFunc(s.state.Flyers, func(craft rules.Flyer) bool { return craft.Side == side }) {
		s.listPilots(f, r, side)
	}
}

func (s *Screen) listShips(f *ui.Frame, r *ui.Rect, side rules.SideID) {
	state := s.state
	f.Section(r, "Ships")
	for i := range state.Ships {
		ship := &state.Ships[i]
		if ship.Spec.Side != side {
			continue
		}
		worth := state.Worth(ship)
		u := unit{ship.Unit(), ship.Spec.Name, ship.Hull.Name, words.Fate(state, ship), ship.DamagePoints, ship.Hull.DamagePoints, worth > 0, worth}
		s.unitRow(f, r, side, u, func(picture ui.Rect) { art.Portrait(f, art.ShipLook(state, ship), picture) })
	}
}

func (s *Screen) listPilots(f *ui.Frame, r *ui.Rect, side rules.SideID) {
	f.Section(r, "Pilots")
	for i := range s.state.Flyers {
		craft := &s.state.Flyers[i]
		if craft.Side != side {
			continue
		}
		u := unit{craft.Unit(), words.Flyer(s.state, craft), s.state.Terms.Craft[craft.Craft].Name, words.FlyerFate(craft), craft.HP, craft.Profile.HP, false, 0}
		opacity := 1.0
		if craft.Fate.Out() {
			u.left, u.lost, u.worth, opacity = 0, true, craft.Worth(), 0.4
		}
		s.unitRow(f, r, side, u, func(picture ui.Rect) {
			art.Craft(f, art.FlyerLook(s.state, craft), art.Pose{At: picture.Centre(), Size: picture.H + 6, Opacity: opacity})
		})
	}
}

// unitRow cuts a line off the top of list, and draws it if it is in the window.
func (s *Screen) unitRow(f *ui.Frame, list *ui.Rect, side rules.SideID, u unit, portrait func(ui.Rect)) {
	const roomy = 300
	r := list.CutTop(54)
	if r.Intersect(f.Bounds).Area() == 0 {
		return
	}
	portrait(r.CutLeft(min(76, r.W/5)).Inset(0, 5))
	r.CutLeft(12)
	r = r.Inset(0, 4)
	detail, cost, colour := u.kind, "", ui.Dim
	if dealt := s.dealt[u.id]; dealt > 0 && list.W > roomy {
		detail += fmt.Sprint(" · dealt ", dealt)
	}
	if u.lost {
		cost, colour = fmt.Sprint(u.worth, " to the enemy"), ui.Bad
	}
	line := r.CutTop(21)
	f.Aligned(line.CutRight(f.Width(u.fate, ui.Strong)+8), u.fate, ui.Strong, colour, ui.Right)
	f.UnitName(line, u.name, ui.Strong, ui.Ink, ui.Left)
	f.Pair(r.CutTop(18), detail, cost, ui.Small, ui.Dim, ui.Dim)
	f.Meter(r.CutTop(5).Inset(0, 1), u.left, u.full, ui.SideColour(side))
}

func (s *Screen) countSquadrons(f *ui.Frame, r *ui.Rect, side rules.SideID) {
	all, lost := 0, 0
	for _, squadron := range s.state.Squadrons {
		if s.state.Ships[squadron.Home].Spec.Side != side {
			continue
		}
		if all++; squadron.Status == rules.SquadronEliminated {
			lost++
		}
	}
	if all > 0 {
		r.CutTop(6)
		f.Pair(r.CutTop(24), "Squadrons lost", fmt.Sprint(lost, " of ", all), ui.Body, ui.Dim, ui.Ink)
	}
}
