package document

import (
	"strings"
)

// Typed returns the value that a person means by what they type into a box for k. Text needs no
// quotes, and a list no brackets. What fits no form is kept as text, for the decoder to explain.
func (k *Key) Typed(text string) Literal {
	text = strings.TrimSpace(text)
	var readings []string
	switch k.Form {
	case Line, Keyword:
	case Prose:
		if text = strings.ReplaceAll(text, "\r\n", "\n"); strings.Contains(text, "\n") {
			return Block(text)
		}
	case Number, Flag:
		readings = []string{strings.ToLower(text)}
	case ByID, Section:
		readings = []string{text, "{" + text + "}"}
	case Tuple, List:
		readings = []string{text, "[" + text + "]"}
	}
	for _, reading := range readings {
		report := NewReport("v = " + reading)
		if items := parse(report).Items(); !report.Failed() && len(items) == 1 && k.fits(items[0]) {
			return items[0].Literal()
		}
	}
	if k.Form == List && k.Item.Form != Section && k.Item.Item == nil {
		var items []Literal
		for item := range strings.SplitSeq(text, ",") {
			items = append(items, k.Item.Typed(item))
		}
		return ListOf(items...)
	}
	return Quote(text)
}

// fits reports whether n has lists, tables and text where k has them.
func (k *Key) fits(n *Node) bool {
	switch k.Form {
	case Tuple, List:
		return n.kind == listKind && (len(n.items) == 0 || k.Item.fits(n.items[0]))
	case ByID, Section:
		return n.kind == tableKind
	case Line, Prose, Keyword:
		return n.kind == textKind
	default:
		return true
	}
}

// Shown is the inverse of [Key.Typed].
func (k *Key) Shown(n *Node) string {
	switch {
	case len(n.Items()) == 0 && (n == nil || n.kind != tableKind && n.kind != listKind):
		return strings.TrimSpace(n.Text())
	case len(n.items) == 0:
		return string(n.Literal())
	}
	whole := n.Literal()
	texts := make([]string, len(n.items))
	for i, item := range n.items {
		texts[i] = item.text
	}
	for _, short := range []string{strings.Join(texts, ", "), strings.TrimSpace(string(whole[1 : len(whole)-1]))} {
		if k.Typed(short) == whole {
			return short
		}
	}
	return string(whole)
}
