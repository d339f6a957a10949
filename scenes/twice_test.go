package scenes

import (
	"testing"

	"voidwake/game"
	"voidwake/game/campaign"
	"voidwake/scenes/internal/settings"
	"voidwake/scenes/internal/ui"
)

// These tests run two copies of the game on one player's folder.

func TestTwoCopiesOfABattleKeepAnAutosaveEach(t *testing.T) {
	first := drive(t, windowSizes[0])
	playOn := func(d *driver) {
		d.awaitGo()
		d.press(ui.KeySpace)
		d.Quit()
		d.wait(2)
	}
	first.begin("first-blood", 1, game.Human, "cadet")
	playOn(first)
	second := driveIn(t, windowSizes[0], first.folder)
	second.click("Continue")
	playOn(second)
	playOn(first)
	first.wantText("This battle is open twice")
	if saves, _ := first.folder.Saves(); len(saves) != 2 {
		t.Errorf("the saves are %v", saves)
	}
}

func TestTwoCopiesOfACampaignKeepASaveEach(t *testing.T) {
	first := drive(t, windowSizes[0])
	first.click("Campaign", "Begin the campaign")
	path, _ := first.savedCampaign()
	second := driveIn(t, windowSizes[0], first.folder)
	second.click("Continue", "Swift", "Flagship")
	first.click("Vigil", "Flagship")
	first.wantText("This campaign is open twice")
	saves, _ := campaign.Saves(first.folder)
	if c, _, err := campaign.Open(path); err != nil || len(saves) != 2 || c.Fleets[0].Ships[0].Name != "Swift" {
		t.Errorf("the other copy's step was lost: %v, %v", saves, err)
	}
}

func TestTwoCopiesKeepEachOthersSettings(t *testing.T) {
	first := drive(t, windowSizes[0])
	second := driveIn(t, windowSizes[0], first.folder)
	first.ChangeSettings(func(s *settings.Settings) { s.Volume = 20 })
	second.ChangeSettings(func(s *settings.Settings) { s.Speed = 200 })
	if s, err := settings.Load(first.folder); err != nil || s.Volume != 20 || s.Speed != 200 {
		t.Errorf("the settings are %+v (%v)", s, err)
	}
}
