package shell

import (
	"voidwake/game/skirmish"
	"voidwake/maps"
)

// Distant is the Host of set-up screens whose battle is to be played online.
type Distant interface {
	Host
	// Offer takes a battle that has been set up. Back returns to the screen that did so.
	Offer(o Offer, back Screen)
}

// Offer is a battle that is ready to be hosted.
type Offer struct {
	Scenario *maps.Scenario
	Players  []string
	// Plan is set for a skirmish, to which each person brings a fleet. The first one's is in it.
	Plan *skirmish.Plan
}
