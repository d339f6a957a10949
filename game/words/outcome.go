package words

import (
	"fmt"
	"slices"

	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// Objective returns what an objective asks, without naming a ship that s does not know. One that is sealed has no words.
func Objective(scenario *maps.Scenario, s *rules.State, index int) string {
	const mostNamed = 3
	o := &s.Terms.Objectives[index]
	if o.Sealed {
		return ""
	}
	var names []string
	text := scenario.ObjectiveTexts[index]
	for _, id := range o.Ships {
		names = append(names, Name(s, id.Unit()))
	}
	place := Place(s.Terms, o.Zone())
	noun, exit := "ship", "to "+place
	for _, id := range o.Pilots {
		names, noun, exit = append(names, Name(s, id.Unit())), "craft", "away"
	}
	if text != "" {
		return conceal(text, &scenario.Setup, s)
	}
	ships := list(countUnseen(names))
	switch secret := o.Companies != nil && s.Unseen(o); {
	case secret && o.Uncounted:
		ships = wholes(s, o, noun)
	case len(names) > mostNamed || secret:
		ships = Count(o.Count, noun)
	case o.Count < len(names):
		ships = fmt.Sprintf("%d of %s", o.Count, ships)
	}
	text = [...]string{
		rules.GoalDestroy: "Destroy " + ships, rules.GoalProtect: "Keep " + ships + " safe", rules.GoalCapture: "Capture " + ships,
		rules.GoalEscape: "Get " + ships + " " + exit, rules.GoalHold: "Hold " + place,
	}[o.Goal]
	if o.System != rules.AimHull {
		text = fmt.Sprintf("Knock out the %s of %s", o.System, ships)
	}
	if o.ByRound > 0 {
		text += fmt.Sprint(" by round ", o.ByRound)
	}
	return text
}

// wholes names what an objective is about by its sides and groups, whose numbers are a secret.
func wholes(s *rules.State, o *rules.Objective, noun string) string {
	var besides []string
	for _, id := range o.Besides {
		if slices.Contains(o.Ships, id) {
			besides = append(besides, Name(s, id.Unit()))
		}
	}
	return list(append(countUnseen(besides), "every "+noun+" of "+list(o.Companies)))
}

// Place returns the name that a scenario gives a zone, or "the marked area".
func Place(terms *rules.Terms, z hex.Zone) string {
	for _, l := range terms.Landmarks {
		if l.Zone.Bounds == z.Bounds && l.Zone.Radius == z.Radius && l.Zone.Centre == z.Centre && slices.Equal(l.Zone.Hexes, z.Hexes) {
			return l.Name
		}
	}
	return "the marked area"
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
	if winners := sidesWhere(s, func(side rules.SideID) bool { return s.Result.Won[side] }); winners != "" {
		return "Victory for " + winners
	}
	return "A draw"
}

// Ending names a kind of ending. [Conclusion] words that of a particular battle.
func Ending(e rules.Ending) string {
	return [...]string{
		rules.EndingRoundLimit: "The last round has been played",
		rules.EndingDecisive:   "A decisive objective was met",
		rules.EndingLastTeam:   "No rival is left in the fight",
		rules.EndingConcession: "A side conceded",
		rules.EndingEvent:      "Events have decided it",
	}[e]
}

// Conclusion says why a finished battle stopped, and what decided it where that is not plain.
func Conclusion(s *rules.State) string {
	won := func(side rules.SideID) bool { return s.Result.Won[side] }
	decided := func(side rules.SideID) bool { return metDecisive(s, side) }
	onBoard := func(side rules.SideID) bool { return holdsTheField(s, side) }
	outright := sidesWhere(s, func(side rules.SideID) bool { return decided(side) != won(side) && !s.Sides[side].Conceded }) == ""
	decisiveWin := sidesWhere(s, func(side rules.SideID) bool { return decided(side) && won(side) }) != ""
	drawn := sidesWhere(s, won) == ""
	switch why, left := s.Result.Ending, sidesWhere(s, onBoard); {
	case why == rules.EndingConcession:
		return sidesWhere(s, func(side rules.SideID) bool { return s.Sides[side].Conceded }) + " conceded"
	case why == rules.EndingDecisive && drawn:
		return "Rival decisive objectives were met, and points are level"
	case why == rules.EndingDecisive && !decisiveWin:
		return "Rival decisive objectives were met, so points decide"
	case why == rules.EndingRoundLimit && decisiveWin:
		return "A decisive objective was met as the last round ended"
	case why != rules.EndingLastTeam || sidesWhere(s, func(side rules.SideID) bool { return onBoard(side) && won(side) }) != "":
		return Ending(why)
	case left == "":
		return "All who were fighting have fallen or left"
	case drawn:
		return left + " outlasted every rival, but points are level"
	case outright:
		return left + " outlasted every rival, but lost to a decisive objective"
	default:
		return left + " outlasted every rival, but lost on points"
	}
}

// sidesWhere lists the names of the sides that pass a test.
func sidesWhere(s *rules.State, passes func(rules.SideID) bool) string {
	var names []string
	for side := range rules.SideID(len(s.Sides)) {
		if passes(side) {
			names = append(names, Side(s, side))
		}
	}
	return list(names)
}

func metDecisive(s *rules.State, side rules.SideID) bool {
	for i, o := range s.Terms.Objectives {
		if o.Decisive && s.Progress[i].Met && !s.Hostile(side, o.Side) {
			return true
		}
	}
	return false
}

// holdsTheField reports whether a side has a ship that is not a prize, or a craft in a duel, still there.
func holdsTheField(s *rules.State, side rules.SideID) bool {
	return slices.ContainsFunc(s.Ships, func(ship rules.Ship) bool {
		return ship.Side == side && !ship.Prize && (ship.Status == rules.ShipActive || ship.Status == rules.ShipHidden)
	}) || s.Terms.Duel != nil && slices.ContainsFunc(s.Flyers, func(f rules.Flyer) bool { return f.Side == side && f.Flying() })
}

// Fate returns how a ship stands: "destroyed", "captured", "crippled".
func Fate(s *rules.State, ship *rules.Ship) string {
	switch {
	case ship.Status == rules.ShipDestroyed:
		return "destroyed"
	case s.Hostile(ship.Side, ship.Spec.Side):
		return "captured"
	case ship.Recalled:
		return rules.ShipWithdrawn.String()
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
