package words

import (
	"fmt"
	"strings"

	"voidwake/maps"
	"voidwake/rules"
)

// Objective returns what an objective asks, without naming a ship that s does not know.
func Objective(scenario *maps.Scenario, s *rules.State, index int) string {
	const mostNamed = 3
	o := &s.Terms.Objectives[index]
	var names []string
	text := scenario.ObjectiveTexts[index]
	for _, id := range o.Ships {
		names = append(names, Name(s, id.Unit()))
	}
	noun, exit := "ship", "to the marked area"
	for _, id := range o.Pilots {
		names, noun, exit = append(names, Name(s, id.Unit())), "craft", "away"
	}
	if text != "" {
		return conceal(text, &scenario.Setup, s)
	}
	ships := list(countUnseen(names))
	switch {
	case len(names) > mostNamed:
		ships = Count(o.Count, noun)
	case o.Count < len(names):
		ships = fmt.Sprintf("%d of %s", o.Count, ships)
	}
	text = strings.Replace([...]string{
		rules.GoalDestroy: "Destroy %s", rules.GoalProtect: "Keep %s safe", rules.GoalCapture: "Capture %s",
		rules.GoalEscape: "Get %s " + exit, rules.GoalHold: "Hold the marked area",
	}[o.Goal], "%s", ships, 1)
	if o.ByRound > 0 {
		text += fmt.Sprint(" by round ", o.ByRound)
	}
	return text
}

// Reward returns what an objective pays.
func Reward(o *rules.Objective) string {
	switch {
	case o.Decisive:
		return "wins"
	case o.PointsPerRound > 0 && o.Points > 0:
		return fmt.Sprintf("%d, %d a round", o.Points, o.PointsPerRound)
	case o.PointsPerRound > 0:
		return fmt.Sprintf("%d a round", o.PointsPerRound)
	default:
		return fmt.Sprint(o.Points)
	}
}

// Verdict says who won.
func Verdict(s *rules.State) string {
	var winners []string
	for side := range s.Sides {
		if s.Result.Won[side] {
			winners = append(winners, Side(s, rules.SideID(side)))
		}
	}
	if len(winners) == 0 {
		return "A draw"
	}
	return "Victory for " + list(winners)
}

// Ending says why a battle stopped.
func Ending(e rules.Ending) string {
	return [...]string{
		rules.EndingRoundLimit: "The last round has been played",
		rules.EndingDecisive:   "A decisive objective was met",
		rules.EndingLastTeam:   "No rival is left in the fight",
		rules.EndingConcession: "The other side conceded",
	}[e]
}

// Fate returns how a ship stands: "destroyed", "captured", "crippled".
func Fate(s *rules.State, ship *rules.Ship) string {
	switch {
	case ship.Status == rules.ShipDestroyed:
		return "destroyed"
	case s.Hostile(ship.Side, ship.Spec.Side):
		return "captured"
	case ship.Status == rules.ShipReserve:
		return "in reserve"
	case ship.Status != rules.ShipActive:
		return ship.Status.String()
	case ship.Crippled():
		return "crippled"
	case ship.DamagePoints < ship.Hull.DamagePoints:
		return "damaged"
	default:
		return "unharmed"
	}
}
