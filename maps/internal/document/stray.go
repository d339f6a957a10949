package document

import (
	"reflect"
	"slices"
	"strings"
)

// strayKey reports a key that its table does not have, and returns which of keys was meant, or -1.
func (r *Report) strayKey(n *Node, keys []string) int {
	if r.full() {
		return -1
	}
	meant, home := slices.Index(keys, Nearest(n.key, keys)), r.format().homeOf(n.key, "")
	inline := r.format().inlineHomeOf(n.key, keys)
	switch {
	case n.kind == unread:
	case meant < 0 && inline != "" && n.origin == assigned:
		r.Errorf(n.keyAt, "%q belongs inside %q, as in %[2]s = [{ %[1]s = ... }]", Fold(n.key), inline)
	case meant < 0 && r.format().Member(n.key) != nil && n.origin == assigned && n.kind != tableKind && home == "":
		r.Errorf(n.keyAt, "%q belongs at the top of the file, before the first [header]", Fold(n.key))
	case meant < 0 && home != "" && n.origin == assigned:
		r.Errorf(n.keyAt, "%q belongs under %s; the keys here are %s", Fold(n.key), home, strings.Join(keys, ", "))
	case meant < 0 && home != "":
		r.Errorf(n.keyAt, "%q belongs to %s, so its header is [[%s.%[1]s]]", Fold(n.key), home, strings.Trim(home, "[]"))
	default:
		r.Errorf(n.keyAt, "%s", Unknown("key", n.key, keys))
	}
	return meant
}

// decodeMisspelt reads a value under the key that was meant, so that nothing is then reported as missing.
func (r *Report) decodeMisspelt(n *Node, dst reflect.Value, f field) {
	if n.origin == assigned {
		r = NewReport(r.text) // the guess may be wrong, so its mistakes are not the author's
		r.format = func() *Key { return new(Key) }
	}
	r.decode(n, dst, f)
}

// homeOf returns the header of a table below k that has a key, the nearest first, or "". A table that
// can hold its own kind is written inline, and is nobody's home.
func (k *Key) homeOf(name, prefix string) string {
	tables := slices.DeleteFunc(slices.Clone(k.Members()), func(table Key) bool { return table.nests() })
	for _, table := range tables {
		switch header := prefix + table.Name; {
		case table.Member(name) == nil:
		case table.Form == List:
			return "[[" + header + "]]"
		case table.Form == ByID:
			return "[" + header + ".ID]"
		default:
			return "[" + header + "]"
		}
	}
	for _, table := range tables {
		if home := table.homeOf(name, prefix+table.Name+"."); home != "" {
			return home
		}
	}
	return ""
}

// inlineHomeOf returns which of keys is a table below k that is written inline and has a key, or "".
func (k *Key) inlineHomeOf(name string, keys []string) string {
	for _, table := range k.Members() {
		if !table.nests() {
			if home := table.inlineHomeOf(name, keys); home != "" {
				return home
			}
		} else if slices.Contains(keys, table.Name) && table.Member(name) != nil {
			return table.Name
		}
	}
	return ""
}

// nests reports whether the tables that k holds can hold their own kind.
func (k *Key) nests() bool {
	return slices.ContainsFunc(k.Members(), func(member Key) bool { return member.Again || member.Item != nil && member.Item.Again })
}
