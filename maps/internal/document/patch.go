package document

import (
	"regexp"
	"strings"
)

// patched returns the text of a list or an inline table in which one item has been changed, added or
// removed, to make n. If it is written over several lines, the others keep their places and comments.
func patched(text string, n *Node) string {
	const longLine = 100
	if !strings.Contains(text, "\n") {
		if whole := string(n.Literal()); len(whole) <= longLine || len(text) > longLine || n.Get("1") == nil || n.Get("1").kind != tableKind {
			return whole
		}
		return lineEach(n)
	}
	old, places := NewDraft("v = "+text).Get(Path{"v"}).Items(), elements(text)
	same := 0
	for same < min(len(old), len(n.items)) && old[same].key == n.items[same].key && old[same].Literal() == n.items[same].Literal() {
		same++
	}
	switch {
	case len(places) != len(old) || len(old) == 0 || len(n.items) == 0: // dotted keys, or nothing to go by
		return string(n.Literal())
	case len(n.items) < len(old):
		return without(text, places[same])
	case len(n.items) > len(old):
		return following(text, places[len(old)-1], n.written(len(old)))
	case same == len(old):
		return text
	}
	at, item := places[same], n.items[same]
	if n.kind == listKind && item.kind == old[same].kind && len(item.items) > 0 {
		return text[:at.start] + patched(text[at.start:at.end], item) + text[at.end:]
	}
	return text[:at.start] + n.written(same) + text[at.end:]
}

func lineEach(list *Node) string {
	var lines strings.Builder
	for i := range list.items {
		lines.WriteString("  " + list.written(i) + ",\n")
	}
	return "[\n" + lines.String() + "]"
}

// written returns one of n's items as it stands between the commas.
func (n *Node) written(i int) string {
	if n.kind == listKind {
		return string(n.items[i].Literal())
	}
	return Field{n.items[i].key, n.items[i].Literal()}.String()
}

var (
	token = regexp.MustCompile(`"""(?s:\\.|.)*?"{3,5}|'''(?s:.)*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#.*|\S`)
	// afterItem matches its comma, and then the rest of the line if that holds no other item.
	afterItem = regexp.MustCompile(`^(\s*,)?[ \t]*((?:#.*)?\n)?`)
)

// elements finds each item in the text of a list or an inline table.
func elements(text string) (places []span) {
	depth, between := 0, true
	for _, at := range token.FindAllStringIndex(text, -1) {
		first := text[at[0]]
		if first == ']' || first == '}' {
			depth--
		}
		switch {
		case depth == 0 || first == '#':
		case depth == 1 && first == ',':
			between = true
		case between:
			places, between = append(places, span{Place(at[0]), Place(at[1])}), false
		default:
			places[len(places)-1].end = Place(at[1])
		}
		if first == '[' || first == '{' {
			depth++
		}
	}
	return places
}

// without takes an item out, with its line if it has that to itself.
func without(text string, item span) string {
	after, start := afterItem.FindStringSubmatch(text[item.end:]), lineStart(text, item.start)
	rest := text[int(item.end)+len(after[0]):]
	if after[2] != "" && strings.TrimSpace(text[start:item.start]) == "" {
		return text[:start] + rest
	}
	return text[:item.start] + after[2] + rest
}

// following puts an item after the last, on a line of its own if that one ends a line.
func following(text string, last span, item string) string {
	after := afterItem.FindStringSubmatch(text[last.end:])
	if after[2] == "" {
		return text[:last.end] + ", " + item + text[last.end:]
	}
	line := text[lineStart(text, last.start):]
	indent, rest := line[:len(line)-len(strings.TrimLeft(line, " \t"))], text[int(last.end)+len(after[0]):]
	if after[1] == "" {
		return text[:last.end] + "," + after[0] + indent + item + "\n" + rest
	}
	return text[:last.end] + after[0] + indent + item + ",\n" + rest
}
