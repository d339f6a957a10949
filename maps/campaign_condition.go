package maps

import (
	"cmp"
	"iter"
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
		b.Errorf(battles, "round, objective, after and in belong to a battle; between missions, ask after a flag that an event or an outcome sets")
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
		b.Errorf(list.At, "ships is empty; name a ship, an officer or a fleet")
	}
	for _, name := range list.V {
		id := b.Fold(name.V)
		if folded = append(folded, id); !b.isGiven[id] && id != flagshipName && b.fleetIndex(id) < 0 {
			b.Errorf(name.At, "%s", document.Unknown("ship or officer", name.V, b.out.given))
		}
	}
	return folded
}

// flag returns a flag's name, and counts it among the campaign's.
func (b *campaignBuilder) flag(written string, at document.Place) string {
	name := b.Fold(written)
	if len(b.out.Flags) <= mostOfAKind && b.out.spellings[name] == "" {
		if b.out.Flags, b.out.spellings[name] = append(b.out.Flags, name), written; len(b.out.Flags) > mostOfAKind {
			b.Errorf(at, "the campaign is over the limit of %d flags", mostOfAKind)
		}
	}
	return name
}

// Flag returns the name that one of Flags is kept under and the way in which its author first wrote it,
// for any spelling of it. Both are "" if there is no such flag.
func (c *Campaign) Flag(spelling string) (name, written string) {
	if name = document.Fold(spelling); c.spellings[name] == "" {
		return "", ""
	}
	return name, c.spellings[name]
}

func (b *campaignBuilder) flagChange(set, add flagTable) FlagChange {
	values := func(table flagTable) map[string]int {
		byName := map[string]int{}
		for _, entry := range table.V {
			byName[b.flag(entry.Written, entry.At)] = entry.V
		}
		return byName
	}
	return FlagChange{Set: values(set), Add: values(add)}
}

// survey notes, before any condition is read, where each flag is set and what ships and officers are given.
func (b *campaignBuilder) survey() {
	const elsewhere = -1
	b.setters = map[string][]int{}
	sets := func(mission int, tables ...flagTable) {
		for _, table := range tables {
			for _, entry := range table.V {
				if name := b.flag(entry.Written, entry.At); !slices.Contains(b.setters[name], mission) {
					b.setters[name] = append(b.setters[name], mission)
				}
			}
		}
	}
	b.isGiven = map[string]bool{}
	name := func(name text) {
		if name.Set && !b.isGiven[b.Fold(name.V)] {
			b.isGiven[b.Fold(name.V)], b.out.given = true, append(b.out.given, name.V)
		}
	}
	gives := func(ships []document.Value[campaignShipFile]) {
		for _, ship := range ships {
			name(ship.V.Name)
			for _, officer := range ship.V.Officers {
				name(officer.V.Name)
			}
		}
	}
	sets(elsewhere, b.file.Flags)
	for _, fleet := range b.file.Fleets {
		gives(fleet.V.Ships)
	}
	for i := range b.file.Missions {
		m := &b.file.Missions[i].V
		for _, o := range [...]*outcomeFile{&m.Won.V, &m.Lost.V, &m.Drawn.V} {
			sets(elsewhere, o.Set, o.Add)
			gives(o.Ships)
		}
		for _, f := range m.actions() {
			sets(i, f.Set, f.Add)
		}
	}
	for _, in := range b.file.Interludes {
		sets(elsewhere, in.V.Set, in.V.Add)
		for _, choice := range in.V.Choices {
			sets(elsewhere, choice.V.Set, choice.V.Add)
			gives(choice.V.Ships)
		}
	}
}

// actions yields what each of a mission's events and choices does, with its event.
func (m *missionFile) actions() iter.Seq2[*eventFile, *actionsFile] {
	return func(yield func(*eventFile, *actionsFile) bool) {
		for i := range m.Events {
			event := &m.Events[i].V
			if !yield(event, &event.actionsFile) {
				return
			}
			for k := range event.Choices {
				if !yield(event, &event.Choices[k].V.actionsFile) {
					return
				}
			}
		}
	}
}
