package draft

import (
	"iter"

	"voidwake/maps"
)

// IsCampaign reports whether the text is a campaign's.
func (d Draft) IsCampaign() bool { return d.campaign }

// Mission returns the same campaign, narrowed so that paths lead from its mission i as they do from
// the top of a scenario. With a negative i it is the whole again.
func (d Draft) Mission(i int) Draft {
	d.mission = max(i+1, 0)
	return d
}

func (d Draft) top() Draft { return d.Mission(-1) }

// Whole returns a path as it leads from the top of the text. Designs and packs belong to no one mission.
func (d Draft) Whole(p Path) Path {
	if d.mission == 0 || len(p) > 0 && (IsDesign(p[0]) || p[0] == "packs") {
		return p
	}
	return append(Path{"mission"}.At(d.mission-1), p...)
}

// scopes returns the draft and, if it is a whole campaign, each of its missions.
func (d Draft) scopes() []Draft {
	scopes := []Draft{d}
	if d.campaign && d.mission == 0 {
		for i := range d.Get(Path{"mission"}).Items() {
			scopes = append(scopes, d.Mission(i))
		}
	}
	return scopes
}

// Get returns the value at a path, or nil. It is good until the next change.
func (d Draft) Get(p Path) *Node { return d.Draft.Get(d.Whole(p)) }

// Set gives a key a value. The index just past the end of a list appends to it.
func (d Draft) Set(p Path, value Literal) { d.Draft.Set(d.Whole(p), value) }

// Append adds a table to the list at p, after the last one.
func (d Draft) Append(p Path, fields ...Field) { d.Draft.Append(d.Whole(p), fields...) }

// Define adds a table at p, where there is none.
func (d Draft) Define(p Path, fields ...Field) { d.Draft.Define(d.Whole(p), fields...) }

// Remove takes out a key, or an item of a list. A table goes with the comments in it and just above it.
func (d Draft) Remove(p Path) { d.Draft.Remove(d.Whole(p)) }

// Rename changes the last key of a path, wherever it is written.
func (d Draft) Rename(p Path, key string) { d.Draft.Rename(d.Whole(p), key) }

// Swap makes the table at an index of a list change places with the next, comments and all.
func (d Draft) Swap(list Path, i int) { d.Draft.Swap(d.Whole(list), i) }

// Key is [KeyAt] in the draft's own format.
func (d Draft) Key(p Path) *Key {
	if d.campaign {
		return keyIn(maps.CampaignFormat(), d.Whole(p))
	}
	return KeyAt(p)
}

// KeyAt describes the key of a scenario that a path leads to, or is nil if the format has none.
func KeyAt(p Path) *Key { return keyIn(maps.Format(), p) }

func keyIn(k *Key, p Path) *Key {
	for _, step := range p {
		switch {
		case k == nil:
		case k.Item != nil:
			k = k.Item
		default:
			k = k.Member(step)
		}
	}
	return k
}

// Values yields the path and the key of each value at or under a path, as far as the format knows them.
func (d Draft) Values(p Path) iter.Seq2[Path, *Key] {
	return func(yield func(Path, *Key) bool) { walk(d.Key(p), d.Get(p), p, yield) }
}

func walk(k *Key, n *Node, p Path, yield func(Path, *Key) bool) bool {
	if k == nil || n == nil {
		return true
	}
	if !yield(p, k) {
		return false
	}
	for i, item := range n.Items() {
		inner, at := k.Item, p.To(Folded(item.Key()))
		switch {
		case k.Form == List && item.Key() == "":
			at = p.At(i)
		case k.Form == ByID && item.Key() != "":
		case k.Form == Section:
			inner = k.Member(item.Key())
		default:
			continue
		}
		if !walk(inner, item, at, yield) {
			return false
		}
	}
	return true
}
