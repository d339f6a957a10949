// Package rules is Voidwake's battle as a pure state machine.
//
// The rules never roll, wait or call back. [Battle.Next] says what is needed, a decision or a roll,
// and whoever drives the battle supplies it with [Battle.Do] or [Battle.Supply]. Players read a
// [View], which holds only what their side may know.
//
// Comments cite the rule numbers of the manual, such as RAM-1.
package rules

//go:generate go run ./internal/enumgen

// Revision changes whenever the same inputs could give a different battle. Recorded battles pin each one.
const Revision = 2
