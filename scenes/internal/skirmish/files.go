package skirmish

import (
	"errors"
	"fmt"
	"io/fs"

	"voidwake/maps"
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
	message := fmt.Sprintf("You already have a fleet saved as “%s”. To keep both, give this one another name.", b.fleet().Name)
	b.dialog = ui.Confirmation("Replace the saved fleet?", message, ui.Button{Label: "Cancel", Key: ui.KeyEscape, Primary: true}, ui.Button{Label: "Replace"},
		b.close, func() { b.save(true) })
}

func (b *builder) load(loaded *maps.Fleet) {
	b.close()
	if b.edit(func(fleet *maps.Fleet) { *fleet = *loaded }); b.fleet().Text() != loaded.Text() {
		return // the notice says why
	}
	b.seats[b.seat].own, b.seats[b.seat].unsaved = true, false
	if b.duel() && len(loaded.Pilots) == 0 {
		b.notice, b.tone = "It has no pilots yet. Its ships stay in its file.", ui.Gold
	}
}
