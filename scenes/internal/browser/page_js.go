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

func Attach(screen func() string, hidden func()) {
	page.Set("describe", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() { args[0].Invoke(screen()) }()
		return nil
	}))
	page.Call("shown", callback(func() { go hidden() }))
	// Ebitengine reads the pixel density once, but zooming or another monitor changes it.
	page.Set("onresize", callback(func() { *ebiten.Monitor() = ebiten.MonitorType{} }))
}

func callback(do func()) js.Func {
	return js.FuncOf(func(js.Value, []js.Value) any {
		do()
		return nil
	})
}

func Address() string       { return page.Get("address").String() }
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
