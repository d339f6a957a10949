package settings

import (
	"os"
	"testing"

	"voidwake/game"
)

func TestTheWindowIsRemembered(t *testing.T) {
	kept := Window{Monitor: "HDMI-1", X: 120, Y: 80, Width: 1400, Height: 800, Maximised: true}
	sample, err := os.ReadFile("testdata/window-1.toml")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]Window{string(sample): kept, "\ufeff" + string(sample): kept, "format = 2\nwidth = 900": {}, "width = [": {}} {
		folder := game.Folder(t.TempDir())
		if err := os.WriteFile(windowPathIn(folder), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := LoadWindow(folder); got != want {
			t.Errorf("%q opens as %+v", text, got)
		}
		if err := kept.Save(folder); err != nil || LoadWindow(folder) != kept {
			t.Errorf("saved over %q, it opens as %+v: %v", text, LoadWindow(folder), err)
		}
	}
}

func TestTheWindowOpensWhollyInView(t *testing.T) {
	for _, c := range []struct {
		name          string
		width, height int
		was, want     Window
	}{
		{"new, on a large monitor", 2560, 1440, Window{}, Window{X: 480, Y: 270, Width: 1600, Height: 900}},
		{"new, on a small one", 1600, 900, Window{}, Window{X: 100, Y: 56, Width: 1400, Height: 787}},
		{"where it was", 1920, 1080, Window{X: 30, Y: 40, Width: 1300, Height: 800}, Window{X: 30, Y: 40, Width: 1300, Height: 800}},
		{"from a larger monitor", 1366, 768, Window{X: 900, Y: -40, Width: 1300, Height: 1200}, Window{X: 66, Width: 1300, Height: 768}},
		{"from too small to use", 2560, 1440, Window{Width: 900, Height: 1}, Window{X: 480, Y: 270, Width: 1600, Height: 900}},
	} {
		if got := c.was.On(c.width, c.height); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}
