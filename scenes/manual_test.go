package scenes

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/docs"
	"voidwake/scenes/internal/manual"
	"voidwake/scenes/internal/manual/book"
	"voidwake/scenes/internal/ui"
)

func TestEveryPageOfTheManualFits(t *testing.T) {
	pages, err := book.Read(docs.Pages)
	if err != nil {
		t.Fatal(err)
	}
	atEachSize(t, func(d *driver) {
		d.open(manual.New(d, "", d.ShowTitle))
		for _, page := range pages {
			d.wantText(fmt.Sprintf("%.3s", page.Blocks[1].Cells[0][0].Text))
			for shown := -1; shown != len(d.frame.Texts); {
				shown = len(d.frame.Texts)
				d.key(ebiten.KeyPageDown)
			}
			d.press(ui.KeyRight)
		}
	})
}

func TestTheManualOpensAtARuleAndGoesBack(t *testing.T) {
	d, closed := drive(t, windowSizes[0]), false
	d.open(manual.New(d, "RAM-1", func() { closed = true }))
	if d.wantText("RAM-1"); d.says("DICE-1") {
		t.Error("it opened at the top of the page")
	}
	d.click("Playing")
	d.turnWheel(d.cursor, -5) // its sections push the later pages out of view
	d.click("Saves and replays", "Saving and loading")
	for _, link := range slices.Backward(d.frame.Controls) { // the page's controls follow the index's
		if link.Label == "online game" {
			d.clickAt(link.Bounds.Centre())
			break
		}
	}
	d.wantText("Two to four people")
	d.click("Go back", "Go back", "Go back", "Go back")
	d.wantText("RAM-1")
	if d.click("Close"); !closed {
		t.Error("it did not close")
	}
}

func TestTheManualIsSearchedByKeyboard(t *testing.T) {
	d, closed := drive(t, windowSizes[0]), false
	d.open(manual.New(d, "", func() { closed = true }))
	d.write("chase-1")
	d.wantText("Roll 3d6", "results")
	d.press(ui.KeyDown, ui.KeyDown)
	if slices.Contains(d.frame.Texts, "CHASE-1") || !slices.Contains(d.frame.Texts, "CHASE-11") {
		t.Error("the arrow keys did not move to the third result")
	}
	d.write("xyzzy")
	d.wantText("0 results")
	if d.press(ui.KeyEscape); !closed {
		t.Error("it did not close")
	}
}
