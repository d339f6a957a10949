package ledger

import (
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"voidwake/game"
	"voidwake/game/remote"
)

var sample = Ledger{
	Name: "Åsa", Secret: "SAMPLESECRETSAMPLESECRET22", Venue: Named, Host: "https://play.example.org", Key: "sample key", Here: Here{7411, true},
	Games: []Game{{
		Link: Link{remote.Link{Host: "http://127.0.0.1:7411", Game: "one", Token: "own-token"}}, Name: "First Blood", Players: []string{"Åsa", "Ben"}, Company: "With Ben",
		Invite: "own-invite", DiceHash: "00ff", Entered: true, Seen: 41, Read: 3, Watch: "watch-token", Invites: map[string]string{"reaver": "their-invite"},
	}, {
		Link: Link{remote.Link{Host: "https://play.example.org", Game: "two", Watch: "other-token"}}, Name: "Ghosts",
		Replay: "Ghosts 7.vwsave", Outcome: "A draw", Ended: time.Date(2026, 12, 29, 19, 0, 0, 0, time.UTC),
	}},
}

func folderWith(t *testing.T, text string) game.Folder {
	folder := game.Folder(t.TempDir())
	if err := os.WriteFile(pathIn(folder), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func wantSample(t *testing.T, folder game.Folder) {
	t.Helper()
	got, err := Load(folder)
	if diff := cmp.Diff(sample, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestTheSampleOfEachFormatOpensWholeHoweverAnEditorSavedIt(t *testing.T) {
	text, err := os.ReadFile("testdata/format-1.toml")
	if err != nil {
		t.Fatal(err)
	}
	wantSample(t, folderWith(t, string(text)))
	wantSample(t, folderWith(t, "\ufeff"+strings.ReplaceAll(string(text), "\n", "\r\n")))
}

func TestALedgerComesBackAsItWasWrittenAndIsPrivate(t *testing.T) {
	folder := game.Folder(t.TempDir())
	for _, alter := range []func(*Ledger){func(l *Ledger) { *l = sample }, func(*Ledger) {}} {
		if _, err := Change(folder, alter); err != nil {
			t.Fatal(err)
		}
		wantSample(t, folder)
		if info, err := os.Stat(pathIn(folder)); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("its mode is %v (%v)", info.Mode(), err)
		}
	}
}

func TestAFileThatCannotBeReadIsExplainedAndLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		"format = 2\nnew = 1":                       "newer version",
		"format = 1\nname = ":                       "line 2",
		"format = 1\n[[game]]\nlink = 'http://a/#'": "cut short",
		"format = 1\n[[game]]\nname = 'a'":          "no link",
		"name = 3":                                  `line 1, "name = 3": name should be text in quotes`,
		"[here]\nport = '80'":                       "port should be a whole number",
		"[here]\nprot = 80":                         "there is no such setting; there are port, network",
		"here = 1":                                  "here should be a table",
		"game = 1":                                  "game should be tables",
		"[[game]]\nlink = [1]":                      "link should be text in quotes",
		"[[game]]\nended = 'then'":                  "ended should be a time",
		"[[game]]\n[game.invites]\nred = 1":         "invites should be a table of texts",
	} {
		folder := folderWith(t, text)
		_, err := Change(folder, func(l *Ledger) { l.Name = "Ben" })
		if after, _ := os.ReadFile(pathIn(folder)); err == nil || !strings.Contains(err.Error(), want) || string(after) != text {
			t.Errorf("%q gives %v, and becomes %q", text, err, after)
		}
	}
}

func TestALinkLeadsOnlyToItsOwnPlace(t *testing.T) {
	for link, want := range map[remote.Link]*Game{
		{Game: "one", Token: "own-token"}:     &sample.Games[0],
		{Game: "one", Invite: "own-invite"}:   &sample.Games[0],
		{Game: "two", Watch: "other-token"}:   &sample.Games[1],
		{Game: "one", Invite: "their-invite"}: nil,
		{Game: "one", Watch: "watch-token"}:   nil,
		{Game: "two", Token: "own-token"}:     nil,
	} {
		if got := sample.Find(link); got != want {
			t.Errorf("%v leads to %v", link, got)
		}
	}
}
