package story

import (
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
)

// Kind says what an episode is.
type Kind uint8

// The kinds of episode.
const (
	Note       Kind = iota // one event
	Initiative             // every side's roll
	Checks                 // a round's routine station checks
	Moves                  // a run of moves, or a chase's manoeuvres
	Contest                // of a chase, with what it wins
	Hazard                 // harm that nobody dealt: terrain, fire, a lost carrier
	Volley                 // all of one ship's shots in a round
	Torpedoes              // a salvo against one ship
	Strike                 // a wing against a ship
	Dogfight               // wings against a wing or a salvo
	Ram
	Grapple
	Boarding // a round's fight along one chain of grapples
	Raid     // by shuttles
	Chase    // a whole one, on the board
	Pass     // one side's shots at one craft in a chase
)

// Harmful reports whether episodes of the kind have tolls.
func (k Kind) Harmful() bool { return k >= Hazard }

// Folded reports whether the kind gathers events that have little to do with each other.
func (k Kind) Folded() bool { return k == Checks || k == Moves }

// Line is an entry of the full log.
type Line struct {
	words.Entry
	Event   int  // its index in the history
	Failed  bool // it is a roll that did not pass
	landing bool
	units   [4]rules.Unit
}

// Episode is some events that belong together.
type Episode struct {
	Kind        Kind
	Round       int
	Side        rules.SideID // that acts
	First, Last int          // the indices of its events in the history
	Lines       []Line

	// Actor and Target are those of its first attack.
	Actor, Target rules.Unit
	Title         string // "Resolute fires on Gnasher"
	Result        string // "3 of 4 shots hit"; what it cost is in Tolls
	Tolls         []Toll // in the order in which units first suffered

	// Gain is the victory points that each side won by it.
	Gain Points

	units           []rules.Unit // all that take part, with the ships that they came from
	actors, targets []rules.Unit
	tries, hits     int
	dodged, jammed  int
	pressed         bool // the attack has hit or missed
	raids           int
	weight          int
	leader          rules.SideID // who took the lead by it, or NoSide
}

func (e *Episode) add(line Line) {
	if e.Last = line.Event; line.Title != "" {
		e.Lines = append(e.Lines, line)
	}
	for _, u := range line.units {
		e.units = include(e.units, u)
	}
}

func include(units []rules.Unit, u rules.Unit) []rules.Unit {
	if u == (rules.Unit{}) || slices.Contains(units, u) {
		return units
	}
	return append(units, u)
}

func (e *Episode) involves(u rules.Unit) bool { return slices.Contains(e.units, u) }

// Notable reports whether the episode is worth a card: any attack, and a hazard that did more than smoulder.
func (e *Episode) Notable() bool {
	if e.Kind == Hazard {
		return slices.ContainsFunc(e.Tolls, func(t Toll) bool { return t.Fate != "" || t.harmed() && !t.burnt })
	}
	return e.Kind.Harmful()
}

// About returns the part of the episode that concerns a unit, or nil. A ship's concerns include those
// of its wings and salvos, and everything concerns the zero Unit.
func (e *Episode) About(u rules.Unit) *Episode {
	switch {
	case u == rules.Unit{}:
		return e
	case !e.involves(u):
		return nil
	case !e.Kind.Folded():
		return e
	}
	part := *e
	part.Lines = slices.DeleteFunc(slices.Clone(e.Lines), func(l Line) bool { return !slices.Contains(l.units[:], u) })
	if len(part.Lines) == 0 {
		return nil
	}
	part.wordFold()
	return &part
}
