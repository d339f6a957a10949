package scenes

import (
	"testing"

	"voidwake/scenes/internal/ui"
)

// acceptUntilResults takes the default at every question.
func (d *driver) acceptUntilResults() {
	d.t.Helper()
	d.waitFor("the results", func() bool {
		if _, playing := d.screen.(*play); !playing {
			return true
		}
		if d.offers("Carry on") || d.offers("Show me") {
			d.press(ui.KeyEnter)
		}
		d.press(ui.KeySpace)
		return false
	})
}

func TestFromTheTitleToTheResults(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.click("Scenarios", "First Blood", "Choose seats", "Begin the battle")
	d.acceptUntilResults()
	d.wantText("victory points")
}
