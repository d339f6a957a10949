package scenes

import (
	"encoding/json"
	"sync"

	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/editor"
	"voidwake/scenes/internal/intake"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// tab is the app's state in a browser, which has files of its own and gives no notice of closing.
type tab struct {
	updating sync.Mutex // an update can wait for the storage, and the page goes on meanwhile
	attached bool
	unkept   int // ticks since the first input that no save has followed, or 0
	still    int // ticks since the picture changed
}

// takeFromPage adds to a tick's input what Ebitengine does not bring.
func (a *app) takeFromPage(in *ui.Input) {
	if !a.tab.attached {
		a.tab.attached = true
		browser.Attach(a.screenAsJSON, a.keepHidden)
	}
	if paths := browser.Arrivals(); paths != nil {
		var err error
		if in.Dropped, err = intake.Shelve(a.folder, paths); err != nil {
			a.Alert("The file will not be kept", err.Error())
		}
	}
}

func (a *app) screenAsJSON() string {
	a.tab.updating.Lock()
	defer a.tab.updating.Unlock()
	screen, _ := json.Marshal(struct { // of texts and numbers, so it cannot fail
		Texts    []string
		Controls []ui.Control
		Bounds   ui.Rect
	}{a.frame.Texts, a.frame.Controls, a.frame.Bounds})
	return string(screen)
}

// keepInLull saves soon after each input, at a moment when a slow frame will not show.
func (a *app) keepInLull(in ui.Input) {
	const lull, latest = 20, 120 // ticks
	t, input := &a.tab, in.Pressed || len(in.Keys)+len(in.Typed)+len(in.Pasted)+len(in.Fingers) > 0
	if t.still++; a.stale || input {
		t.still = 0
	}
	if input || t.unkept > 0 {
		t.unkept++
	}
	if t.unkept == 0 || t.still < lull && t.unkept < latest {
		return
	}
	t.unkept = 0
	if _, editing := a.screen.(*editor.Editor); !editing { // which keeps its work by itself, without ending a typed word
		a.keepQuietly()
	}
}

func (a *app) keepHidden() {
	a.tab.updating.Lock()
	defer a.tab.updating.Unlock()
	a.keepQuietly()
}

func (a *app) keepQuietly() {
	if keeper, ok := a.screen.(shell.Keeper); ok {
		_ = keeper.Keep() // the page tells of any write that fails
	}
}
