package maps

import (
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
	"voidwake/rules"
)

// oneSidedBuilder returns a builder that has one side, and no designs or craft types yet.
func oneSidedBuilder(source string) *builder {
	b := newBuilder(document.NewReport(source), new(scenarioFile), standardCatalogue())
	b.setup.Sides = make([]rules.SideSpec, 1)
	return b
}

// checkedDesigns returns a builder that has checked the text of some designs, and what their ids mean.
func checkedDesigns(designs string) (b *builder, x lexicon) {
	if b = oneSidedBuilder(designs); document.Decode(b.Report, formatVersion, &b.file.designs) && b.file.withinLimits(b.Report, theFleet) {
		x, _ = addPackDesigns(b.Report, &b.file.designs, b.catalogue)
		spellOut(b.Report, &b.file.designs, x)
		b.checkDesigns()
	}
	return b, x
}

// ownIDs checks that a fleet's designs leave the standard ones and its packs' alone, since its enemies use them too.
func (b *builder) ownIDs() {
	standard, seen := b.catalogue.keys(), map[designID]document.Place{}
	for _, h := range b.file.headings() {
		if at, changed := seen[h.key()]; changed {
			b.Errorf(at, "%q is a pack's %s, which a fleet cannot change; give yours another id, and based-on = %[1]q", packid.Bare(*h.id), h.kind)
		} else if slices.Contains(standard, h.key()) {
			b.Refusef(h.at, "%q is a standard %s, which a fleet cannot change; give yours another id, and based-on = %[1]q", *h.id, nounFor(h.kind))
		}
		seen[h.key()] = h.at
	}
}

func nounFor(kind string) string {
	if kind == "craft" {
		return "craft type"
	}
	return kind
}

// OwnHulls returns the ids of the hulls among its Designs that the fleet could add a ship of, besides
// its faction's Warships, and such a ship for each.
func (f *Fleet) OwnHulls() (ids []string, ships []rules.ShipSpec) {
	b, x := checkedDesigns(f.Designs)
	id := b.Fold(x.reword("faction", f.Faction))
	faction := b.faction(text{V: id})
	if b.Failed() {
		return nil, nil
	}
	own := slices.DeleteFunc(b.file.ids("hull"), packid.InPack)
	for _, hull := range append(own, b.unclaimed(faction)...) {
		if ship, ok := b.prototype(hull, id, faction); ok && !ship.Hull.Station() && (!faction.lists(hull) || ship.Hull.Civilian) {
			ids, ships = append(ids, hull), append(ships, ship)
		}
	}
	return ids, ships
}
