package manual

import (
	"fmt"
	"strings"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/manual/book"
	"voidwake/scenes/internal/sheet"
)

// packPages returns a page of tables for each sound pack.
func packPages() (pages []*book.Page) {
	for _, pack := range maps.Packs() {
		if !pack.Problems.Failed() {
			pages = append(pages, pageOf(pack))
		}
	}
	return pages
}

// A writer adds an author's words to a page as plain text, never as Markdown.
type writer struct{ *book.Page }

func (w writer) add(kind book.Kind, level int, cells ...string) {
	b := book.Block{Kind: kind, Level: level}
	for _, cell := range cells {
		b.Cells = append(b.Cells, book.Text{{Text: strings.Join(strings.Fields(cell), " "), Bold: kind == book.Header}})
	}
	w.Blocks = append(w.Blocks, b)
}

func (w writer) table(title string, rows int, row func(i int) []string, header ...string) {
	if rows == 0 {
		return
	}
	w.add(book.Heading, 2, title)
	w.add(book.Header, 0, header...)
	for i := range rows {
		w.add(book.Row, 0, row(i)...)
	}
}

func pageOf(pack *maps.Pack) *book.Page {
	w := writer{&book.Page{Path: "packs/" + pack.ID + ".md", Title: "Pack: " + pack.Name}}
	w.add(book.Heading, 1, w.Title)
	w.add(book.Paragraph, 0, pack.Description+" A file uses it with packs = [\""+pack.ID+"\"].")
	w.table("Factions", len(pack.Factions), func(i int) []string {
		f := &pack.Factions[i]
		var hulls []string
		for _, ship := range f.Warships {
			hulls = append(hulls, ship.Hull.Name)
		}
		return []string{f.Name, fmt.Sprint(f.Leadership), f.Summary, strings.Join(hulls, ", ")}
	}, "Faction", "Leadership", "How it fights", "Hulls")
	w.table("Hulls", len(pack.Hulls), func(i int) []string { return hullRow(&pack.Hulls[i].Ship.Hull) },
		"Hull", "Class", "Cost", "Damage points", "Shields", "Armour", "Speed", "Turrets", "Tubes", "Berths")
	w.table("Batteries", len(pack.Hulls), func(i int) []string {
		hull := &pack.Hulls[i].Ship.Hull
		return []string{hull.Name, sheet.Mounts(hull)}
	}, "Hull", "Weapons and mounts")
	w.table("Weapons", len(pack.Weapons), func(i int) []string {
		weapon := &pack.Weapons[i]
		return []string{weapon.Name, words.Weapon(weapon), sheet.Traits(weapon)}
	}, "Weapon", "Damage", "Besides")
	w.table("Craft", len(pack.Craft), func(i int) []string {
		c := &pack.Craft[i]
		return []string{c.Name, words.Label(c.Role), words.Signed(c.Rating), fmt.Sprint(c.Speed), fmt.Sprint(c.Size)}
	}, "Craft", "Role", "Rating", "Speed", "Squadron")
	return w.Page
}

func hullRow(h *rules.Hull) []string {
	n := words.Number
	return []string{
		h.Name, n(h.Class), n(h.Cost), n(h.DamagePoints), n(h.Shields), fmt.Sprintf("%d/%d/%d", h.Armour.Fore, h.Armour.Side, h.Armour.Aft),
		n(h.Speed), n(h.Turrets), n(h.Tubes), n(h.Berths()),
	}
}
