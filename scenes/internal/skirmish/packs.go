package skirmish

import (
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// joined returns two texts of designs as one, and whether they agree wherever they share an id.
func joined(first, second string) (both string, agree bool) {
	var d maps.Designs
	d.Admit(&maps.Fleet{Designs: first})
	admitted := d.Admit(&maps.Fleet{Designs: second})
	return d.Text(), admitted.Designs == second
}

// suppliers offers each pack that has hulls or craft which the fleet could use, and does not yet hold.
func (b *builder) suppliers() (options []shell.Option) {
	fleet := *b.fleet()
	had, _ := fleet.OwnHulls()
	_, flown, _ := fleet.Outfit()
	for _, pack := range maps.Packs() {
		supplied, agree := fleet, false
		if supplied.Designs, agree = joined(fleet.Designs, pack.Designs); !agree || pack.Problems.Failed() {
			continue
		}
		hulls, _ := supplied.OwnHulls()
		_, craft, _ := supplied.Outfit()
		if more, types := len(hulls)-len(had), len(craft)-len(flown); more > 0 || types > 0 {
			options = append(options, shell.Option{Title: pack.Name, Detail: words.Count(more, "hull") + " · " + words.Count(types, "craft type"), Take: func() {
				b.close()
				b.edit(func(fleet *maps.Fleet) { fleet.Designs = supplied.Designs })
			}})
		}
	}
	return options
}

// shopHeading goes over what is for sale, with the button that adds a pack's hulls and craft to that.
func (b *builder) shopHeading(f *ui.Frame, r *ui.Rect, title string) {
	line := r.CutTop(28)
	r.CutTop(6)
	if f.Button(line.CutRight(156), ui.Button{Label: "More from a pack…", Centred: true}) {
		list := shell.List{Options: b.suppliers(), Empty: "None of your packs has anything more for this " + b.force() + "."}
		b.open(f, list.Dialog("Offer a pack's hulls and craft", "", "A hull that a faction lists as its own comes only with that faction.", b.close))
	}
	f.Text(line, strings.ToUpper(title), ui.Caps, ui.Dim)
}

// PacksChanged implements [shell.PackUser]: each fleet of a pack's faction takes its new figures, unless
// it has hulls from elsewhere that those would displace.
func (s *Screen) PacksChanged() {
	changed := false
	for _, faction := range maps.AllFactions() {
		foreign := func(hull string) bool { return !strings.HasPrefix(hull, faction.Pack+":") }
		for i := range s.seats {
			fleet := &s.plan.Seats[i].Fleet
			if faction.Pack == "" || fleet.Faction != faction.ID || fleet.Designs == faction.Designs {
				continue
			}
			if own, _ := fleet.OwnHulls(); !slices.ContainsFunc(own, foreign) {
				*fleet, changed = inFaction(*fleet, &faction), true
			}
		}
	}
	if s.choosing = nil; !changed {
		return
	}
	s.replan()
	if b, building := s.page.(*builder); building {
		s.showBuilder(b.seat)
	} else {
		s.showSetUp()
	}
}
