package rules

// Refusal is the reason that a command is not allowed.
//
//enum:names Err
type Refusal uint8

// The refusals.
const (
	ErrNotNow Refusal = iota
	ErrImpossibleRoll
	ErrNotYours
	ErrNotEnemy
	ErrNoSuchChoice
	ErrOnlyBrace
	ErrRecovering
	ErrNoLead
	ErrNoHand
	ErrCaptainBusy
	ErrPostsFixed
	ErrPostsFilled
	ErrNoJumpDrive
	ErrSensorsOut
	ErrNoContacts
	ErrNothingToRepair
	ErrNoTubes
	ErrTubesOut
	ErrTubesEmpty
	ErrTubesFull
	ErrMagazineEmpty
	ErrNoShields
	ErrImmobile
	ErrMoved
	ErrUnreachable
	ErrTried
	ErrNoTurns
	ErrNeedsFullAhead
	ErrNotInPath
	ErrFighter
	ErrNoParties
	ErrNotGrappling
	ErrBoarding
	ErrPrize
	ErrBatteryOut
	ErrOutOfArc
	ErrOutOfRange
	ErrNoLineOfFire
	ErrTargetCap
	ErrHalfGuns
	ErrAimedElsewhere
	ErrNoShuttles
	ErrDeckBusy
	ErrNoBay
	ErrNotReady
	ErrLaunchLimit
	ErrWrongCraft
	ErrBaysFull
	ErrNoneStowed
	ErrNoTorpedoes
	ErrOfficerAway
	ErrOnStation
	ErrReturning
	ErrOtherEnemy
	ErrFought
	ErrWrongMode

	ErrOutflown
	ErrOutOfControl
	ErrInControl
	ErrNoTurret
	ErrRisk
	ErrTooSlow
	ErrNeedsAdvantage
	ErrTooFarToForce
	ErrNotFleeing
	ErrNoCover
	ErrTooNearToHide
	ErrNoSplit
	ErrWrongManoeuvre
	ErrWeaponsOut
	ErrNoMissiles
	ErrBlind
	ErrNotPrey
	ErrEscorted
	ErrRateOfFire
	ErrHopeless
	ErrNoSuchBand

	ErrOfficerDown
	ErrCannotFight
	ErrMechanical

	ErrNoShipToRunAt
	ErrStrikeSpent
	ErrMustStrike
	ErrNoSuchSystem
	ErrStrikesAsOne
)

// Error returns the refusal's name. Words for players live outside the rules.
func (r Refusal) Error() string { return r.String() }

// refuse returns a refusal if it applies, and otherwise nil.
func refuse(applies bool, why Refusal) error {
	if applies {
		return why
	}
	return nil
}
