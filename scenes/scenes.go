// Package scenes is Voidwake's window.
package scenes

import (
	"image"
	"os"
	"os/signal"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/device"
	"voidwake/scenes/internal/sound"
	"voidwake/sprites"
)

// Start says what the window opens on. With only a Folder, that is the title screen.
type Start struct {
	Folder   game.Folder
	Match    *game.Match
	Rewound  bool   // Match was taken back to the start of its phase
	Campaign string // a campaign's id, file or save, in place of Match
	Link     string // to an online game, in place of either
	Pack     string // the path of a pack to install and show, likewise
	Problem  error  // why the file that was asked for could not be opened
}

// FreshSeed returns a seed for a battle that was given none.
func FreshSeed() uint64 { return choose.FreshSeed() }

// Run opens the window, and returns when it closes. SIGINT and SIGTERM close it as the player would.
func Run(start Start) error {
	ebiten.SetWindowIcon([]image.Image{sprites.Icon(32), sprites.Icon(128)})
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	a := newApp(start, sound.Open())
	defer a.desk.Close()
	a.closing = placeWindow(start.Folder)
	signal.Notify(a.signals, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(a.signals)
	return ebiten.RunGameWithOptions(a, &ebiten.RunGameOptions{X11ClassName: device.WindowClass, X11InstanceName: "voidwake"})
}
