package words

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"voidwake/rules"
)

// What stands in for a name that is a secret.
const (
	unseenShip  = "an unseen ship"
	unseenCraft = "an unseen craft"
)

// countUnseen puts the unseen among some names last, as one count.
func countUnseen(names []string) []string {
	for _, unseen := range [...]string{unseenShip, unseenCraft} {
		known := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == unseen })
		if n := len(names) - len(known); n > 1 {
			names = slices.Concat(known, []string{Count(n, strings.TrimPrefix(unseen, "an "))})
		}
	}
	return names
}

var unseenShips = regexp.MustCompile(unseenShip + `(?:(?:,? and|,? or|,) ` + unseenShip + `)*`)

// conceal takes the names of the hidden ships that s does not know out of an author's text.
func conceal(text string, setup *rules.Setup, s *rules.State) string {
	var secrets []string
	composed := norm.NFC.String(text)
	for id := range setup.Ships {
		if !setup.Ships[id].Hidden || s.Ships[id].Status != rules.ShipUnknown {
			continue
		}
		if name := norm.NFC.String(setup.Ships[id].Name); strings.Contains(composed, name) {
			secrets = append(secrets, "the "+name, "The "+name, name)
		}
	}
	if secrets == nil {
		return text
	}
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Compare(len(b), len(a)) }) // "Wraith II" before "Wraith"
	earlier := false
	text = unseenShips.ReplaceAllStringFunc(replaceWords(composed, secrets, unseenShip), func(run string) string {
		switch n := strings.Count(run, unseenShip); {
		case strings.Contains(run, " or "):
			run = "one of " + Count(n, "unseen ship")
		case n > 1:
			run = Count(n, "unseen ship")
		case earlier:
			run = "another unseen ship"
		}
		earlier = true
		return run
	})
	return Sentence(text)
}

// replaceWords replaces the first of some phrases that stands at each place, but not inside a longer word.
func replaceWords(text string, phrases []string, with string) string {
	cased := func(letter rune, _ int) bool { return unicode.In(letter, unicode.Upper, unicode.Lower, unicode.Digit) }
	var out strings.Builder
	for at := 0; at < len(text); {
		i := slices.IndexFunc(phrases, func(phrase string) bool {
			rest, found := strings.CutPrefix(text[at:], phrase)
			return found && phrase != "" && !cased(utf8.DecodeLastRuneInString(text[:at])) && !cased(utf8.DecodeRuneInString(rest))
		})
		if i < 0 {
			out.WriteByte(text[at])
			at++
			continue
		}
		out.WriteString(with)
		at += len(phrases[i])
	}
	return out.String()
}
