package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/scenes/internal/ui"
)

// gist puts any value in a few words, with no brackets or quotes.
func (e *Editor) gist(p draft.Path) string {
	k, n := e.work.Draft.Key(p), e.get(p)
	var parts []string
	switch {
	case k == nil || len(n.Items()) == 0:
		return strings.Join(strings.Fields(n.Text()), " ")
	case k.Name == "via":
		return words.Count(len(n.Items()), "waypoint")
	case k.Form == draft.ByID:
		for _, entry := range n.Items() {
			parts = append(parts, entry.Key()+" = "+entry.Text())
		}
	case k.Form == draft.List:
		for _, item := range e.items(p) {
			parts = append(parts, e.gist(item))
		}
	case k.Form == draft.Section:
		return e.tableGist(p, k)
	default:
		return e.work.Draft.Shown(p)
	}
	if k.Members() != nil {
		return strings.Join(parts, "; ")
	}
	return strings.Join(parts, ", ")
}

func (e *Editor) tableGist(p draft.Path, table *draft.Key) string {
	var parts []string
	for _, k := range table.Members() {
		switch gist := e.gist(p.To(k.Name)); {
		case gist == "" || gist == "false":
		case k.Form == draft.Flag:
			parts = append(parts, k.Name)
		case k.Name == "if":
			parts = append(parts, "(if "+e.requirement(p.To(k.Name))+")")
		case k.Name == "speaker" || k.Name == "for" || k.Name == "kind":
			parts = append(parts, gist+":")
		case k.Name == "points":
			parts = append(parts, "("+gist+" points)")
		case slices.Contains([]string{"do", "ships", "area", "text", "name"}, k.Name):
			parts = append(parts, gist)
		default:
			parts = append(parts, k.Name+" "+gist)
		}
	}
	return strings.Join(parts, " ")
}

// requirement says what a list of conditions asks.
func (e *Editor) requirement(list draft.Path) string {
	var parts []string
	for _, condition := range e.items(list) {
		parts = append(parts, e.clause(condition))
	}
	if last(list) == "any" {
		return strings.Join(parts, ", or ")
	}
	return strings.Join(parts, ", and ")
}

// clause says when a condition holds.
func (e *Editor) clause(condition draft.Path) string {
	const blank = "…"
	text := func(key string) string { return e.gist(condition.To(key)) }
	var bounds []string
	for _, bound := range [...]string{"at-least", "at-most"} {
		if text(bound) != "" {
			bounds = append(bounds, strings.ReplaceAll(bound, "-", " ")+" "+text(bound))
		}
	}
	cue := e.work.Draft.Cue(condition)
	subject, within := cmp.Or(text(cue), blank), strings.Join(bounds, " and ")
	switch cue {
	case "round":
		return "round " + subject + " or later"
	case "flag":
		return subject + " is " + cmp.Or(within, "set")
	case "ships":
		return fmt.Sprint(ui.Unless(within == "", within+" of "), subject, " ", cmp.Or(text("are"), "present"), ui.Unless(text("in") == "", " in "+text("in")))
	case "objective":
		return subject + " is " + cmp.Or(text("is"), "met")
	case "after":
		if rounds := e.get(condition.To("rounds")).Int(); rounds > 0 {
			return words.Count(rounds, "round") + " after " + subject
		}
		return "after " + subject
	case "any":
		return "either " + cmp.Or(e.requirement(condition.To(cue)), blank) + ui.Unless(len(e.get(condition.To(cue)).Items()) != 1, ", or "+blank)
	case "not":
		if flag := condition.To(cue).To("flag"); e.get(flag) != nil && len(e.get(condition.To(cue)).Items()) == 1 {
			return cmp.Or(e.gist(flag), blank) + " is not set"
		}
		return "not (" + e.clause(condition.To(cue)) + ")"
	}
	return blank
}

// occasion says what sets an event off.
func (e *Editor) occasion(event draft.Path) string {
	switch cue := e.work.Draft.Cue(event); cue {
	case "":
		return cmp.Or(e.requirement(event.To("if")), "never")
	case "round":
		return "Round " + e.gist(event.To(cue))
	case "entered":
		return cmp.Or(e.get(event.To(cue)).Text(), "An area") + " is entered"
	default:
		return e.gist(event.To(cue)) + " " + cue
	}
}
