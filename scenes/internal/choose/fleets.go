package choose

import (
	"fmt"

	"voidwake/game"
	"voidwake/game/skirmish"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Fleets is a dialog that offers the player's saved fleets and those of packs, and takes a fleet file that is dropped on it.
type Fleets struct {
	Title, Note string
	Take        func(*maps.Fleet)
	Cancel      func()

	host    shell.Host
	entries []game.FleetEntry
	details []string
	scroll  ui.Scroll
}

// Open lists the fleets, and returns what describes the dialog; or says why it cannot, and returns nil.
func (d Fleets) Open(host shell.Host) func(*ui.Frame) {
	var err error
	d.host = host
	if d.entries, err = host.Folder().Fleets(); err != nil {
		host.Alert("Your fleets cannot be listed", err.Error())
		return nil
	}
	for _, pack := range maps.Packs() {
		for _, path := range pack.Fleets {
			if fleet, err := maps.LoadFleet(path); err == nil {
				d.entries = append(d.entries, game.FleetEntry{Name: fleet.Name + " (" + pack.Name + ")", Fleet: fleet})
			}
		}
	}
	for _, entry := range d.entries {
		d.details = append(d.details, summary(entry))
	}
	return d.describe
}

func summary(entry game.FleetEntry) string {
	if entry.Err != nil {
		return "It cannot be read. Click to see why."
	}
	ships, _, _ := entry.Fleet.Outfit()
	pilots, craft, _ := entry.Fleet.Flight()
	text := entry.Fleet.OwnFaction().Name
	if len(ships) > 0 || len(pilots) == 0 {
		text += fmt.Sprintf(" · %s · %d points", words.Count(len(ships), "ship"), skirmish.Total(ships))
	}
	if len(pilots) > 0 {
		text += fmt.Sprintf(" · %s for a duel · %d points", words.Count(len(pilots), "pilot"), skirmish.FlightPrice(pilots, craft))
	}
	return text
}

func (d *Fleets) describe(f *ui.Frame) {
	const width, rowHeight, mostShown, gap = 620, 60, 7, 8
	r := f.Dialog(d.Title, width, f.Height(d.Note, ui.Body, width)+float64(min(max(len(d.entries), 1), mostShown)*rowHeight+ui.ButtonHeight+2*gap))
	footer := r.CutBottom(ui.ButtonHeight)
	r.CutBottom(gap)
	f.Paragraph(&r, d.Note, ui.Body, ui.Dim)
	r.CutTop(gap)
	f.Scroll(r, &d.scroll, func(r *ui.Rect) {
		if len(d.entries) == 0 {
			f.Paragraph(r, "You have not saved any yet. Build one under Skirmish, or drop a fleet's file here.", ui.Body, ui.Dim)
		}
		for i, entry := range d.entries {
			if shell.Item(f, r, entry.Name, d.details[i], false) {
				d.offer(entry.Fleet, entry.Err)
			}
		}
	})
	if f.Buttons(footer.CutRight(120), ui.Button{Label: "Cancel", Key: ui.KeyEscape}) == 0 {
		d.Cancel()
	}
	f.Name(footer, "In "+shell.Where(d.host.Folder().FleetFolder()), ui.Small, ui.Faint, ui.Left)
	DroppedFleet(f, d.host, d.Take)
}

func (d *Fleets) offer(fleet *maps.Fleet, err error) {
	if err != nil {
		d.host.Alert("That fleet cannot be loaded", err.Error())
		return
	}
	d.Take(fleet)
}

// DroppedFleet reads a file that is dropped on the window as a fleet.
func DroppedFleet(f *ui.Frame, host shell.Host, take func(*maps.Fleet)) {
	if path := f.In.Dropped; path != "" {
		f.In.Dropped = ""
		(&Fleets{host: host, Take: take}).offer(game.OpenFleet(path))
	}
}
