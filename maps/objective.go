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
		o := rules.Objective{
			Side: b.sideNamed(f.Side), Goal: f.Kind.V, Area: b.area(f.Area), Points: f.Points.V,
			PointsPerRound: f.PointsPerRound.V, ByRound: f.ByRound.V, Decisive: f.Decisive.V,
		}
		b.inTime(f.ByRound)
		b.objectiveShips(&o, f)
		if f.Kind.Set {
			b.checkGoal(f, v.At)
		}
		b.setup.Objectives = append(b.setup.Objectives, o)
		b.out.ObjectiveTexts = append(b.out.ObjectiveTexts, strings.TrimSpace(f.Text.V))
	}
}

func (b *builder) checkGoal(f *objectiveFile, at document.Place) {
	switch needsArea := f.Kind.V == rules.GoalEscape || f.Kind.V == rules.GoalHold; {
	case needsArea && f.Area.At == 0:
		b.Errorf(at, "an objective to %s needs an area, such as area = [[0, 0], [3, 5]]", f.Kind.V)
	case !needsArea && f.Area.Set:
		b.Errorf(f.Area.At, "only escape and hold have an area")
	}
	if f.PointsPerRound.V > 0 && f.Kind.V != rules.GoalHold {
		b.Errorf(f.PointsPerRound.At, "only hold pays every round")
	}
	if f.Points.V == 0 && f.PointsPerRound.V == 0 && !f.Decisive.V {
		b.Warnf(at, "this objective pays no points and is not decisive")
	}
}

func (b *builder) objectiveShips(o *rules.Objective, f *objectiveFile) {
	known := o.Side != rules.NoSide && f.Kind.Set
	suits := func(id rules.ShipID) bool {
		hostile := b.setup.Sides[b.setup.Ships[id].Side].Team != b.setup.Sides[o.Side].Team
		return hostile == (o.Goal == rules.GoalDestroy || o.Goal == rules.GoalCapture)
	}
	for _, name := range f.Ships.V {
		id, ok := b.shipNamed(name)
		switch {
		case !ok:
			known = false
		case slices.Contains(o.Ships, id):
			b.Errorf(name.At, "%s is listed twice", name.V)
		case known && !suits(id) && o.Goal != rules.GoalEscape && o.Goal != rules.GoalHold:
			b.Warnf(name.At, "side %q is asked to %s %s, which is on the wrong side for that", f.Side.V, o.Goal, name.V)
		}
		o.Ships = append(o.Ships, id)
	}
	if !known {
		return
	}
	for id := range rules.ShipID(len(b.setup.Ships)) {
		if len(f.Ships.V) == 0 && suits(id) {
			o.Ships = append(o.Ships, id)
		}
	}
	if o.Count = cmp.Or(f.Count.V, len(o.Ships)); o.Goal == rules.GoalHold && !f.Count.Set {
		o.Count = 1
	}
	if f.Count.V > len(o.Ships) {
		b.Errorf(f.Count.At, "count is %d, but the objective has only %d ships", o.Count, len(o.Ships))
	}
}
