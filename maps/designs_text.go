package maps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
)

// A blueprint is a design as it is written.
type blueprint struct {
	designID
	node *document.Node
}

func blueprintsIn(file *document.Draft) (all []blueprint) {
	for _, kind := range designKinds {
		for _, node := range file.Get(document.Path{kind}).Items() {
			all = append(all, blueprint{designID{kind, document.Fold(node.Key())}, node})
		}
	}
	return all
}

func blueprintsOf(text string) []blueprint { return blueprintsIn(document.NewDraft(text)) }

// fields returns its keys, with a new text for each that refers to something.
func (p blueprint) fields(reword func(kind, old string) string) []document.Field {
	return document.Reworded(designsFormat().Member(p.kind).Item, p.node, reword)
}

func (p blueprint) write(id string, fields []document.Field) string {
	return document.Headed([]string{p.kind, id}, false, fields)
}

// portable writes a file's designs and its packs' with every id in full, so that they can stand in any
// other file. It leaves out a change to a standard design or a pack's.
func portable(file *document.Draft, x lexicon, c *catalogue) string {
	var text strings.Builder
	standard := c.keys()
	for _, p := range blueprintsIn(file) {
		if !slices.Contains(standard, p.designID) && x.reword(p.kind, p.id) == p.id {
			text.WriteString(p.write(p.node.Key(), p.fields(x.reword)))
		}
	}
	return text.String() + c.packed
}

// Designs gathers the designs of fleets that are to share a scenario. The zero Designs has none.
type Designs struct {
	held   []blueprint
	host   int // how many of those the scenario itself has, and may name without their packs
	added  []blueprint
	fleets int
}

// Admit adds a fleet's designs. If any could be taken for a different one that is there already, they
// all get new ids, which the fleet that it returns has too.
func (d *Designs) Admit(fleet *Fleet) Fleet {
	admitted := *fleet
	for slices.ContainsFunc(blueprintsOf(admitted.Designs), d.clashes) {
		d.fleets++
		admitted = fleet.apart(fmt.Sprint("fleet", d.fleets))
	}
	for _, p := range blueprintsOf(admitted.Designs) {
		if !slices.ContainsFunc(d.held, func(old blueprint) bool { return old.designID == p.designID }) {
			d.held, d.added = append(d.held, p), append(d.added, p)
		}
	}
	return admitted
}

func (d *Designs) clashes(p blueprint) bool {
	for i, old := range d.held {
		switch {
		case old.kind != p.kind || packid.Bare(old.id) != packid.Bare(p.id):
		case old.id == p.id && old.node.Literal() == p.node.Literal():
		case old.id == p.id || !packid.InPack(old.id) || !packid.InPack(p.id) || i < d.host:
			return true
		}
	}
	return false
}

// Text returns the tables that the admitted fleets need, for the end of a scenario's text.
func (d *Designs) Text() string {
	var text strings.Builder
	for _, p := range d.added {
		text.WriteString(p.write(p.node.Key(), p.node.Fields()))
	}
	return text.String()
}

// apart returns the fleet with new ids for its designs, which all begin with a prefix, so that it can
// share a scenario with others.
func (f *Fleet) apart(prefix string) Fleet {
	own, moved := blueprintsOf(f.Designs), *f
	var keys []designID
	renamed, counts := map[designID]string{}, map[string]int{}
	for _, p := range own {
		counts[p.kind]++
		keys, renamed[p.designID] = append(keys, p.designID), fmt.Sprintf("%s-%s-%d", prefix, p.kind, counts[p.kind])
	}
	x := newLexicon(keys)
	for spelling, meanings := range x.meanings {
		x.meanings[spelling] = []string{renamed[designID{spelling.kind, meanings[0]}]}
	}
	var text strings.Builder
	for _, p := range own {
		fields := slices.DeleteFunc(p.fields(x.reword), func(f document.Field) bool { return document.Fold(f.Key) == "name" })
		name := quoted("name", cmp.Or(p.node.Get("name").Text(), document.Titled(packid.Bare(p.id))))
		text.WriteString(p.write(renamed[p.designID], append([]document.Field{name}, fields...)))
	}
	moved.Designs, moved.Faction = text.String(), x.reword("faction", f.Faction)
	moved.Ships, moved.Pilots = slices.Clone(f.Ships), slices.Clone(f.Pilots)
	for i, ship := range f.Ships {
		moved.Ships[i].Hull, moved.Ships[i].Squadrons = x.reword("hull", ship.Hull), nil
		for craft, n := range ship.Squadrons {
			moved.Ships[i].Carry(x.reword("craft", craft), n)
		}
	}
	for i, pilot := range f.Pilots {
		moved.Pilots[i].Craft = x.reword("craft", pilot.Craft)
	}
	return moved
}

// SelfContained returns the text of a scenario that plays as this one does, and needs no pack.
func (s *Scenario) SelfContained() string {
	c, err := catalogueFor(s.Source, s.Figures)
	if err != nil || len(c.packs) == 0 {
		return s.Source
	}
	pictures := lexicon{gallery: c.packs[0]}
	var text strings.Builder
	for _, field := range document.Reworded(Format(), document.NewDraft(s.Source).Get(nil), pictures.reword) {
		if key := document.Fold(field.Key); key != "packs" && !slices.Contains(designKinds[:], key) {
			text.WriteString(field.String() + "\n")
		}
	}
	for _, p := range blueprintsOf(s.Source) {
		text.WriteString(p.write(p.node.Key(), p.fields(pictures.reword)))
	}
	return text.String() + c.packed
}
