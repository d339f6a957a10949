package maps_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"voidwake/maps"
	"voidwake/maps/store"
)

const pictured = "[hull.monitor]\nbased-on = 'frigate'\nart = "

func TestABadPackIsNamedWithItsPlaceAndIsNotInstalled(t *testing.T) {
	sound, small := manifest("p", ""), blankPicture(8, 8)
	own := func(more string) files { return files{"pack.toml": manifest("p", more)} }
	beside := func(name, text string) files { return files{"pack.toml": sound, name: text} }
	for want, pack := range map[string]files{
		"pack.toml:1:10: format 2 is newer":                           {"pack.toml": "format = 2"},
		`pack.toml:2:6: id "../p" should have`:                        {"pack.toml": manifest("../p", "")},
		":1:1: this is not a pack: it has no pack.toml":               {"notes.txt": ""},
		"pack.toml:1:1: the file is over the limit of 1 MiB":          own(strings.Repeat("#", 1<<20)),
		`pack.toml:3:7: "frigate" is a standard hull`:                 own("[hull.Frigate]\ncost = 1"),
		`pack.toml:3:10: "veil" is a standard faction`:                own("[faction.veil]"),
		"pack.toml:3:7: an id in a pack should":                       own("[hull.'q:x']\nbased-on = 'scout'"),
		`pack.toml:3:9: weapon "gun" needs the keys "range" and "d6"`: own("[weapon.gun]\nrange = 3"),
		`pack.toml:4:10: colour "red" should be`:                      own("[faction.f]\ncolour = 'red'"),
		`pack.toml:4:10: there is no hull "friggate"; did you mean`:   own("[faction.f]\nhulls = ['friggate']"),
		`pack.toml:4:9: "hulls" needs a warship`:                      own("[faction.f]\nhulls = ['station']"),
		`pack.toml:4:14: there is no craft "furry"`:                   own("[faction.f]\nsquadrons = ['furry']"),
		`is based on itself`:                                          own("[faction.f]\nbased-on = 'g'\n[faction.g]\nbased-on = 'f'"),
		`did you mean "gun fore"?`:                                    own("[weapon.gun]\nbased-on = 'lance'\n[hull.h]\nbased-on = 'starfighter'\nbatteries = ['gum fore']"),
		"pack.toml:5:13: H has no bay":                                own("[hull.h]\nbased-on = 'scout'\nsquadrons = { fury = 1 }"),
		`pack.toml:3:13: there is no pack "absent"`:                   own("requires = ['absent']"),
		"pack.toml:3:13: packs cannot require each other in a cycle":  own("requires = ['p']"),
		"cycle: p requires loop requires p":                           own("requires = ['loop']"),
		"pack.toml:5:7: ../secret.png is outside the pack":            own(pictured + "'../secret.png'"),
		"pack.toml:5:7: /etc/x.png is outside the pack":               own(pictured + "'/etc/x.png'"),
		`pack.toml:5:7: C:\x.png is outside the pack`:                 own(pictured + `'C:\x.png'`),
		`pack.toml:5:7: there is no picture "art/shap.png"; did you`:  {"pack.toml": manifest("p", pictured+"'art/shap.png'"), "art/ship.png": small},
		"pack.toml:5:7: a.png: the picture is 2049 × 1":               {"pack.toml": manifest("p", pictured+"'a.png'"), "a.png": blankPicture(2049, 1)},
		"art/tall.png:1:1: the picture is 1 × 2049":                   beside("art/tall.png", blankPicture(1, 2049)),
		"art/a.png:1:1: this is not a PNG picture":                    beside("art/a.png", "GIF89a"),
		"art/cut.png:1:1: this is not a PNG picture, or it is damag":  beside("art/cut.png", small[:len(small)-20]),
		`scenarios/a.toml:5:50: there is no hull "barge"`:             beside("scenarios/a.toml", battleWith("barge", "p")),
		"fleets/a.toml:1:1: the file is empty":                        beside("fleets/a.toml", ""),
		"campaigns/a.toml:3:36: ../../x.toml is outside":              beside("campaigns/a.toml", "format = 1\nname = 'A'\nmission = [{ id = 'a', scenario =  '../../x.toml' }]"),
	} {
		t.Run(want, func(t *testing.T) {
			files{"p.vwpack": pack.zipped(), "player/packs/loop/pack.toml": manifest("loop", "requires = ['p']")}.enter(t)
			wantRefused(t, "p.vwpack", want)
			wantRefused(t, pack.writeIn(t, "p"), want)
		})
	}
}

func wantRefused(t *testing.T, path, want string) {
	t.Helper()
	before := maps.PacksStamp()
	_, err := maps.InstallPack(path)
	if err == nil || !strings.Contains(err.Error(), want) {
		wantFailure(t, err, want)
	}
	if maps.PacksStamp() != before {
		t.Error("the player's packs have changed")
	}
}

// claiming adds a file of zeros whose header gives another size.
func claiming(name string, claimed uint64, zeros int) func(*zip.Writer) {
	return func(z *zip.Writer) {
		var packed bytes.Buffer
		w := must(flate.NewWriter(&packed, flate.BestSpeed))
		_, _ = w.Write(make([]byte, zeros))
		_ = w.Close()
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: claimed, CompressedSize64: uint64(packed.Len())}
		_, _ = must(z.CreateRaw(header)).Write(packed.Bytes())
	}
}

func TestABadZipIsRefused(t *testing.T) {
	sound := files{"pack.toml": manifest("p", "")}
	entry := func(header zip.FileHeader, mode fs.FileMode) string {
		header.SetMode(mode)
		return sound.zipped(func(z *zip.Writer) { must(z.CreateRaw(&header)) })
	}
	many := func(n, letters int) string {
		return sound.zipped(func(z *zip.Writer) {
			for i := range n {
				must(z.CreateRaw(&zip.FileHeader{Name: fmt.Sprintf("%0*d", letters, i)}))
			}
		})
	}
	for _, c := range []struct{ zip, want string }{
		{"plain text", "it is not a zip file"},
		{sound.zipped()[:100], "it was cut short"},
		{entry(zip.FileHeader{Name: "../x.txt"}, 0), "the path ../x.txt leads outside the pack"},
		{entry(zip.FileHeader{Name: `art\..\..\x.txt`}, 0), "leads outside the pack"},
		{entry(zip.FileHeader{Name: "/x.txt"}, 0), "leads outside the pack"},
		{entry(zip.FileHeader{Name: "C:/x.txt"}, 0), "leads outside the pack"},
		{entry(zip.FileHeader{Name: "art/a.png"}, fs.ModeSymlink), "art/a.png:1:1: this is a link"},
		{entry(zip.FileHeader{Name: "Pack.TOML"}, 0), "the pack also has pack.toml"},
		{entry(zip.FileHeader{Name: "a.txt", Flags: 1}, 0), "has a password"},
		{entry(zip.FileHeader{Name: "a.txt", Method: 9}, 0), "zip it with Deflate"},
		{files{"a/pack.toml": "", "b/pack.toml": ""}.zipped(), "more than one pack"},
		{sound.zipped(claiming("a", 40<<20, 0), claiming("b", 25<<20, 0)), "over the limit of 64 MiB"},
		{sound.zipped(claiming("a", 1<<63, 0)), "over the limit of 64 MiB"},
		{sound.zipped(claiming("a", 10, 1<<20)), "a:1:1: this cannot be read: it is damaged"},
		{many(2000, 1), "over the limit of 2000 files"},
		{many(2500, 2000), "over the limit of 2000 files"},
	} {
		t.Run(c.want, func(t *testing.T) {
			files{"p.vwpack": c.zip}.enter(t)
			wantRefused(t, "p.vwpack", c.want)
		})
	}
	files{"p.vwpack": many(1999, 1)}.enter(t)
	if _, err := maps.InstallPack("p.vwpack"); err != nil {
		t.Errorf("with 2000 files: %v", err)
	}
}

func TestALinkInAFolderIsRefused(t *testing.T) {
	for _, target := range []string{"../secret/a.png", "../secret"} {
		files{"p/pack.toml": manifest("p", ""), "p/scenarios/a.toml": battleWith("scout", "p"), "secret/a.png": blankPicture(1, 1)}.enter(t)
		if err := os.Symlink(target, "p/art"); err != nil {
			t.Skip(err)
		}
		wantRefused(t, "p", "p/art:1:1: this is a link")
		_, err := maps.Load("p/scenarios/a.toml")
		wantFailure(t, err, "this is a link")
	}
}

func TestAZipFromWindowsOrMacOSWorks(t *testing.T) {
	toml := "\ufeff" + strings.ReplaceAll(manifest("p", pictured+`'art\Épée.png'`), "\n", "\r\n")
	battle, picture := battleWith("monitor", "p"), blankPicture(3, 3)
	for system, pack := range map[string]files{
		"macOS": {
			"My Pack/": "", "My Pack/pack.toml": toml, "My Pack/.DS_Store": "x", "My Pack/Icon\r": "", "My Pack/art/e\u0301pe\u0301e.PNG": picture,
			"My Pack/scenarios/a.toml": battle, "__MACOSX/My Pack/._pack.toml": "x", "__MACOSX/My Pack/art/._a.png": "x",
		},
		"Windows":                   {`p\`: "", `p\Pack.toml`: toml, "p\\Art\\\x90p\x82e.png": picture, `p\Art\Thumbs.db`: "x", `p\Scenarios\A.TOML`: battle, "README.txt": ""},
		"unpacked and zipped again": {"p/p/pack.toml": toml, "p/p/art/épée.png": picture, "p/p/scenarios/a.toml": battle},
	} {
		t.Run(system, func(t *testing.T) {
			files{"download.zip": pack.zipped()}.enter(t)
			if p := maps.CheckPack("download.zip"); len(p.Problems) > 0 || len(p.Scenarios) != 1 || firstHullCost(t, p.Scenarios[0]) == 0 {
				t.Fatalf("it has %v: %v", p.Scenarios, p.Problems)
			}
			must(maps.InstallPack("download.zip"))
			if _, err := maps.Picture(must(maps.Load("p:a")).Setup.Ships[0].Hull.Art); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestABattleDoesWithoutAMissingPicture(t *testing.T) {
	files{"packs/p/pack.toml": manifest("p", pictured+"'gone.png'"), "a.toml": battleWith("monitor", "p")}.enter(t)
	if _, err := maps.Picture(must(maps.Load("a.toml")).Setup.Ships[0].Hull.Art); err == nil {
		t.Error("it has a picture")
	}
}

// Whatever passes a check is installed, and then fields every faction and hull that it lists.
func wantUsableOrRefused(t *testing.T, zipped string) {
	t.Chdir(t.TempDir())
	maps.KeepPacksIn("packs")
	defer maps.KeepPacksIn("")
	_ = store.Write("p.vwpack", []byte(zipped))
	if maps.CheckPack("p.vwpack").Problems.Failed() {
		return
	}
	p, err := maps.InstallPack("p.vwpack")
	if err != nil {
		t.Fatal(err)
	}
	for _, faction := range p.Factions {
		fleet := faction.Fleet()
		fleet.Ships = []maps.FleetShip{{Name: "A", Hull: faction.HullIDs[0]}}
		for _, fleet := range []maps.Fleet{fleet, maps.Apart(&fleet, "x")} {
			if _, _, err := fleet.Outfit(); err != nil {
				t.Error(err)
			}
		}
	}
	for _, hull := range p.Hulls {
		if _, err := maps.Read("", strings.NewReader(battleWith(hull.ID, p.ID))); err != nil {
			t.Error(err)
		}
	}
}

func FuzzPackManifest(f *testing.F) {
	kept := must(zip.OpenReader(keptPack))
	defer func() { _ = kept.Close() }()
	f.Add(strings.ReplaceAll(string(must(fs.ReadFile(kept, "pack.toml"))), "art = ", "# "))
	f.Add(manifest("p", "faction.f = {}\nweapon.w = { based-on = 'lance' }\n"+monitor(1)))
	f.Fuzz(func(t *testing.T, source string) { wantUsableOrRefused(t, files{"pack.toml": source}.zipped()) })
}

func FuzzPackZip(f *testing.F) {
	f.Add(files{"p/pack.toml": manifest("p", pictured+"'a.png'"), "p/a.png": blankPicture(1, 1), "p/scenarios/a.toml": battleWith("monitor", "p")}.zipped())
	f.Fuzz(wantUsableOrRefused)
}
