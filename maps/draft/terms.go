package draft

import (
	"slices"

	"voidwake/maps/internal/document"
)

func (d Draft) duel() bool { return d.Get(Path{"chase"}) != nil }

// The keys that go with each subject of a condition, and with each kind of orders.
var (
	withSubject = map[string][]string{
		"flag": {"at-least", "at-most"}, "ships": {"are", "in", "at-least", "at-most"}, "objective": {"is"}, "after": {"rounds"},
	}
	withTask = map[string][]string{
		"attack": {"ships"}, "capture": {"ships"}, "escort": {"ships"}, "guard": {"area"}, "flee": {"area"}, "route": {"via", "loop"}, "lurk": {"within"},
	}
	triggers = []string{"round", "destroyed", "captured", "entered"}
	subjects = []string{"round", "flag", "ships", "objective", "after", "any", "not"}
)

// isCondition reports whether the table at a path is a condition.
func (d Draft) isCondition(table Path) bool { return d.tableHas(table, "not") }

func (d Draft) tableHas(table Path, key string) bool {
	k := d.Key(table)
	return k != nil && k.Member(key) != nil
}

// Applies reports whether a key can be of use beside the others in its table.
func (d Draft) Applies(p Path) bool {
	table, key := p[:len(p)-1], p[len(p)-1]
	kind := document.Fold(d.Get(table.To("kind")).Text())
	switch event := len(p) == 3 && p[0] == "event"; {
	case key == "in" && (d.duel() || d.campaign && d.mission == 0):
		return false
	case d.isCondition(table):
		return key == d.Cue(table) || slices.Contains(withSubject[d.Cue(table)], key)
	case d.tableHas(table, "do"):
		task := document.Fold(d.Get(table.To("do")).Text())
		return slices.Contains([]string{"for", "do", "spare", "hold-fire"}, key) || slices.Contains(withTask[task], key)
	case p[0] == "objective" && key == "area":
		return !d.duel() && (kind == "hold" || kind == "escape")
	case p[0] == "objective" && key == "points-per-round":
		return kind == "hold"
	case p[0] == "objective" && key == "system":
		return kind == "destroy" && d.Get(Path{"chase", "target"}) != nil
	case p[0] == "event" && slices.Contains([]string{"terrain", "reveal", "defect", "withdraw", "orders"}, key):
		return !d.duel()
	case p[0] == "deploy":
		return key == "most" || d.duel() == (key == "craft")
	case event && key == "side":
		return d.Cue(table) == "entered"
	case event && slices.Contains(triggers, key):
		return d.Cue(table) == key
	case len(p) == 1 && d.duel():
		return !slices.Contains([]string{"dogfight", "reassign-crew", "squadrons-return"}, key)
	}
	return true
}

// prune removes the keys of a table that no longer apply.
func (d Draft) prune(table Path) {
	for _, k := range d.Key(table).Members() {
		if !d.Applies(table.To(k.Name)) {
			d.Remove(table.To(k.Name))
		}
	}
}

// Cues lists the keys that can set an event off.
func (d Draft) Cues() []string {
	if d.duel() {
		return slices.Clone(triggers[:2])
	}
	return slices.Clone(triggers)
}

// Subjects lists the keys that a condition can be about. Between missions there is no battle to ask after.
func (d Draft) Subjects() []string {
	if d.campaign && d.mission == 0 {
		return []string{"flag", "ships", "any", "not"}
	}
	return slices.Clone(subjects)
}

func (d Draft) cuesOf(table Path) []string {
	if d.isCondition(table) {
		return subjects
	}
	return triggers
}

// Cue returns the key that sets an event off or that a condition is about, or "".
func (d Draft) Cue(table Path) string {
	for _, cue := range d.cuesOf(table) {
		if d.Get(table.To(cue)) != nil {
			return cue
		}
	}
	if d.Get(table.To("are")) != nil { // its ships are being chosen afresh
		return "ships"
	}
	return ""
}

// SetCue has one of [Draft.Cues] set an event off, or makes a condition about one of [Draft.Subjects],
// with a value to start from. With "", an event fires on its conditions alone.
func (d Draft) SetCue(table Path, cue string) {
	for _, other := range d.cuesOf(table) {
		if other != cue {
			d.Remove(table.To(other))
		}
	}
	if cue != "" {
		d.Begin(table.To(cue))
	}
	d.prune(table)
	if verb, needed := map[string]string{"ships": "are", "objective": "is"}[cue]; needed {
		d.Begin(table.To(verb))
	}
}
