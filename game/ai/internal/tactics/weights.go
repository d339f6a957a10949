package tactics

// Worth is an amount of advantage, in hundredths of a victory point.
type Worth int64

const point Worth = 100

func (w Worth) percent(n int) Worth { return w * Worth(n) / 100 }

// weights are what a captain cares about. Each is a percentage unless it says otherwise.
type weights struct {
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

	Closing   int // of a ship's firepower, for each hex that it will be out of its range
	Crowding  int // and for each that it will be inside
	Range     int // in tenths of a hex
	HurtRange int // tenths of a hex added for a ship that is all but destroyed
	DeckRange int // and for each point of bay Strength
	Heading   int // of its firepower, for each turn that it needs toward its quarry
	Astern    int // for a place behind the quarry
	Cohesion  int // for each hex that it strays from the fleet
	SeaRoom   int // for each hex that it lacks ahead
	Objective int
	Withdraw  int // of its stake, what a ship's leaving costs

	LockOn, Turning, FullAhead int // of a ship's firepower, what each order must gain

	Ram, RamFear, Board, BoardFear int

	Evade, Brace int // of the fire that it gives up, the harm that a ship must be spared
	Party        int // of a ship's stake, in thousandths
	Squadron     int // in tenths of a point
	Patrols      int // tenths of a squadron kept home for each point of bay Strength
	Mass         int // of its bays, the least that a ship launches as a strike
	StrikeRange  int // tenths of a round's flight
	Spring       int // tenths of a hex from the enemy at which a hidden ship shows itself
}

// tuned is the result of self-play.
var tuned = weights{
	Wear: 70, Finish: 80, Caution: 135,
	Unsure: 48, OtherSide: 20, Exposure: 18, Outturned: 54,
	Torpedo: 97, TorpedoHope: 17, TorpedoFear: 42, TubesFear: 4, LongShot: 12, Reload: 28,
	Closing: 7, Crowding: 3, Range: 25, HurtRange: 40, DeckRange: 10, Heading: 6, Astern: 7, Cohesion: 21, SeaRoom: 7, Objective: 80, Withdraw: 115,
	LockOn: 15, Turning: 5, FullAhead: 27,
	Ram: 150, RamFear: 80, Board: 42, BoardFear: 52,
	Evade: 125, Brace: 70, Party: 100, Squadron: 120, Patrols: 3, Mass: 50, StrikeRange: 23, Spring: 200,
}
