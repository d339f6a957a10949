package scenes

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/scenes/internal/ui"
)

func TestClosingTheWindowSavesAndContinueResumes(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin("first-blood", 1, game.Human, game.Human)
	for range 4 {
		d.awaitGo()
		d.press(ui.KeySpace)
	}
	d.awaitGo()
	d.press(ui.KeyHelp)
	if d.send(ui.Input{Closing: true}); !d.done {
		t.Fatal("the window stayed open")
	}
	again := driveIn(t, windowSizes[0], d.folder)
	again.click("Continue")
	if resumed := again.table().Match; resumed.Inputs() != m.Inputs() || resumed.Next() != m.Next() {
		t.Errorf("resumed at %+v, not %+v", resumed.Next(), m.Next())
	}
}

func TestABadFileIsNamedWithItsCause(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.drop(scenarioFile(t, "format = 1\nnmae = 'x'"))
	d.wantText("scenario.toml:2:1", `"name"`)
	d.click("OK")

	save := filepath.Join(t.TempDir(), "cut"+game.SaveExtension)
	if err := os.WriteFile(save, []byte{0x1f, 0x8b, 8}, 0o600); err != nil {
		t.Fatal(err)
	}
	d.drop(save)
	d.wantText("cut"+game.SaveExtension, "damaged")
}

func TestAFailedSaveIsShownAndTheWindowStaysOpen(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.begin("first-blood", 1, game.Human, game.Human)
	d.awaitGo()
	saves := filepath.Dir(d.folder.SavePath("x"))
	if err := errors.Join(os.RemoveAll(saves), os.WriteFile(saves, nil, 0o600)); err != nil { // a file where the folder should be
		t.Fatal(err)
	}
	d.press(ui.Ctrl(ebiten.KeyS), ui.KeyEnter)
	d.wantText("The battle could not be saved")
	d.click("OK")
	if d.send(ui.Input{Closing: true}); d.done {
		t.Fatal("the window closed on an unsaved battle")
	}
	d.wait(2)
	if d.click("Quit anyway"); !d.done {
		t.Error("the window cannot be closed")
	}
}

func TestASaveIsNotOverwrittenUnasked(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.begin("first-blood", 1, game.Human, game.Human)
	d.awaitGo()
	read := func() []byte {
		data, err := os.ReadFile(d.folder.SavePath("First Blood, round 1"))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	d.press(ui.Ctrl(ebiten.KeyS), ui.KeyEnter)
	first := read()
	d.press(ui.KeySpace, ui.Ctrl(ebiten.KeyS), ui.KeyEnter)
	if d.wantText("Overwrite?"); !bytes.Equal(read(), first) {
		t.Fatal("it was overwritten before the question")
	}
	if d.click("Overwrite"); bytes.Equal(read(), first) {
		t.Error("it was not overwritten after the answer")
	}
}
