package game_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

func wantNames(t *testing.T, list func() ([]game.SaveEntry, error), want ...string) {
	t.Helper()
	var names []string
	for _, save := range must.Get(list()) {
		names = append(names, save.Name)
	}
	if slices.Sort(names); !slices.Equal(names, slices.Sorted(slices.Values(want))) {
		t.Fatalf("the saves are %q, want %q", names, want)
	}
}

func TestAnyNameIsOnePlainFileAndIsListedAsTyped(t *testing.T) {
	names := []string{
		"a/b", "a_b", `a\b`, "a%2Fb", "../../up", "..", ".hidden", `say "when"`, "it's 50%?", "C:*|<>", "tab\there", "two\nlines",
		"nul\x00", "\x1b[2J", "CON", "com1.txt", "St. Elmo", "Ωμέγα 艦隊", "mine (autosave)",
	}
	folder, m := game.Folder(t.TempDir()), hotSeat(picket(), 1)
	for _, name := range names {
		path := folder.SavePath(name)
		file := filepath.Base(path)
		stem, _, _ := strings.Cut(file, ".")
		if filepath.Dir(path) != filepath.Join(string(folder), "saves") || strings.ContainsAny(file, `<>:"\|?*`) ||
			strings.ContainsFunc(file, unicode.IsControl) || slices.Contains([]string{"", "CON", "com1"}, stem) {
			t.Errorf("%q is saved as %q", name, path)
		}
		must.Succeed(t, m.Save(path))
	}
	wantNames(t, folder.Saves, names...)
}

func TestBlankAndOverlongNamesStillSave(t *testing.T) {
	folder, m := game.Folder(t.TempDir()), hotSeat(picket(), 1)
	for _, name := range []string{" ", strings.Repeat("艦", 500), strings.Repeat("/", 500)} {
		must.Succeed(t, m.Save(folder.SavePath(name)))
	}
	wantNames(t, folder.Saves, "Unnamed", strings.Repeat("艦", 73), strings.Repeat("/", 73))
}

func TestSavesAreListedLatestFirst(t *testing.T) {
	folder, m := game.Folder(t.TempDir()), hotSeat(picket(), 1)
	wantNames(t, folder.Saves)
	for name, year := range map[string]int{"a": 2001, "b": 2003, "c": 2002} {
		must.Succeed(t, m.Save(folder.SavePath(name)))
		must.Succeed(t, os.Chtimes(folder.SavePath(name), time.Time{}, time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)))
	}
	must.Succeed(t, os.WriteFile(filepath.Join(string(folder), "saves", "notes.txt"), nil, 0o644))
	must.Succeed(t, os.Rename(folder.SavePath("c"), filepath.Join(string(folder), "saves", "c.VWSAVE")))
	if saves := must.Get(folder.Saves()); len(saves) != 3 || saves[0].Name+saves[1].Name+saves[2].Name != "bca" {
		t.Errorf("the list is %v", saves)
	}
}

func TestAnAutosaveFollowsItsBattleToTheEnd(t *testing.T) {
	folder, m := game.Folder(t.TempDir()), underWay(t)
	must.Succeed(t, folder.Autosave(m))
	m = resumed(t, must.Get(folder.Saves())[0].Path)
	must.Succeed(t, m.Do(rules.Done{}))
	must.Succeed(t, folder.Autosave(m))
	wantNames(t, folder.Saves, "Picket 7 (autosave)")
	if got := resumed(t, must.Get(folder.Saves())[0].Path); got.Inputs() != m.Inputs() {
		t.Errorf("the autosave has %d inputs of %d", got.Inputs(), m.Inputs())
	}
	playUntil(t, m, over)
	must.Succeed(t, folder.Autosave(m))
	must.Succeed(t, folder.Autosave(m))
	wantNames(t, folder.Saves)
	wantNames(t, folder.Finished, "Picket 7")
}

func TestBattlesWithOneSeedKeepSeparateAutosaves(t *testing.T) {
	folder, matches := game.Folder(t.TempDir()), []*game.Match{underWay(t), underWay(t)}
	for _, m := range matches {
		must.Succeed(t, folder.Autosave(m))
	}
	wantNames(t, folder.Saves, "Picket 7 (autosave)", "Picket 7 #2 (autosave)")
	for _, m := range matches {
		must.Succeed(t, m.Do(rules.Concede{}))
		must.Succeed(t, folder.Autosave(m))
	}
	wantNames(t, folder.Finished, "Picket 7", "Picket 7 #2")
}

func TestAutosaveNeverTouchesANamedSave(t *testing.T) {
	for _, name := range []string{"mine", "mine (autosave)"} {
		folder, original := game.Folder(t.TempDir()), underWay(t)
		must.Succeed(t, original.Save(folder.SavePath(name)))
		m := resumed(t, folder.SavePath(name))
		must.Succeed(t, folder.Autosave(m))
		wantNames(t, folder.Saves, name)
		must.Succeed(t, m.Do(rules.Concede{}))
		must.Succeed(t, folder.Autosave(m))
		if contents(t, resumed(t, folder.SavePath(name))) != contents(t, original) {
			t.Errorf("%q was changed", name)
		}
	}
}

func TestANameWithItsAccentInAnotherFormIsTheSameFile(t *testing.T) {
	const composed, decomposed = "Epée", "Epe\u0301e"
	folder := game.Folder(t.TempDir())
	if a, b := folder.SavePath(composed), folder.SavePath(decomposed); a != b {
		t.Errorf("%+q is not %+q", a, b)
	}
	kept := func(place, name string) string {
		path := filepath.Join(string(folder), place, name)
		must.Succeed(t, game.WriteFile(path, nil))
		return path
	}
	if want := kept("saves", decomposed+game.SaveExtension); !os.SameFile(must.Get(os.Stat(folder.SavePath(composed))), must.Get(os.Stat(want))) {
		t.Errorf("the save goes to %+q", folder.SavePath(composed))
	}
	kept("fleets", decomposed+".toml")
	if err := folder.SaveFleet(composed, new(maps.Fleet), false); !errors.Is(err, os.ErrExist) {
		t.Errorf("saving the fleet gives %v", err)
	}
	kept("scenarios", strings.ToLower(decomposed)+".toml")
	if name := filepath.Base(folder.NewScenarioPath(composed)); name != "epée-2.toml" {
		t.Errorf("the new scenario is %+q", name)
	}
}
