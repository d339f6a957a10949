package intake

import (
	"path/filepath"
	"testing"

	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/maps/store"
)

type file struct{ name, text string }

// shelve brings files to the folder "me", and returns the one to open.
func shelve(t *testing.T, files ...file) string {
	t.Helper()
	var paths []string
	for _, f := range files {
		paths = append(paths, filepath.Join("in", f.name))
		if err := store.Write(paths[len(paths)-1], []byte(f.text)); err != nil {
			t.Fatal(err)
		}
	}
	open, err := Shelve("me", paths)
	if err != nil {
		t.Fatal(err)
	}
	return filepath.ToSlash(open)
}

func wantFile(t *testing.T, path, text string) {
	t.Helper()
	if got, err := store.Read(path); string(got) != text {
		t.Errorf("%s holds %q (%v), not %q", path, got, err, text)
	}
}

func TestEachKindOfFileGoesWhereItIsListed(t *testing.T) {
	t.Chdir(t.TempDir())
	fleet := "format = 1\nname = 'Ours'\n[[ship]]\nname = 'Vigil'\nhull = 'frigate'\n"
	for want, files := range map[string][]file{
		"me/scenarios/Raid.TOML":      {{"Raid.TOML", maps.Starter}},
		"me/fleets/ours.toml":         {{"ours.toml", fleet}},
		"me/saves/Tuesday.vwsave":     {{"Tuesday.VWSAVE", "a save"}},
		"me/campaigns/war.vwcampaign": {{"war.vwcampaign", "a save"}},
		"me/campaigns/story.toml":     {{"first.toml", maps.Starter}, {"story.toml", draft.NewCampaign()}},
		"in/reef.tmx":                 {{"tiles.tsx", ""}, {"reef.tmx", ""}},
		"me/saves/Why%3F.vwsave":      {{"Why%3F.vwsave", "a save"}},
		"in/pack.toml":                {{"raid.toml", maps.Starter}, {"pack.toml", "id = 'ours'"}},
		"in/photo.png":                {{"photo.png", ""}},
	} {
		if got := shelve(t, files...); got != want {
			t.Errorf("%s is opened, not %s", got, want)
		}
		wantFile(t, want, files[len(files)-1].text)
	}
	wantFile(t, "me/campaigns/first.toml", maps.Starter)
}

func TestNoFileIsLostToAnotherOfItsName(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, text := range []string{"one", "two", "two", "three"} {
		shelve(t, file{"raid.toml", text})
	}
	wantFile(t, "me/scenarios/raid (older).toml", "one")
	wantFile(t, "me/scenarios/raid (older 2).toml", "two")
	wantFile(t, "me/scenarios/raid.toml", "three")
	if files, _ := store.List("me/scenarios"); len(files) != 3 {
		t.Errorf("there are %d files", len(files))
	}
}
