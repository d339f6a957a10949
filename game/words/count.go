package words

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/rules"
)

// Count returns "1 torpedo" or "3 torpedoes". It is for our own nouns: nobody can know the plural of
// a name that an author gave.
func Count(n int, noun string) string {
	if n != 1 {
		noun = plural(noun)
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func plural(noun string) string {
	ends := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(noun, ending) })
	}
	switch {
	case ends("craft"):
		return noun
	case ends("torpedo", "s", "x", "ch", "sh"):
		return noun + "es"
	case ends("y") && !ends("ay", "ey", "oy"):
		return strings.TrimSuffix(noun, "y") + "ies"
	default:
		return noun + "s"
	}
}

func list(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// A mark is a text that is listed only if it applies.
type mark struct {
	applies bool
	text    string
}

func marked(marks ...mark) (texts []string) {
	for _, m := range marks {
		if m.applies {
			texts = append(texts, m.text)
		}
	}
	return texts
}

// Fleet lists what a side has on the board: "1 cruiser, 2 frigates, 2 × Colossus and 3 contacts".
// An author's own hull keeps its name as it was written.
func Fleet(s *rules.State, side rules.SideID) string {
	var hulls []*rules.Hull
	counts := map[string]int{}
	for ship := range s.ShipsOf(side) {
		if counts[ship.Hull.Name]++; counts[ship.Hull.Name] == 1 {
			hulls = append(hulls, ship.Hull)
		}
	}
	var parts []string
	for _, hull := range hulls {
		parts = append(parts, countHulls(counts[hull.Name], hull))
	}
	contacts := 0
	for _, contact := range s.Contacts {
		if contact.Side == side && !contact.Gone {
			contacts++
		}
	}
	if contacts > 0 {
		parts = append(parts, Count(contacts, "contact"))
	}
	return list(parts)
}

func countHulls(n int, hull *rules.Hull) string {
	letters := strings.NewReplacer(" ", "", "-", "").Replace
	if noun := strings.ToLower(hull.Name); letters(noun) == letters(hull.Form) {
		return Count(n, noun)
	}
	return fmt.Sprintf("%d × %s", n, hull.Name)
}
