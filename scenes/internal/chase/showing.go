package chase

import (
	"slices"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/table"
)

// showing is the chase as far as it has been shown.
type showing struct {
	now  rules.View // the position with the present event done, which is what the event's effects lead to
	open bool       // the chase has the window
}

// follow brings the chase up to the event that is being shown. A chase has the window from the event
// that begins it to the one that ends it.
func (s *Screen) follow() {
	s.After(&s.now)
	s.open = s.duel() || s.watched(s.Shown) || s.watched(&s.now)
}

// watched reports whether there is a chase on the board that is worth leaving the board for: a person
// in it has not left every chase to the computer, or people are only watching.
func (s *Screen) watched(v *rules.View) bool {
	return v.Chase.On && (!slices.Contains(s.Players, game.Human) || slices.ContainsFunc(v.Chasers(), func(f rules.Flyer) bool {
		return s.Human(f.Side) && s.Autopilot(f.Side) != table.ForBattle
	}))
}

// ofChase reports whether an event is part of a chase, which the board cannot show.
func ofChase(e *rules.Event) bool {
	return e.Actor.Kind == rules.KindFlyer || e.Target.Kind == rules.KindFlyer || e.Kind >= rules.EventChaseBegan && e.Kind <= rules.EventShookOff ||
		e.Kind == rules.EventRolled && (e.Test.Purpose == dice.ForThrill || e.Test.Purpose == dice.ForThrillLot)
}
