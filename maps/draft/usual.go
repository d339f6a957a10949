package draft

import (
	"slices"

	"voidwake/maps/internal/packid"
)

// ancestry lists the definitions of a design, from its own through any pack's to its standard root.
func (d Draft) ancestry(kind, id string) (line []*Node) {
	for {
		n := d.Get(Path{kind, id})
		if n == nil || slices.Contains(line, n) {
			n = d.known().design(kind, id)
		}
		if n == nil || slices.Contains(line, n) {
			return line
		}
		if line = append(line, n); n.Get("based-on") != nil {
			id = n.Get("based-on").Text()
		}
	}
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
	if len(p) < 3 || !IsDesign(p[0]) || k.Name == "name" || k.Name == "summary" || k.Name == "based-on" {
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

// Art returns the picture that a hull has, as [rules.Hull.Art] names it, or "".
func (d Draft) Art(hull string) string {
	art := figure(d.ancestry("hull", hull), "art").Text()
	if first := d.Get(Path{"packs", "0"}).Text(); art != "" && !packid.InPack(art) {
		return Folded(first) + packid.Mark + art
	}
	return art
}
