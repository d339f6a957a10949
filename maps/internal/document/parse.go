package document

import (
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// The limits of a text's shape. They are far beyond any sound file, and bound what junk can cost.
const (
	deepest    = 24 // levels of keys and lists
	mostTables = 20_000
	mostValues = 250_000
)

// A parser builds the tree of a text, and reads on past each line that is not TOML. It alone uses
// the library's unstable package, which is the one that gives places.
type parser struct {
	*Report
	root, table    *Node
	base           Place // where the library's parser was started
	done           Place // the end of the last line that was read
	tables, values int
	refused        bool // it is past a limit
	lost           bool // the tree's shape cannot be trusted
}

// parse returns the text's top table, or nil if mistakes leave its shape in doubt.
func parse(r *Report) *Node {
	if root, sure := parseLeniently(r); sure {
		return root
	}
	return nil
}

// Glance returns as much of a text's top table as can be made out, however broken it is, or nil if it is no text.
func Glance(text string) *Node {
	root, _ := parseLeniently(NewReport(text))
	return root
}

func parseLeniently(r *Report) (root *Node, sure bool) {
	if !r.isText() {
		return nil, false
	}
	root = &Node{kind: tableKind, origin: headed}
	p := parser{Report: r, root: root, table: root}
	data := []byte(r.text)
	for toml := new(unstable.Parser); !r.full(); {
		p.base = p.done
		for toml.Reset(data[p.base:]); !p.refused && toml.NextExpression(); {
			p.expression(toml.Expression())
		}
		if toml.Error() == nil {
			break
		}
		failure, _ := errors.AsType[*unstable.ParserError](toml.Error())
		p.recover(p.base+Place(toml.Range(failure.Highlight).Offset), failure.Message)
	}
	return root, !p.lost && !p.refused
}

func (p *parser) span(n *unstable.Node) span {
	start := p.base + Place(n.Raw.Offset)
	return span{start, start + Place(n.Raw.Length)}
}

func (p *parser) expression(e *unstable.Node) {
	if e.Kind == unstable.KeyValue {
		p.assign(p.table, e, 0)
		p.done = lineEnd(p.text, p.span(e).end)
	} else {
		p.header(e)
	}
	p.admit(0, e.Kind != unstable.KeyValue || e.Value().Kind == unstable.InlineTable, p.done-1)
	p.table.span.end = p.done
}

func (p *parser) header(e *unstable.Node) {
	parent, key, _ := p.descend(p.root, e, 0)
	name, at := string(key.Data), p.span(key)
	p.done = lineEnd(p.text, at.end)
	n, many := parent.byKey[foldCase(name)], e.Kind == unstable.ArrayTable
	switch {
	case n == nil:
		if n = parent.add(name, at.start); many {
			n.kind = listKind
		}
	case n.origin != implied || many != (n.kind == listKind):
		p.clash(n, at.start, many)
		n = new(Node)
	case n.dotted:
		p.reopened(n, at.start)
	}
	if n.mentions = append(n.mentions, at); many {
		n.items = append(n.items, &Node{kind: tableKind, at: at.start})
		n = n.items[len(n.items)-1]
	}
	n.origin, n.span.start = headed, lineStart(p.text, at.start)
	p.table = n
}

// clash reports a header for something that the file already has.
func (p *parser) clash(n *Node, at Place, many bool) {
	switch {
	case n.origin == implied && many:
		p.Errorf(n.keyAt, "this belongs to a [[%.60s]], so it has to come after one", Plain(n.key))
	case n.origin == implied:
		p.Errorf(at, "%.60q is a list: write each one's header in double brackets", Plain(n.key))
	case n.origin == headed:
		p.Errorf(at, "%.60q is given twice; if it is a list, write each one's header in double brackets", Plain(n.key))
	default:
		p.Errorf(at, "%.60q is given twice", Plain(n.key))
	}
	p.lost = true
}

// reopened warns of a table that has both a header and dotted keys elsewhere. Releases have read such files.
func (p *parser) reopened(n *Node, at Place) {
	p.Warnf(at, "%.60q is defined twice, which other programs that read TOML refuse; put all its keys in one place", Plain(n.key))
}

// descend follows all but the last part of a header or a dotted key, making tables on the way.
func (p *parser) descend(n *Node, e *unstable.Node, depth int) (parent *Node, last *unstable.Node, deeper int) {
	key, dotted := e.Key(), e.Kind == unstable.KeyValue
	for key.Next(); !key.IsLast(); key.Next() {
		name, at := string(key.Node().Data), p.span(key.Node())
		if depth++; !p.admit(depth, true, at.start) {
			return new(Node), key.Node(), depth
		}
		child := n.byKey[foldCase(name)]
		switch {
		case child == nil:
			child = n.add(name, at.start)
			child.dotted = dotted
		case child.origin == assigned:
			p.clash(child, at.start, false)
			child = new(Node)
		case dotted && !child.dotted:
			p.reopened(child, at.start)
		}
		if child.mentions = append(child.mentions, at); child.kind == listKind {
			child = child.items[len(child.items)-1]
		}
		n = child
	}
	return n, key.Node(), depth
}

// admit counts a value, and reports whether the text is still within its limits.
func (p *parser) admit(depth int, table bool, at Place) bool {
	if p.values++; table {
		p.tables++
	}
	switch {
	case p.refused:
	case depth >= deepest:
		p.Errorf(at, "%s", nestedTooDeep)
	case p.tables > mostTables || p.values > mostValues:
		p.Errorf(at, "the file is over the limit of %d tables and %d values", mostTables, mostValues)
	default:
		return true
	}
	p.refused = true
	return false
}

// assign adds a key and value. A key that is given twice is kept twice, for the decoder to refuse.
func (p *parser) assign(table *Node, e *unstable.Node, depth int) {
	parent, key, depth := p.descend(table, e, depth)
	at := p.span(key)
	n := parent.add(string(key.Data), at.start)
	n.origin, n.span, n.mentions = assigned, p.span(e), []span{at}
	n.at = Place(len(p.text) - len(strings.TrimLeft(p.text[at.end:], " \t=")))
	p.fill(n, e.Value(), depth)
}

func (p *parser) fill(n *Node, value *unstable.Node, depth int) {
	n.kind, n.text = kindOfValue(value), string(value.Data)
	if value.Raw.Length > 0 {
		n.at = p.span(value).start
	}
	for children := value.Children(); children.Next() && p.admit(depth, children.Node().Kind == unstable.InlineTable, n.at); {
		if n.kind == tableKind {
			p.assign(n, children.Node(), depth+1)
			continue
		}
		item := &Node{at: n.at}
		if p.fill(item, children.Node(), depth+1); item.kind == listKind && len(item.items) > 0 {
			item.at = item.items[0].at // the library gives a list no place of its own
		}
		n.items = append(n.items, item)
	}
}

func kindOfValue(value *unstable.Node) kind {
	switch value.Kind {
	case unstable.String:
		return textKind
	case unstable.Bool:
		return boolKind
	case unstable.Integer:
		return integerKind
	case unstable.Float:
		return floatKind
	case unstable.Array:
		return listKind
	case unstable.InlineTable:
		return tableKind
	default:
		return timeKind
	}
}

func lineStart(text string, at Place) Place { return Place(strings.LastIndexByte(text[:at], '\n') + 1) }

// lineEnd returns the start of the next line, or the end of the text.
func lineEnd(text string, at Place) Place {
	if i := strings.IndexByte(text[at:], '\n'); i >= 0 {
		return at + Place(i+1)
	}
	return Place(len(text))
}

// Comments returns the text's comments, in order.
func (d *Draft) Comments() []string {
	var comments []string
	var collect func(n *unstable.Node)
	collect = func(n *unstable.Node) {
		for ; n.Valid(); n = n.Next() {
			if n.Kind == unstable.Comment {
				comments = append(comments, strings.TrimSpace(string(n.Data)))
			}
			collect(n.Child())
		}
	}
	toml := unstable.Parser{KeepComments: true}
	for toml.Reset([]byte(d.text)); toml.NextExpression(); {
		collect(toml.Expression())
	}
	return comments
}
