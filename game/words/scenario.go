package words

import (
	"fmt"
	"strings"

	"voidwake/rules"
)

// Summary returns "2 sides · 8 ships · 10 rounds". It counts no ship that is a secret.
func Summary(setup *rules.Setup) string {
	ships, craft := 0, 0
	for _, ship := range setup.Ships {
		if !ship.Hidden && ship.Arrives == 0 {
			ships++
		}
	}
	for _, pilot := range setup.Pilots {
		if pilot.Arrives == 0 {
			craft++
		}
	}
	forces := Count(ships, "ship")
	if setup.Duel != nil {
		forces = Count(craft, "craft")
		if ships > 0 {
			forces += " and a ship"
		}
	}
	return strings.Join([]string{Count(len(setup.Sides), "side"), forces, Count(setup.Rounds, "round")}, " · ")
}

// Arrival says when a reinforcement comes, or is "" for what is there from the start.
func Arrival(round int) string {
	switch round {
	case 0:
		return ""
	case rules.OnTrigger:
		return "on an event"
	default:
		return fmt.Sprint("round ", round)
	}
}
