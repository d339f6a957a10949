package tactics

// Worth is an amount of advantage, in hundredths of a victory point.
type Worth int64

const point Worth = 100

func (w Worth) percent(n int) Worth { return w * Worth(n) / 100 }

// Weights are what a captain cares about. Each is a percentage unless it says otherwise. The tuner leaves alone
// those that its battles say too little about, such as the ones that the missions trial sets.
type Weights struct {
	Wear    int // of a ship's stake, spread over all of its damage points
	Finish  int // of its stake, spread over those that it has left
	Caution int // what harm to its own ships counts, against the same harm to the enemy

	Unsure    int // what fire at a ship that has yet to move counts
	OtherSide int // what a target in a second arc counts
	Exposure  int // what fire counts that could as well fall on a friend
	Outturned int // the chance that a ship yet to move brings its best arc to bear

	Torpedo     int // what a point-blank salvo counts
	TorpedoHope int // and one at a ship that has yet to move
	TorpedoFear int // an enemy's point-blank salvo
	TubesFear   int // and the loaded tubes of a ship yet to move
	LongShot    int // a salvo that its target will see coming
	Reload      int // of a salvo's harm, the least that is worth emptying the tubes for

	Closing     int // of a ship's firepower, for each hex that it will be out of its range
	Crowding    int // and for each that it will be inside
	Range       int // in tenths of a hex
	HurtRange   int // tenths of a hex added for a ship that is all but destroyed
	ShroudRange int // and for a ship with a shroud
	DeckRange   int // and for each point of bay Strength
	Heading     int // of its firepower, for each turn that it needs toward its quarry
	Astern      int // for a place behind the quarry
	Cohesion    int // for each hex that it strays from the fleet
	SeaRoom     int // for each hex that it lacks ahead
	Objective   int `tune:"no"`
	Withdraw    int // of its stake, what a ship's leaving costs

	// These are for layouts that no standard hull has.
	Overshoot    int `tune:"no"` // of a lopsided ship's firepower, for a course that will put its quarry astern
	Trained      int `tune:"no"` // of a ship's with guns in one arc, for having its quarry there
	StillTrained int `tune:"no"` // and for a course that keeps it there
	OneArcRange  int `tune:"no"` // tenths of a hex added to its range

	LockOn, HardTurn, Retros, FullAhead, TightTurn int // of a ship's firepower, what each must gain
	Dash                                           int // and Full ahead besides, with no enemy near

	MarkNear  int // what fire counts that an enemy would get if the two closed head on
	MarkAlike int // added for each friend that marks the same enemy
	MarkFar   int // and taken off for each hex to it
	Jam       int // what the fire that jamming spares counts, against what a mark adds
	JamAgain  int // and again for each friend that jams the same enemy

	Flank, Repair int // of a ship's firepower
	RepairLeast   int // and for a fire, the tubes or the hold
	RepairBay     int // of what a bay is worth
	Reloading     int // of a point, for each tube
	Angle         int // of the fire on an arc
	AngleShared   int // what fire counts there that could as well fall on a friend
	AngleEnds     int // and on the narrow arcs, fore and aft

	FireAtDecks, FireAtClass int // added to the price of a target, for each point of bay Strength and each class over 4
	FireAtSalvos             int // of a salvo's menace
	Wreck                    int // of the fire that a wrecked battery loses
	WreckLife                int // of its damage points, what a ship must have left to miss a system in full
	BayStriker, BayOther     int // tenths of a point that a bay is worth for each ready striker, and each other squadron aboard

	Charge     int // of a ship's firepower, what a standard charge adds to its next volley
	ChargeIdle int // and what that counts in choosing a move
	ChargeLife int // of its damage points, what a ship must have left to count on another volley

	Ram, RamFear, Board, BoardFear int

	Evade     int // what the fire that a ship is spared counts, against the fire that it gives up
	EvadeBias int // of its firepower, what evading gains against fire that the ship does not foresee
	Brace     int // of the fire that it gives up, the harm that a ship must be spared

	SpotLead  int // of a ship's cruise, how far ahead of it spotters wait
	SpotRange int // tenths of a round's flight
	Spotter   int // tenths of a point that a spotter must be worth to launch
	Spot      int // what spotting counts against an attack
	Spotters  int // of a striking squadron, what an enemy's spotter is worth

	Party       int // of a ship's stake, in thousandths
	Squadron    int // in tenths of a point
	Patrols     int // tenths of a squadron kept home for each point of bay Strength
	Mass        int // of its bays, the least that a ship launches as a strike
	StrikeRange int // tenths of a round's flight

	Escape  int `tune:"no"` // of what an escape pays, the least that a round's delay costs
	Urgency int `tune:"no"` // and what it costs with no round to spare
	Rent    int `tune:"no"` // what it counts against fighting, since a fight that is lost loses the rest of it
	Convoy  int `tune:"no"` // of its firepower, a round away from a friend that has to escape

	Ambush int `tune:"no"` // hexes beyond its move and its guns' range at which a hidden ship shows itself
	Shadow int `tune:"no"` // hundredths of a damage point feared for each hex nearer an enemy contact
}

// Tuned is the result of self-play. Nothing may change it.
var Tuned = Weights{
	Wear: 80, Finish: 62, Caution: 120,
	Unsure: 50, OtherSide: 20, Exposure: 20, Outturned: 70,
	Torpedo: 97, TorpedoHope: 20, TorpedoFear: 35, TubesFear: 4, LongShot: 12, Reload: 26,
	Closing: 8, Crowding: 6, Range: 20, HurtRange: 45, ShroudRange: 21, DeckRange: 11,
	Heading: 6, Astern: 6, Cohesion: 18, SeaRoom: 8, Objective: 80, Withdraw: 115,
	Overshoot: 22, Trained: 30, StillTrained: 20, OneArcRange: 20,
	LockOn: -6, HardTurn: -14, Retros: 5, FullAhead: -5, TightTurn: 8, Dash: 38,
	MarkNear: 65, MarkAlike: 24, MarkFar: 10, Jam: 200, JamAgain: 25,
	Flank: 1, Repair: 110, RepairLeast: 60, RepairBay: 100, Reloading: 1100, Angle: 34, AngleShared: 60, AngleEnds: 80,
	FireAtDecks: 10, FireAtClass: 8, FireAtSalvos: 170, Wreck: 135, WreckLife: 65, BayStriker: 190, BayOther: 120,
	Charge: 36, ChargeIdle: 18, ChargeLife: 40,
	Ram: 90, RamFear: 80, Board: 42, BoardFear: 52,
	Evade: 145, EvadeBias: 8, Brace: 110,
	SpotLead: 71, SpotRange: 24, Spotter: 28, Spot: 416, Spotters: 36,
	Party: 100, Squadron: 60, Patrols: 3, Mass: 50, StrikeRange: 30,
	Escape: 33, Urgency: 200, Rent: 40, Convoy: 50,
	Ambush: 6, Shadow: 30,
}
