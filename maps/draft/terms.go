package draft

import (
	"cmp"
	"slices"

	"voidwake/maps/internal/document"
)

func (d Draft) duel() bool { return d.Get(Path{"chase"}) != nil }

// Applies reports whether a key can be of use beside the others in its table.
func (d Draft) Applies(p Path) bool {
	table, key := p[:len(p)-1], p[len(p)-1]
	kind := document.Fold(d.Get(table.To("kind")).Text())
	switch {
	case p[0] == "objective" && key == "area":
		return !d.duel() && (kind == "hold" || kind == "escape")
	case p[0] == "objective" && key == "points-per-round":
		return kind == "hold"
	case p[0] == "event" && key == "side":
		return d.Cue(table) == "entered"
	case p[0] == "event" && slices.Contains(cues, key):
		return d.Cue(table) == key
	case len(p) == 1 && d.duel():
		return !slices.Contains([]string{"dogfight", "reassign-crew", "squadrons-return"}, key)
	}
	return true
}

// prune removes the keys of a table that no longer apply.
func (d Draft) prune(table Path) {
	for _, k := range KeyAt(table).Members() {
		if !d.Applies(table.To(k.Name)) {
			d.Remove(table.To(k.Name))
		}
	}
}

var cues = []string{"round", "destroyed", "captured", "entered"}

// Cues lists the keys that can set an event off.
func (d Draft) Cues() []string {
	if d.duel() {
		return slices.Clone(cues[:2])
	}
	return slices.Clone(cues)
}

// Cue returns the key that sets an event off, or "".
func (d Draft) Cue(event Path) string {
	if i := slices.IndexFunc(cues, func(cue string) bool { return d.Get(event.To(cue)) != nil }); i >= 0 {
		return cues[i]
	}
	return ""
}

// SetCue has one of [Draft.Cues] set an event off, with a value to start from.
func (d Draft) SetCue(event Path, cue string) {
	for _, other := range cues {
		if other != cue {
			d.Remove(event.To(other))
		}
	}
	if d.Get(event.To(cue)) == nil {
		ship := cmp.Or(d.Choices(&Key{Names: "ship"})...)
		d.Type(event.To(cue), map[string]string{"round": "2", "destroyed": ship, "captured": ship, "entered": "[0, 0], [1, 1]"}[cue])
	}
	d.prune(event)
}
