package table

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// A Course is a move that has been chosen before its side's go comes.
type Course struct {
	Unit  rules.Unit
	Route rules.Route
}

// courses are those that have been laid in this round. The match knows nothing of one until it is given.
type courses struct {
	laid    [rules.MaxSides][]Course
	laidIn  int     // the round
	running *Course // the one that answers the present question, if any does
}

// Lay has the seated side's next goes in Piloting make some moves, one a go. One that can no longer be
// made as it was chosen is left for the person.
func (t *Table) Lay(moves []Course) {
	t.laid[t.Seat], t.laidIn = moves, t.View.Round
	t.reviewCourses()
}

// Balked reports whether a unit that is asked to move was to have run a course.
func (t *Table) Balked(u rules.Unit) bool {
	return slices.ContainsFunc(t.laid[t.Seat], func(c Course) bool { return c.Unit == u })
}

// reviewCourses drops the courses that are done with, and finds the next to be run.
func (t *Table) reviewCourses() {
	v := t.View
	t.running = nil
	for side := range t.laid {
		t.laid[side] = slices.DeleteFunc(t.laid[side], func(c Course) bool {
			return v.Round != t.laidIn || v.Phase != rules.PhasePiloting || v.CanMove(c.Unit) != nil
		})
	}
	if p := v.Next(); p.Kind == rules.Decide && p.Question == rules.AskMove {
		if i := slices.IndexFunc(t.laid[p.Side], t.stillOpen); i >= 0 {
			t.running = &t.laid[p.Side][i]
		}
	}
}

func (t *Table) stillOpen(c Course) bool {
	return slices.ContainsFunc(t.View.Routes(nil, c.Unit), func(r rules.Route) bool {
		return r.To == c.Route.To && r.Facing == c.Route.Facing && r.Hazards <= c.Route.Hazards
	})
}

// runCourse answers with a course that was laid, and reports whether it has.
func (t *Table) runCourse() bool {
	c := t.running
	if c == nil || !t.asked() {
		return false
	}
	t.send(rules.Move{Unit: c.Unit, To: c.Route.To, Facing: c.Route.Facing}, true)
	return true
}

// dropCourses returns the action that forgets every course, if any is laid.
func (t *Table) dropCourses() []Action {
	if !slices.ContainsFunc(t.laid[:], func(moves []Course) bool { return len(moves) > 0 }) {
		return nil
	}
	return []Action{{
		Button: ui.Button{Label: "Stop the group", Key: ui.Press(ebiten.KeyG), Tip: ui.Card{Note: "Choose again for its ships that have yet to move."}},
		Do:     func() { t.courses = courses{} },
	}}
}
