// Package rules is Voidwake's battle as a pure state machine.
//
// The rules never roll, wait or call back. [Battle.Next] says what is needed, a decision or a roll,
// and whoever drives the battle supplies it with [Battle.Do] or [Battle.Supply]. Players read a
// [View], which holds only what their side may know.
//
// Comments cite the rule numbers of the manual, such as RAM-1.
//
// # Files
//
// A file's name begins with its subject. A procedure's command, steps and rolls are in one file, and
// move_ram.go is a short one to start with. The engine is:
//
//	battle     the loop, and its parts: setup, state, unit, step, prompt, command, event and view
//	save       the stored form of a battle, and the checks on loading one
//	witness    what one side is sent of a battle on a host, numbered so as to count no secret
//	playback   moving a position on by its events alone, whatever rules made them
//	odds       ways to count rolls, for the files of each subject whose names end in odds
//	calc       single rules, for use at a real table
//	names      the names that files use for constants, written by go generate
//
// The rules, with the numbers that they carry, are:
//
//	round      initiative and the phases (ROUND), Navigation and Engineering
//	board      terrain, lines of fire, hazards and contacts (BOARD, CONTACT)
//	ship       hulls, damage, crew, officers and special orders (HULL, CREW, OFFICER, LEAD)
//	move       helms, feats, the search for routes, and ramming (MOVE, RAM)
//	gunnery    aiming and firing (GUN)
//	torpedo    salvos (TORP)
//	boarding   grapples, melees and raids (BOARDING)
//	craft      what all modes share: decks, wings, flight and bombs (CRAFT, BAY, DECK, TB)
//	mode       the seam to the three dogfight modes, and each of them (PCT, PBS, CHASE-19)
//	chase      single craft against craft or a ship, in a duel or in chase mode (CHASE)
//	trigger    a scenario's events, flags, orders and reserves (EVENT)
//	victory    objectives, points and endings (WIN)
//
// A scenario's event is a [Trigger] here, and its conditions are premises. An [Event] is a line of
// the battle's history.
//
// Package hex is the board's geometry, dice describes and grades rolls (DICE), and house has the
// figures that a table may change. Whatever else needs no [State] is in internal: each dice system's
// arithmetic (fleet, percentile, pilotbs and gurps), the calculator (calc), hex searches (grid), a
// witness's numbering (renumber), and small tools (draw, enum, enumgen, lists and named).
package rules

//go:generate go run ./internal/enumgen

// Revision changes whenever the same inputs could give a different battle. Recorded battles pin each one.
const Revision = 2
