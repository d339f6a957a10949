package game_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/maps"
)

func TestAFleetIsKeptInTheFolderAndReplacedOnlyOnRequest(t *testing.T) {
	folder := game.Folder(t.TempDir())
	const name = "../First: fleet"
	first := &maps.Fleet{Name: name, Faction: "veil", Ships: []maps.FleetShip{{Name: "Sigh", Hull: "frigate"}}}
	second := &maps.Fleet{Name: name, Faction: "brood"}
	wantKept := func(want *maps.Fleet) {
		t.Helper()
		if kept, err := folder.Fleets(); err != nil || len(kept) != 1 || kept[0].Name != name || !reflect.DeepEqual(kept[0].Fleet, want) {
			t.Fatalf("got %+v, %v; want only %+v", kept, err, want)
		}
	}
	must.Succeed(t, folder.SaveFleet(name, first, false))
	if err := folder.SaveFleet(name, second, false); !errors.Is(err, fs.ErrExist) {
		t.Errorf("saving over it gave %v", err)
	}
	wantKept(first)
	must.Succeed(t, folder.SaveFleet(name, second, true))
	wantKept(second)

	must.Succeed(t, os.WriteFile(filepath.Join(folder.FleetFolder(), "Typed.TOML"), []byte("format = 1\n"), 0o644))
	if kept, _ := folder.Fleets(); len(kept) != 2 || kept[1].Name != "Typed" || kept[1].Err == nil {
		t.Errorf("a broken file is not listed with its mistake: %+v", kept)
	}
}
