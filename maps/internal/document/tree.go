package document

import (
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// A node is a TOML value and its place.
type node struct {
	kind  unstable.Kind
	at    Place
	text  string
	items []*node // of an array, or the values of a table
	key   string  // under which its table holds it
	keyAt Place
	byKey map[string]*node
}

// parse returns the text's top table, or nil if it is not TOML.
func parse(r *Report) *node {
	data := []byte(r.text)
	// The decoder knows TOML's rules on keys defined twice, which the positioned parser leaves to it.
	if err := toml.Unmarshal(data, new(map[string]any)); err != nil {
		r.Errorf(r.placeOf(err), "%s", Plain(strings.TrimPrefix(err.Error(), "toml: ")))
		return nil
	}
	root := &node{kind: unstable.Table}
	current := root
	var p unstable.Parser
	for p.Reset(data); p.NextExpression(); {
		switch e := p.Expression(); e.Kind {
		case unstable.KeyValue:
			current.assign(e)
		case unstable.ArrayTable:
			array := root.descend(e.Key())
			current = &node{kind: unstable.Table, at: keyPlace(e)}
			array.kind, array.items = unstable.Array, append(array.items, current)
		default:
			current = root.descend(e.Key())
		}
	}
	return root
}

func (r *Report) placeOf(err error) Place {
	decoding, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return 0
	}
	row, column := decoding.Position()
	at := 0
	for line := range strings.Lines(r.text) {
		if row--; row == 0 {
			break
		}
		at += len(line)
	}
	return Place(at + column - 1)
}

func keyPlace(e *unstable.Node) Place {
	key := e.Key()
	key.Next()
	return Place(key.Node().Raw.Offset)
}

// descend follows a dotted key, making tables on the way. Headers match in any letter case.
func (n *node) descend(key unstable.Iterator) *node {
	for key.Next() {
		if n.kind == unstable.Array && len(n.items) > 0 {
			n = n.items[len(n.items)-1]
		}
		child := n.byKey[Fold(string(key.Node().Data))]
		if child == nil {
			child = n.add(key.Node())
		}
		n = child
	}
	return n
}

func (n *node) add(key *unstable.Node) *node {
	at := Place(key.Raw.Offset)
	child := &node{kind: unstable.Table, at: at, key: string(key.Data), keyAt: at}
	if n.byKey == nil {
		n.byKey = map[string]*node{}
	}
	n.byKey[Fold(child.key)], n.items = child, append(n.items, child)
	return child
}

// assign adds a key and value. Keys that differ only in case are both kept, for the decoder to refuse.
func (n *node) assign(e *unstable.Node) {
	for key := e.Key(); key.Next(); {
		child := n.byKey[Fold(string(key.Node().Data))]
		if child == nil || key.IsLast() {
			child = n.add(key.Node())
		}
		n = child
	}
	n.fill(e.Value())
}

func (n *node) fill(value *unstable.Node) {
	n.kind, n.text = value.Kind, string(value.Data)
	if value.Raw.Length > 0 {
		n.at = Place(value.Raw.Offset)
	}
	for children := value.Children(); children.Next(); {
		if value.Kind == unstable.InlineTable {
			n.kind = unstable.Table
			n.assign(children.Node())
			continue
		}
		item := &node{at: n.at}
		item.fill(children.Node())
		n.items = append(n.items, item)
	}
	if n.kind == unstable.InlineTable {
		n.kind = unstable.Table
	}
}
