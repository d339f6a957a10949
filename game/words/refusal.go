package words

import (
	"errors"

	"voidwake/rules"
)

// Why returns the reason that something is not allowed.
func Why(err error) string {
	if refusal, ok := errors.AsType[rules.Refusal](err); ok {
		return refusals[refusal]
	}
	return err.Error()
}

var refusals = map[rules.Refusal]string{
	rules.ErrNotNow:          "not in this phase",
	rules.ErrImpossibleRoll:  "the dice cannot show that",
	rules.ErrNotYours:        "not yours to command",
	rules.ErrNotEnemy:        "not an enemy that can be attacked",
	rules.ErrNoSuchChoice:    "no such choice",
	rules.ErrOnlyBrace:       "stations, grappled ships and fighters may only brace",
	rules.ErrRecovering:      "it braced last round",
	rules.ErrNoLead:          "nobody is at that station",
	rules.ErrNoHand:          "no spare hand",
	rules.ErrCaptainBusy:     "the captain cannot take another role",
	rules.ErrPostsFixed:      "this scenario forbids reassigning crew",
	rules.ErrPostsFilled:     "no empty station can be filled",
	rules.ErrNoJumpDrive:     "it has no jump drive",
	rules.ErrSensorsOut:      "its sensors are out",
	rules.ErrNoContacts:      "no contact within " + scanReach,
	rules.ErrNothingToRepair: "nothing to repair",
	rules.ErrNoTubes:         "it has no tubes",
	rules.ErrTubesOut:        "its tubes are damaged",
	rules.ErrTubesEmpty:      "its tubes are empty",
	rules.ErrTubesFull:       "its tubes are loaded",
	rules.ErrMagazineEmpty:   "its magazine is empty",
	rules.ErrNoShields:       "its shields are down",
	rules.ErrImmobile:        "it cannot move",
	rules.ErrMoved:           "it has moved this round",
	rules.ErrUnreachable:     "out of reach",
	rules.ErrTried:           "one feat a round",
	rules.ErrNoTurns:         "it has no turn to tighten",
	rules.ErrNeedsFullAhead:  "needs Full ahead",
	rules.ErrNotInPath:       "no enemy in its path",
	rules.ErrFighter:         "fighters are too small for that",
	rules.ErrNoParties:       "no boarding parties left",
	rules.ErrNotGrappling:    "it is not grappling",
	rules.ErrBoarding:        "a boarder does not fire",
	rules.ErrPrize:           "a prize crew can only sail it",
	rules.ErrBatteryOut:      "the battery is damaged",
	rules.ErrOutOfArc:        "no battery bears",
	rules.ErrOutOfRange:      "out of range",
	rules.ErrNoLineOfFire:    "no line of fire",
	rules.ErrTargetCap:       "more batteries than the target's class",
	rules.ErrHalfGuns:        "it is on half guns",
	rules.ErrAimedElsewhere:  "the batteries that bear have other targets",
	rules.ErrNoShuttles:      "a ship with a bay has no shuttles",
	rules.ErrDeckBusy:        "no deck action left",
	rules.ErrNoBay:           "no working bay",
	rules.ErrNotReady:        "no squadron is ready",
	rules.ErrLaunchLimit:     "over its launches for this round",
	rules.ErrWrongCraft:      "not the craft for that",
	rules.ErrBaysFull:        "its bays are full",
	rules.ErrNoneStowed:      "nothing is stowed",
	rules.ErrNoTorpedoes:     "no torpedoes",
	rules.ErrOfficerDown:     "that officer is a casualty",
	rules.ErrCannotFight:     "the spare hands are pursers and cargo masters, who cannot fight",
	rules.ErrMechanical:      "a mechanical crew never leaves its ship",
	rules.ErrOfficerAway:     "that officer is not aboard",
	rules.ErrOnStation:       "it is guarding a ship",
	rules.ErrReturning:       "it is flying home",
	rules.ErrOtherEnemy:      "it can only stay on the enemy that it attacked",
	rules.ErrFought:          "they have fought this round",
	rules.ErrWrongMode:       "not in this dogfight mode",

	rules.ErrOutflown:       "it cannot pursue a group that has Advantage over it",
	rules.ErrOutOfControl:   "it has lost control",
	rules.ErrInControl:      "only after losing control",
	rules.ErrNoTurret:       "only a turret shoots while fleeing",
	rules.ErrRisk:           "that risk is not allowed here",
	rules.ErrTooSlow:        "High-G needs speed 400",
	rules.ErrNeedsAdvantage: "needs Advantage over its prey",
	rules.ErrTooFarToForce:  "too far for its speed",
	rules.ErrNotFleeing:     "only while fleeing",
	rules.ErrNoCover:        "needs rough terrain",
	rules.ErrTooNearToHide:  "needs Long range or more",
	rules.ErrNoSplit:        "each part needs a craft",
	rules.ErrWrongManoeuvre: "not with this manoeuvre",
	rules.ErrWeaponsOut:     "no working weapon",
	rules.ErrNoMissiles:     "no missiles left",
	rules.ErrBlind:          "a missile needs working sensors",
	rules.ErrNotPrey:        "it shoots only at the group that it pursues",
	rules.ErrEscorted:       "the escorts come first",
	rules.ErrRateOfFire:     "more shots than it can fire",
	rules.ErrHopeless:       "it would need less than 3",
	rules.ErrNoSuchBand:     "the range goes no farther",
}
