package rules

import (
	"iter"
	"slices"

	"voidwake/rules/internal/gurps"
)

// Chase is a dogfight between single craft: the whole of a duel, or one engagement on the board.
// Once it is over it stays as it ended, until the next begins.
type Chase struct {
	Pursuit
	Groups []Group
	pairs  []Pair // see [Chase.Pair]
}

// Pursuit is how a chase as a whole stands.
type Pursuit struct {
	On     bool
	First  FlyerID // its craft are the flyers from this one on
	Round  int
	Stage  Stage
	Going  Going
	Thrill Thrill // this round's
	Ship   Unit   // that craft may make a run on, if there is one (CHASE-22)
}

// Stage is a part of a chase's round (CHASE-5).
//
//enum:names Stage
type Stage uint8

// The stages, in order.
const (
	StageThrills Stage = iota
	StageDeclare
	StageResolve
	StageContest
)

// Band is a range band (CHASE-2).
//
//enum:names Band
type Band uint8

// The bands.
const (
	BandClose Band = iota
	BandShort
	BandMedium
	BandLong
	BandExtreme
	BandDistant
	BandBeyondVisual
)

// Penalty returns the band's modifier, which is 0 or less.
func (b Band) Penalty() int { return -gurps.BandPenalty(int(b)) }

// Going is a chase's terrain (CHASE-9).
//
//enum:names Going
type Going uint8

// The kinds of going, from the easiest.
const (
	GoingOpen Going = iota
	GoingRough
	GoingTight
	GoingCanyons
)

func (g Going) penalty() int { return -2 * max(int(g)-1, 0) }

// LastBand returns how far sensors reach.
func (g Going) LastBand() Band {
	if g == GoingOpen {
		return BandBeyondVisual
	}
	return BandDistant
}

// GroupID is an index into the [Chase]'s groups. It keeps its meaning for that chase only.
type GroupID int16

// NoGroup names no group.
const NoGroup GroupID = -1

// Group is craft that fly together (CHASE-4).
type Group struct {
	Side SideID
	// Declaration is this round's once Declared, and until then the last.
	Declaration Declaration
	Declared    bool
	InCanyons   bool
	Skirting    bool // it is evading a giant asteroid this round
	Run
}

// Pair is how two opposing groups stand to each other (CHASE-4).
type Pair struct {
	Band      Band
	Advantage GroupID // the one that holds it, or NoGroup
	Shaken    bool    // the one that flees has thrown the other off this round
}

// Pair returns how two different groups stand.
func (c *Chase) Pair(a, b GroupID) *Pair {
	low, high := int(min(a, b)), int(max(a, b))
	return &c.pairs[high*(high-1)/2+low]
}

// addGroup adds a group that is at one band from all others.
func (c *Chase) addGroup(side SideID, band Band) GroupID {
	for range c.Groups {
		c.pairs = append(c.pairs, Pair{Band: band, Advantage: NoGroup})
	}
	c.Groups = append(c.Groups, Group{Side: side, Declaration: Declaration{
		Manoeuvre: ManoeuvreMoveAndAttack, Prey: NoGroup, Afterburner: true,
	}})
	return GroupID(len(c.Groups) - 1)
}

// Pursues reports whether a has declared this round that it pursues b.
func (c *Chase) Pursues(a, b GroupID) bool {
	return c.Groups[a].Declared && c.Groups[a].Declaration.Prey == b
}

// GoingFor returns the terrain that a group flies in this round.
func (c *Chase) GoingFor(g GroupID) Going {
	switch {
	case c.Groups[g].InCanyons:
		return GoingCanyons
	case c.Thrill == ThrillDebris && c.Going < GoingTight:
		return c.Going + 1
	case c.Thrill == ThrillClearLane && c.Going > GoingOpen:
		return c.Going - 1
	}
	return c.Going
}

// Chasers returns every craft of the latest chase, in it or not.
func (s *State) Chasers() []Flyer { return s.Flyers[s.Chase.First:] }

// Members yields the craft of a group that are in the chase.
func (s *State) Members(g GroupID) iter.Seq[*Flyer] {
	return func(yield func(*Flyer) bool) {
		chasers := s.Chasers()
		for i := range chasers {
			if f := &chasers[i]; f.Group == g && f.Flying() && !yield(f) {
				return
			}
		}
	}
}

// Leader returns the first of a group's [State.Members], which stands for it in prompts and events,
// or nil if it has none.
func (s *State) Leader(g GroupID) *Flyer {
	for f := range s.Members(g) {
		return f
	}
	return nil
}

// Aloft returns the groups that have craft in the chase, in the order listed.
func (s *State) Aloft() []GroupID {
	var groups []GroupID
	chasers := s.Chasers()
	for i := range chasers {
		if f := &chasers[i]; f.Flying() && !slices.Contains(groups, f.Group) {
			groups = append(groups, f.Group)
		}
	}
	return groups
}

// Foes returns the groups of [State.Aloft] that are hostile to a side.
func (s *State) Foes(side SideID) []GroupID {
	return slices.DeleteFunc(s.Aloft(), func(g GroupID) bool { return !s.Hostile(side, s.Chase.Groups[g].Side) })
}

// contested reports whether enemies are still in the chase together.
func (s *State) contested() bool {
	aloft := s.Aloft()
	return len(aloft) > 0 && len(s.Foes(s.Chase.Groups[aloft[0]].Side)) > 0 || s.running()
}

// DeclarationOf returns the declaration of a craft's group.
func (s *State) DeclarationOf(f *Flyer) Declaration { return s.Chase.Groups[f.Group].Declaration }

func (s *State) anyMember(g GroupID, is func(*Flyer) bool) bool {
	for f := range s.Members(g) {
		if is(f) {
			return true
		}
	}
	return false
}

// least returns the lowest figure among a group's members, of which it must have one.
func (s *State) least(g GroupID, figure func(*Flyer) int) int {
	low := figure(s.Leader(g))
	for f := range s.Members(g) {
		low = min(low, figure(f))
	}
	return low
}
