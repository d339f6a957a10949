// Package maps reads scenario, campaign and fleet files and packs, and holds the built-in ones and the
// catalogue of figures.
//
// A file is read in two steps. Its text is decoded into structs whose tags are the format, which also
// gives the schema, the editor's forms and the manual's lists of keys. A builder then checks what it means,
// and makes of it what the rules need. Both report every mistake that they find, as [Problems].
//
// The files of the package are named for what they read:
//
//	format*.go      the keys of a scenario
//	build.go        the order in which a scenario is checked; board.go, ship.go, event.go and the like do it
//	prospects*.go   warnings of a battle that is sound but cannot come off
//	designs*.go     what weapons, factions, hulls and craft have in common
//	campaign*.go    campaigns, and the writing of a mission's battle, which carried.go reads back
//	fleet*.go       fleets; fleet_relief*.go put one in place of a side's ships
//	pack*.go        finding, checking and installing packs
package maps
