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
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

var update = flag.Bool("update", false, "write the samples that are missing")

func saved(t *testing.T, c *Campaign) (path string) {
	t.Helper()
	path = NewSavePath(game.Folder(t.TempDir()))
	must.Succeed(t, c.Save(path))
	return path
}

func TestReloadingRerollsNoTestWhateverIsDoneFirst(t *testing.T) {
	x := start(t, 1)
	order := Hire{x.named("Dart").ID, rules.Elite}
	earlier := reloaded(t, x.c).Fleets[0]
	first, err := x.Do(order)
	must.Succeed(t, err)
	want(t, "the refusal after reloading", reloaded(t, x.c).Fleets[0].Tried(&first.Test) != nil, true)

	_, err = earlier.Do(BuyHull{"frigate"})
	must.Succeed(t, err)
	second := must.Get(earlier.Do(order))
	want(t, "the roll from an earlier save", *second, *first)
}

func TestADamagedSaveCostsNothingAndIsKept(t *testing.T) {
	c := start(t, 1).c
	must.Succeed(t, c.Sail(0))
	path := saved(t, c)
	whole := must.Get(os.ReadFile(path))
	flipped := bytes.Clone(whole)
	flipped[len(whole)/2] ^= 1
	for _, broken := range [][]byte{nil, whole[:5], whole[:len(whole)/2], whole[:len(whole)-1], flipped, make([]byte, len(whole))} {
		must.Succeed(t, os.WriteFile(path, broken, 0o644))
		again, recovery, err := Open(path)
		must.Succeed(t, err)
		want(t, "the campaign", stateOf(again), stateOf(c))
		want(t, "the damaged file is kept", bytes.Equal(must.Get(os.ReadFile(recovery.SetAside)), broken) && bytes.Equal(must.Get(os.ReadFile(path)), broken), true)
	}
	must.Succeed(t, os.WriteFile(path+spareSuffix, flipped, 0o644))
	_, _, err := Open(path)
	want(t, "both copies reported damaged", errors.Is(err, game.ErrDamaged), true)
}

// A save is two renames. Killed between them, the game leaves a spare that is one step behind.
func TestAKillBetweenTheTwoCopiesCostsAtMostTheLastStep(t *testing.T) {
	x := start(t, 1)
	path := saved(t, x.c)
	before, spare := stateOf(x.c), must.Get(os.ReadFile(path+spareSuffix))
	x.force(Hoist{x.named("Dart").ID})
	must.Succeed(t, x.c.Save(path))
	must.Succeed(t, os.WriteFile(path+spareSuffix, spare, 0o644))
	for _, state := range []string{stateOf(x.c), before} {
		again, _, err := Open(path)
		must.Succeed(t, err)
		want(t, "the campaign", stateOf(again), state)
		must.Succeed(t, os.Truncate(path, 10))
	}
}

func unpacked(data []byte) []byte {
	unzip := must.Get(gzip.NewReader(bytes.NewReader(data)))
	return must.Get(io.ReadAll(unzip))
}

// saveOf returns a save, with no spare, that holds some JSON.
func saveOf(t *testing.T, text []byte) (path string) {
	t.Helper()
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, err := zip.Write(text)
	must.Succeed(t, errors.Join(err, zip.Close()))
	path = filepath.Join(t.TempDir(), "save")
	must.Succeed(t, os.WriteFile(path, packed.Bytes(), 0o644))
	return path
}

// rewritten returns a save whose JSON has had a change made to it.
func rewritten(t *testing.T, c *Campaign, old, changed string) (path string) {
	t.Helper()
	data := must.Get(c.encode())
	text := unpacked(data)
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
		{`"chosen":0`, `"flags":{` + strings.Repeat(`"a":1,`, 10_000) + `"b":1}`, "limit of 10000 keys"},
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
		must.Succeed(t, m.Do(rules.Standing{}))
	}
	again := reloaded(t, x.c).battle
	want(t, "its inputs", again.Inputs(), m.Inputs())
	must.Succeed(t, again.Verify())
}

func TestASaveOfEveryFormatOpensAndPlaysOn(t *testing.T) {
	for _, sample := range samples {
		if _, missing := os.Stat(sample.path); *update && missing != nil {
			c := begin(sample.campaign, Options{Seed: 1, Players: []string{"captain"}})
			must.Succeed(t, play(t.Context(), c, sample.missions))
			for c.Stage() != sample.stage {
				must.Succeed(t, c.step(t.Context()))
			}
			must.Succeed(t, errors.Join(c.Save(sample.path), os.Remove(sample.path+spareSuffix)))
		}
		c, _, err := Open(sample.path)
		must.Succeed(t, err)
		want(t, "its stage", c.Stage(), sample.stage)
		want(t, "its missions", len(c.Record), sample.missions)
		must.Succeed(t, play(t.Context(), c, 10))
		want(t, "it played on", c.Stage() == Over || len(c.Record) == 10, true)
	}
}

// Release 0.1.0 wrote this one. Its missions, sides, ships and hulls differ only in the form of an accent.
func TestAKeptSavePlaysOnThoughItsCampaignIsNowRefused(t *testing.T) {
	c, _, err := Open("testdata/1-twin-names" + saveExtension)
	must.Succeed(t, err)
	_, err = maps.ReadCampaign("twins", strings.NewReader(c.Plan.Source))
	want(t, "its file is refused", errors.As(err, new(maps.Problems)), true)
	ships := c.Fleets[0].Ships
	want(t, "its hulls", [2]int{ships[0].Design().DamagePoints, ships[1].Design().DamagePoints}, [2]int{91, 92})
	want(t, "the second ship's hull", c.battle.Scenario.HullID(1), ships[1].Hull)
	must.Succeed(t, play(t.Context(), c, 1))
	c = reloaded(t, c)
	want(t, "its next mission", c.mission(c.Next[0]).Name, "Second")
	must.Succeed(t, play(t.Context(), c, 2))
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
		texts = append(texts, unpacked(must.Get(os.ReadFile(sample.path))))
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
				must.Succeed(t, err)
			}
		}
	})
}

func TestTheFolderListsSavesAndCampaignFiles(t *testing.T) {
	player := game.Folder(t.TempDir())
	x := start(t, 1)
	x.fight(nil)
	first := NewSavePath(player)
	must.Succeed(t, x.c.Save(first))
	must.Succeed(t, os.WriteFile(NewSavePath(player), []byte("junk"), 0o644))
	must.Succeed(t, os.WriteFile(filepath.Join(Folder(player), "Mine.TOML"), []byte(drill), 0o644))

	listings := must.Get(Listings(player))
	want(t, "the last listing", listings[len(listings)-1].Plan.Name, "Drill")
	saves := must.Get(Saves(player))
	want(t, "saves", len(saves), 2)
	for _, save := range saves {
		want(t, "readable", save.Err == nil && save.Name == "Drill" && len(save.Record) == 1, save.Path == first)
	}
	must.Succeed(t, Delete(first))
	want(t, "the next path, with no spare in its way", NewSavePath(player), first)
}
