package campaign

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
)

var update = flag.Bool("update", false, "write the samples that are missing")

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func saved(t *testing.T, c *Campaign) (path string) {
	t.Helper()
	path = NewSavePath(game.Folder(t.TempDir()))
	check(t, c.Save(path))
	return path
}

func TestReloadingRerollsNoTestWhateverIsDoneFirst(t *testing.T) {
	x := start(t, 1)
	order := Hire{x.named("Dart").ID, rules.Elite}
	earlier := reloaded(t, x.c).Fleets[0]
	first, err := x.Do(order)
	check(t, err)
	want(t, "the refusal after reloading", reloaded(t, x.c).Fleets[0].Tried(&first.Test) != nil, true)

	_, err = earlier.Do(BuyHull{"frigate"})
	check(t, err)
	second, err := earlier.Do(order)
	check(t, err)
	want(t, "the roll from an earlier save", *second, *first)
}

func TestADamagedSaveCostsNothingAndIsKept(t *testing.T) {
	c := start(t, 1).c
	check(t, c.Sail(0))
	path := saved(t, c)
	whole := contents(t, path)
	flipped := bytes.Clone(whole)
	flipped[len(whole)/2] ^= 1
	for _, broken := range [][]byte{nil, whole[:5], whole[:len(whole)/2], whole[:len(whole)-1], flipped, make([]byte, len(whole))} {
		check(t, os.WriteFile(path, broken, 0o644))
		again, recovery, err := Open(path)
		check(t, err)
		want(t, "the campaign", stateOf(t, again), stateOf(t, c))
		want(t, "the damaged file is kept", bytes.Equal(contents(t, recovery.SetAside), broken) && bytes.Equal(contents(t, path), broken), true)
	}
	check(t, os.WriteFile(path+spareSuffix, flipped, 0o644))
	_, _, err := Open(path)
	want(t, "both copies reported damaged", errors.Is(err, game.ErrDamaged), true)
}

// A save is two renames. Killed between them, the game leaves a spare that is one step behind.
func TestAKillBetweenTheTwoCopiesCostsAtMostTheLastStep(t *testing.T) {
	x := start(t, 1)
	path := saved(t, x.c)
	before, spare := stateOf(t, x.c), contents(t, path+spareSuffix)
	x.force(Hoist{x.named("Dart").ID})
	check(t, x.c.Save(path))
	check(t, os.WriteFile(path+spareSuffix, spare, 0o644))
	for _, state := range []string{stateOf(t, x.c), before} {
		again, _, err := Open(path)
		check(t, err)
		want(t, "the campaign", stateOf(t, again), state)
		check(t, os.Truncate(path, 10))
	}
}

func unpacked(t testing.TB, data []byte) []byte {
	t.Helper()
	unzip, err := gzip.NewReader(bytes.NewReader(data))
	check(t, err)
	text, err := io.ReadAll(unzip)
	check(t, err)
	return text
}

// saveOf returns a save, with no spare, that holds some JSON.
func saveOf(t *testing.T, text []byte) (path string) {
	t.Helper()
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, err := zip.Write(text)
	check(t, errors.Join(err, zip.Close()))
	path = filepath.Join(t.TempDir(), "save")
	check(t, os.WriteFile(path, packed.Bytes(), 0o644))
	return path
}

// rewritten returns a save whose JSON has had a change made to it.
func rewritten(t *testing.T, c *Campaign, old, changed string) (path string) {
	t.Helper()
	data, err := c.encode()
	check(t, err)
	text := unpacked(t, data)
	if !bytes.Contains(text, []byte(old)) {
		t.Fatalf("the save has no %s", old)
	}
	return saveOf(t, bytes.Replace(text, []byte(old), []byte(changed), 1))
}

func TestASaveThatCannotBeOursIsRefusedWithTheCause(t *testing.T) {
	c := start(t, 1).c
	for _, edit := range [][3]string{
		{`"voidwake-campaign":2`, `"voidwake-campaign":3`, "newer version"},
		{`"voidwake-campaign":2`, `"voidwake-save":1`, "not a Voidwake campaign"},
		{`"credits":1000`, `"credits":-1`, "out of range"},
		{`"credits":1000`, `"credits":0`, "cannot sail"},
		{`"hull":"gunboat"`, `"hull":"yacht"`, "Dart is no ship"},
		{`"chosen":0`, `"chosen":0,"enemy":"elves"`, `no faction "elves"`},
		{`"left":20`, `"left":21`, "squadron"},
		{`"next":["drill"]`, `"next":["parade"]`, "a mission that the campaign lacks"},
		{`"fleets":[`, `"fleets":[null,`, "fleets are not"},
		{`"chosen":0`, `"chosen":0,"unread":true`, "no report"},
		{`"chosen":0`, `"chosen":0,"ending":"won"`, "no report"},
		{`"fleets":[`, `"fleets":[` + strings.Repeat("{},", 1<<20), "limit of 500000 values"},
		{`"hired":"average"`, `"hired":"grand"`, "damaged"},
	} {
		if _, _, err := Open(rewritten(t, c, edit[0], edit[1])); err == nil || !strings.Contains(err.Error(), edit[2]) {
			t.Errorf("with %.60s: %v", edit[1], err)
		}
	}
}

func TestALongBattleAndATextOfCommasAreSavedWithTheirCampaign(t *testing.T) {
	x := start(t, 1, "format = 1", "format = 1 # "+strings.Repeat(",[{,", 260_000))
	x.sail()
	m := x.c.battle
	for m.Roll() {
		continue
	}
	for range 25_000 {
		check(t, m.Do(rules.Standing{}))
	}
	again := reloaded(t, x.c).battle
	want(t, "its inputs", again.Inputs(), m.Inputs())
	check(t, again.Verify())
}

func TestASaveOfEveryFormatOpensAndPlaysOn(t *testing.T) {
	for _, sample := range samples {
		if _, missing := os.Stat(sample.path); *update && missing != nil {
			c := begin(t, sample.campaign, Options{Seed: 1, Players: []string{"captain"}})
			check(t, play(t.Context(), c, sample.missions))
			for c.Stage() != sample.stage {
				check(t, c.step(t.Context()))
			}
			check(t, errors.Join(c.Save(sample.path), os.Remove(sample.path+spareSuffix)))
		}
		c, _, err := Open(sample.path)
		check(t, err)
		want(t, "its stage", c.Stage(), sample.stage)
		want(t, "its missions", len(c.Record), sample.missions)
		check(t, play(t.Context(), c, 10))
		want(t, "it played on", c.Stage() == Over || len(c.Record) == 10, true)
	}
}

// Release 0.1.0 wrote this one. Its missions, sides, ships and hulls differ only in the form of an accent.
func TestAKeptSavePlaysOnThoughItsCampaignIsNowRefused(t *testing.T) {
	c, _, err := Open("testdata/1-twin-names" + saveExtension)
	check(t, err)
	_, err = maps.ReadCampaign("twins", strings.NewReader(c.Plan.Source))
	want(t, "its file is refused", errors.As(err, new(maps.Problems)), true)
	ships := c.Fleets[0].Ships
	want(t, "its hulls", [2]int{ships[0].Design().DamagePoints, ships[1].Design().DamagePoints}, [2]int{91, 92})
	want(t, "the second ship's hull", c.battle.Scenario.HullID(1), ships[1].Hull)
	check(t, play(t.Context(), c, 1))
	c = reloaded(t, c)
	want(t, "its next mission", c.mission(c.Next[0]).Name, "Second")
	check(t, play(t.Context(), c, 2))
	want(t, "its stage", reloaded(t, c).Stage(), Over)
}

var samples = []struct {
	path, campaign string
	stage          Stage
	missions       int // that it has played
}{
	{"testdata/1-in-battle" + saveExtension, "tarn-reach", InBattle, 4},
	{"testdata/1-in-port" + saveExtension, "joint-patrol", InPort, 4},
	{"testdata/1-with-fallen" + saveExtension, "patrol", InPort, 4},
	{"testdata/2-in-story" + saveExtension, "tarn-reach", InPort, 4},
	{"testdata/2-with-pack" + saveExtension, "lantern-guild:the-false-light", InBattle, 1},
}

// FuzzSaveValue gets past the checksum: it replaces one value in a sample's state, and plays on.
func FuzzSaveValue(f *testing.F) {
	value := regexp.MustCompile(`[:\[,](-?\d+|true|"[\w -]*")[,\]}]`)
	var texts [][]byte
	for i, sample := range samples {
		texts = append(texts, unpacked(f, contents(f, sample.path)))
		for _, with := range []string{"-1", "99", "null", `""`} {
			f.Add(uint8(i), uint16(20), with)
		}
	}
	f.Fuzz(func(t *testing.T, sample uint8, place uint16, with string) {
		text := texts[int(sample)%len(texts)]
		head := bytes.Index(text, []byte(`"state":`))
		places := value.FindAllSubmatchIndex(text[head:], -1)
		at := places[int(place)%len(places)]
		c, _, err := Open(saveOf(t, slices.Concat(text[:head+at[2]], []byte(with), text[head+at[3]:])))
		if err == nil && !slices.ContainsFunc(c.Fleets, func(f *Fleet) bool { return f.Player != "captain" }) {
			// A name that no scenario may hold is reported when the next one is written.
			if err := play(t.Context(), c, len(c.Record)+1); !errors.As(err, new(maps.Problems)) {
				check(t, err)
			}
		}
	})
}

func TestTheFolderListsSavesAndCampaignFiles(t *testing.T) {
	player := game.Folder(t.TempDir())
	x := start(t, 1)
	x.fight(nil)
	first := NewSavePath(player)
	check(t, x.c.Save(first))
	check(t, os.WriteFile(NewSavePath(player), []byte("junk"), 0o644))
	check(t, os.WriteFile(filepath.Join(Folder(player), "Mine.TOML"), []byte(drill), 0o644))

	listings, err := Listings(player)
	check(t, err)
	want(t, "the last listing", listings[len(listings)-1].Plan.Name, "Drill")
	saves, err := Saves(player)
	check(t, err)
	want(t, "saves", len(saves), 2)
	for _, save := range saves {
		want(t, "readable", save.Err == nil && save.Name == "Drill" && len(save.Record) == 1, save.Path == first)
	}
	check(t, Delete(first))
	want(t, "the next path, with no spare in its way", NewSavePath(player), first)
}
