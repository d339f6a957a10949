//go:build chromium

package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var (
	web   = flag.String("web", "../../../../bin/web", "the folder that make web built")
	shots = flag.String("shots", "", "a folder for screenshots")
)

// patience bounds each wait. It is for a machine with no graphics card and much else to do.
const patience = 3 * time.Minute

// Software WebGL takes time by the pixel.
const width, height = 640, 360

// plainSite is a name for loopback. Browsers allow it less than 127.0.0.1, as they do a host on a local network.
const plainSite = "voidwake.test"

var chromium context.Context

func TestMain(m *testing.M) {
	flag.Parse()
	path, err := exec.LookPath("chromium")
	if err != nil {
		log.Fatal(err)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+plainSite+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)...)
	defer stop()
	chromium, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(chromium); err != nil {
		log.Panic(err)
	}
	m.Run()
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("each start of the game takes some seconds")
	}
}

// serve starts a plain static server, and returns the page's address. Its port gives it storage of its own.
func serve(t testing.TB) string {
	server := httptest.NewServer(http.StripPrefix("/games/void wake", http.FileServer(http.Dir(*web))))
	t.Cleanup(server.Close)
	return strings.Replace(server.URL, "127.0.0.1", plainSite, 1) + "/games/void%20wake/"
}

// A tab plays the game as a person would, and fails the test if the page has a fault.
type tab struct {
	t     testing.TB
	ctx   context.Context
	close context.CancelFunc
}

// open loads an address in a new tab, after running some scripts there.
func open(t testing.TB, address string, scripts ...string) *tab {
	t.Helper()
	b := &tab{t: t}
	b.ctx, b.close = chromedp.NewContext(chromium)
	b.do(chromedp.EmulateViewport(width, height))
	console, done := chromedp.Console(b.ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range console {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleException || message.Source == "security" || strings.Contains(message.Text, "goroutine ") {
				t.Errorf("the page reports: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() {
		b.close()
		<-done
	})
	// A save may be under way as the test reloads, and then the page asks first.
	dialogs := chromedp.Events(b.ctx, page.JavascriptDialogOpening)
	go func() {
		for _, err := range dialogs {
			if err != nil {
				return
			}
			_, _ = chromedp.Call(b.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
		}
	}()
	for _, script := range scripts {
		call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
	b.do(chromedp.Navigate(address))
	return b
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
}

func call[Params, Result any](b *tab, command cdp.Command[Params, Result], params Params) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	b.must(err)
}

func eval[T any](b *tab, script string) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	b.must(err)
	return value
}

// frame waits until the game has had one, or a moment in a hidden tab, which has none.
func (b *tab) frame() {
	b.t.Helper()
	eval[bool](b, `new Promise(done => document.hidden ? setTimeout(done, 50, true) : requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`)
}

type rect struct{ X, Y, W, H float64 }

type control struct {
	Label   string
	Bounds  rect
	Enabled bool
}

type screen struct {
	Texts    []string
	Controls []control
	Bounds   rect
}

func (b *tab) screen() (s screen) {
	b.t.Helper()
	b.must(json.Unmarshal([]byte(eval[string](b, `new Promise(done => globalThis.voidwake?.describe ? voidwake.describe(done) : done("{}"))`)), &s))
	return s
}

// text is all that the game and the page around it say.
func (b *tab) text() string {
	b.t.Helper()
	return strings.Join(append(b.screen().Texts, eval[string](b, "document.body.innerText")), " ")
}

func (b *tab) says(text string) bool { return strings.Contains(b.text(), text) }

func (b *tab) waitFor(what string, so func() bool) {
	b.t.Helper()
	for start := time.Now(); !so(); b.frame() {
		if time.Since(start) > patience {
			b.shoot("failed")
			b.t.Fatalf("never got to %s; the page says %q", what, b.text())
		}
	}
}

func (b *tab) waitForText(text string) {
	b.t.Helper()
	b.waitFor(text, func() bool { return b.says(text) })
}

func (b *tab) waitForScript(condition string) {
	b.t.Helper()
	b.waitFor(condition, func() bool { return eval[bool](b, condition) })
}

// find waits for a control that can be used, and returns its middle in the page.
func (b *tab) find(label string) (x, y float64) {
	b.t.Helper()
	b.waitFor("the control "+label, func() bool {
		s := b.screen()
		i := slices.IndexFunc(s.Controls, func(c control) bool { return c.Enabled && c.Label == label })
		if i >= 0 {
			r, scale := s.Controls[i].Bounds, eval[float64](b, "innerWidth")/s.Bounds.W
			x, y = (r.X+r.W/2)*scale, (r.Y+r.H/2)*scale
		}
		return i >= 0
	})
	return x, y
}

func (b *tab) click(labels ...string) {
	b.t.Helper()
	for _, label := range labels {
		b.clickAt(b.find(label))
	}
}

func (b *tab) clickAt(x, y float64) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(x, y))
	b.frame()
}

type point struct{ x, y float64 }

// touch has the fingers at each of some places in turn, and then lifts them.
func (b *tab) touch(places ...[]point) {
	b.t.Helper()
	event := input.DispatchTouchEventTypeTouchStart
	for _, fingers := range places {
		var points []*input.TouchPoint
		for _, finger := range fingers {
			points = append(points, &input.TouchPoint{X: finger.x, Y: finger.y})
		}
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: event, TouchPoints: points})
		event = input.DispatchTouchEventTypeTouchMove
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
	b.frame()
}

func (b *tab) reload() {
	b.t.Helper()
	b.do(chromedp.Reload())
}

func (b *tab) tap(labels ...string) {
	b.t.Helper()
	for _, label := range labels {
		b.do(chromedp.TapXY(b.find(label)))
		b.frame()
	}
}

func (b *tab) press(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
	b.frame()
}

// playUntil takes the gold button's advice until the screen says something.
func (b *tab) playUntil(text string) {
	b.t.Helper()
	b.waitFor(text, func() bool {
		there := b.says(text)
		if !there {
			b.press(" ")
		}
		return there
	})
}

// hide minimises the tab's window.
func (b *tab) hide() {
	b.t.Helper()
	window, err := chromedp.Call(b.ctx, browser.GetWindowForTarget, browser.GetWindowForTargetParams{})
	b.must(err)
	call(b, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: browser.WindowStateMinimized}})
	eval[bool](b, `document.hidden || new Promise(done => document.onvisibilitychange = () => done(true))`)
}

// drop drops files from the disk on the game.
func (b *tab) drop(paths ...string) {
	b.t.Helper()
	for _, event := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: event, X: width / 2, Y: height / 2, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1},
		})
	}
}

func (b *tab) shoot(name string) {
	b.t.Helper()
	if *shots != "" {
		b.frame()
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		b.must(err)
		b.must(os.WriteFile(filepath.Join(*shots, fmt.Sprint(name, ".png")), picture, 0o600))
	}
}
