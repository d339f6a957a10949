package dice

// Reason says why a modifier applies.
//
//enum:names
type Reason uint8

// The reasons.
const (
	CrewLevel Reason = iota
	TwoRoles
	Flagship
	GroupLeader
	EnemyOrders
	Crippled
	UnderFire
	SmallerTarget
	LargerTarget
	Solution
	PlottedCourse
	LockedOn
	Evading
	TargetEvading
	CloseRange
	LongRange
	SmallTarget
	CraftTarget
	Nebula
	DamagedSensors
	Detection
	Scouts
	RamValue
	RamProw
	Turrets
	Escorts
	CraftRating
	ExtraFighters
	ExtraBombers
	ExtraBoats
	Boarders
	Routine

	Handling
	SpeedStep
	Manoeuvre
	Risk
	Stunt
	HighG
	GreyedOut
	Terrain
	Skirting
	TargetSize
	TargetSpeed
	RangeBand
	RadarLock
	Computer
	Accuracy
	Burst
	Deception
	Jammed
	Dust
	Airburst
	Countermeasures
	Missile
	Decoy
	Warning
	Forced
	Wrecked

	Marked
	Raking
	Spotted
	AngledShields
	TurningTight
	FastTarget
	LineOfBattle
	Onslaught
	Shroud
	Spores

	OwnSize
	Cover
	Jamming
	Jinking
	Harried
	ShieldsDown

	TurningHard
	Steady
	Charged
)
