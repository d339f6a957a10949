package maps_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voidwake/maps"
	"voidwake/rules"
)

func times(n int, format string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.ReplaceAll(format, "#", fmt.Sprint(i)) + "\n")
	}
	return text.String()
}

func TestAFilePastALimitIsRefusedWithTheLimit(t *testing.T) {
	const ship = "[[side.ship]]\nname = \"S#\"\nhull = \"carrier\"\nat = [1, 1]\nfacing = \"e\"\narrives = 2\n"
	for name, s := range map[string]slip{
		"bytes":      {"", strings.Repeat("#", 1<<20), "limit of 1 MiB"},
		"size":       {"[28, 18]", "[201, 18]", "limit is from 1 to 200"},
		"map":        {"size = [28, 18]", `map = "` + strings.Repeat(".", 201) + `"`, "limit of 200 × 200"},
		"rounds":     {"[board]", "rounds = 201\n[board]", "limit is from 1 to 200"},
		"sides":      {"", times(3, "[[side]]\nid = \"s#\""), "limit of 4 sides"},
		"ships":      {"", times(199, ship), "limit of 200 ships"},
		"squadrons":  {"", times(101, ship+"squadrons = { fury = 10 }"), "limit of 1000 squadrons"},
		"by default": {"", "[hull.carrier]\nbays = [8, 8, 8, 8]\n" + times(11, ship), "limit of 1000 squadrons"},
		"events":     {"", times(2001, "[[event]]\nround = 1"), "limit of 2000 events"},
		"tables":     {"", times(20_000, "[[event]]"), "limit of 20000 tables"},
		"lists":      {"", "x = " + strings.Repeat("[", 25) + "1" + strings.Repeat("]", 25), "limit of 24 levels"},
		"deep lists": {"", "x = " + strings.Repeat("[", 500_000), "limit of 24 levels"},
		"deep table": {"", "x = " + strings.Repeat("{x=", 5000) + "1" + strings.Repeat("}", 5000), "limit of 24 levels"},
		"deep key":   {"", strings.Repeat("x.", 200_000) + "x = 1", "limit of 24 levels"},
	} {
		if found := problems(t, picket(t, s.old, s.changed)); len(found) != 1 || !strings.Contains(found[0].Message, s.want) {
			t.Errorf("%s: got %.300v, want only %q", name, found, s.want)
		}
	}
	if found := problems(t, times(20_000, "key# = 1")); len(found) != 501 || found[500].Message != "checking stopped after 500 mistakes" {
		t.Errorf("junk gives %d problems", len(found))
	}
}

// atEveryLimit returns a sound scenario that is as large as it can be in every way.
func atEveryLimit() string {
	text := "format = 1\nname = \"All\"\nrounds = 200\n[board]\nmap = \"\"\"\n" + times(2, strings.Repeat(". ", 200)) +
		times(198, strings.Repeat(". * ~ O x + . . ", 25)) + "\"\"\"\n"
	var base [2]string
	for i := range 500 {
		if i%20 == 0 {
			base = [2]string{"carrier", "fury"}
		}
		text += fmt.Sprintf("[hull.h%d]\nbased-on = %q\n[craft.c%[1]d]\nbased-on = %[3]q\n", i, base[0], base[1])
		base = [2]string{fmt.Sprint("h", i), fmt.Sprint("c", i)}
	}
	var names, decoys [4][]string
	for id := range rules.MaxShips {
		names[id/50], decoys[id/50] = append(names[id/50], fmt.Sprintf(`"S%d"`, id)), append(decoys[id/50], fmt.Sprintf("[%d, 1]", id))
	}
	for side := range 4 {
		text += fmt.Sprintf("[[side]]\nid = \"s%d\"\ndecoys = [%s]\n", side, strings.Join(decoys[side], ", "))
		for i, name := range names[side] {
			text += fmt.Sprintf("[[side.ship]]\nname = %s\nhull = \"h499\"\nat = [%d, 0]\nfacing = \"e\"\nsquadrons = { c499 = 5 }\n", name, side*50+i) +
				times(rules.MaxOfficers, "[[side.ship.officer]]\nname = \"O#\"")
		}
	}
	text += times(250, "[[objective]]\nside = \"s0\"\nkind = \"destroy\"\npoints = 1\n[[objective]]\nside = \"s1\"\nkind = \"hold\"\narea = [[0, 0], [199, 199]]\npoints = 1")
	text += times(500, "[[event]]\nround = 2\nreinforce = ["+strings.Join(append(names[1], append(names[2], names[3]...)...), ", ")+"]")
	return text + strings.Repeat("#", 1<<20-len(text))
}

func TestAFileAtEveryLimitLoads(t *testing.T) {
	if s := read(t, atEveryLimit()); len(s.Setup.Ships) != rules.MaxShips || len(s.Warnings) > 0 {
		t.Errorf("%d ships, warnings %.300v", len(s.Setup.Ships), s.Warnings)
	}
}

func BenchmarkCheck(b *testing.B) {
	for _, c := range []struct{ name, source string }{
		{"usual", maps.Starter},
		{"at every limit", atEveryLimit()},
		{"one long list", "x = [" + strings.Repeat("1,", 500_000) + "]"},
		{"many tables", "x = [" + strings.Repeat("{a=1},", 170_000) + "]"},
		{"many headers", times(19_000, "[hull.h#]")},
		{"many ships", "[[side]]\nship = [" + strings.Repeat("{},", 19_000) + "]"},
		{"bad lines", strings.Repeat("a = \"\"\"\n", 130_000)},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, found := maps.Inspect("", c.source)
				_ = found.Explain()
			}
		})
	}
}

func FuzzRead(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*/*.toml")
	recipes, _ := filepath.Glob("../docs/recipes/*.toml")
	for _, path := range append(paths, recipes...) {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
	for _, s := range maps.BuiltIn() {
		f.Add(s.Source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		s, found := maps.Inspect("", source)
		for _, p := range found {
			if p.Line < 1 || p.Line > strings.Count(source, "\n")+1 || p.Column < 1 || strings.ContainsAny(p.Message, "\n\x1b") {
				t.Fatalf("a malformed problem: %#v", p)
			}
		}
		if _ = found.Explain(); found.Failed() {
			return
		}
		if ending := rules.NewBattle(&s.Setup, nil).Result.Ending; ending != rules.EndingNone && ending != rules.EndingEvent {
			t.Fatal("a sound scenario is over before it starts")
		}
	})
}

func FuzzReadCampaign(f *testing.F) {
	for _, id := range []string{"testdata/campaign-1.toml", "joint-patrol"} {
		c, err := maps.LoadCampaign(id)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(c.Source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		c, err := maps.ReadCampaign("", strings.NewReader(source))
		if err == nil && (len(c.Fleets) == 0 || c.Patrol == nil && len(c.First) == 0) {
			t.Fatal("a sound campaign has no fleet or no first mission")
		}
	})
}
