package draft

import (
	"slices"
	"sync"

	"voidwake/maps"
)

var catalogue = sync.OnceValue(func() Draft {
	s, _ := maps.Inspect("", "")
	return New(s.Figures)
})

// ancestry lists the definitions of a hull or craft type, from its own to its standard root.
func (d Draft) ancestry(kind, id string) (line []*Node) {
	for own := d.Get(Path{kind, id}); own != nil && !slices.Contains(line, own); own = d.Get(Path{kind, id}) {
		if line = append(line, own); own.Get("based-on") != nil {
			id = own.Get("based-on").Text()
		}
	}
	if root := catalogue().Get(Path{kind, id}); root != nil {
		line = append(line, root)
	}
	return line
}

// figure returns the value of the nearest definition that has one.
func figure(line []*Node, key ...string) *Node {
	for _, n := range line {
		for _, step := range key {
			n = n.Get(step)
		}
		if n != nil {
			return n
		}
	}
	return nil
}

// Usual shows what a key is taken to be when it is left out: its default, or an inherited figure.
func (d Draft) Usual(p Path) string {
	k := d.Key(p)
	if len(p) < 3 || p[0] != "hull" && p[0] != "craft" || k.Name == "name" {
		return k.Default
	}
	line := d.ancestry(p[0], p[1])
	return k.Shown(figure(line[min(1, len(line)):], p[2:]...))
}

// Shape returns the standard hull that a hull looks like, and its class.
func (d Draft) Shape(hull string) (form string, class int) {
	line := d.ancestry("hull", hull)
	if len(line) > 0 {
		form = line[len(line)-1].Key()
	}
	k := KeyAt(Path{"hull", hull, "class"})
	return form, min(max(figure(line, k.Name).Int(), k.Least), k.Most)
}
