package scenes

import (
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/campaign"
	"voidwake/scenes/internal/ui"
)

// savedCampaign opens the only campaign in the player's folder.
func (d *driver) savedCampaign() (path string, c *campaign.Campaign) {
	d.t.Helper()
	saves, err := campaign.Saves(d.folder)
	if err != nil || len(saves) != 1 {
		d.t.Fatalf("the saved campaigns are %v (%v)", saves, err)
	}
	if c, _, err = campaign.Open(saves[0].Path); err != nil {
		d.t.Fatal(err)
	}
	return saves[0].Path, c
}

// fightAMission plays one on the screen in the smallest window, and otherwise leaves it to the computer.
func (d *driver) fightAMission() {
	d.t.Helper()
	if d.size != windowSizes[0] {
		d.delegateAMission()
		return
	}
	d.click("Choose a mission", "Pay the crews and sail")
	d.acceptUntilResults()
}

func (d *driver) delegateAMission() {
	d.t.Helper()
	d.click("Choose a mission", "Leave it to the computer")
	d.waitFor("the report", func() bool { return d.says("After-action report") })
}

func TestTwoMissionsAndThePortBetweenThem(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.click("Campaign", "Begin the campaign", "Shipyard", "Resolute", "Change the crew", "Close")
		d.fightAMission()
		d.click("Go on", "Hand them over", "Last report", "To port")
		if d.offers("Make ready") {
			d.click("Make ready")
		}
		d.wantText("before mission 2")
		d.fightAMission()
		if _, c := d.savedCampaign(); len(c.Record) != 2 || c.Stage() != campaign.Reporting {
			d.t.Errorf("the save holds %v, at stage %v", c.Record, c.Stage())
		}
	})
}

func TestTheComputerFightsTheStoryToAnEnding(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.click("Campaign", "Easy", "Begin the campaign", "Refit", "Flak decks", "Close", "Record", "Close")
	for range 60 {
		switch _, c := d.savedCampaign(); {
		case c.Stage() == campaign.Over:
			d.wantText("The campaign is "+string(c.Ending), c.Finale().Interlude.Name, "easy", "DECISIONS")
			return
		case c.Stage() == campaign.InPort:
			for trait := traitOnOffer(c.Fleets[0]); trait != ""; trait = traitOnOffer(c.Fleets[0]) {
				d.click(trait)
				_, c = d.savedCampaign()
			}
			d.press(ui.Press(ebiten.KeyR))
			d.delegateAMission()
		case c.Scene() != nil && c.Scene().Options != nil:
			d.click(c.Scene().Options[0].Text)
		default:
			d.press(ui.KeySpace)
		}
	}
	t.Error("the story has not ended")
}

func traitOnOffer(f *campaign.Fleet) string {
	for _, s := range f.Ships {
		for i := range s.Officers {
			if offered := f.TraitsOffered(&s.Officers[i]); offered != nil {
				return offered[0].Name
			}
		}
	}
	return ""
}

func TestEveryStepInPortIsSavedAtOnce(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.click("Campaign", "Begin the campaign", "Swift", "Flagship")
	if _, c := d.savedCampaign(); c.Fleets[0].Ships[0].Name != "Swift" {
		t.Errorf("the saved flagship is %s", c.Fleets[0].Ships[0].Name)
	}
}

func TestContinueGoesBackIntoACampaignsBattle(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.click("Campaign", "Begin the campaign", "Choose a mission", "Pay the crews and sail")
	d = driveIn(t, windowSizes[0], d.folder)
	d.click("Continue")
	d.acceptUntilResults()
	d.click("Go on")
	d.wantText("Eleven Prisoners")
}

func TestADamagedCampaignOpensFromItsSpareAndSaysSo(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.click("Campaign", "Begin the campaign")
	path, _ := d.savedCampaign()
	if err := os.Truncate(path, 40); err != nil {
		t.Fatal(err)
	}
	d = driveIn(t, windowSizes[0], d.folder)
	d.click("Continue")
	d.wantText("spare copy", "Tenth Flotilla in port")
}

func TestTwoFleetsTakeTurnsInPort(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.click("Campaign", "The Border Feud", "Begin the campaign", "Next fleet")
		d.wantText("Eastern March in port")
		d.fightAMission()
		d.click("Next fleet", "To port")
		d.wantText("before mission 2")
	})
}

func TestADroppedCampaignFileIsOfferedOrItsMistakesShown(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.send(ui.Input{Dropped: scenarioFile(t, "format = 1\nname = \"Mine\"\n[patrol]\n[[fleet]]\nid = \"a\"\nship = [{ name = \"A\", hull = \"frigat\" }]\n")})
	d.wait(2)
	d.wantText("LINE 6", "frigate")
	d.send(ui.Input{Dropped: scenarioFile(t, "format = 1\nname = \"Mine\"\n[patrol]\n[[fleet]]\nid = \"a\"\nship = [{ name = \"A\", hull = \"frigate\" }]\n")})
	d.wait(2)
	d.click("Begin the campaign")
	d.wantText("Mine · before mission 1")
}
