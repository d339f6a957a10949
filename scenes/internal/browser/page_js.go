package browser

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// Present is documented in desktop.go, as every export is.
const Present = true

var (
	window = js.Global()
	page   = window.Get("voidwake") // made by site/start.js
)

func Attach(screen func() string) {
	page.Set("screen", js.FuncOf(func(js.Value, []js.Value) any { return screen() }))
	page.Call("shown")
	leaveShortcuts()
	followFingers()
	// Ebitengine reads the pixel density once, but zooming or another monitor changes it.
	intercept("resize", func(js.Value) { *ebiten.Monitor() = ebiten.MonitorType{} })
}

// intercept handles a kind of event before Ebitengine does. The handler must not block.
func intercept(kind string, handle func(event js.Value)) {
	window.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), true)
}

func Address() string       { return window.Get("location").Get("origin").String() }
func Remember(link string)  { page.Call("remember", link) }
func Visit(link string)     { window.Get("location").Call("assign", link) }
func SetTitle(title string) { window.Get("document").Set("title", title) }
func ShowFiles()            { page.Call("showFiles") }

func Arrivals() (paths []string) {
	if batch := page.Get("arrivals").Call("shift"); batch.Truthy() {
		for i := range batch.Length() {
			paths = append(paths, batch.Index(i).String())
		}
	}
	return paths
}
