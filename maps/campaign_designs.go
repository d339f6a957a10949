package maps

import (
	"slices"
	"strings"
	"sync"

	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
)

func (b *campaignBuilder) usePacks(from origin) (ok bool) {
	b.catalogue, b.lexicon, ok = usePacks(b.Report, from, b.file, b.file.Packs, &b.file.designs)
	b.out.catalogue, b.out.Figures = b.catalogue, b.catalogue.source
	return ok
}

// shipyard resolves every hull for every faction.
func (b *campaignBuilder) shipyard() {
	b.yard = newBuilder(b.Report, &scenarioFile{designs: b.file.designs, Characters: b.file.Characters}, b.catalogue)
	b.yard.characters()
	b.yard.checkDesigns()
	b.out.Characters, b.out.Craft, b.out.designs = b.yard.out.Characters, b.yard.setup.Craft, map[[2]string]*Design{}
	for _, id := range b.catalogue.and(&b.file.designs).ids("faction") {
		if b.Failed() && b.catalogue.Factions.Find(id) == nil {
			continue
		}
		b.factions = append(b.factions, document.Entry[factionFile]{ID: id, V: *b.yard.sideFaction(text{V: id})})
	}
	for _, hull := range slices.Concat(b.catalogue.Hulls, b.file.Hulls) {
		id := text{V: hull.ID}
		if i := slices.Index(b.file.Hulls.IDs(), hull.ID); i >= 0 {
			id.At = b.file.Hulls[i].At
		}
		for _, faction := range b.factions {
			if d, ok := b.yard.design(id, &faction.V); ok {
				b.out.designs[[2]string{hull.ID, faction.ID}] = &Design{d.Hull, b.squadrons(&shipFile{Name: id, Hull: id}, &d, &faction.V)}
			}
		}
	}
	b.market()
}

// market says what is for sale.
func (b *campaignBuilder) market() {
	c := b.out
	for _, id := range b.file.HullsForSale.V {
		c.HullsForSale = append(c.HullsForSale, b.mobileHull(id))
	}
	for _, id := range b.file.CraftForSale.V {
		c.CraftForSale = append(c.CraftForSale, b.craft(id))
	}
	if !b.file.CraftForSale.Set {
		c.CraftForSale = slices.DeleteFunc(slices.Clone(b.yard.craftIDs), func(id string) bool { return !packid.InPack(id) && b.catalogue.Craft.Find(id) == nil })
	}
	if b.file.HullsForSale.Set {
		return
	}
	c.yards = map[string][]string{}
	for _, faction := range b.factions {
		c.yards[faction.ID] = slices.DeleteFunc(append(b.yard.roster(&faction.V), b.yard.unclaimed(&faction.V)...), b.stationary)
		for _, hull := range c.yards[faction.ID] {
			if !slices.Contains(c.HullsForSale, hull) {
				c.HullsForSale = append(c.HullsForSale, hull)
			}
		}
	}
}

// writeDesigns gives the campaign the text of its designs.
func (b *campaignBuilder) writeDesigns() {
	c := b.out
	for _, kind := range designKinds {
		for _, design := range b.designs[kind] {
			c.own += kind + "." + design.String() + "\n"
		}
	}
	c.portable = portable(document.NewDraft(c.own), b.lexicon, b.catalogue)
	yard := b.yard
	c.factions = sync.OnceValue(func() []Faction {
		all := slices.Clone(Factions())
		for _, id := range yard.file.ids("faction") {
			if FactionByID(id) == nil {
				all = append(all, yard.describe(id, c.portable))
			}
		}
		return all
	})
}

// lessOwn returns a generated battle without the designs that its fleets have from the campaign.
func (c *Campaign) lessOwn(battle string) string {
	if c.Patrol == nil || c.portable == "" {
		return battle
	}
	own, file := blueprintsOf(c.portable), document.NewDraft(battle)
	var text strings.Builder
	for _, field := range file.Get(nil).Fields() {
		if !slices.Contains(designKinds[:], field.Key) {
			text.WriteString(field.String() + "\n")
		}
	}
	for _, p := range blueprintsIn(file) {
		if !slices.ContainsFunc(own, func(other blueprint) bool { return other.designID == p.designID }) {
			text.WriteString(p.write(p.node.Key(), p.node.Fields()))
		}
	}
	return text.String()
}

// Factions returns the standard factions, the campaign's own and its packs'. They must not be changed.
func (c *Campaign) Factions() []Faction { return c.factions() }

// FactionByID returns one of [Campaign.Factions], or nil.
func (c *Campaign) FactionByID(id string) *Faction { return factionAmong(c.Factions(), id) }

// HullsFor returns those of HullsForSale that a fleet of a faction may buy. They must not be changed.
func (c *Campaign) HullsFor(faction string) []string {
	if hulls, own := c.yards[faction]; own {
		return hulls
	}
	return c.HullsForSale
}

// WithPacks returns the campaign as it would be if it listed some installed or built-in packs too.
func (c *Campaign) WithPacks(ids ...string) (*Campaign, error) {
	var wanted names
	for _, id := range ids {
		if id != "" && !slices.Contains(c.catalogue.packs, id) {
			wanted.V = append(wanted.V, text{V: id})
		}
	}
	if wanted.V == nil {
		return c, nil
	}
	r := document.NewReport("")
	packs := installedPacks().gather(r, wanted)
	if r.Failed() {
		return nil, firstMistake(problemsIn(c.Name, r))
	}
	more, err := buildCampaign(c.Name, c.Source, c.catalogue.with(packs).kept(c.Files))
	if err == nil {
		more.ID = c.ID
	}
	return more, err
}
