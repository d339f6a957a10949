package document

// A trace is how far a path leads into a draft, and through what.
type trace struct {
	last    *Node // the deepest that is there
	missing Path  // the steps beyond it
	holder  *Node // the nearest that is written as key = value, if any
	section *Node // the nearest that has a header, or the top table
	keys    Path  // the path as the file spells it, less indexes
	below   Path  // those of keys that come after section
}

func (t trace) found() bool { return len(t.missing) == 0 }

func (d *Draft) trace(p Path) trace {
	t := trace{last: d.root, section: d.root, missing: p}
	for ; len(t.missing) > 0 && t.last.Get(t.missing[0]) != nil; t.missing = t.missing[1:] {
		n := t.last.Get(t.missing[0])
		if t.last.kind != listKind {
			t.keys, t.below = t.keys.To(n.key), t.below.To(n.key)
		}
		switch t.last = n; n.origin {
		case assigned:
			t.holder = n
		case headed:
			t.section, t.below = n, nil
		case implied:
		}
	}
	t.keys, t.below = append(t.keys, t.missing...), append(t.below, t.missing...)
	return t
}

// PathAt returns the path of the innermost value that is written at a place.
func (d *Draft) PathAt(at Place) Path {
	path, _ := d.root.pathAt(at, nil)
	return path
}

func (n *Node) pathAt(at Place, own Path) (path Path, ok bool) {
	if n == nil {
		return nil, false
	}
	for i, item := range n.items {
		inner := own.To(Fold(item.key))
		if n.kind == listKind {
			inner = own.At(i)
		}
		if path, ok := item.pathAt(at, inner); ok {
			return path, true
		}
	}
	return own, n.span.start <= at && at < n.span.end || n.origin == implied && n.at == at && n.key == ""
}
