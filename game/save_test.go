package game_test

import (
	"bytes"
	"errors"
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

func TestABadSaveIsNamedAndLeftAlone(t *testing.T) {
	text := contents(t, underWay(t))
	good := zip(text)
	flipped := slices.Clone(good)
	flipped[len(flipped)-6] ^= 1
	changed := func(pattern, with string) []byte { return zip(altered(t, text, pattern, with)) }
	for name, c := range map[string]struct {
		data  []byte
		cause string
	}{
		"empty":                {nil, "damaged: the file is empty"},
		"cut in its header":    {good[:5], "damaged: the file is cut short"},
		"cut in half":          {good[:len(good)/2], "damaged: the file is cut short"},
		"less its last byte":   {good[:len(good)-1], "damaged: the file is cut short"},
		"with a bit flipped":   {flipped, "damaged: its contents have changed"},
		"plain text":           {[]byte("Dear diary, today I rammed a cruiser."), "not a Voidwake save"},
		"another's gzip":       {zip(`{"level": 3}`), "not a Voidwake save"},
		"oversized":            {bytes.Repeat(zip(strings.Repeat(" ", 1<<20)), 65), "limit of 64 MiB"},
		"of countless inputs":  {changed(`"inputs":\[`, `"inputs":[`+strings.Repeat("1,", 5<<20)), "limit of 4500000 values"},
		"of countless ships":   {changed(`"ships":\[`, `"ships":[`+strings.Repeat("0,", 1<<19)), "limit of 500000 values"},
		"of countless events":  {changed(`"history":\[`, `"history":[`+strings.Repeat("null,", 1_200_000)), "limit of 1200000 values"},
		"of too many ships":    {changed(`"ships":\[`, `"ships":[`+strings.Repeat("{},", 200)), "damaged: the position is over the limit of 200 ships"},
		"of a vast scenario":   {changed(`"scenario":"`, `"scenario":"`+strings.Repeat(" ", 4<<20)), "damaged: its text is over the limit of 4 MiB"},
		"of a newer format":    {changed(`"voidwake-save":\d+`, `"voidwake-save":99,"players":7`), "format 99, from a newer version"},
		"of newer rules":       {changed(`"rules-revision":\d+`, `"rules-revision":99`), "revision 99, from a newer version"},
		"with unknown dice":    {changed(`pcg-dxsm-128`, `loaded`), `damaged: its dice are "loaded"`},
		"short of a player":    {changed(`"human",`, ``), "damaged: it has 1 players for 2 sides"},
		"with no such mode":    {changed(`"mode":"percentile"`, `"mode":"tag"`), "damaged"},
		"with a bad scenario":  {changed(`rounds = 3`, `rounds = -3`), "damaged: its scenario:4"},
		"with another seed":    {changed(`"seed":"7"`, `"seed":"8"`), "damaged: input"},
		"with a ship repaired": {changed(`"damage-points":\d+`, `"damage-points":1`), "damaged: the inputs do not lead to the stored position"},
	} {
		t.Run(name, func(t *testing.T) {
			path := written(t, c.data)
			_, _, err := game.Resume(path)
			must.Fail(t, err, path+": ", c.cause)
			if errors.Is(err, game.ErrDamaged) != strings.Contains(err.Error(), "damaged") {
				t.Errorf("errors.Is disagrees with the message %q", err)
			}
			if !bytes.Equal(must.Get(os.ReadFile(path)), c.data) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestWhatCannotBeReadIsNotCalledDamaged(t *testing.T) {
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "missing")} {
		_, _, err := game.Open(path)
		if must.Fail(t, err, path); errors.Is(err, game.ErrDamaged) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAFailedSaveLeavesTheEarlierOneWhole(t *testing.T) {
	m := underWay(t)
	path := saved(t, m)
	before := must.Get(os.ReadFile(path))
	m.Scenario.Source += strings.Repeat(" ", 64<<20)
	must.Fail(t, m.Save(path), path, "was not saved", "64 MiB")
	if !bytes.Equal(must.Get(os.ReadFile(path)), before) {
		t.Error("the earlier save was changed")
	}
}

func TestVerifyTellsAnotherRevisionFromDamage(t *testing.T) {
	text := contents(t, underWay(t))
	verify := func(text string) error {
		m, _, err := game.Open(written(t, zip(text)))
		must.Succeed(t, err)
		return m.Verify()
	}
	must.Succeed(t, verify(text))
	must.Succeed(t, verify(fromOlderRules(t, text)))
	for cause, different := range map[string]string{
		"the dice give":        altered(t, text, `"inputs":\[\d+`, `"inputs":[0`),
		"the rules refuse it":  altered(t, text, `"inputs":\[`, `"inputs":[{"Done":{}},`),
		"is not known":         altered(t, text, `"inputs":\[`, `"inputs":[{"Warp":{}},`),
		"is not as recorded":   altered(t, text, `"kind":"moved"`, `"kind":"moved","armoured":1`),
		"that are recorded":    altered(t, text, `\]\}$`, `,{"kind":"conceded"}]}`),
		"stored position and ": altered(t, text, `"round":\d+`, `"round":3`),
	} {
		must.Fail(t, verify(different), "damaged", cause)
		err := verify(fromOlderRules(t, different))
		if must.Fail(t, err, "rules revision 0", cause); errors.Is(err, game.ErrDamaged) {
			t.Errorf("a difference under older rules is called damage: %v", err)
		}
	}
}

func TestAnUnknownInterruptResumesAtTheStartOfItsPhase(t *testing.T) {
	m := underWay(t)
	phaseStart := slices.Clone(m.History())
	must.Succeed(t, m.Do(option[rules.Aim](t, m)))
	playUntil(t, m, func(m *game.Match) bool { return m.Next().Kind == rules.Roll })
	m.Roll()
	text := altered(t, fromOlderRules(t, contents(t, m)), `"pending":\[`, `"pending":[{"withdrawn-step":{}},`)
	m, rewound, err := game.Resume(written(t, zip(text)))
	if must.Succeed(t, err); !rewound || !slices.Equal(m.History(), phaseStart) {
		t.Fatalf("rewound is %v, with %d events for %d", rewound, len(m.History()), len(phaseStart))
	}
	playUntil(t, m, over)
	resumed(t, saved(t, m))
}

func TestASaveIsKnownByItsNameOrItsBytes(t *testing.T) {
	folder := t.TempDir()
	must.Succeed(t, underWay(t).Save(filepath.Join(folder, "renamed")))
	must.Succeed(t, os.WriteFile(filepath.Join(folder, "picket.toml"), []byte(picketSource), 0o644))
	for name, want := range map[string]bool{"renamed": true, "missing.VWSAVE": true, "picket.toml": false, "first-blood": false} {
		if game.IsSave(filepath.Join(folder, name)) != want {
			t.Errorf("IsSave(%s) is not %v", name, want)
		}
	}
}

func TestASaveReplaysWithItsOwnFiguresWhateverTheCatalogueNowSays(t *testing.T) {
	today := picket()
	then := must.Get(maps.Reread(today.Source, regexp.MustCompile(`(?m)^shields = \d+`).ReplaceAllString(today.Figures, "shields = 1")))
	m := hotSeat(then, 7)
	playUntil(t, m, over)
	again := resumed(t, saved(t, m))
	must.Succeed(t, again.Verify())
	if shields := again.Scenario.Setup.Ships[0].Hull.Shields; shields == today.Setup.Ships[0].Hull.Shields {
		t.Errorf("it has today's %d shields", shields)
	}
}
