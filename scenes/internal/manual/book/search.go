package book

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Query is what a reader typed, as one pattern a word. A word matches the start of a word, so that
// "ram" finds "ramming" and not "program".
type Query []*regexp.Regexp

// ParseQuery splits typed text into words.
func ParseQuery(typed string) (q Query) {
	for word := range strings.FieldsSeq(strings.ToValidUTF8(typed, "")) {
		q = append(q, regexp.MustCompile(`(?i)(?:^|[^\pL\pN])(`+regexp.QuoteMeta(word)+`)`))
	}
	return q
}

// Matches returns the start and end in text of each match of each word.
func (q Query) Matches(text string) (matches [][2]int) {
	for _, word := range q {
		for _, at := range word.FindAllStringSubmatchIndex(text, -1) {
			matches = append(matches, [2]int{at[2], at[3]})
		}
	}
	return matches
}

func (q Query) allIn(text string) bool {
	return len(q) > 0 && !slices.ContainsFunc(q, func(word *regexp.Regexp) bool { return !word.MatchString(text) })
}

// Search returns the blocks that hold every word of a query: first headings, then rules whose
// numbers match, and then the rest in reading order.
func (b Book) Search(q Query) []Place {
	var found []Place
	for _, page := range b {
		for i := range page.Blocks {
			if place := (Place{page, i}); q.allIn(place.Text()) {
				found = append(found, place)
			}
		}
	}
	rank := func(p Place) int {
		switch block := &p.Page.Blocks[p.Block]; {
		case block.Kind == Heading:
			return 0
		case q.allIn(block.Anchor):
			return 1
		default:
			return 2
		}
	}
	slices.SortStableFunc(found, func(x, y Place) int { return cmp.Compare(rank(x), rank(y)) })
	return found
}

// Excerpt returns a place's text from shortly before its first match.
func (q Query) Excerpt(p Place) string {
	const lead = 16 // bytes
	text := strings.TrimPrefix(p.Text(), p.Page.Blocks[p.Block].Anchor)
	text = strings.Join(strings.Fields(strings.ReplaceAll(text, "★", "")), " ")
	matches := q.Matches(text)
	if len(matches) == 0 || matches[0][0] <= lead {
		return text
	}
	from := matches[0][0]
	if space := strings.IndexByte(text[from-lead:from], ' '); space >= 0 {
		from -= lead - space - 1
	}
	return "…" + text[from:]
}
