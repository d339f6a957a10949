package maps

import (
	"iter"
	"slices"

	"voidwake/maps/internal/document"
)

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
