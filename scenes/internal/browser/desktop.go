//go:build !js

package browser

import "github.com/hajimehoshi/ebiten/v2"

// Present reports whether the game is in a browser.
const Present = false

// Attach takes the progress bar away, and joins the game to the page. Scripted play can then ask for
// the screen, which is a JSON text. A hidden tab gets no ticks, and may be closed with no more notice than
// a call of hidden. Both are called on goroutines of their own.
func Attach(screen func() string, hidden func()) { _, _ = screen, hidden }

// Address returns the page's own, with no slash at the end. That is the only host that it may call.
func Address() string { return "" }

// Remember has a reload open a link, or with "" the title screen.
func Remember(_ string) {}

// Visit leaves the page for a link.
func Visit(_ string) {}

// SetTitle names the window or the tab. Any goroutine may call it.
func SetTitle(title string) { ebiten.SetWindowTitle(title) }

// ShowFiles lists the player's files over the game, to add to, download and delete.
func ShowFiles() {}

// Arrivals takes the paths of the files that were last picked or dropped. They last until the tab closes.
func Arrivals() []string { return nil }
