package hall

import "time"

// The limits that docs/hosting.md states.
const (
	// MostSourceBytes is the most text in a scenario or a fleet.
	MostSourceBytes = 1 << 20
	// LongestWait is what a longer wait for news is cut to.
	LongestWait = time.Minute

	mostNameRunes = 100
	mostLineRunes = 500
	leastNonce    = 22 // characters, which is 128 bits in base64
	longestClock  = 30 * 24 * time.Hour
	mostRequests  = 100_000 // commands and undos from one seat

	mostWaiting      = 10_000
	mostWaitingAlike = 1_000 // with one token

	// A game in memory weighs its size, or usualSize if that is more.
	usualSize = 20
	mostLoad  = 1_000 * usualSize
	hugeSize  = 60

	longestThought  = 5 * time.Second
	mostExhibitions = 16 // in play at once, in each lane

	keptOver    = 30 * 24 * time.Hour
	keptOngoing = 90 * 24 * time.Hour
)

// The hall's own pace.
const (
	tick      = 250 * time.Millisecond
	choreTick = 10 * time.Second

	idleAfter    = time.Minute     // a game gets a checkpoint, and leaves memory
	linger       = 5 * time.Second // somebody counts as present after a request
	restartGrace = time.Minute     // is left on every clock after a start, unless it is shorter
	longestClose = 5 * time.Second
)
