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

// A supplier is a pack that has hulls or craft which a fleet could use, and does not yet hold.
type supplier struct{ name, detail, designs string }

func suppliersOf(fleet maps.Fleet) (suppliers []supplier) {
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
			suppliers = append(suppliers, supplier{pack.Name, words.Count(more, "hull") + " · " + words.Count(types, "craft type"), supplied.Designs})
		}
	}
	return suppliers
}

// supplyButton goes at the foot of what is for sale, and adds a pack's hulls and craft to that.
func (b *builder) supplyButton(f *ui.Frame, r *ui.Rect) {
	const rowHeight, mostShown = 60, 7
	button := r.CutBottom(32)
	if r.CutBottom(gap); !f.Button(button, ui.Button{Label: "More from a pack…", Centred: true}) {
		return
	}
	suppliers, scroll := suppliersOf(*b.fleet()), new(ui.Scroll)
	b.opener, b.dialog = len(f.Controls)-1, func(f *ui.Frame) {
		r := f.Dialog("Offer a pack's hulls and craft", 620, float64(min(max(len(suppliers), 1), mostShown))*rowHeight+ui.ButtonHeight+2*gap)
		footer := r.CutBottom(ui.ButtonHeight)
		r.CutBottom(gap)
		f.Scroll(r, scroll, func(r *ui.Rect) {
			if r.CutTop(4); len(suppliers) == 0 {
				f.Paragraph(r, "None of your packs has anything more for this "+b.force()+".", ui.Body, ui.Dim)
			}
			for _, s := range suppliers {
				if shell.Item(f, r, s.name, s.detail, false) {
					b.dialog = nil
					b.edit(func(fleet *maps.Fleet) { fleet.Designs = s.designs })
				}
			}
		})
		f.Text(footer, "A hull that a faction lists as its own comes only with that faction.", ui.Small, ui.Dim)
		if f.Buttons(footer, ui.Button{Label: "Cancel", Key: ui.KeyEscape}) == 0 {
			b.dialog = nil
		}
	}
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
				*fleet, changed = defected(*fleet, &faction), true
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
