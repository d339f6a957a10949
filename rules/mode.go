package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// Mode is a set of rules for attack craft.
//
//enum:names Mode
type Mode uint8

// The modes.
const (
	ModePercentile Mode = iota
	ModePilotBS         //enum:name pilot-bs
	ModeChase
)

// dogfighting is the one seam between the engine and a Mode.
type dogfighting interface {
	// guardMissions lists the missions, besides strike and intercept, that fighters can fly.
	guardMissions() []Mission
	// waves reports whether squadrons have Hits and may leave their wing, and turrets a focus.
	waves() bool
	// launch gets a checked launch into the air.
	launch(b *Battle, c Launch)
	// launchOdds is the number of squadrons that launch gets into the air.
	launchOdds(s *State, c Launch) dice.Distribution

	// zone is the radius within which a wing reacts to a hostile mover, or false if it does not.
	zone(s *State, w *Wing, mover Unit) (radius int, reacts bool)
	// encounter is that reaction.
	encounter(b *Battle, w *Wing, mover Unit)
	// reach is how near a wing must be to attack craft or torpedoes.
	reach() int
	// attackCraft resolves the attack of wings on one enemy wing or salvo.
	attackCraft(b *Battle, wings []WingID, target Unit)
	// attackShip resolves a wing's attack run.
	attackShip(b *Battle, w *Wing, target *Ship)
	// forecast is the odds of attackCraft or attackShip, for a wing at the given hex.
	forecast(s *State, w *Wing, from hex.Hex, target Unit) Forecast
	// harm costs a wing n squadrons, or n Hits.
	harm(b *Battle, w *Wing, n int)

	// flak is the turrets' test against torpedoes or mines that come from a hex, if they fire.
	flak(ship *Ship, from hex.Hex) (t dice.Test, fires bool)
	// flakKills is how many of them that test stops.
	flakKills(o dice.Outcome, incoming int) int
	// turretsOnCraft is the rating that shuttles face.
	turretsOnCraft(ship *Ship, from hex.Hex) int
}

var modes = [...]dogfighting{ModePercentile: percentileMode{}, ModePilotBS: pilotBSMode{}, ModeChase: chaseMode{}}

func (s *State) mode() dogfighting { return modes[s.Terms.Mode] }

// GuardMissions lists the missions on which fighters stay with a ship, in this battle's mode.
func (s *State) GuardMissions() []Mission { return s.mode().guardMissions() }

// Waves reports whether this battle's mode gives squadrons Hits and turrets a [Focus].
func (s *State) Waves() bool { return s.mode().waves() }

// Forecast is the exact odds of a wing's attack, if nothing stops it on the way.
type Forecast struct {
	Tests []dice.Test       // the first roll of each party, the attacker's first
	Dealt dice.Distribution // squadrons, Hits or torpedoes; against a ship, bomb hits
	Lost  dice.Distribution // the attacker's squadrons or Hits
	Raids dice.Distribution // raids won
	// Estimate is set for a chase, whose result depends on how it is flown. It has no Tests.
	Estimate bool
}

// harmless returns the forecast of an attack with some rolls, in which nothing is lost or won.
func harmless(tests ...dice.Test) Forecast {
	return Forecast{Tests: tests, Dealt: dice.Certain(0), Lost: dice.Certain(0), Raids: dice.Certain(0)}
}

// Forecast returns the odds of an attack that [State.Approach] allows.
func (s *State) Forecast(w *Wing, from hex.Hex, target Unit) Forecast {
	return s.mode().forecast(s, w, from, target)
}
