package choose

import (
	"slices"

	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// Factions is a dialog that offers factions, each with some of its ships.
type Factions struct {
	Title  string
	Among  []maps.Faction
	Chosen string       // an id
	Side   rules.SideID // whose colour the ships have
	None   string       // the label of choosing none, if that is allowed
	Note   string
	Take   func(*maps.Faction) // gets nil for none
	Close  func()              // is called first, and on cancelling

	scroll ui.Scroll
	opened bool
}

// Describe draws the dialog.
func (d *Factions) Describe(f *ui.Frame) {
	const width, rowHeight, gap = 820, 68, 6
	r, footer := f.DialogWithFooter(d.Title, width, float64(len(d.Among))*(rowHeight+gap)+4)
	if chosen := slices.IndexFunc(d.Among, func(o maps.Faction) bool { return o.ID == d.Chosen }); !d.opened {
		d.opened = true
		d.scroll.Reveal(float64(max(chosen, 0))*(rowHeight+gap), rowHeight+gap, r.H)
	}
	f.Scroll(r, &d.scroll, func(rest *ui.Rect) {
		rest.CutTop(4)
		for i := range d.Among {
			faction, row := &d.Among[i], rest.CutTop(rowHeight)
			if rest.CutTop(gap); f.Selectable(row, faction.Name, faction.ID == d.Chosen) {
				d.Close()
				d.Take(faction)
			}
			if row.Intersect(r).Area() > 0 {
				d.row(f, row.Inset(14, 8), faction)
			}
		}
	})
	buttons := []ui.Button{ui.Cancel}
	if d.None != "" {
		buttons = append(buttons, ui.Button{Label: d.None, On: d.Chosen == ""})
	}
	if used := f.Buttons(footer, buttons...); used >= 0 {
		if d.Close(); used == 1 {
			d.Take(nil)
		}
	}
	f.Name(footer.CutLeft(width-320), d.Note, ui.Small, ui.Dim, ui.Left)
}

func (d *Factions) row(f *ui.Frame, r ui.Rect, faction *maps.Faction) {
	const shown = 3
	ships := faction.Warships
	for i, cell := range r.CutRight(270).Columns(shown, 6)[:min(len(ships), shown)] {
		ship := &ships[i]
		if len(ships) > shown {
			ship = &ships[(i+1)*len(ships)/(shown+1)]
		}
		art.Portrait(f, art.HullLook(&ship.Hull, faction.ID, d.Side), cell)
	}
	r.CutRight(12)
	title := r.CutTop(26)
	if faction.Pack != "" {
		f.Aligned(title.CutRight(90), "From a pack", ui.Small, ui.Faint, ui.Right)
	}
	f.Name(title, faction.Name, ui.Large, ui.Ink, ui.Left)
	f.Name(r, faction.Summary, ui.Compact, ui.Dim, ui.Left)
}
