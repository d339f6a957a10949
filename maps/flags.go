package maps

import (
	"fmt"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// A flagUse is how a scenario uses one flag.
type flagUse struct {
	read           document.Place // where it first is, or 0
	changed, given bool
}

// flag returns the number of a flag, which comes into being when it is first named.
func (b *builder) flag(name string, at document.Place) int {
	name = b.Fold(name)
	i, known := b.flagIDs.places[name]
	if !known {
		i = len(b.setup.Flags)
		b.flagIDs.put(name, i)
		b.setup.Flags, b.flagUses = append(b.setup.Flags, rules.Flag{Name: name}), append(b.flagUses, flagUse{})
		if i == mostOfAKind {
			b.atMost(i+1, mostOfAKind, "flags", at)
		}
	}
	return i
}

func (b *builder) givenFlags() {
	for _, entry := range b.file.Flags.V {
		i := b.flag(entry.ID, entry.At)
		b.setup.Flags[i].Start, b.flagUses[i].given = entry.V, true
	}
}

func (b *builder) flagChanges(table flagTable, add bool) (changes []rules.FlagChange) {
	for _, entry := range table.V {
		i := b.flag(entry.ID, entry.At)
		b.flagUses[i].changed = true
		changes = append(changes, rules.FlagChange{Flag: i, Amount: entry.V, Add: add})
	}
	return changes
}

// checkFlags warns of a flag that is read and never set.
func (b *builder) checkFlags() {
	var set []string
	for i, use := range b.flagUses {
		if use.changed || use.given {
			set = append(set, b.setup.Flags[i].Name)
		}
	}
	for i, use := range b.flagUses {
		if name := b.setup.Flags[i].Name; !use.changed && !use.given {
			advice := `change it with an event's "set" or "add", or list it under [flags]`
			if meant := document.Nearest(name, set); meant != "" {
				advice = fmt.Sprintf("did you mean %q?", meant)
			}
			b.Warnf(use.read, "the flag %q is read but never set; %s", name, advice)
		}
	}
}
