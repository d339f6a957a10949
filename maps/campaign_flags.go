package maps

import (
	"maps"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// FlagChange sets some flags, and then adds to some.
type FlagChange struct {
	Set, Add map[string]int

	repeats bool // it belongs to an event that may fire again
}

// Applied returns flags as the change leaves them. It lists none that is 0.
func (c FlagChange) Applied(flags map[string]int) map[string]int {
	changed := map[string]int{}
	maps.Copy(changed, flags)
	maps.Copy(changed, c.Set)
	for name, n := range c.Add {
		changed[name] += n
	}
	for name, n := range changed {
		if changed[name] = min(max(n, -rules.MaxFlag), rules.MaxFlag); n == 0 {
			delete(changed, name)
		}
	}
	return changed
}

// Flag returns the name that one of Flags is kept under and the way in which its author first wrote it,
// for any spelling of it. Both are "" if there is no such flag.
func (c *Campaign) Flag(spelling string) (name, written string) {
	if name = document.Fold(spelling); c.spellings[name] == "" {
		return "", ""
	}
	return name, c.spellings[name]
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

// A flagRange is the least and the most that a flag is ever set to, and all that is taken from it and added to it.
type flagRange struct{ least, most, taken, added int }

type flagRanges map[string]flagRange

func rangesOf(start FlagChange) flagRanges {
	ranges := flagRanges{}
	for name, n := range start.Set {
		ranges[name] = flagRange{least: n, most: n}
	}
	return ranges
}

func (r flagRanges) widen(c FlagChange, repeated bool) {
	for name, n := range c.Set {
		r[name] = flagRange{min(r[name].least, n), max(r[name].most, n), r[name].taken, r[name].added}
	}
	for name, n := range c.Add {
		if repeated {
			n = min(max(n, -1), 1) * 2 * rules.MaxFlag
		}
		r[name] = flagRange{r[name].least, r[name].most, max(r[name].taken+min(n, 0), -2*rules.MaxFlag), min(r[name].added+max(n, 0), 2*rules.MaxFlag)}
	}
}
