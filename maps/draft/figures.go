package draft

import (
	"slices"
	"strings"
	"sync"

	"voidwake/maps"
	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
)

var designKinds = []string{"weapon", "faction", "hull", "craft"}

// IsDesign reports whether a key is one of the tables in which a file defines figures.
func IsDesign(kind string) bool { return slices.Contains(designKinds, kind) }

// Figures are the designs that a text may name without defining them: the standard ones, and its packs'.
type Figures struct {
	tables *document.Draft
	ids    map[string][]string // by kind, as a file may write them
}

// FiguresOf returns those that a scenario was read with.
func FiguresOf(s *maps.Scenario) *Figures {
	f := &Figures{document.NewDraft(s.Figures), map[string][]string{}}
	for _, kind := range designKinds {
		f.ids[kind] = packid.Shortest(keysOf(f.tables.Get(Path{kind})))
	}
	return f
}

var standardFigures = sync.OnceValue(func() *Figures {
	s, _ := maps.Inspect("", "")
	return FiguresOf(s)
})

// Knowing returns the draft with figures in place of the standard ones.
func (d Draft) Knowing(f *Figures) Draft {
	d.figures = f
	return d
}

func (d Draft) known() *Figures {
	if d.figures == nil {
		return standardFigures()
	}
	return d.figures
}

// offered lists what may be named of any kind.
func (f *Figures) offered(kind string) []string {
	if IsDesign(kind) {
		return f.ids[kind]
	}
	return maps.StandardIDs(kind)
}

// design returns the table of an id, which may leave out its pack, or nil.
func (f *Figures) design(kind, id string) *Node {
	if n := f.tables.Get(Path{kind, id}); n != nil {
		return n
	}
	for _, n := range f.tables.Get(Path{kind}).Items() {
		if Same(packid.Bare(n.Key()), id) {
			return n
		}
	}
	return nil
}

// Designs returns the draft's own hulls and all that they may be made of, as tables for another text. It leaves out its own costs.
func (d Draft) Designs() string {
	var text strings.Builder
	for _, kind := range designKinds {
		for _, design := range d.top().Get(Path{kind}).Items() {
			fields := slices.DeleteFunc(design.Fields(), func(f Field) bool { return Same(f.Key, "cost") })
			text.WriteString(document.Headed([]string{kind, design.Key()}, false, fields))
		}
		for _, design := range d.known().tables.Get(Path{kind}).Items() {
			if packid.InPack(design.Key()) {
				text.WriteString(document.Headed([]string{kind, design.Key()}, false, design.Fields()))
			}
		}
	}
	return text.String()
}
