package maps

import (
	"cmp"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// Character is someone who speaks in a story. The zero Character is nobody.
type Character struct {
	ID, Name, Title   string
	Faction, Portrait string
	Livery            rules.Livery // of their faction
}

// Speech is the words of a trigger, besides its message.
type Speech struct {
	Speaker Character
	Choices []string // that it offers
	Chosen  string   // if it is itself a choice, what was picked
}

func (b *builder) characters() {
	for i := range b.file.Characters {
		entry := &b.file.Characters[i]
		f := &entry.V
		var livery rules.Livery
		if f.Faction.Set {
			livery = b.sideFaction(f.Faction).livery()
		}
		b.out.Characters = append(b.out.Characters, Character{
			ID: entry.ID, Name: cmp.Or(f.Name.V, document.Titled(entry.ID)), Title: f.Title.V, Faction: b.Fold(f.Faction.V), Portrait: f.Portrait.V, Livery: livery,
		})
	}
}

func (b *builder) speaker(id text) Character {
	folded := b.Fold(id.V)
	if !id.Set || b.silenced(folded) {
		return Character{}
	}
	for _, c := range b.out.Characters {
		if c.ID == folded {
			return c
		}
	}
	b.Errorf(id.At, "%s", undefined("character", id.V, b.file.Characters.IDs(), "define them under [character.ID]"))
	return Character{}
}
