package tutorial

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// The pupil plays the first side of each lesson's scenario.
const pupil rules.SideID = 0

// A lesson has no script to fall out of. Its goals can be met in any order, and its advice follows
// from the question being asked.
type lesson struct {
	id    string // of its scenario
	goals []goal
}

// A goal is met by an event. Until then, the first of its tips that applies is shown.
type goal struct {
	label string
	met   func(*rules.Event) bool
	tips  []tip
}

// A tip is advice for a question. It points at the first of its controls that is on the screen.
type tip struct {
	question rules.Question
	when     func(*rules.View) bool // nil for always
	say      string
	controls []string
}

func did(kind rules.EventKind) func(*rules.Event) bool {
	return func(e *rules.Event) bool { return e.Kind == kind && e.Side == pupil }
}

func enemySuffered(kind rules.EventKind) func(*rules.Event) bool {
	return func(e *rules.Event) bool { return e.Kind == kind && e.Side != pupil }
}

func rolled(purposes ...dice.Purpose) func(*rules.Event) bool {
	return func(e *rules.Event) bool {
		return did(rules.EventRolled)(e) && slices.Contains(purposes, e.Test.Purpose)
	}
}

// followerRolled is met by a roll of any of the pupil's ships but the first.
func followerRolled(purposes ...dice.Purpose) func(*rules.Event) bool {
	return func(e *rules.Event) bool { return rolled(purposes...)(e) && e.Actor != rules.ShipID(0).Unit() }
}

func officerRolled(e *rules.Event) bool { return did(rules.EventRolled)(e) && e.Test.By != "" }

func aimedHit(e *rules.Event) bool { return e.Kind == rules.EventDamaged && e.Aimed > 0 }

func wonContest(e *rules.Event) bool { return did(rules.EventContest)(e) && e.Amount > 0 }

func launched(m rules.Mission) func(*rules.Event) bool {
	return func(e *rules.Event) bool { return did(rules.EventLaunched)(e) && e.Mission == m }
}

// ship is the pupil's first, in a lesson that has one.
func ship(v *rules.View) *rules.Ship { return &v.Ships[0] }

func planned(order rules.Order) func(*rules.View) bool {
	return func(v *rules.View) bool { return ship(v).Orders.Special == order }
}

func angling(v *rules.View) bool {
	_, angles := ship(v).EngineerWill().Arc()
	return angles
}

func jamming(v *rules.View) bool { return ship(v).Orders.Navigator == rules.NavJam }

func canJam(v *rules.View) bool {
	plan := rules.Plan{Ship: 0, Orders: ship(v).Orders}
	plan.Orders.Navigator, plan.Orders.Mark = rules.NavJam, v.Ships[len(v.Ships)-1].Unit()
	return v.Check(plan) == nil
}

func officerIdle(v *rules.View) bool { return ship(v).Duties[0] == rules.DutyNone }

func yetToPickSystem(v *rules.View) bool {
	return hasTarget(v) && !slices.ContainsFunc(v.Ships, func(s rules.Ship) bool { return s.AimingAt != rules.FaultNone })
}

// wonInitiative reports whether the pupil acts last this round.
func wonInitiative(v *rules.View) bool {
	order := slices.Collect(v.TurnOrder())
	return order[len(order)-1] == pupil
}

func aimed(v *rules.View) bool { return ship(v).Aimed() != 0 }

func hasTarget(v *rules.View) bool {
	for target := range v.Targets(pupil) {
		if _, err := v.Allocate(ship(v), target); err == nil {
			return true
		}
	}
	return false
}

func firingWild(v *rules.View) bool { return ship(v).Evading && hasTarget(v) }

func canRam(v *rules.View) bool {
	return slices.ContainsFunc(slices.Collect(v.EnemiesOf(pupil)), func(enemy *rules.Ship) bool { return v.CanRam(ship(v), enemy.ID) == nil })
}

func wingToFly(v *rules.View) bool {
	return slices.ContainsFunc(slices.Collect(v.WingsOf(pupil)), func(w *rules.Wing) bool { return w.CanFly() == nil })
}

func deckCan(suggest func(*rules.View, *rules.Ship) (rules.Launch, error)) func(*rules.View) bool {
	return func(v *rules.View) bool {
		_, err := suggest(v, ship(v))
		return err == nil
	}
}
