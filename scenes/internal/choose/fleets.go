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

// Fleets returns a dialog that offers the player's saved fleets and those of packs, and takes a fleet
// file that is dropped on it. If they cannot be listed it says why, and returns nil.
func Fleets(host shell.Host, title, introduction string, take func(*maps.Fleet), cancel func()) func(*ui.Frame) {
	entries, err := host.Folder().Fleets()
	if err != nil {
		host.Alert("Your fleets cannot be listed", err.Error())
		return nil
	}
	for _, pack := range maps.Packs() {
		for _, path := range pack.Fleets {
			if fleet, err := maps.LoadFleet(path); err == nil {
				entries = append(entries, game.FleetEntry{Name: fleet.Name + " (" + pack.Name + ")", Fleet: fleet})
			}
		}
	}
	list := shell.List{Empty: "You have not saved any yet. Build one under Skirmish, or drop a fleet's file here."}
	for _, entry := range entries {
		list.Options = append(list.Options, shell.Option{
			Title: entry.Name, Detail: summary(entry), Faulty: entry.Err != nil, Take: func() { handOver(host, entry.Fleet, entry.Err, take) },
		})
	}
	dialog := list.Dialog(title, introduction, "In "+shell.Where(host.Folder().FleetFolder()), cancel)
	return func(f *ui.Frame) {
		dialog(f)
		DroppedFleet(f, host, take)
	}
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

// DroppedFleet reads a file that is dropped on the window as a fleet.
func DroppedFleet(f *ui.Frame, host shell.Host, take func(*maps.Fleet)) {
	if path := f.In.Dropped; path != "" {
		f.In.Dropped = ""
		fleet, err := game.OpenFleet(path)
		handOver(host, fleet, err, take)
	}
}

// handOver passes on a fleet that has been read, or says why it could not be.
func handOver(host shell.Host, fleet *maps.Fleet, err error, take func(*maps.Fleet)) {
	if err != nil {
		host.Alert("That fleet cannot be loaded", err.Error())
		return
	}
	take(fleet)
}
