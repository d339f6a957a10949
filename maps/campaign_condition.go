package maps

import (
	"cmp"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// Requirement is conditions between missions, which must all hold. The zero Requirement always does.
type Requirement struct{ all []condition }

// A condition bounds a flag, or the number of some ships and officers that are so; or else it is any or not.
type condition struct {
	flag        string
	ships       []string
	are         rules.Plight
	least, most int
	whole       bool // it asks for all of the ships

	any []condition
	not bool // turns it about
}

// Holds reports whether the requirement is met.
func (r Requirement) Holds(m *Memory) bool {
	return !slices.ContainsFunc(r.all, func(c condition) bool { return !c.holds(m) })
}

func (c *condition) holds(m *Memory) bool {
	if c.any != nil {
		return c.not != slices.ContainsFunc(c.any, func(one condition) bool { return one.holds(m) })
	}
	n, all := m.Flags[c.flag], 0
	for _, name := range c.ships {
		for _, fate := range m.fates(name) {
			if all++; fate.is(c.are) {
				n++
			}
		}
	}
	return c.not != (c.least <= n && n <= c.most && (!c.whole || n == all))
}

func (r Requirement) always() bool { return r.all == nil }

// mayHold reports false only if the requirement is never met while flags are within some ranges.
func (r Requirement) mayHold(ranges flagRanges) bool {
	return !slices.ContainsFunc(r.all, func(c condition) bool { holds, _ := c.may(ranges); return !holds })
}

func (c *condition) may(ranges flagRanges) (hold, fail bool) {
	switch r := ranges[c.flag]; {
	case c.any != nil:
		fail = true
		for i := range c.any {
			h, f := c.any[i].may(ranges)
			hold, fail = hold || h, fail && f
		}
	case c.flag != "":
		least, most := r.least+r.taken, r.most+r.added
		hold, fail = max(c.least, least) <= min(c.most, most), least < c.least || most > c.most
	default:
		return true, true
	}
	if c.not {
		return fail, hold
	}
	return hold, fail
}

func (b *campaignBuilder) requirement(list []document.Value[conditionFile]) Requirement {
	return Requirement{b.conditions(list, 1)}
}

func (b *campaignBuilder) conditions(list []document.Value[conditionFile], depth int) (all []condition) {
	for i := range list {
		all = append(all, b.condition(&list[i].V, list[i].At, depth))
	}
	return all
}

func (b *campaignBuilder) condition(f *conditionFile, at document.Place, depth int) (c condition) {
	if !b.yard.atMost(depth, deepestCondition, "conditions, one inside another", at) || !b.yard.checkCondition(f, at) {
		return c
	}
	bounded := f.AtLeast.Set || f.AtMost.Set
	c.least, c.most = -rules.MaxFlag, rules.MaxFlag
	f.AtLeast.Into(&c.least)
	f.AtMost.Into(&c.most)
	switch battles := cmp.Or(f.Round.At, f.Objective.At, f.After.At, f.In.At); {
	case battles > 0:
		b.Errorf(battles, "only a battle can ask this; between missions, ask after a flag that an event or an outcome sets")
	case f.Flag.Set:
		if c.flag = b.flag(f.Flag.V, f.Flag.At); b.setters[c.flag] == nil {
			b.Warnf(f.Flag.At, "nothing sets the flag %q, so it is always 0", f.Flag.V)
		}
		if !bounded {
			c.least, c.most, c.not = 0, 0, true
		}
	case f.Ships.Set:
		c.ships, c.are, c.whole = b.members(f.Ships), f.Are.V, !bounded
		if f.Are.V == rules.PlightEscaped {
			b.Errorf(f.Are.At, "between missions a ship is present, damaged, crippled, destroyed, captured or, once sold, withdrawn")
		}
	case f.Not.Set:
		c.any, c.not = []condition{b.condition(f.Not.V, f.Not.At, depth+1)}, true
	default:
		c.any = b.conditions(f.Any, depth+1)
	}
	return c
}

// members reads the ships and officers that a condition between missions asks after.
func (b *campaignBuilder) members(list names) (folded []string) {
	if len(list.V) == 0 {
		b.Errorf(list.At, `"ships" is empty; name a ship, an officer or a fleet`)
	}
	for _, name := range list.V {
		id := b.Fold(name.V)
		if folded = append(folded, id); !b.isGiven[id] && id != flagshipName && b.fleetIndex(id) < 0 {
			b.Errorf(name.At, "%s", document.Unknown("ship or officer", name.V, b.out.given))
		}
	}
	return folded
}
