package words

import (
	"cmp"
	"fmt"
	"strings"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// Duty returns the name of an officer's station.
func Duty(d rules.Duty) string {
	if d == rules.DutyNone {
		return "No station"
	}
	return Label(d)
}

// Station is [Duty] aboard a hull, where a gunner's battery has a mount.
func Station(hull *rules.Hull, d rules.Duty) string {
	if battery := int(d) - int(rules.DutyGunner1); battery >= 0 && battery < len(hull.Batteries) {
		return Duty(d) + ", " + hull.Batteries[battery].Mount.String()
	}
	return Duty(d)
}

// Crew says what is unusual about a ship's crew, or returns "".
func Crew(ship *rules.ShipSpec) string {
	return strings.Join(marked(
		mark{ship.Mechanical, "Mechanical"}, mark{ship.Ratings != rules.Ratings{}, Ratings(ship.RatingsOf(rules.NoOfficer))},
		mark{ship.Pursers > 0, Count(ship.Pursers, "purser")}, mark{ship.CargoMasters > 0, Count(ship.CargoMasters, "cargo master")},
	), " · ")
}

// CrewEffects says what those traits do.
func CrewEffects(ship *rules.ShipSpec) string {
	return strings.Join(marked(
		mark{ship.Mechanical, "Machines are never casualties, and neither grapple nor raid."},
		mark{ship.Ratings != rules.Ratings{}, "Pilots roll on Pilot, guns on BS, and the rest on Command."},
		mark{ship.Pursers+ship.CargoMasters > 0, "Pursers and cargo masters cannot work a gun or join a party."},
	), " ")
}

// Ratings returns a crew's or an officer's three ratings.
func Ratings(r rules.Ratings) string {
	return fmt.Sprintf("Command %d · Pilot %d · BS %d", r.Command, r.Pilot, r.BS)
}

// Modifier returns the label of one of a test's modifiers. An officer's level goes by their name.
func Modifier(t dice.Test, why dice.Reason) string {
	if why == dice.CrewLevel && t.By != "" {
		return t.By
	}
	return Reason(why)
}

// officer names one of a ship's officers, counted from 1.
func officer(ship *rules.Ship, number int) string {
	if ship.Status == rules.ShipUnknown {
		return "An officer"
	}
	return cmp.Or(ship.Spec.Officers[number-1].Name, "An officer")
}

// casualty tells of a lead or an officer aboard a ship who has fallen, or is back.
func casualty(s *rules.State, aboard rules.Unit, e *rules.Event, news string) Entry {
	who, rule := Role(e.Role), "CREW-7"
	if e.Amount != rules.NoOfficer {
		if who, rule = officer(s.ShipOf(aboard), e.Amount), "OFFICER-4"; e.Duty != rules.DutyNone {
			who += " (" + strings.ToLower(Duty(e.Duty)) + ")"
		}
	}
	return Entry{Title: fmt.Sprintf("%s: %s %s", Name(s, aboard), who, news), Rule: rule}
}

var dutyEffects = map[rules.Duty]string{
	rules.DutyNone:        "Free to lead a wing in person.",
	rules.DutyCaptain:     "Command for initiative, and for the flight deck and raids where no other officer leads.",
	rules.DutyBoarders:    "Command for raids and against them, and more dice in a grapple. The leader falls with a beaten raid or the last party.",
	rules.DutyPilot:       "Pilot for evading, tight turns and asteroids.",
	rules.DutyEngineer:    "Command for the engineer's actions.",
	rules.DutyNavigator:   "Command for the navigator's actions.",
	rules.DutyCoordinator: "Command for readying, launches and every wing that no officer leads.",
	rules.DutyMedic:       "Command for bringing casualties back.",
	rules.DutyGunner1:     "BS for the shots of one battery.",
}
