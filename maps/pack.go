package maps

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"voidwake/maps/internal/archive"
	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
	"voidwake/rules"
)

// packVersion is the newest version of the pack format.
const packVersion = 1

// longestPackID bounds a pack's id and each of its designs', so that both and a mount fit a line.
const longestPackID = 44

type packFile struct {
	Format      number `key:"format" required:"" range:"1..1" doc:"The version of the format."`
	ID          text   `key:"id" required:"" doc:"What files list it by: up to 44 letters, digits and hyphens."`
	Name        text   `key:"name" doc:"What players call it. By default, its id."`
	Version     text   `key:"version" doc:"Shown beside its name, for players to tell one edition from another."`
	Description text   `key:"description" long:"" doc:"What players read about it."`
	Requires    names  `key:"requires" doc:"The ids of the packs whose designs it uses."`
	designs
}

// Pack is an author's weapons, factions, hulls, craft and pictures, and files to play with them.
// What it defines has the id "pack:id". One whose Problems include a mistake may lack the rest.
type Pack struct {
	ID, Name, Version, Description string
	Requires                       []string
	Path                           string // of its folder or zip, or its id if it is built in
	BuiltIn                        bool

	Weapons  []rules.Weapon
	Factions []Faction
	Hulls    []PackHull
	Craft    []rules.Craft
	// Designs is the tables of all those, and of the packs that it requires, as a [Fleet] holds them.
	Designs string

	// These are for [Load], [LoadCampaign] and [LoadFleet].
	Scenarios, Campaigns, Fleets []string

	Problems Problems

	site     packSite
	needs    []*Pack          // all that it requires, however indirectly
	tables   string           // its own designs, with every id in full
	files    map[string]bool  // by [archive.Key]
	missing  []document.Place // where its manifest names a picture that it lacks
	measured map[string]error // by name: what is wrong with each picture that its manifest names
}

// PackHull is one of a pack's hulls, as the first of its factions that lists it builds it.
type PackHull struct {
	ID   string
	Ship rules.ShipSpec
}

func validPackID(id string) bool {
	foreign := func(r rune) bool { return r != '-' && !unicode.In(r, unicode.L, unicode.M, unicode.Nd) }
	return id != "" && utf8.RuneCountInString(id) <= longestPackID && !strings.ContainsFunc(id, foreign)
}

func (p *Pack) has(name string) bool { return p.files[archive.Key(name)] }

// readManifest checks pack.toml, and finds what it requires.
func (p *Pack) readManifest(files *archive.Archive, search *packSearch) error {
	manifest := files.Find(archive.Manifest)
	source, err := p.site.text(manifest)
	if err != nil {
		return err
	}
	p.files = map[string]bool{}
	for _, f := range files.Files() {
		p.files[archive.Key(f.Name)] = true
	}
	b, f := oneSidedBuilder(source), new(packFile)
	if document.Decode(b.Report, packVersion, f) && p.identify(b, f) && f.withinLimits(b.Report, "the pack") && p.require(b, f.Requires, search) {
		p.design(b, f, source, files)
	}
	p.Problems = problemsIn(p.site.addressIn(files, manifest.Name), b.Report)
	return nil
}

func (p *Pack) identify(b *builder, f *packFile) bool {
	id := b.Fold(f.ID.V)
	p.Name, p.Version, p.Description = cmp.Or(f.Name.V, document.Titled(id)), f.Version.V, strings.TrimSpace(f.Description.V)
	if validPackID(id) {
		p.ID = id
	} else if f.ID.Set {
		b.Errorf(f.ID.At, "id %q should have up to %d letters, digits and hyphens, and nothing else", f.ID.V, longestPackID)
	}
	return p.ID != ""
}

func (p *Pack) require(b *builder, ids names, search *packSearch) bool {
	for _, id := range ids.V {
		p.Requires = append(p.Requires, b.Fold(id.V))
	}
	search.trail = append(search.trail, p.ID)
	p.needs = search.gather(b.Report, ids)
	search.trail = search.trail[:len(search.trail)-1]
	if len(p.needs) == mostPacks {
		b.Errorf(ids.At, "%s", errTooManyPacks)
	}
	return p.needs != nil || len(ids.V) == 0
}

// design checks the pack's designs, and writes them with every id in full.
func (p *Pack) design(b *builder, f *packFile, source string, files *archive.Archive) {
	standard, own := b.catalogue.keys(), f.keys()
	for _, h := range f.headings() {
		switch {
		case slices.Contains(standard, h.key()):
			b.Errorf(h.at, "%q is a standard %s, which a pack cannot change; give yours another id, and based-on = %[1]q", *h.id, nounFor(h.kind))
		case packid.InPack(*h.id) || utf8.RuneCountInString(*h.id) > longestPackID:
			b.Errorf(h.at, "an id in a pack should have up to %d letters, and no colon", longestPackID)
		default:
			*h.id = p.ID + packid.Mark + *h.id
		}
	}
	needed := b.catalogue.with(p.needs)
	x, ok := addPackDesigns(b.Report, &f.designs, needed)
	if !ok || !f.withinLimits(b.Report, "with those that it requires the pack") {
		return
	}
	for _, key := range own {
		if full := (designID{key.kind, p.ID + packid.Mark + key.id}); x.meanings[full] != nil {
			x.meanings[key] = []string{full.id}
		}
	}
	x.gallery = p.ID
	p.checkPictures(b.Report, spellOut(b.Report, f, x), files)
	b.file.designs = f.designs
	b.checkDesigns()
	b.checkBerths()
	var tables strings.Builder
	for _, design := range blueprintsOf(source) {
		tables.WriteString(design.write(p.ID+packid.Mark+design.id, design.fields(x.reword)))
	}
	p.tables = tables.String()
	p.Designs = p.tables + needed.packed
}

// checkBerths checks that each hull has room for its own squadrons.
func (b *builder) checkBerths() {
	for _, entry := range b.file.Hulls {
		id := text{V: entry.ID, At: cmp.Or(entry.V.Squadrons.At, entry.At)}
		if d, ok := b.design(id, &neutralFaction); ok {
			b.squadrons(&shipFile{Name: text{V: d.Name}, Hull: id}, &d, &neutralFaction)
		}
	}
}

// listDesigns lists a sound pack's designs with their figures.
func (p *Pack) listDesigns() {
	b, _ := checkedDesigns(p.Designs)
	if b.Failed() {
		p.Problems = append(p.Problems, p.site.problems(firstMistake(problemsIn("", b.Report)))...)
		return
	}
	own := func(kind string) []string {
		return slices.DeleteFunc(b.file.ids(kind), func(id string) bool { return packid.Pack(id) != p.ID })
	}
	for _, id := range own("weapon") {
		p.Weapons = append(p.Weapons, *b.weapon(text{V: id}))
	}
	for _, id := range own("faction") {
		p.Factions = append(p.Factions, b.describe(id, p.Designs))
	}
	for _, id := range own("hull") {
		maker := b.catalogue.Factions[0].ID
		if i := slices.IndexFunc(p.Factions, func(f Faction) bool { return b.faction(text{V: f.ID}).lists(id) }); i >= 0 {
			maker = p.Factions[i].ID
		}
		ship, _ := b.prototype(id, maker, b.faction(text{V: maker}))
		p.Hulls = append(p.Hulls, PackHull{id, ship})
	}
	p.Craft = slices.DeleteFunc(b.setup.Craft, func(c rules.Craft) bool { return packid.Pack(c.ID) != p.ID })
}
