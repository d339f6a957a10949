package campaign

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/rules"
)

var update = flag.Bool("update", false, "write the sample of the newest save format")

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

// rewritten returns a save, with no spare, whose JSON has had a change made to it.
func rewritten(t *testing.T, c *Campaign, old, changed string) (path string) {
	t.Helper()
	data, err := c.encode()
	check(t, err)
	unzip, err := gzip.NewReader(bytes.NewReader(data))
	check(t, err)
	text, err := io.ReadAll(unzip)
	check(t, err)
	if !bytes.Contains(text, []byte(old)) {
		t.Fatalf("the save has no %s", old)
	}
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, err = zip.Write(bytes.Replace(text, []byte(old), []byte(changed), 1))
	check(t, errors.Join(err, zip.Close()))
	path = filepath.Join(t.TempDir(), "save")
	check(t, os.WriteFile(path, packed.Bytes(), 0o644))
	return path
}

func TestASaveThatCannotBeOursIsRefusedWithTheCause(t *testing.T) {
	c := start(t, 1).c
	for _, edit := range [][3]string{
		{`"voidwake-campaign":1`, `"voidwake-campaign":2`, "newer version"},
		{`"voidwake-campaign":1`, `"voidwake-save":1`, "not a Voidwake campaign"},
		{`"credits":1000`, `"credits":-1`, "out of range"},
		{`"credits":1000`, `"credits":0`, "cannot sail"},
		{`"hull":"gunboat"`, `"hull":"yacht"`, "Dart is no ship"},
		{`"left":20`, `"left":21`, "squadron"},
		{`"next":["drill"]`, `"next":["parade"]`, "a mission that the campaign lacks"},
		{`"fleets":[`, `"fleets":[null,`, "fleets are not"},
		{`"chosen":0`, `"chosen":0,"unread":true`, "no report"},
		{`"chosen":0`, `"chosen":0,"ending":"won"`, "no report"},
		{`"hired":"average"`, `"hired":"grand"`, "damaged"},
	} {
		if _, _, err := Open(rewritten(t, c, edit[0], edit[1])); err == nil || !strings.Contains(err.Error(), edit[2]) {
			t.Errorf("with %s: %v", edit[1], err)
		}
	}
}

func TestASaveOfEveryFormatOpensAndPlaysOn(t *testing.T) {
	const path = "testdata/format-1" + SaveExtension
	if *update {
		c := begin(t, "tarn-reach", Options{Seed: 1, Players: []string{"captain"}})
		check(t, Play(context.Background(), c, 4))
		check(t, c.step(context.Background()))
		check(t, errors.Join(c.Save(path), os.Remove(path+spareSuffix)))
	}
	c, _, err := Open(path)
	check(t, err)
	want(t, "its stage", c.Stage(), InBattle)
	want(t, "its missions", len(c.Record), 4)
	check(t, Play(context.Background(), c, MostSimulated))
	want(t, "its stage at last", c.Stage(), Over)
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
