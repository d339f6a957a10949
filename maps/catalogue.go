package maps

import (
	_ "embed"
	"errors"
	"slices"
	"strings"
	"sync"

	"voidwake/maps/internal/document"
	"voidwake/rules/hex"
)

//go:embed catalogue.toml
var catalogueSource string

var standardCatalogue = sync.OnceValue(func() *catalogue { return must(readCatalogue(catalogueSource)) })

// catalogue is the standard figures, with those of any packs. Every save holds a copy of its text.
type catalogue struct {
	source string
	packs  []string // their ids; the first holds any picture for which no pack is named
	packed string   // their designs, with every id in full

	Format         number `key:"format" required:"" range:"1..1"`
	SquadronCost   number `key:"squadron-cost" required:"" range:"0..999"`
	NormaliseNames flag   `key:"normalise-names"`
	designs

	Defeat       document.Value[defeatFile]     `key:"defeat"`
	Difficulties document.Table[difficultyFile] `key:"difficulty"`
	Refits       document.Table[perkFile]       `key:"refit"`
	Traits       document.Table[perkFile]       `key:"trait"`
}

// packsHeader parts the standard figures from the packs'. The line after it lists them.
const packsHeader = "\n[packs]\n"

// with returns the catalogue with some more packs.
func (c *catalogue) with(packs []*Pack) *catalogue {
	more := *c
	for _, p := range packs {
		if !slices.Contains(more.packs, p.ID) {
			more.packs, more.packed = append(slices.Clip(more.packs), p.ID), more.packed+p.tables
		}
	}
	if standard, _, _ := strings.Cut(c.source, packsHeader); len(more.packs) > 0 {
		more.source = standard + packsHeader + listed("ids", more.packs).String() + "\n" + more.packed
	}
	return &more
}

// catalogueFor returns the catalogue that a save holds with a text, unless either is too long to read.
func catalogueFor(source, figures string) (*catalogue, error) {
	if max(len(source), len(figures)) > mostStoredBytes {
		return nil, errors.New("its text is over the limit of 4 MiB")
	}
	c := *standardCatalogue()
	standard, packs, _ := strings.Cut(figures, packsHeader)
	if standard != catalogueSource {
		kept, err := readCatalogue(standard)
		if err != nil {
			return nil, err
		}
		c = *kept
	}
	ids, packed, _ := strings.Cut(packs, "\n")
	for _, id := range document.NewDraft(ids).Get(document.Path{"ids"}).Items() {
		c.packs = append(c.packs, id.Text())
	}
	c.source, c.packed = figures, packed
	return &c, nil
}

func readCatalogue(source string) (*catalogue, error) {
	c, report := &catalogue{source: source}, document.Reading{Stored: true}.Report(source)
	if !document.Decode(report, formatVersion, c) || report.Failed() {
		return nil, problemsIn("the catalogue", report)
	}
	if len(c.Factions) == 0 {
		return nil, errors.New("its catalogue has no factions")
	}
	return c, nil
}

// stored returns the reading of a text that a save keeps with these figures.
func (c *catalogue) stored() document.Reading {
	return document.Reading{Stored: true, AccentsAsWritten: !c.NormaliseNames.V}
}

// StandardIDs lists what every scenario may name of a kind: "weapon", "faction", "hull", "craft", "shape", "refit", "facing" or a pilot's "trait".
func StandardIDs(kind string) []string {
	c := standardCatalogue()
	switch kind {
	case "weapon", "faction", "hull", "craft":
		return c.ids(kind)
	case "shape":
		return c.Factions.IDs()
	case "refit":
		return c.Refits.IDs()
	case "trait":
		return []string{"ace", "daredevil", "cautious"}
	case "facing":
		var facings []string
		for f := range hex.Facings {
			facings = append(facings, f.String())
		}
		return facings
	}
	return nil
}
