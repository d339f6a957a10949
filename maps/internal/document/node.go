package document

import (
	"maps"
	"slices"
	"strconv"
)

// Node is a TOML value and its place. A nil Node is a value that is not there, and reads as empty.
type Node struct {
	kind   kind
	origin origin
	dotted bool // a dotted key has made it
	at     Place
	text   string
	items  []*Node // of an array, or the values of a table
	key    string  // under which its table holds it
	keyAt  Place
	byKey  map[string]*Node // accents apart, as TOML has it

	// span is its key and value if it is assigned, and its header and own keys if it is headed.
	span     span
	mentions []span // each writing of its key
}

type span struct{ start, end Place }

// kind is the type of a value.
type kind uint8

const (
	unread kind = iota // its mistake has been reported
	textKind
	boolKind
	integerKind
	floatKind
	listKind
	tableKind
	timeKind
)

// origin is what brought a node into being.
type origin uint8

const (
	implied  origin = iota // a longer header, a dotted key, or a place in a list
	headed                 // [header] or [[header]]
	assigned               // key = value
)

// Path leads from the top of a document to a value, by keys and by indexes into lists.
type Path []string

// To returns the path of a key in the table at p.
func (p Path) To(key string) Path { return append(slices.Clip(p), key) }

// At returns the path of an item in the list at p.
func (p Path) At(i int) Path { return p.To(strconv.Itoa(i)) }

// Get returns the value under a key, or at an index of a list.
func (n *Node) Get(step string) *Node {
	if n == nil {
		return nil
	}
	if i, err := strconv.Atoi(step); err == nil && n.kind == listKind && i >= 0 && i < len(n.items) {
		return n.items[i]
	}
	if item := n.byKey[foldCase(step)]; item != nil {
		return item
	}
	step = Fold(step)
	for _, item := range n.items {
		if item.key != "" && Fold(item.key) == step {
			return item
		}
	}
	return nil
}

// joined returns one table with the keys of two, or nil if either is no table or they share a key.
func (n *Node) joined(other *Node) *Node {
	if n.kind != tableKind || other.kind != tableKind {
		return nil
	}
	both := *n
	both.items, both.byKey = slices.Concat(n.items, other.items), map[string]*Node{}
	maps.Copy(both.byKey, n.byKey)
	if maps.Copy(both.byKey, other.byKey); len(both.byKey) < len(n.byKey)+len(other.byKey) {
		return nil
	}
	return &both
}

// Items returns the values in a list or table, in the order of the file.
func (n *Node) Items() []*Node {
	if n == nil {
		return nil
	}
	return n.items
}

// Key returns the key under which its table holds n.
func (n *Node) Key() string { return n.key }

// Text returns the contents of a string, or any other single value as it is written.
func (n *Node) Text() string {
	if n == nil {
		return ""
	}
	return n.text
}

// Int returns a whole number, or 0 for anything else.
func (n *Node) Int() int {
	number, _ := strconv.ParseInt(n.Text(), 0, 32)
	return int(number)
}

// extent returns where the last thing inside n ends.
func (n *Node) extent() Place {
	end := n.span.end
	for _, item := range n.items {
		end = max(end, item.extent())
	}
	return end
}

// lastValueBefore returns where the last value inside n that is written before a place ends.
func (n *Node) lastValueBefore(at Place) (end Place) {
	if n.origin == assigned && n.span.end <= at {
		return n.span.end
	}
	for _, item := range n.items {
		end = max(end, item.lastValueBefore(at))
	}
	return end
}

func (n *Node) add(key string, at Place) *Node {
	child := &Node{kind: tableKind, at: at, key: key, keyAt: at}
	if n.byKey == nil {
		n.byKey = map[string]*Node{}
	}
	n.byKey[foldCase(key)], n.items = child, append(n.items, child)
	return child
}
