package document

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Fold returns the form in which names, ids and keywords are compared: lower case, with "-" for "_"
// and space, and accents composed (NFC).
func Fold(word string) string { return norm.NFC.String(foldCase(norm.NFC.String(word))) }

// foldCase is [Fold], but leaves accents as they are written.
func foldCase(word string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == ' ' {
			return '-'
		}
		return unicode.ToLower(r)
	}, strings.TrimSpace(word))
}

// fitsALine reports whether a text has from 1 to [LongestLine] letters, with its accents either way.
func fitsALine(text string) bool {
	return text != "" && min(utf8.RuneCountInString(text), utf8.RuneCountInString(norm.NFC.String(text))) <= LongestLine
}

// Unknown returns the message for a word that is none of the valid ones: the nearest if one is
// near, and otherwise all of them. The search is made only if the message is read.
func Unknown(what, word string, valid []string) error { return unknownError{what, word, valid} }

type unknownError struct {
	what, word string
	valid      []string
}

func (e unknownError) Error() string {
	return fmt.Sprintf("there is no %s %.60q%s", e.what, e.word, advice(e.word, e.valid))
}

// advice ends a message about a wrong word.
func advice(word string, valid []string) string {
	const mostListed = 24
	switch near := Nearest(word, valid); {
	case near != "":
		return fmt.Sprintf("; did you mean %q?", near)
	case len(valid) == 0 || len(valid) > mostListed:
		return ""
	default:
		return "; choose from " + strings.Join(valid, ", ")
	}
}

// Nearest returns the valid word that word is probably a slip for, or "".
func Nearest(word string, valid []string) string {
	const mostSlips = 4
	typed := []rune(Fold(width.Fold.String(word)))
	best, least := "", min((len(typed)+1)/3, mostSlips)+1
	for _, candidate := range valid {
		meant := []rune(Fold(candidate))
		if max(len(typed)-len(meant), len(meant)-len(typed)) >= least {
			continue
		}
		if d := slips(typed, meant, least); d < least && len(typed) > 2 {
			best, least = candidate, d
		}
	}
	return best
}

// slips counts the letters added, dropped, changed or swapped between two words, up to limit.
func slips(a, b []rune, limit int) int {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			change := 1
			if a[i] == b[j] {
				change = 0
			}
			row[j+1] = min(old[j]+change, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
		if slices.Min(row) >= limit {
			return limit
		}
	}
	return row[len(b)]
}

// Plain replaces the control characters in an author's text, but for line ends, so that it is safe
// to print.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return ' '
		}
		return r
	}, text)
}

// Titled makes a name from an id: "fast-transport" becomes "Fast transport".
func Titled(id string) string {
	first, size := utf8.DecodeRuneInString(id)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(id[size:], "-", " ")
}
