package draft

import (
	"slices"

	"voidwake/maps"
	"voidwake/maps/internal/document"
)

// RenameDesign gives the hull or craft type at a path another id, wherever it is named, and returns
// its new path. An id that is taken gets a number.
func (d Draft) RenameDesign(p Path, id string) Path {
	kind, old := p[0], p[1]
	if id = document.Fold(id); id == "" || Same(id, old) {
		return p
	}
	id = d.unused(kind, id, "-")
	redefined := has(maps.StandardIDs(kind), old) && (d.Get(p.To("based-on")) == nil || Same(d.Get(p.To("based-on")).Text(), old))
	d.Rename(p, id)
	d.follow(kind, old, id)
	if redefined {
		d.Set(Path{kind, id, "based-on"}, document.Quote(old))
	}
	return Path{kind, id}
}

// follow changes every reference to a thing of a kind, unless another still has the old name.
func (d Draft) follow(kind, old, name string) {
	if has(slices.DeleteFunc(d.Choices(&Key{Names: kind}), func(id string) bool { return has(maps.StandardIDs(kind), id) }), old) {
		return
	}
	references(maps.Format(), d.Get(nil), nil, func(k *Key, n *Node, p Path) {
		switch {
		case k.Names != kind:
		case k.Form == ByID && n.Get(old) != nil:
			d.Rename(p.To(old), name)
		case k.Form == document.Line && Same(n.Text(), old):
			d.Set(p, document.Quote(name))
		}
	})
}

// references visits every value whose key names something.
func references(k *Key, n *Node, p Path, visit func(*Key, *Node, Path)) {
	if k.Names != "" {
		visit(k, n, p)
	}
	for i, item := range n.Items() {
		switch {
		case k.Form == List:
			references(k.Item, item, p.At(i), visit)
		case k.Form == ByID:
			references(k.Item, item, p.To(item.Key()), visit)
		case k.Member(item.Key()) != nil:
			references(k.Member(item.Key()), item, p.To(item.Key()), visit)
		}
	}
}
