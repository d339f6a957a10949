package rules

import (
	"slices"

	"voidwake/rules/dice"
)

// Thrill is what the start of a round throws at a chase (CHASE-10).
//
//enum:names Thrill
type Thrill uint8

// The thrills. Those from ThrillAsteroid on befall one pair; the rest last the round.
const (
	ThrillNone      Thrill = iota
	ThrillFlare            // no radar lock and no missiles
	ThrillDebris           // the terrain is a step worse
	ThrillDust             // -2 to shoot
	ThrillClearLane        // the terrain is a step easier
	ThrillIonStorm         // screens are down
	ThrillAsteroid         // each group dives into its canyons or evades it
	ThrillShortCut         // one band closer
	ThrillGlare            // Advantage ends
	ThrillShockWave        // one band farther
	ThrillNearMiss         // Close range
)

var thrills = [19]Thrill{
	3: ThrillFlare, 4: ThrillFlare, 5: ThrillDebris, 6: ThrillAsteroid, 7: ThrillAsteroid, 8: ThrillDust,
	12: ThrillClearLane, 13: ThrillShortCut, 14: ThrillGlare, 15: ThrillShockWave, 16: ThrillIonStorm,
	17: ThrillNearMiss, 18: ThrillNearMiss,
}

type thrillRoll struct{}

func (thrillRoll) name() string { return "thrill" }

func (thrillRoll) ask(s *State) (Prompt, bool) {
	return s.roll(Unit{}, Unit{}, dice.Total(dice.ForThrill, dice.D(3, 6), 0)), true
}

func (thrillRoll) resolve(b *Battle, o dice.Outcome) {
	thrill, pairs := thrills[o.Value], b.Pursuits()
	if thrill >= ThrillAsteroid && len(pairs) == 0 {
		thrill = ThrillNone
	}
	b.Chase.Thrill = thrill
	switch {
	case thrill < ThrillAsteroid:
		b.emit(Event{Kind: EventThrill, Side: NoSide, Chase: Detail{Thrill: thrill}})
	case len(pairs) == 1:
		b.thrillPair(pairs[0])
	default:
		b.then(thrillLot{})
	}
}

// thrillLot picks the pair that a thrill befalls.
type thrillLot struct{}

func (thrillLot) name() string { return "thrill-lot" }

func (thrillLot) ask(s *State) (Prompt, bool) {
	n := len(s.Pursuits())
	return s.roll(Unit{}, Unit{}, dice.Total(dice.ForThrillLot, dice.D(1, n), 0)), n > 0
}

func (thrillLot) resolve(b *Battle, o dice.Outcome) { b.thrillPair(b.Pursuits()[o.Value-1]) }

func (b *Battle) thrillPair(pair [2]GroupID) {
	x, y, thrill := pair[0], pair[1], b.Chase.Thrill
	b.tell(EventThrill, b.Leader(x), b.Leader(y), 0, Detail{Thrill: thrill})
	switch thrill {
	case ThrillAsteroid:
		for _, g := range slices.Backward(b.ranking()) {
			if (g == x || g == y) && b.Chase.GoingFor(g) != GoingCanyons {
				b.then(diveChoice{g})
			}
		}
	case ThrillShortCut:
		b.shiftRange(x, y, -1)
	case ThrillShockWave:
		b.shiftRange(x, y, 1)
	case ThrillNearMiss:
		b.shiftRange(x, y, -int(BandBeyondVisual))
	default:
		b.endAdvantage(x, y)
		b.endAdvantage(y, x)
	}
}

type diveChoice groupStep

func (diveChoice) name() string { return "dive-choice" }

func (d diveChoice) ask(s *State) (Prompt, bool) { return s.askFlyer(AskDive, s.Leader(d.Group)) }

func (diveChoice) offer(_ *State, _ Unit, o *offers) {
	add(o, Dive{In: true})
	add(o, Dive{})
}

// Dive takes the prompted group In to a giant asteroid's canyons, or else evades it (CHASE-10).
type Dive struct {
	In bool `json:"in,omitzero"`
}

func (Dive) check(s *State) error { return refuse(s.prompt.Question != AskDive, ErrNotNow) }

func (c Dive) apply(b *Battle) {
	leader := b.FlyerOf(b.prompt.Actor)
	group := &b.Chase.Groups[leader.Group]
	group.InCanyons, group.Skirting = c.In, !c.In
	if c.In {
		b.note(EventDived, leader)
	} else {
		b.note(EventSkirted, leader)
	}
}

// followsIn reports whether a group that pursues prey would follow it into the canyons (CHASE-10).
func (c *Chase) followsIn(g, prey GroupID) bool {
	group := &c.Groups[g]
	return prey != NoGroup && c.Groups[prey].InCanyons && !group.InCanyons && !group.Skirting && c.Pair(g, prey).Band <= BandExtreme
}

// followThroughCanyons takes pursuers into the canyons after their prey, and then out after it.
func (b *Battle) followThroughCanyons() {
	c, aloft := &b.Chase, b.Aloft()
	for _, g := range aloft {
		if c.followsIn(g, c.Groups[g].Declaration.Prey) {
			c.Groups[g].InCanyons = true
			b.note(EventDived, b.Leader(g))
		}
	}
	for _, g := range aloft {
		group := &c.Groups[g]
		if prey := group.Declaration.Prey; group.InCanyons && prey != NoGroup && !c.Groups[prey].InCanyons && c.Thrill != ThrillAsteroid {
			group.InCanyons = false
			b.note(EventClimbedOut, b.Leader(g))
		}
	}
}
