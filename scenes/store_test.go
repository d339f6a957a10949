package scenes

import (
	"errors"
	"syscall"
	"testing"

	"voidwake/game"
	"voidwake/game/campaign"
	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/scenes/internal/settings"
	"voidwake/scenes/internal/ui"
	"voidwake/scenes/internal/workshop"
)

func TestAllThatAPlayerKeepsIsThereInTheNextRun(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.ChangeSettings(func(s *settings.Settings) { s.Volume = 7 })

	plan, _ := maps.LoadCampaign("tarn-reach")
	tour, _ := campaign.New(plan, campaign.Options{})
	work := workshop.New(d.folder, maps.Starter)
	_, saveErr := work.Save()
	if err := errors.Join(
		saveErr, work.Change(func(d draft.Draft) { d.Type(draft.Path{"name"}, "Unsaved") }), work.Keep(),
		tour.Save(campaign.NewSavePath(d.folder)), d.folder.SaveFleet("Mine", &maps.Fleet{Name: "Mine", Faction: "concord"}, false),
	); err != nil {
		t.Fatal(err)
	}
	for range 2 { // the second time replaces the first's autosave
		if d.offers("Continue") {
			d.click("Continue")
		} else {
			d.begin(work.Path(), 1, game.Human, game.Human)
		}
		d.send(ui.Input{Closing: true})
		d = driveIn(t, windowSizes[0], d.folder)
	}

	saves, _ := d.folder.Saves()
	tours, _ := campaign.Saves(d.folder)
	fleets, _ := d.folder.Fleets()
	scenarios, unsaved := d.folder.Scenarios(), workshop.Leftovers(d.folder)
	if len(saves) != 1 || len(tours) != 1 || len(fleets) != 1 || len(scenarios) != 1 || len(unsaved) != 1 || d.settings.Volume != 7 {
		t.Fatalf("it kept %v, %v, %v, %v, %d drafts and %v", saves, tours, fleets, scenarios, len(unsaved), d.settings)
	}
	if err := errors.Join(tours[0].Err, fleets[0].Err, scenarios[0].Err); err != nil {
		t.Error(err)
	}
}

func TestASignalSavesAndQuits(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin("first-blood", 1, game.Human, game.Human)
	d.awaitGo()
	d.signals <- syscall.SIGTERM
	d.wait(1)
	saves, _ := d.folder.Saves()
	if !d.done || len(saves) != 1 {
		t.Fatalf("done is %v, with the saves %v", d.done, saves)
	}
	if again, _, err := game.Resume(saves[0].Path); err != nil || again.Inputs() != m.Inputs() {
		t.Errorf("the autosave is not the battle as it stood (%v)", err)
	}
}
