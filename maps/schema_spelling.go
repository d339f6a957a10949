package maps

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// joint is what the loader takes between the parts of a word.
const joint = "[-_ ]"

// caseless returns a pattern for any of some words, as the loader matches them. A schema's patterns have no flag for letter case.
func caseless(words ...string) string {
	var pattern strings.Builder
	for _, r := range strings.Join(words, "|") {
		switch {
		case r == '-':
			pattern.WriteString(joint)
		case unicode.IsLetter(r):
			pattern.WriteString("[" + string(r) + string(unicode.ToUpper(r)) + "]")
		default:
			pattern.WriteRune(r)
		}
	}
	return "(" + pattern.String() + ")"
}

func anySpelling(words ...string) string { return `^\s*` + caseless(words...) + `\s*$` }

// linePattern returns what a line of text under a key has to match, whatever else is in the file.
func linePattern(key, names string) string {
	switch {
	case names == "facing":
		words := slices.Concat(StandardIDs(names), facingsSpelledOut)
		for i, word := range words {
			words[i] = "-*" + strings.Join(strings.Split(word, ""), "-*") + "-*"
		}
		return anySpelling(words...)
	case names == "trait" || names == "refit" || names == "shape":
		return anySpelling(StandardIDs(names)...)
	case key == "batteries":
		return `(^\s*|` + joint + ")" + caseless(document.Keywords(reflect.TypeFor[rules.Mount]())...) + `\s*$`
	case key == "colour":
		return `^\s*#?[0-9a-fA-F]{6}\s*$`
	}
	return `\S`
}
