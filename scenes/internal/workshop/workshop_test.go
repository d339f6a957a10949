package workshop_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/scenes/internal/workshop"
)

// A bench is a workshop open on a file that holds the starter.
type bench struct {
	*testing.T
	*workshop.Workshop
	folder game.Folder
	path   string
}

func newBench(t *testing.T) *bench {
	b := &bench{T: t, folder: game.Folder(t.TempDir()), path: filepath.Join(t.TempDir(), "mine.toml")}
	b.write(maps.Starter)
	b.reopen()
	return b
}

func (b *bench) must(err error) {
	if b.Helper(); err != nil {
		b.Fatal(err)
	}
}

func (b *bench) reopen() {
	var err error
	b.Workshop, err = workshop.Open(b.folder, b.path)
	b.must(err)
}

func (b *bench) write(text string) { b.must(os.WriteFile(b.path, []byte(text), 0o644)) }

func (b *bench) read(path string) string {
	data, err := os.ReadFile(path)
	b.must(err)
	return string(data)
}

func (b *bench) rename(name string) {
	b.must(b.Change(func(d draft.Draft) { d.Type(draft.Path{"name"}, name) }))
}

func (b *bench) save() (backup string) {
	backup, err := b.Save()
	b.must(err)
	return backup
}

func (b *bench) shows(name string, unsaved bool) {
	if b.Helper(); b.Scenario.Name != name || b.Unsaved() != unsaved {
		b.Fatalf("it shows %q, unsaved %v; want %q, %v", b.Scenario.Name, b.Unsaved(), name, unsaved)
	}
}

func named(name string) string { return strings.Replace(maps.Starter, "My scenario", name, 1) }

func TestUndoAndRedo(t *testing.T) {
	b := newBench(t)
	b.rename("One")
	b.rename("Two")
	b.Undo()
	b.Undo()
	b.shows("My scenario", false)
	b.Redo()
	b.shows("One", true)
	if b.rename("Three"); b.CanRedo() {
		t.Error("a change leaves something to redo")
	}
}

func TestSavingChangesOnlyWhatWasEdited(t *testing.T) {
	b := newBench(t)
	windows := strings.NewReplacer("\n", "\r\n")
	b.write(windows.Replace(maps.Starter))
	b.reopen()
	b.rename("Mine")
	if backup := b.save(); backup != "" || b.read(b.path) != windows.Replace(named("Mine")) || b.Watch() {
		t.Errorf("backup %q, file\n%s", backup, b.read(b.path))
	}
	b.shows("Mine", false)
}

func TestALostCommentIsAnnouncedAndBackedUp(t *testing.T) {
	b := newBench(t)
	b.must(b.Change(func(d draft.Draft) { d.Remove(draft.Path{"side", "0", "ship", "1"}) }))
	if diff := cmp.Diff(workshop.Loss{Comments: []string{"# a reinforcement: it enters in round 3"}}, b.Loss()); diff != "" {
		t.Error(diff)
	}
	if b.read(b.save()) != maps.Starter {
		t.Error("the backup is not the old file")
	}
}

func TestATextEditorsSave(t *testing.T) {
	t.Run("is taken in", func(t *testing.T) {
		b := newBench(t)
		b.write(named("Theirs"))
		b.Watch()
		b.shows("Theirs", false)
	})
	t.Run("with a mistake leaves the last good version", func(t *testing.T) {
		b := newBench(t)
		b.write(named(`Half"done`))
		b.Watch()
		if b.shows("My scenario", false); len(b.OutsideMistakes()) != 1 || b.Conflict() {
			t.Errorf("mistakes %v, conflict %v", b.OutsideMistakes(), b.Conflict())
		}
		b.write(named("Mended"))
		b.Watch()
		if b.shows("Mended", false); b.OutsideMistakes() != nil {
			t.Error(b.OutsideMistakes())
		}
	})
	t.Run("never replaces unsaved work", func(t *testing.T) {
		b := newBench(t)
		b.rename("Mine")
		b.write(named("Theirs"))
		b.Watch()
		if b.shows("Mine", true); !b.Conflict() {
			t.Fatal("no conflict")
		}
		b.Reload()
		b.shows("Theirs", false)
		b.Undo()
		b.shows("Mine", true)
	})
	t.Run("is backed up if it is saved over, seen or not", func(t *testing.T) {
		b := newBench(t)
		var backups []string
		for _, name := range []string{"First", "Second"} {
			b.rename("Over " + name)
			b.write(named(name))
			backups = append(backups, b.save())
		}
		if b.read(backups[0]) != named("First") || b.read(backups[1]) != named("Second") || b.read(b.path) != named("Over Second") {
			t.Errorf("backups %v", backups)
		}
	})
}

func TestUnsavedWorkOutlivesTheWindow(t *testing.T) {
	b := newBench(t)
	b.rename("Mine")
	b.must(b.Keep())
	b.reopen()
	if b.shows("Mine", true); b.read(b.path) != maps.Starter {
		t.Error("the file was changed without a save")
	}
	if b.save(); len(workshop.Leftovers(b.folder)) > 0 {
		t.Error("saved work is still listed as unsaved")
	}
}

func TestANewScenarioIsSavedAmongThePlayersOwn(t *testing.T) {
	b := newBench(t)
	for range 2 {
		b.Workshop = workshop.New(b.folder, maps.Starter)
		b.rename("../A: plan")
		b.must(b.Keep())
		b.Workshop = workshop.Leftovers(b.folder)[0].Resume(b.folder)
		b.save()
	}
	b.must(os.WriteFile(filepath.Join(b.folder.ScenarioFolder(), "broken.TOML"), []byte("format = 9"), 0o644))
	entries := b.folder.Scenarios()
	if len(entries) != 3 || entries[0].Scenario.Name != "../A: plan" || entries[1].Err != nil || !strings.Contains(entries[2].Err.Error(), "newer") {
		t.Errorf("got %+v", entries)
	}
}

func TestATrialPlaysInTheBackground(t *testing.T) {
	trial := workshop.StartTrial(newBench(t).Scenario, 2)
	report, err := trial.Result()
	for ; report == nil && err == nil; report, err = trial.Result() {
		time.Sleep(time.Millisecond)
	}
	if err != nil || trial.Played() != 2 || report.Wins["blue"]+report.Wins["red"]+report.Draws != 2 {
		t.Errorf("got %v, %v", report, err)
	}
}

func TestUnsavedWorkOfVersion1Opens(t *testing.T) {
	left := workshop.Leftovers("testdata")
	if len(left) != 2 {
		t.Fatalf("%d pieces of work", len(left))
	}
	if w := left[0].Resume("testdata"); w.Scenario.Name != "After" || !w.Unsaved() || !w.CanUndo() {
		t.Errorf("it opens as %q, unsaved %t", w.Scenario.Name, w.Unsaved())
	}
	if s, err := left[1].Resume("testdata").Battle(0); err != nil || s.Setup.Rounds != 7 {
		t.Errorf("the campaign's mission opens as %+v, %v", s, err)
	}
}

func TestUnsavedWorkThatIsNowRefusedOpensAndCanBeMended(t *testing.T) {
	b := newBench(t)
	const twins = "\n[hull.\"lamé\"]\nbased-on = \"frigate\"\n\n[hull.\"lame\u0301\"]\nbased-on = \"cruiser\"\n"
	b.must(game.WriteFile(filepath.Join(string(b.folder), "unsaved", "old"), fmt.Appendf(nil, `{"version": 1, "text": %q}`, maps.Starter+twins)))
	w := workshop.Leftovers(b.folder)[0].Resume(b.folder)
	if !w.Problems.Failed() || len(w.Scenario.Setup.Ships) == 0 || w.Draft.Text() != maps.Starter+twins {
		t.Fatalf("it shows %d ships, and %v", len(w.Scenario.Setup.Ships), w.Problems)
	}
	b.must(w.Change(func(d draft.Draft) { d.RenameDesign(d.Locate(w.Problems[0])[:2], "blade") }))
	if w.Problems.Failed() {
		t.Errorf("it still has %v", w.Problems)
	}
}

func TestUndoReturnsToTheMissionThatWasChanged(t *testing.T) {
	folder := game.Folder(t.TempDir())
	w := workshop.New(folder, draft.NewCampaign())
	w.OpenMission(0)
	if err := w.Change(func(d draft.Draft) { d.Type(draft.Path{"rounds"}, "7") }); err != nil {
		t.Fatal(err)
	}
	if w.OpenMission(-1); w.Keep() != nil {
		t.Fatal("it was not kept")
	}
	if w.Undo(); w.Mission() != 0 || w.Scenario.Setup.Rounds != 12 {
		t.Errorf("mission %d is open, with %d rounds", w.Mission(), w.Scenario.Setup.Rounds)
	}
	if s, err := workshop.Leftovers(folder)[0].Resume(folder).Battle(0); err != nil || s.Setup.Rounds != 7 {
		t.Errorf("the unsaved campaign did not come back: %v", err)
	}
}
