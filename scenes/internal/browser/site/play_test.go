//go:build chromium

package main

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"voidwake/game"
	"voidwake/rules"
)

// spyOnSound lists the page's audio contexts.
const spyOnSound = `globalThis.speakers = [];
AudioContext = class extends AudioContext { constructor(options) { super(options); speakers.push(this); } };`

// begin starts the first of the scenarios, against the computer.
func (b *tab) begin() {
	b.t.Helper()
	b.click("Scenarios", "Choose seats", "Begin the battle")
	b.waitForText("round 1 of")
}

// read returns a file of the browser's store.
func (b *tab) read(path string) []byte {
	b.t.Helper()
	data, err := base64.StdEncoding.DecodeString(eval[string](b, fmt.Sprintf(`voidwake.store.read(%q).then(({bytes}) => btoa(Array.from(bytes, b => String.fromCharCode(b)).join("")))`, path)))
	b.must(err)
	return data
}

// saves opens each of the browser's saved battles as the desktop would.
func (b *tab) saves() (matches []*game.Match) {
	b.t.Helper()
	for _, kept := range eval[[]string](b, `voidwake.store.find("/voidwake/saves").then(files => files.map(file => file.path))`) {
		path := filepath.Join(b.t.TempDir(), "kept.vwsave")
		b.must(os.WriteFile(path, b.read(kept), 0o600))
		m, _, err := game.Resume(path)
		b.must(err)
		matches = append(matches, m)
	}
	return matches
}

func TestABattleGoesOnAfterAReload(t *testing.T) {
	b := open(t, serve(t), spyOnSound)
	b.waitForText("Scenarios")
	b.shoot("title")
	b.begin()
	b.waitForScript(`speakers[0].currentTime > 0`)
	b.playUntil("round 2 of")
	b.shoot("battle")
	b.waitFor("a save of the second round", func() bool { return b.saves()[0].View(rules.NoSide).Round == 2 })
	b.reload()
	b.click("Continue")
	b.waitForText("round 2 of")
	b.shoot("continued")
	b.wantShortcutsLeftAlone()
	b.wantResizingFollowed()
}

func (b *tab) wantShortcutsLeftAlone() {
	for keys, taken := range map[string]bool{
		`key: "F5"`: false, `key: "F12"`: false, `key: "l", ctrlKey: true`: false, `key: "+", metaKey: true`: false,
		`key: "ArrowLeft", altKey: true`: false, `key: "z", ctrlKey: true`: true, `key: "Home"`: true,
	} {
		press := `!document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {bubbles: true, cancelable: true, ` + keys + `}))`
		if got := eval[bool](b, press); got != taken {
			b.t.Errorf("{%s} is taken by the game: %v, want %v", keys, got, taken)
		}
	}
}

func (b *tab) wantResizingFollowed() {
	b.do(chromedp.EmulateViewport(400, 300, chromedp.EmulateScale(2)))
	b.waitForScript(`document.querySelector("canvas").width == 800`)
	b.waitFor("a screen of the new shape", func() bool { r := b.screen().Bounds; return r.W/r.H < 1.34 })
}

func TestWhatIsMissingIsSaidPlainly(t *testing.T) {
	for script, want := range map[string]string{
		`HTMLCanvasElement.prototype.getContext = () => null`: "Voidwake draws with WebGL 2",
		`delete globalThis.WebAssembly`:                       "has WebAssembly turned off",
		`fetch = async () => new Response("", {status: 404})`: "could not be loaded: the server answered 404.",
	} {
		b := open(t, serve(t), script)
		b.waitForText(want)
		b.shoot("missing")
		b.close()
	}
}

func TestFingersTapAndPinch(t *testing.T) {
	skipIfShort(t)
	b := open(t, serve(t))
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateTouch, chromedp.EmulateMobile))
	b.tap("Scenarios", "Choose seats", "Begin the battle", "Give the orders")
	b.waitForText("Tight turn")
	evade := regexp.MustCompile(`Evade \d+%`).FindString(b.text())
	b.tap(evade)
	b.waitForText("Tap again to choose it")
	b.shoot("touch")
	b.tap(evade)
	b.waitFor("the second tap to act", func() bool { return !b.says("Tap again to choose it") })
	const x, y = width / 2, height / 3
	b.touch([]point{{x - 20, y}, {x + 20, y}}, []point{{x - 40, y}, {x + 40, y}}, []point{{x - 60, y}, {x + 60, y}})
	b.find("Follow the battle") // which the camera has stopped doing
	b.shoot("pinched")
}

func TestThePageAnswersWhileTheComputerPlays(t *testing.T) {
	skipIfShort(t)
	b := open(t, serve(t))
	b.click("Editor", "A small battle", "Balance")
	underWay := regexp.MustCompile(`\b[1-9][0-9]? of 100`)
	b.waitFor("a count of some games", func() bool { return underWay.MatchString(b.text()) })
	b.click("Stop")
	b.waitFor("the games to stop", func() bool {
		return !slices.ContainsFunc(b.screen().Controls, func(c control) bool { return c.Label == "Stop" })
	})
}
