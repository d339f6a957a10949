// Package book reads the manual's Markdown into plain blocks, and finds things in them.
package book

import (
	"cmp"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"
)

// Book is every page, in reading order.
type Book []*Page

// Page is one file.
type Page struct {
	Path   string // such as "rules/ships.md"
	Title  string
	Blocks []Block
}

// Kind says what a block is.
type Kind uint8

// The kinds of block.
const (
	Paragraph Kind = iota
	Heading
	Listing // of code
	Header  // the first row of a table
	Row
)

// Block is a paragraph, a heading, a listing or a row of a table.
type Block struct {
	Kind   Kind
	Level  int    // of a heading, from 1; of anything else, how far it is indented
	Marker string // the bullet or number of the list item that it opens
	Anchor string // a heading's name in links, or the number of the rule that a paragraph states
	Cells  []Text // one, unless it is a row
}

// Text is styled text.
type Text []Span

// Span is a run of text in one style.
type Span struct {
	Text       string
	Bold, Code bool
	Link       string // a topic for [Book.Find], or an address outside the book
}

// String returns the text without its styles.
func (t Text) String() string {
	var plain strings.Builder
	for _, span := range t {
		plain.WriteString(span.Text)
	}
	return plain.String()
}

// Place is a block of a page.
type Place struct {
	Page  *Page
	Block int
}

// What a player needs comes first. Pages that are not named here follow, the rules before the rest.
var opening = []string{
	"playing.md", "rules/ships.md", "rules/craft.md", "rules/chase.md", "rules/modes.md", "rules/house.md", "battles.md", "skirmish.md", "online.md", "campaigns.md", "opponents.md",
	"saves.md", "browser.md", "authoring.md", "scripts.md", "cookbook.md", "editor.md", "packs.md", "pricing.md", "tiled.md", "scenarios.md", "campaign-files.md", "commands.md",
	"hosting.md", "protocol.md", "protocol-data.md",
}

// Read reads every Markdown file in a tree.
func Read(files fs.FS) (Book, error) {
	var b Book
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".md" {
			return err
		}
		source, err := fs.ReadFile(files, name)
		b = append(b, parse(name, source))
		return err
	})
	slices.SortStableFunc(b, func(x, y *Page) int { return cmp.Compare(x.rank(), y.rank()) })
	for span := range b.Links() {
		if place, found := b.Find(span.Link); found && strings.HasSuffix(span.Text, ".md") {
			span.Text = place.Page.Title // a file's name means nothing in the game
		}
	}
	return b, err
}

// Links yields every span that links to something.
func (b Book) Links() iter.Seq[*Span] {
	return func(yield func(*Span) bool) {
		for _, page := range b {
			for _, block := range page.Blocks {
				for _, cell := range block.Cells {
					for i := range cell {
						if cell[i].Link != "" && !yield(&cell[i]) {
							return
						}
					}
				}
			}
		}
	}
}

func (p *Page) rank() int {
	if i := slices.Index(opening, p.Path); i >= 0 {
		return i
	}
	if path.Dir(p.Path) == "rules" {
		return len(opening)
	}
	return len(opening) + 1
}

// Find locates a topic: a rule's number such as "RAM-1", a page such as "saves" or "rules/ships.md",
// or a page and a heading, such as "saves#the-format". Letter case does not matter.
func (b Book) Find(topic string) (Place, bool) {
	name, anchor, _ := strings.Cut(strings.TrimSpace(topic), "#")
	isRule := ruleNumber.FindString(strings.ToUpper(name)) == strings.ToUpper(name) && name != ""
	for _, p := range b {
		if strings.EqualFold(strings.TrimSuffix(p.Path, ".md"), strings.TrimSuffix(name, ".md")) {
			return p.find(anchor)
		}
		if place, found := p.find(name); found && isRule {
			return place, true
		}
	}
	return Place{}, false
}

func (p *Page) find(anchor string) (Place, bool) {
	if anchor == "" {
		return Place{Page: p}, true
	}
	i := slices.IndexFunc(p.Blocks, func(b Block) bool { return strings.EqualFold(b.Anchor, anchor) })
	return Place{p, i}, i >= 0
}

// Section returns the heading that a place lies under.
func (p Place) Section() Place {
	for p.Block > 0 && p.Page.Blocks[p.Block].Kind != Heading {
		p.Block--
	}
	return p
}

// Text returns the plain text at a place.
func (p Place) Text() string {
	var cells []string
	for _, cell := range p.Page.Blocks[p.Block].Cells {
		cells = append(cells, cell.String())
	}
	return strings.Join(cells, " · ")
}
