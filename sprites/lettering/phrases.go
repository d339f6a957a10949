package lettering

import (
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// phrases cuts a line into spaces, words, and phrases that run from right to left.
//
// Unicode's own order would let a name in Arabic turn its whole line round, and take the figures that
// follow it. Here a line always runs from the left, and only what lies between two right-to-left letters
// goes with them.
func phrases(line string) iter.Seq2[string, bool] {
	return func(yield func(phrase string, rightToLeft bool) bool) {
		for rest := line; rest != ""; {
			end := strings.IndexFunc(rest, func(r rune) bool { return r == ' ' || runsLeft(r) })
			rightToLeft := end == 0 && rest[0] != ' '
			switch {
			case rightToLeft:
				end = rightToLeftEnd(rest)
			case end == 0:
				end = 1
			case end < 0:
				end = len(rest)
			}
			if !yield(rest[:end], rightToLeft) {
				return
			}
			rest = rest[end:]
		}
	}
}

// separators are what the game puts between one name and another.
const separators = "·:→›"

// rightToLeftEnd returns the length of the phrase that a text starts with.
func rightToLeftEnd(text string) (end int) {
	for i, r := range text {
		switch class := classOf(r); {
		case class == bidi.L || strings.ContainsRune(separators, r):
			return end
		case runsLeft(r) || class == bidi.NSM && i == end:
			end = i + utf8.RuneLen(r)
		}
	}
	return end
}

func runsLeft(r rune) bool {
	if r < utf8.RuneSelf {
		return false
	}
	class := classOf(r)
	return class == bidi.R || class == bidi.AL
}

func classOf(r rune) bidi.Class {
	properties, _ := bidi.LookupRune(r)
	return properties.Class()
}
