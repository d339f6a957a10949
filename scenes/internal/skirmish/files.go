package skirmish

import (
	"errors"
	"fmt"
	"io/fs"

	"voidwake/game"
	"voidwake/game/skirmish"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

func (b *builder) save(replace bool) {
	fleet := b.fleet()
	switch err := b.host.Folder().SaveFleet(fleet.Name, fleet, replace); {
	case errors.Is(err, fs.ErrExist) && !replace:
		b.askToReplace()
	case err != nil:
		b.host.Alert("The fleet could not be saved", err.Error())
	default:
		b.seats[b.seat].own, b.seats[b.seat].unsaved = true, false
		b.notice, b.tone = "Saved.", ui.Good
	}
}

func (b *builder) askToReplace() {
	var scroll ui.Scroll
	message := fmt.Sprintf("You already have a fleet saved as “%s”. To keep both, give this one another name.", b.fleet().Name)
	b.dialog = func(f *ui.Frame) {
		used := f.Ask("Replace the saved fleet?", message, &scroll, ui.Button{Label: "Cancel", Key: ui.KeyEscape, Primary: true}, ui.Button{Label: "Replace"})
		if used >= 0 {
			b.dialog = nil
		}
		if used == 1 {
			b.save(true)
		}
	}
}

// offerFiles lists the saved fleets. One that cannot be read is listed too, and says why when chosen.
func (b *builder) offerFiles() {
	entries, err := b.host.Folder().Fleets()
	if err != nil {
		b.host.Alert("Your fleets cannot be listed", err.Error())
		return
	}
	details := make([]string, len(entries))
	for i, entry := range entries {
		details[i] = summary(entry)
	}
	var scroll ui.Scroll
	b.dialog = func(f *ui.Frame) {
		r := f.Dialog("Load a fleet", 620, float64(min(max(len(entries), 1), 7)*60+ui.ButtonHeight+gap))
		footer := r.CutBottom(ui.ButtonHeight)
		r.CutBottom(gap)
		f.Scroll(r, &scroll, func(r *ui.Rect) {
			if len(entries) == 0 {
				f.Text(r.CutTop(30), "You have not saved any yet.", ui.Body, ui.Dim)
			}
			for i, entry := range entries {
				if shell.Item(f, r, entry.Name, details[i], false) {
					b.load(entry.Fleet, entry.Err)
				}
			}
		})
		if f.Buttons(footer.CutRight(120), ui.Button{Label: "Cancel", Key: ui.KeyEscape}) == 0 {
			b.dialog = nil
		}
		f.Name(footer, b.host.Folder().FleetFolder(), ui.Small, ui.Faint, ui.Left)
	}
}

func summary(entry game.FleetEntry) string {
	if entry.Err != nil {
		return "It cannot be read. Click to see why."
	}
	ships, _, _ := entry.Fleet.Outfit()
	return fmt.Sprintf("%s · %s · %d points", maps.FactionByID(entry.Fleet.Faction).Name, words.Count(len(ships), "ship"), skirmish.Total(ships))
}

func (b *builder) load(loaded *maps.Fleet, err error) {
	if err != nil {
		b.host.Alert("That fleet cannot be loaded", err.Error())
		return
	}
	b.edit(func(fleet *maps.Fleet) { *fleet = *loaded })
	b.dialog, b.seats[b.seat].own, b.seats[b.seat].unsaved = nil, true, false
}

// takeDropped loads a fleet file that is dropped on the window.
func (b *builder) takeDropped(f *ui.Frame) {
	if path := f.In.Dropped; path != "" {
		f.In.Dropped = ""
		b.load(game.OpenFleet(path))
	}
}
