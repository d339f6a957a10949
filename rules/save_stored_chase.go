package rules

import (
	"errors"
	"slices"

	"voidwake/rules/internal/lists"
)

// These structs are the chase's part of the save format: see [storedPosition].

type storedChase struct {
	storedPursuit
	Flyers []storedFlyer `json:"flyers"`
	Groups []storedGroup `json:"groups"`
	Pairs  []storedPair  `json:"pairs"`

	// The craft of earlier chases come before Flyers. They are kept here once there are many.
	Past      []storedFlyer `json:"past,omitempty"`
	PastOrder []byte        `json:"past-order,omitempty"`
}

type storedPursuit struct {
	On     bool    `json:"on,omitzero"`
	First  FlyerID `json:"first"`
	Round  int     `json:"round"`
	Stage  Stage   `json:"stage"`
	Going  Going   `json:"terrain"`
	Thrill Thrill  `json:"thrill,omitzero"`
	Ship   Unit    `json:"ship,omitzero"`
}

type storedFlyer struct {
	storedAviator
	storedAirframe
	Moment storedMoment `json:"this-round,omitzero"`
}

type storedAviator struct {
	Name       string  `json:"name,omitzero"`
	Number     int     `json:"number,omitzero"`
	Wing       Unit    `json:"wing,omitzero"`
	Side       SideID  `json:"side"`
	Craft      CraftID `json:"craft"`
	Pilot      int     `json:"pilot"`
	Gunnery    int     `json:"gunnery"`
	Robot      int     `json:"robot,omitzero"`
	BasicSpeed int     `json:"basic-speed,omitzero"`
	HT         int     `json:"ht,omitzero"`
	Mook       bool    `json:"mook,omitzero"`
	Ace        bool    `json:"ace,omitzero"`
	Daredevil  bool    `json:"daredevil,omitzero"`
	Cautious   bool    `json:"cautious,omitzero"`
	Escort     bool    `json:"escort,omitzero"`
}

type storedAirframe struct {
	Fate         Fate              `json:"fate"`
	Due          int               `json:"due,omitzero"`
	Group        GroupID           `json:"group" none:"allowed"`
	HP           int               `json:"hp"`
	Missiles     int               `json:"missiles,omitzero"`
	Fuel         int               `json:"fuel,omitzero"`
	Disabled     [systemCount]bool `json:"disabled,omitzero"`
	Burning      bool              `json:"burning,omitzero"`
	Jammed       bool              `json:"jammed,omitzero"`
	Rerolled     bool              `json:"rerolled,omitzero"`
	LastAttacker SideID            `json:"last-attacker" none:"allowed"`
}

type storedMoment struct {
	Drain      int  `json:"drain,omitzero"`
	Stunt      int  `json:"stunt,omitzero"`
	Spinning   bool `json:"spinning,omitzero"`
	Recovering bool `json:"recovering,omitzero"`
	GreyedOut  bool `json:"greyed-out,omitzero"`
	HeldUp     bool `json:"held-up,omitzero"`
	Acted      bool `json:"acted,omitzero"`
	Falling    bool `json:"falling,omitzero"`
}

type storedGroup struct {
	Side        SideID      `json:"side"`
	Declaration Declaration `json:"declaration"`
	Declared    bool        `json:"declared,omitzero"`
	InCanyons   bool        `json:"in-canyons,omitzero"`
	Skirting    bool        `json:"skirting,omitzero"`
	Run         `json:"run,omitzero"`
}

type storedPair struct {
	Band      Band    `json:"band"`
	Advantage GroupID `json:"advantage" none:"allowed"`
	Shaken    bool    `json:"shaken,omitzero"`
}

const (
	manyPastFlyers = 5000
	mostPastFlyers = 2_000_000
)

func (s *State) storeChase() *storedChase {
	if s.Chase.First <= manyPastFlyers {
		return s.storeChaseFrom(0)
	}
	c := s.storeChaseFrom(s.Chase.First)
	c.Past, c.PastOrder = s.storePastFlyers()
	return c
}

func (s *State) storeChaseFrom(first FlyerID) *storedChase {
	if len(s.Flyers) == 0 {
		return nil
	}
	return &storedChase{
		storedPursuit: storedPursuit(s.Chase.Pursuit),
		Flyers: lists.Convert(s.Flyers[first:], func(_ int, v Flyer) storedFlyer {
			return storedFlyer{storedAviator(v.Aviator), storedAirframe(v.Airframe), storedMoment(v.Moment)}
		}),
		Groups: lists.Convert(s.Chase.Groups, func(_ int, v Group) storedGroup { return storedGroup(v) }),
		Pairs:  lists.Convert(s.Chase.pairs, func(_ int, v Pair) storedPair { return storedPair(v) }),
	}
}

// storePastFlyers keeps of the craft of earlier chases only what the log needs: who they were, and how they ended.
// Of very many it drops the wings too, so that they fold.
func (s *State) storePastFlyers() (distinct []storedFlyer, order []byte) {
	return lists.Fold(lists.Convert(s.Flyers[:s.Chase.First], func(_ int, f Flyer) storedFlyer {
		if s.Chase.First > manyPastFlyers {
			f.Wing = Unit{}
		}
		return storedFlyer{storedAviator: storedAviator(f.Aviator), storedAirframe: storedAirframe{Fate: f.Fate, Group: NoGroup, LastAttacker: NoSide}}
	}))
}

func (s *State) loadChase(c *storedChase) error {
	if c == nil {
		return nil
	}
	misfit := errors.New("the chase does not fit its scenario")
	flyers, ok := lists.Unfold(c.Past, c.PastOrder, mostPastFlyers)
	flyers = append(flyers, c.Flyers...)
	if n := len(c.Groups); !ok || len(c.Pairs) != n*(n-1)/2 || s.Terms.Duel != nil && len(flyers) != len(s.Flyers) {
		return misfit
	}
	if slices.ContainsFunc(c.Groups, func(g storedGroup) bool { return uint(g.Closed) > uint(RunLegs) || uint(g.Jinks) > uint(RunLegs) }) {
		return misfit
	}
	s.Flyers = make([]Flyer, 0, len(flyers))
	for i, v := range flyers {
		if uint(v.Craft) >= uint(len(s.Terms.Craft)) || FlyerID(i) >= c.First && v.Group == NoGroup {
			return misfit
		}
		f := s.scramble(Aviator(v.storedAviator), v.Group)
		f.Airframe, f.Moment = Airframe(v.storedAirframe), Moment(v.Moment)
	}
	s.Chase = Chase{
		Pursuit(c.storedPursuit),
		lists.Convert(c.Groups, func(_ int, v storedGroup) Group { return Group(v) }),
		lists.Convert(c.Pairs, func(_ int, v storedPair) Pair { return Pair(v) }),
	}
	return nil
}
