// Package device turns what the system says of the keyboard, the mouse and the clipboard into ticks of [ui.Input].
//
// Ebitengine says only what is down at each frame, and forgets a frame that has no tick. So the game
// updates at every frame, queues each press here, and keeps its own time.
package device

import (
	"iter"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/ui"
)

// WindowClass is the name that X knows the game's window by.
const WindowClass = "Voidwake"

// Devices are the real ones. They need Ebitengine's ticks to be set to [ebiten.SyncWithFPS].
type Devices struct {
	system system
	queue  queue
	clock  clock
}

// Ticks yields the input of each tick that is due. Call it once a frame, with the device pixels to a logical one.
func (d *Devices) Ticks(scale float64) iter.Seq[ui.Input] {
	now := time.Now()
	x, y := ebiten.CursorPosition()
	d.queue.now.Cursor = ui.Point{X: float64(x), Y: float64(y)}.Mul(1 / scale)
	d.system.read(&d.queue, scale, now)
	if dropped, closing := firstPath(ebiten.DroppedFiles()), ebiten.IsWindowBeingClosed(); dropped != "" || closing {
		d.queue.add(ui.Input{Dropped: dropped, Closing: closing})
	}
	return d.queue.ticks(d.clock.due(now))
}

// Follow tells input methods where the caret is. With the zero Rect it turns them off.
func (d *Devices) Follow(caret ui.Rect) { d.system.caret = caret }

// Copy puts text on the system's clipboard.
func (d *Devices) Copy(text string) error { return d.system.copy(text) }

// clock counts ticks, whatever the display's rate.
type clock struct {
	counted time.Time
}

// due returns the number of ticks since it was last called. It rounds, so that frames at about the
// rate of ticks get one each, and it lets a long stall go.
func (c *clock) due(now time.Time) int {
	const tick, most = time.Second / (1 / ui.Tick), 4
	ticks := now.Sub(c.counted).Round(tick) / tick
	if c.counted = c.counted.Add(ticks * tick); ticks > most {
		c.counted, ticks = now, most
	}
	return int(ticks)
}
