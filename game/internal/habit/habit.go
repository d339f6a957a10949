// Package habit holds a captain to one answer for one kind of question, to measure what thinking about
// that question is worth.
package habit

import "voidwake/rules"

// Habit is the answers that a captain gives whenever the rules allow. It thinks about each that is
// nil, and plans its other choices around those that are not.
type Habit struct {
	Special   *rules.Order
	Navigator *rules.NavAction
	Engineer  *rules.EngAction
	Pilot     *Pilot
	Target    *Target
	System    rules.Fault // what a captain with a Target always aims at
	Braces    *bool
	Boards    *bool
	Fighters  *rules.Mission // MissionPatrol stands for the mode's way of guarding a ship
	Focus     *rules.Focus
}

// Keeper is a player that can be given a habit.
type Keeper interface{ Keep(Habit) }

// Pilot is what a pilot tries before every move.
type Pilot struct {
	Tries bool
	Feat  rules.Feat
}

// Target is a rule of thumb for what to fire at.
type Target uint8

// The rules of thumb.
const (
	AtWill Target = iota // as the window's Fire at will
	Nearest
	Weakest // the fewest damage points left
	Dearest
)

// Answer returns a habit's answer, or with none the one that was thought out.
func Answer[T any](fixed *T, thought T) T {
	if fixed != nil {
		return *fixed
	}
	return thought
}

// Is reports whether a habit is to give one answer.
func Is[T comparable](fixed *T, answer T) bool { return fixed != nil && *fixed == answer }
