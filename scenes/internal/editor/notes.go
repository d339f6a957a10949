package editor

import (
	"strings"

	"voidwake/maps/draft"
	"voidwake/scenes/internal/ui"
)

// What pickers say of their options, where the format's own words would be too terse.
var (
	subjectNotes = map[string]string{
		"round": "A round has come.", "flag": "A flag is set, or is within some bounds.",
		"ships": "Some ships are destroyed, damaged, in an area, and so on.", "objective": "An objective is met, or has failed.",
		"after": "Another event has fired.", "any": "At least one of several conditions holds.", "not": "Another condition does not hold.",
	}
	nodeNotes = map[string]string{
		"mission": "A battle on a board.", "duel": "A mission that the fleet's pilots fly, as a chase.", "interlude": "A scene between missions, which may end in a choice.",
	}
	actionNames = map[string]string{
		"set": "Set a flag", "add": "Add to a flag", "open": "Open objectives", "cancel": "Cancel objectives", "ship": "Give a ship",
	}
	actionNotes = map[string]string{"set": "A flag is a number that later conditions can ask after.", "add": "It counts a flag up, or down."}
)

// tasks says what each kind of orders means.
var tasks = map[string]string{
	"free": "It does as it thinks best.", "attack": "It goes for some ships before any others.", "capture": "It boards some ships, and takes care not to destroy them.",
	"escort": "It keeps between some ships and the danger.", "guard": "It goes to an area, and fights what comes within reach.",
	"route": "It passes some waypoints in turn, firing as it goes.", "flee": "It makes for an area, or the nearest edge, by the safest way.",
	"lurk": "It stays a contact until an enemy comes close.",
}

// explain gives a picker a line about each option, where ids alone say too little.
func (e *Editor) explain(chooser *picker, p draft.Path, k *draft.Key) {
	about := func(say func(caption) string, lists ...string) func(string) string {
		notes := map[string]string{}
		for _, list := range lists {
			for _, item := range e.items(draft.Path{list}) {
				notes[e.get(item.To("id")).Text()] = say(e.describe(item))
			}
		}
		return func(id string) string { return ui.Unless(id == "", notes[id]) }
	}
	switch {
	case k.Name == "do":
		chooser.note = func(task string) string { return tasks[task] }
	case k.Names == "event":
		chooser.note = about(func(c caption) string { return c.aside }, k.Names)
	case k.Names == "objective":
		chooser.note = about(func(c caption) string { return c.aside + ": " + c.title }, k.Names)
	case k.Names == "mission":
		chooser.note = about(func(c caption) string { return c.title }, "mission", "interlude")
	case k.Names == "character":
		chooser.note = func(id string) string {
			look, _ := e.faceOf(id)
			return strings.TrimSpace(look.Title + " " + look.Name)
		}
		chooser.other = &action{ui.Button{Label: "A new character"}, func() {
			e.changeAndChoose(func(d draft.Draft) draft.Path {
				character := d.Add(draft.Path{"character"})
				d.Type(p, character[1])
				return character
			})
		}}
	}
}
