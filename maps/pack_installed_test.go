package maps_test

import (
	"bytes"
	"os"
	"slices"
	"testing"
	"time"

	"voidwake/maps"
)

func installed() []*maps.Pack {
	return slices.DeleteFunc(maps.Packs(), func(p *maps.Pack) bool { return p.BuiltIn })
}

func TestInstallingReplacesAnOlderZipAndRemovingDeletesIt(t *testing.T) {
	files{
		"old/pack.toml": manifest("ember", monitor(1)), "new.vwpack": files{"pack.toml": manifest("ember", "faction.f = {}\n"+monitor(2))}.zipped(),
		"a.toml": battleWith("monitor", "ember"),
	}.enter(t)
	for i, path := range []string{"old", "new.vwpack"} {
		if must(maps.InstallPack(path)); firstHullCost(t, "a.toml") != i+1 || len(installed()) != 1 {
			t.Errorf("after %s there are %d packs, and the hull costs %d", path, len(installed()), firstHullCost(t, "a.toml"))
		}
	}
	if all := maps.AllFactions(); all[len(maps.Factions())].ID != "ember:f" {
		t.Errorf("the first pack's faction is %s", all[len(maps.Factions())].ID)
	}
	if err := maps.RemovePack(installed()[0]); err != nil || len(installed()) > 0 {
		t.Errorf("%d packs are left (%v)", len(installed()), err)
	}
	wantFailure(t, maps.RemovePack(must(maps.OpenPack("old"))), "not among the installed packs")
}

func TestAFolderAmongThePlayersPacksIsNeverLost(t *testing.T) {
	files{"player/packs/mine/pack.toml": manifest("ember", ""), "player/packs/mine/.git/HEAD": "work", "theirs/pack.toml": manifest("ember", "")}.enter(t)
	wantRefused(t, "theirs", "already installed as the folder")
	if err := maps.RemovePack(installed()[0]); err != nil || len(installed()) > 0 {
		t.Errorf("%d packs are left (%v)", len(installed()), err)
	}
	if kept, err := os.ReadFile("player/removed-packs/mine/.git/HEAD"); string(kept) != "work" {
		t.Error(err)
	}
}

func TestABrokenPackLeavesTheOthersAlone(t *testing.T) {
	good := manifest("good", "faction.f = {}")
	files{"player/packs/bad.vwpack": "junk", "player/packs/good/pack.toml": good, "player/packs/good.vwpack": files{"pack.toml": good}.zipped()}.enter(t)
	all := installed()
	if len(all) != 3 || all[0].Name != "bad.vwpack" || all[1].Problems.Failed() || len(all[1].Factions) != 1 {
		t.Fatalf("the packs are %+v", all)
	}
	wantFailure(t, all[0].Problems, "not a zip file")
	wantFailure(t, all[2].Problems, `has the id "good" too`)
}

func TestSavingAPacksFileChangesTheStampAndOnlyItsContentsChangeItsZip(t *testing.T) {
	const pack, notes = "player/packs/p", "player/packs/p/notes/a.txt"
	files{pack + "/pack.toml": manifest("p", ""), notes: "a"}.enter(t)
	zipped := func() []byte { _, data, _ := maps.ZipPack(pack); return data }
	stamp, first := maps.PacksStamp(), zipped()
	if maps.PacksStamp() != stamp {
		t.Error("the stamp changes by itself")
	}
	_, _ = os.Chtimes(notes, time.Time{}, time.Now().Add(time.Hour)), os.Chmod(notes, 0o700)
	if maps.PacksStamp() == stamp || first == nil || !bytes.Equal(zipped(), first) {
		t.Error("the stamp is the same, or the zip is not")
	}
	if (files{notes: "b"}).writeIn(t, "."); bytes.Equal(zipped(), first) {
		t.Error("the zip is the same")
	}
}

func TestASaveFindsThePicturesOfAPackThatIsNotInstalled(t *testing.T) {
	const art = "wayside:ship.png"
	files{
		"battles/packs/w/pack.toml": manifest("wayside", pictured+"'ship.png'"), "battles/packs/w/ship.png": blankPicture(3, 3),
		"battles/a.toml": battleWith("monitor", "wayside"),
	}.enter(t)
	played := must(maps.Load("battles/a.toml"))
	saved := must(maps.Reread(played.Source, played.Figures))
	wantInANewRun := func(when string, want bool, open func()) {
		t.Helper()
		maps.ForgetPacksInUse()
		open()
		if _, err := maps.Picture(art); (err == nil) != want {
			t.Errorf("%s: got %v", when, err)
		}
	}
	elsewhere := func() { saved.FindPicturesNear("saves/a.vwsave") }
	wantInANewRun("a save elsewhere", false, elsewhere)
	wantInANewRun("a save beside the scenario", true, func() { saved.FindPicturesNear("battles/a.vwsave") })
	maps.NotePackPlaces()
	wantInANewRun("a save elsewhere, once the place is noted", true, elsewhere)
	files{"battles/packs/w/pack.toml": manifest("another", "")}.writeIn(t, ".")
	wantInANewRun("once another pack is in that place", false, elsewhere)
}
