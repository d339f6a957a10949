package rules

import (
	"slices"

	"voidwake/rules/internal/lists"
)

// Split makes some of the prompted group's craft a group of their own. Each part then declares.
type Split struct {
	Craft []FlyerID `json:"craft"`
}

func (c Split) check(s *State) error {
	leader, err := s.promptedFlyer(AskDeclare)
	if err != nil {
		return err
	}
	if s.onBoardRun() {
		return ErrStrikesAsOne
	}
	for i, id := range c.Craft {
		if slices.Contains(c.Craft[:i], id) || !s.anyMember(leader.Group, func(f *Flyer) bool { return f.ID == id }) {
			return ErrNotYours
		}
	}
	return refuse(len(c.Craft) == 0 || len(c.Craft) == lists.Count(s.Members(leader.Group)), ErrNoSplit)
}

func (c Split) apply(b *Battle) { b.split(b.FlyerOf(b.prompt.Actor).Group, c.Craft) }

// split gives the new group all that the old one had: its bands, and Advantage for or against.
func (b *Battle) split(old GroupID, leaving []FlyerID) {
	c := &b.Chase
	g := c.addGroup(c.Groups[old].Side, BandClose)
	c.Groups[g] = c.Groups[old]
	for other := range g {
		if other == old {
			continue
		}
		p := c.Pair(g, other)
		*p = *c.Pair(old, other)
		if p.Advantage == old {
			p.Advantage = g
		}
	}
	for _, id := range leaving {
		b.Flyers[id].Group = g
	}
	b.tell(EventSplit, b.Leader(g), b.Leader(old), len(leaving), Detail{})
}

// dropStragglers makes the craft that lost control a group of their own, so that the rest need not
// share their Emergency Action.
func (b *Battle) dropStragglers() {
	for _, g := range b.Aloft() {
		var stragglers []FlyerID
		for f := range b.Members(g) {
			if f.Recovering {
				stragglers = append(stragglers, f.ID)
			}
		}
		if n := len(stragglers); n > 0 && n < lists.Count(b.Members(g)) {
			b.split(g, stragglers)
		}
	}
}
