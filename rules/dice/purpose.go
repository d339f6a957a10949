package dice

// Purpose says what a roll decides.
//
//enum:names For
type Purpose uint8

// The purposes.
const (
	ForInitiative Purpose = iota
	ForFullAhead
	ForHardTurn
	ForRetros
	ForLockOn
	ForBrace
	ForSolution
	ForPlot
	ForScan
	ForJump
	ForRepair
	ForBoost
	ForFlank
	ForReload
	ForEvade
	ForTightTurn
	ForMedic
	ForAsteroids
	ForMines
	ForShot
	ForDamage
	ForCritical
	ForLot
	ForExplosion
	ForHoldFire
	ForRam
	ForGrapple
	ForBoarding
	ForRaid
	ForRepel
	ForShuttles
	ForTurrets
	ForTorpedoes
	ForReadying
	ForDogfight
	ForBombing
	ForAssault
	ForSortie
	ForAttack
	ForAvoid
	ForIntercept
	ForSlipFlak
	ForCraftHazard

	ForThrill
	ForThrillLot
	ForTerrain
	ForHighG
	ForStunt
	ForRestart
	ForJam
	ForGuns
	ForMissile
	ForForce
	ForDodge
	ForControl
	ForWound
	ForSystems
	ForHoldUp
	ForBreakUp
	ForIgnite
	ForBurn
	ForContest

	ForMark
	ForAngleFore
	ForAnglePort
	ForAngleStarboard
	ForAngleAft

	ForStealth
	ForSensors
	ForJamMissile
	ForJamByHand
	ForFlak
	ForStrike

	ForJamming
)
