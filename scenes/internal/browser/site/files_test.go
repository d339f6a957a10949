//go:build chromium

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
)

// download takes the first file that is listed under Files, and returns where it went.
func (b *tab) download() string {
	b.t.Helper()
	folder := b.t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder,
	})
	b.must(err)
	b.waitForText("Download")
	b.shoot("files")
	path := filepath.Join(folder, eval[string](b, `document.querySelector(".file span").firstChild.data`))
	b.do(chromedp.Click(chromedp.CSS(".file button")))
	b.waitFor("the download", func() bool { _, err := os.Stat(path); return err == nil })
	b.do(chromedp.Click(chromedp.CSS("#close")))
	return path
}

func (b *tab) setQuota(bytes *float64) {
	b.t.Helper()
	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: eval[string](b, "location.origin"), QuotaSize: bytes})
}

func TestFilesComeAndGoAsTheyAre(t *testing.T) {
	skipIfShort(t)
	s, err := maps.Load("first-blood")
	if err != nil {
		t.Fatal(err)
	}
	b := open(t, serve(t))
	scenario, save := filepath.Join(t.TempDir(), "<b> Île 100%.toml"), filepath.Join(t.TempDir(), "From the desktop.vwsave")
	source := []byte(strings.Replace(s.Source, "First Blood", "Second Blood", 1))
	b.must(os.WriteFile(scenario, source, 0o600))
	b.must(game.New(s, []string{game.Human, "cadet"}, 1).Save(save))

	b.click("Files")
	b.waitForText("There are none yet")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#picker"), []string{scenario}))
	b.waitForText("Second Blood")
	b.drop(save)
	b.waitForText("round 1 of")

	b.reload()
	b.click("Scenarios", "Yours")
	b.waitForText("Second Blood")
	b.click("Files")
	b.waitForText(filepath.Base(scenario))
	if _, _, err := game.Resume(b.download()); err != nil {
		t.Error(err)
	}
	if kept := b.read("/voidwake/scenarios/" + filepath.Base(scenario)); !bytes.Equal(kept, source) {
		t.Errorf("the scenario is kept as %q", kept)
	}
}

func TestADroppedPackIsInstalledForGood(t *testing.T) {
	skipIfShort(t)
	b := open(t, serve(t))
	folder := filepath.Join(t.TempDir(), "ours")
	b.must(os.MkdirAll(filepath.Join(folder, "scenarios"), 0o700))
	b.must(os.WriteFile(filepath.Join(folder, "pack.toml"), []byte("format = 1\nid = 'ours'\nname = 'Our Own'\nversion = '1'\n"), 0o600))
	b.must(os.WriteFile(filepath.Join(folder, "scenarios", "raid.toml"), []byte(maps.Starter), 0o600))
	b.waitForText("Scenarios")
	b.drop(folder)
	b.waitForText("Our Own is installed")
	b.shoot("pack")
	b.reload()
	b.click("Packs")
	b.waitForText("Our Own")
	b.click("Files")
	if pack := maps.CheckPack(b.download()); pack.Problems.Failed() || len(pack.Scenarios) != 1 {
		t.Errorf("the download has the scenarios %q: %v", pack.Scenarios, pack.Problems)
	}
}

func TestAFullStoreLosesNothingAndSaysSo(t *testing.T) {
	skipIfShort(t)
	b := open(t, serve(t))
	b.setQuota(new(1.0))
	b.click("Scenarios", "Choose seats", "Begin the battle")
	b.waitForText("Not saved: the browser's storage is full")
	b.shoot("full")
	b.do(chromedp.Click(chromedp.CSS("#banner-files")))
	if _, _, err := game.Resume(b.download()); err != nil {
		t.Errorf("what was not saved does not open: %v", err)
	}
	b.setQuota(nil)
	b.click("OK")
	b.waitFor("a save, and an end to the warning", func() bool { return !b.says("Not saved") && len(b.saves()) == 1 })
}

func TestWithoutStorageTheGamePlaysAndSaysSo(t *testing.T) {
	skipIfShort(t)
	b := open(t, serve(t), `Object.defineProperty(globalThis, "indexedDB", {get() { throw new DOMException("denied", "SecurityError"); }})`)
	b.waitForText("This browser allows no storage")
	b.shoot("no-storage")
	b.begin()
	b.waitFor("a save in memory", func() bool { return len(b.saves()) == 1 })
}

func TestTwoTabsKeepASaveEach(t *testing.T) {
	skipIfShort(t)
	address := serve(t)
	first := open(t, address)
	first.begin()
	first.find("Give the orders")
	first.click("Enemy arcs") // a save follows an input, and the last may have come before the computer's go
	first.waitFor("a save at the first choice", func() bool {
		saves := first.saves()
		return len(saves) == 1 && saves[0].Next().Kind == rules.Decide && saves[0].Next().Side == 0
	})
	begun := first.saves()[0].Inputs()

	second := open(t, address)
	second.waitForText("open in another tab")
	second.click("Continue", "Give the orders")
	second.find("Skip")
	second.hide() // before a lull has had it saved
	second.waitFor("its save", func() bool { return second.saves()[0].Inputs() > begun })
	second.close()

	first.click("Give the orders")
	first.waitForText("This battle is open twice")
	first.waitFor("two saves", func() bool { return len(first.saves()) == 2 })
}
