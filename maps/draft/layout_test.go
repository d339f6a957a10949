package draft_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/maps/draft"
)

const spread = `if = [
    # "Quoted", [bracketed].
    { round = 3 },   # not before
    { any = [
        { flag = 'a, #b' },  # either
        { flag = "c" }  # or
    ] },
]
via = [[1, 1], [2, 2],
       [3, 3]]
`

func TestAListOverSeveralLinesKeepsItsLayoutAndComments(t *testing.T) {
	set := func(at string, value draft.Literal) func(draft.Draft) {
		return func(d draft.Draft) { d.Set(path(at), value) }
	}
	remove := func(at string) func(draft.Draft) { return func(d draft.Draft) { d.Remove(path(at)) } }
	for name, c := range map[string]struct {
		change   func(draft.Draft)
		old, new string
	}{
		"a key more":        {set("if.1.any.0.at-least", "2"), `{ flag = 'a, #b' }`, `{ flag = "a, #b", at-least = 2 }`},
		"a key beside many": {set("if.1.x", "1"), "    ] },", "    ], x = 1 },"},
		"an item more":      {set("if.2", "{}"), "] },\n", "] },\n    {},\n"},
		"with no comma":     {set("if.1.any.2", "{}"), "}  # or\n", "},  # or\n        {}\n"},
		"an item less":      {remove("if.0"), "    { round = 3 },   # not before\n", ""},
		"on a shared line":  {remove("via.0"), "[1, 1], ", ""},
		"at the end":        {set("via.3", "[4, 4]"), "[3, 3]", "[3, 3], [4, 4]"},
		"another value":     {set("via.1", "[5, 5]"), "[2, 2]", "[5, 5]"},
	} {
		d := draft.New(spread)
		c.change(d)
		if diff := cmp.Diff(strings.Replace(spread, c.old, c.new, 1), d.Text()); diff != "" || d.Err() != nil {
			t.Errorf("%s: %v %s", name, d.Err(), diff)
		}
	}
}

func TestTwoTablesChangePlacesWithTheirComments(t *testing.T) {
	const first, second = "# One.\n[[event]]\nid = \"a\" # early\n\n[[event.choice]]\ntext = \"x\"\n", "# Two.\n[[event]]\nid = \"b\""
	for source, want := range map[string]string{
		first + "\n" + second:                              second + "\n\n" + first,
		"event = [\n  { id = 'a' },\n  { id = 'b' },\n]\n": "event = [\n  { id = 'b' },\n  { id = 'a' },\n]\n",
	} {
		d := draft.New(source)
		d.Swap(path("event"), 0)
		if diff := cmp.Diff(want, d.Text()); diff != "" {
			t.Error(diff)
		}
	}
}

func TestALineOfALongTextIsNoComment(t *testing.T) {
	for _, quotes := range []string{`"""`, "'''"} {
		first, second := "[[event]]\nmessage = "+quotes+"\n# 1\n# 2"+quotes+"\n", "# Two.\n[[event]]\nid = \"b\"\n"
		removed, swapped := draft.New(first+second), draft.New(first+second)
		removed.Remove(path("event.1"))
		swapped.Swap(path("event"), 0)
		if diff := cmp.Diff([]string{first, second + first}, []string{removed.Text(), swapped.Text()}); diff != "" {
			t.Error(diff)
		}
	}
}
