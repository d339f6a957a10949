package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/online"
)

// IsLink reports whether a text is meant as a link to an online game, and not as a file's name.
func IsLink(text string) bool { return online.IsLink(text) }

func (a *app) openDesk() {
	a.desk = online.NewDesk(online.Window{Host: a, Surface: surfaceFor, Results: resultsOf, Attention: callAttention})
}

// callAttention says outside the window whether any online game waits for the player. Tests replace it.
var callAttention = func(games int) {
	if games == 0 {
		browser.SetTitle("Voidwake")
		return
	}
	if browser.SetTitle("Your turn · Voidwake"); !ebiten.IsFocused() {
		ebiten.RequestAttention()
	}
}
