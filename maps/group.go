package maps

import (
	"slices"

	"voidwake/rules"
)

// groupNamed returns a group's name as the first of its ships spells it.
func (b *builder) groupNamed(word text) string {
	for i := range b.setup.Ships {
		if name := b.setup.Ships[i].Group; b.Fold(name) == b.Fold(word.V) {
			return name
		}
	}
	return word.V
}

// shipsWith returns the ids of the ships of a ship's side and group, itself included, or nil if it has no group.
func (b *builder) shipsWith(ship *rules.ShipSpec) (ids []int) {
	for i := range b.setup.Ships {
		if other := &b.setup.Ships[i]; ship.Group != "" && other.Group == ship.Group && other.Side == ship.Side {
			ids = append(ids, i)
		}
	}
	return ids
}

// leaderBefore returns the leader of a ship's group, if that is a ship listed before it.
func (b *builder) leaderBefore(id int) (*rules.ShipSpec, bool) {
	members := b.shipsWith(&b.setup.Ships[id])
	if i := slices.IndexFunc(members, func(other int) bool { return other < id && b.setup.Ships[other].Leader }); i >= 0 {
		return &b.setup.Ships[members[i]], true
	}
	return nil, false
}

// checkGroups warns of a group of one that nothing names, and refuses a second leader.
func (b *builder) checkGroups() {
	for id, f := range b.shipFiles {
		ship := &b.setup.Ships[id]
		if len(b.shipsWith(ship)) == 1 && !b.listed[b.Fold(ship.Group)] {
			b.Warnf(f.Group.At, "no other ship of its side is in the group %q, so %s sails alone", f.Group.V, ship.Name)
		}
		if leader, led := b.leaderBefore(id); led && ship.Leader {
			b.Errorf(f.Leader.At, "the group %q already has a leader, %s", ship.Group, leader.Name)
		}
	}
}

// checkLeadersLead keeps a fleet from giving every ship a leader's bonus.
func (b *builder) checkLeadersLead() {
	for id, f := range b.shipFiles {
		if ship := &b.setup.Ships[id]; ship.Leader && len(b.shipsWith(ship)) < 2 {
			b.Errorf(f.Leader.At, "%s leads nobody; give it and another ship the same group", ship.Name)
		}
	}
}
