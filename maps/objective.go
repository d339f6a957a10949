package maps

import (
	"cmp"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

func (b *builder) objectives() {
	for _, v := range b.file.Objectives {
		f := &v.V
		zone := b.zone(f.Area)
		o := rules.Objective{
			Side: b.sideNamed(f.Side), Goal: f.Kind.V, Area: zone.Bounds, Shape: zone.Shape, Points: f.Points.V,
			PointsPerRound: f.PointsPerRound.V, ByRound: f.ByRound.V, Decisive: f.Decisive.V,
		}
		b.inTime(f.ByRound)
		if !b.aboutTheShip(&o, f) {
			b.objectiveUnits(&o, f)
		}
		if f.Kind.Set {
			b.checkGoal(f, v.At)
		}
		b.setup.Objectives = append(b.setup.Objectives, o)
		b.out.ObjectiveTexts = append(b.out.ObjectiveTexts, strings.TrimSpace(f.Text.V))
	}
	for a := range b.allActions() {
		// One that is sealed already is about a campaign's ships that did not sail, and stays so.
		a.Open = slices.DeleteFunc(a.Open, func(i int) bool { return b.setup.Objectives[i].Sealed })
	}
	for a := range b.allActions() {
		for _, i := range a.Open {
			b.setup.Objectives[i].Sealed = true
		}
	}
}

func (b *builder) checkGoal(f *objectiveFile, at document.Place) {
	switch needsArea := f.Kind.V == rules.GoalEscape || f.Kind.V == rules.GoalHold; {
	case b.setup.Duel != nil && (f.Kind.V == rules.GoalCapture || f.Kind.V == rules.GoalHold):
		b.Errorf(f.Kind.At, "in a duel an objective is to destroy, protect or escape")
	case b.setup.Duel != nil:
		if f.Area.At > 0 {
			b.Errorf(f.Area.At, "a duel has no areas; a craft escapes by shaking off its pursuers")
		}
	case needsArea && f.Area.At == 0:
		b.Errorf(at, "an objective to %s needs an area, such as area = [[0, 0], [3, 5]]", f.Kind.V)
	case !needsArea && f.Area.Set:
		b.Errorf(f.Area.At, "only an objective to escape or to hold has an area")
	}
	if f.PointsPerRound.V > 0 && f.Kind.V != rules.GoalHold {
		b.Errorf(f.PointsPerRound.At, "only an objective to hold pays every round")
	}
	if f.Points.V == 0 && f.PointsPerRound.V == 0 && !f.Decisive.V && f.ID.At == 0 {
		b.Warnf(at, "this objective pays no points and is not decisive")
	}
}

// A roster is the ships or the pilots that objectives name.
type roster[ID ~int16 | ~int32] struct {
	noun  string
	size  int
	side  func(ID) rules.SideID
	named func(text) ([]ID, bool)
}

func (b *builder) objectiveUnits(o *rules.Objective, f *objectiveFile) {
	if b.setup.Duel != nil {
		side := func(id rules.FlyerID) rules.SideID { return b.setup.Pilots[id].Side }
		o.Pilots = roster[rules.FlyerID]{"pilot", len(b.setup.Pilots), side, b.pilotsNamed}.pick(b, o, f)
		return
	}
	side := func(id rules.ShipID) rules.SideID { return b.setup.Ships[id].Side }
	o.Ships = roster[rules.ShipID]{"ship", len(b.setup.Ships), side, b.shipsNamed}.pick(b, o, f)
}

// pick returns those that an objective is about, and sets its count.
func (r roster[ID]) pick(b *builder, o *rules.Objective, f *objectiveFile) (picked []ID) {
	known := o.Side != rules.NoSide && f.Kind.Set
	suits := func(id ID) bool {
		hostile := b.setup.Sides[r.side(id)].Team != b.setup.Sides[o.Side].Team
		return hostile == (o.Goal == rules.GoalDestroy || o.Goal == rules.GoalCapture)
	}
	for i, name := range f.Ships.V {
		ids, ok := r.named(name)
		switch {
		case !ok:
			known = false
		case len(ids) == 0: // it is a campaign's, and did not sail
		case !b.file.Carried.Set && slices.ContainsFunc(f.Ships.V[:i], func(other text) bool { return b.Fold(other.V) == b.Fold(name.V) }):
			b.Errorf(name.At, "%s is listed twice", name.V)
		case b.setup.Duel == nil && b.defects[ids[0]]:
		case known && !suits(ids[0]) && b.setup.Duel == nil && (o.Goal == rules.GoalEscape || o.Goal == rules.GoalHold):
			if !slices.ContainsFunc(b.file.Objectives, func(v document.Value[objectiveFile]) bool { return v.V.Kind.V == rules.GoalCapture }) {
				b.Warnf(name.At, "%s is an enemy of side %q, so it can %s only as a prize, and no objective is to capture", name.V, f.Side.V, o.Goal)
			}
		case known && !suits(ids[0]):
			b.Warnf(name.At, "side %q is asked to %s %s, which is on the wrong side for that", f.Side.V, o.Goal, name.V)
		}
		for _, id := range ids {
			if !slices.Contains(picked, id) {
				picked = append(picked, id)
			}
		}
	}
	if !known {
		return picked
	}
	b.companiesOf(o, f)
	for id := range r.size {
		if len(f.Ships.V) == 0 && suits(ID(id)) {
			picked = append(picked, ID(id))
		}
	}
	if o.Count = cmp.Or(f.Count.V, len(picked)); o.Goal == rules.GoalHold && !f.Count.Set {
		o.Count = 1
	}
	switch {
	case b.file.Carried.V.InPlay.V: // a fleet may be smaller than its mission allows for
		o.Count, o.Sealed = max(min(o.Count, len(picked)), 1), len(picked) == 0
	case f.Count.V > len(picked):
		b.Errorf(f.Count.At, `"count" is %d, but the objective has only %s`, o.Count, several(len(picked), r.noun))
	}
	return picked
}

// companiesOf notes the sides and groups that an objective is about as wholes.
func (b *builder) companiesOf(o *rules.Objective, f *objectiveFile) {
	for _, side := range b.setup.Sides {
		hostile := side.Team != b.setup.Sides[o.Side].Team
		if len(f.Ships.V) == 0 && hostile == (o.Goal == rules.GoalDestroy || o.Goal == rules.GoalCapture) {
			o.Companies = append(o.Companies, side.Name)
		}
	}
	var besides []rules.ShipID
	for _, name := range f.Ships.V {
		if b.setup.Duel != nil {
			if side := slices.Index(b.sideIDs(), b.Fold(name.V)); side >= 0 && len(f.Ships.V) == 1 && b.findPilots(name.V) == nil {
				o.Companies = []string{b.setup.Sides[side].Name}
			}
			continue
		}
		ids, _ := b.shipsNamed(name)
		switch {
		case len(ids) == 0:
		case !b.isCompany(name):
			besides = append(besides, ids...)
		case b.Fold(b.setup.Ships[ids[0]].Group) == b.Fold(name.V):
			o.Companies = append(o.Companies, b.setup.Ships[ids[0]].Group)
		default:
			o.Companies = append(o.Companies, b.setup.Sides[b.setup.Ships[ids[0]].Side].Name)
		}
	}
	if o.Companies != nil {
		o.Besides, o.Uncounted = besides, !f.Count.Set && o.Goal != rules.GoalHold
	}
}
