package host_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"voidwake/game/host"
	"voidwake/game/internal/must"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/maps/store"
)

func TestANewGameWithAMistakeIsExplained(t *testing.T) {
	h, source := direct(t, host.Config{}), must.Load("first-blood").Source
	path := filepath.Join(t.TempDir(), "mine.toml")
	must.Succeed(t, os.WriteFile(path, []byte(source), 0o600))
	withTerms := func(terms string) string {
		return `{"scenario": "first-blood", "players": ["human", "human"], ` + terms + `}`
	}
	for _, c := range []struct {
		body  any
		words string
	}{
		{"", "JSON object"},
		{"[]", "JSON object"},
		{"null", "JSON object"},
		{`{"scenario": `, "cannot be read"},
		{`{} {}`, "more after"},
		{`{}`, `"scenario"`},
		{withTerms(`"source": "x"`), "exactly one"},
		{withTerms(`"clok": 5`), "clok"},
		{withTerms(`"clock": "5"`), "clock"},
		{withTerms(`"clock": -1`), "clock"},
		{withTerms(`"clock": 99999999`), "2592000"},
		{withTerms(`"pace": "brisk"`), "brisk"},
		{withTerms(`"mode": "dance"`), "dance"},
		{remote.NewGame{Scenario: "first-blood"}, "2 sides"},
		{remote.NewGame{Scenario: "first-blood", Players: []string{"human"}}, "2 sides"},
		{remote.NewGame{Scenario: "first-blood", Players: []string{"human", "nelson"}}, "nelson"},
		{remote.NewGame{Scenario: "last-blood", Players: twoPeople}, "first-blood"},
		{remote.NewGame{Scenario: path, Players: twoPeople}, "no built-in scenario"},
		{remote.NewGame{Source: path, Players: twoPeople}, "source:1:"},
	} {
		h.want(http.StatusBadRequest, call{path: "/v1/games", body: c.body}, c.words)
	}
	twoMistakes := strings.Replace(strings.Replace(source, `hull = "`, `hull = "first-`, 1), `faction = "`, `faction = "second-`, 1)
	h.want(http.StatusBadRequest, call{path: "/v1/games", body: remote.NewGame{Source: twoMistakes, Players: twoPeople}}, "first-", "second-")
}

func TestANewGameIsReadAsPeopleTypeIt(t *testing.T) {
	h := direct(t, host.Config{})
	h.want(http.StatusCreated, call{path: "/v1/games", body: "\ufeff" + `{"scenario": " First-Blood", "players": ["Human", "CAPTAIN "], "pace": "Slow", "mode": "Chase"}` + "\r\n"})
	h.create(remote.NewGame{Source: "\ufeff" + strings.ReplaceAll(must.Load("first-blood").Source, "\n", "\r\n"), Players: twoPeople})
}

func TestABodyPastItsLimitIsRefused(t *testing.T) {
	long(t)
	h := onLoopback(t)
	padded := func(bytes int) remote.NewGame {
		source := must.Load("first-blood").Source + "#"
		return remote.NewGame{Source: source + strings.Repeat("-", bytes-len(source)), Players: twoPeople}
	}
	h.create(padded(1 << 20))
	h.want(http.StatusRequestEntityTooLarge, call{path: "/v1/games", body: padded(1<<20 + 1)}, "1 MiB")
	asked, _ := h.firstBlood().turn()
	h.want(http.StatusRequestEntityTooLarge, asked.call("/commands", strings.Repeat(" ", 65<<10)), "64 KiB")
	for _, first := range []string{"", `"clock": 1e999, `} {
		seats := `{` + first + `"skirmish": {"seats": [{}` + strings.Repeat(",{}", 5000) + `]}}`
		h.want(http.StatusRequestEntityTooLarge, call{path: "/v1/games", body: seats}, "10000 keys")
	}
	direct(t, host.Config{}).want(http.StatusRequestEntityTooLarge, call{path: "/v1/games", body: padded(4 << 20)}, "4096 KiB")
}

func TestAClientThatSendsAllOfAHugeBodyHearsWhyItIsRefused(t *testing.T) {
	const size = 32 << 20
	h := onLoopback(t)
	connection := must.Get(net.Dial("tcp", *h.address.Load()))
	defer func() { must.Succeed(t, connection.Close()) }()
	must.Succeed(t, connection.SetDeadline(time.Now().Add(time.Minute)))
	fmt.Fprintf(connection, "POST /v1/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n", size)
	response := must.Get(http.ReadResponse(bufio.NewReader(connection), nil))
	if _, err := connection.Write(make([]byte, size)); err != nil || response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("the status is %d, and sending the rest gives %v", response.StatusCode, err)
	}
}

func TestNothingThatIsPostedReadsAFile(t *testing.T) {
	packs := t.TempDir()
	maps.KeepPacksIn(packs) // as in a window that hosts
	defer maps.KeepPacksIn("")
	must.Succeed(t, store.Write(filepath.Join(packs, "private", "pack.toml"), []byte("format = 1\nid = \"private\"\nname = \"Private\"\nversion = \"1\"\n")))
	t.Chdir(packs)

	h, plan := direct(t, host.Config{}), skirmish.Random(3, 200)
	const using = "packs = [\"private\"]\n"
	source, fleet := using+must.Load("first-blood").Source, using+plan.Seats[1].Fleet.Text()
	must.Get(maps.Read("here", strings.NewReader(source)))
	must.Get(maps.ReadFleet("here", strings.NewReader(fleet)))
	h.want(http.StatusBadRequest, call{path: "/v1/games", body: remote.NewGame{Source: source, Players: twoPeople}}, "private")
	h.want(http.StatusUnprocessableEntity, h.seated(offer(&plan, twoPeople...)).seats[1].call("/fleet", remote.Force{Fleet: fleet}), "private")
}

func TestAStrangerCannotTellAGameFromNone(t *testing.T) {
	h := direct(t, host.Config{})
	g, other := h.firstBlood(), h.firstBlood()
	for route, body := range map[string]any{
		"": nil, "/save": nil, "/summary": nil, "/commands": "{}", "/undo": "{}", "/chat": "{}", "/relieve": "{}", "/concede": "{}", "/fleet": "{}",
	} {
		unknown := h.want(http.StatusUnauthorized, seat{game: "nowhere", token: g.Watch}.call(route, body))
		for _, token := range []string{"", "guess", other.Watch, other.seats[0].token, g.Seats[0].Invite} {
			if a := h.want(http.StatusUnauthorized, seat{game: g.ID, token: token}.call(route, body)); !bytes.Equal(a.body, unknown.body) {
				t.Errorf("%s: a game says %s, and none %s", route, a.body, unknown.body)
			}
		}
	}
}

func TestAnEmptySeatAndAComputersHaveNoToken(t *testing.T) {
	h := direct(t, host.Config{})
	g := h.create(remote.NewGame{Scenario: "first-blood", Players: []string{"captain", "human"}})
	h.want(http.StatusUnauthorized, seat{game: g.ID}.call("", nil))
	h.want(http.StatusUnauthorized, seat{game: g.ID}.call("/seats", wire.Join{}))
	if len(g.Seats) != 1 || g.Seats[0].Side != "reavers" {
		t.Errorf("the seats are %+v", g.Seats)
	}
}

func TestAnInviteWorksOnce(t *testing.T) {
	h := direct(t, host.Config{})
	g := h.create(remote.NewGame{Scenario: "first-blood", Players: twoPeople})
	join := func(id string, j wire.Join) call { return seat{game: id}.call("/seats", j) }
	first := wire.Join{Invite: g.Seats[0].Invite, Name: "Ada"}
	h.want(http.StatusBadRequest, join(g.ID, wire.Join{Invite: first.Invite, Name: strings.Repeat("é", 101)}), "100")
	h.want(http.StatusBadRequest, join(g.ID, wire.Join{Invite: first.Invite, Nonce: "short"}), "22")

	statuses := make(chan int, 8)
	var rush sync.WaitGroup
	for range cap(statuses) {
		rush.Go(func() { statuses <- must.Get(h.try(t.Context(), join(g.ID, first))).status })
	}
	rush.Wait()
	counts := map[int]int{}
	for range cap(statuses) {
		counts[<-statuses]++
	}
	if counts[http.StatusCreated] != 1 || counts[http.StatusUnauthorized] != cap(statuses)-1 {
		t.Errorf("one invite, at once, gets %v", counts)
	}

	second := wire.Join{Invite: g.Seats[1].Invite, Name: "Ben", Nonce: strings.Repeat("n", 22)}
	seated := h.want(http.StatusCreated, join(g.ID, second))
	h.restart()
	if again := h.want(http.StatusCreated, join(g.ID, second)); !bytes.Equal(again.body, seated.body) {
		t.Errorf("a lost answer %s comes again as %s", seated.body, again.body)
	}
	second.Nonce += "o"
	if used, unknown := h.want(http.StatusUnauthorized, join(g.ID, second)), h.want(http.StatusUnauthorized, join("nowhere", second)); !bytes.Equal(used.body, unknown.body) {
		t.Errorf("a used invite gets %s, and an unknown game %s", used.body, unknown.body)
	}
}

func TestLinksCarryTheirSecretsInTheFragment(t *testing.T) {
	h := direct(t, host.Config{})
	g := h.create(remote.NewGame{Scenario: "first-blood", Players: twoPeople})
	a := h.want(http.StatusCreated, g.watcher.call("/seats", wire.Join{Invite: g.Seats[0].Invite}), "&seat=")
	joined, start := as[remote.Joined](a), "http://127.0.0.1:7410/#game="+g.ID
	for got, want := range map[string]string{
		g.WatchLink: "&watch=" + g.Watch, g.Seats[1].Link: "&invite=" + g.Seats[1].Invite, joined.Link: "&seat=" + joined.Token,
	} {
		if got != start+want {
			t.Errorf("a link is %s, want %s", got, start+want)
		}
	}
}

func TestACommandIsAnsweredByItsStatus(t *testing.T) {
	h := direct(t, host.Config{})
	g := h.firstBlood()
	asked, other := g.turn()
	good, before := asked.suggestion(), asked.ok("", nil)
	at := func(step int, command string) wire.Play {
		return wire.Play{Step: &step, Command: json.RawMessage(command)}
	}

	for _, route := range []string{"/commands", "/undo", "/relieve", "/concede", "/fleet"} {
		h.want(http.StatusForbidden, g.watcher.call(route, "anything"), "watcher")
	}
	for _, body := range []any{
		"{", wire.Play{Step: good.Step}, wire.Play{Command: good.Command}, `{"step": 1.5, "command": {"Done": {}}}`,
		at(*good.Step, "null"), at(*good.Step, `"Done"`), at(*good.Step, `{"Dance": {}}`),
	} {
		h.want(http.StatusBadRequest, asked.call("/commands", body))
	}
	h.want(http.StatusBadRequest, asked.call("/undo", "{}"), "step")
	for _, query := range []string{"?after=-1", "?after=x", "?after=99999999999999999999", "?wait=-1", "?wait=NaN", "?heard="} {
		h.want(http.StatusBadRequest, asked.call(query, nil), query[1:5])
	}
	h.want(http.StatusConflict, other.call("/commands", at(other.state().Step, string(good.Command))), "not your turn")
	h.want(http.StatusConflict, other.call("/undo", wire.Play{Step: new(other.state().Step)}), "not your turn")
	for _, step := range []int{-1, 0, *good.Step + 1} {
		h.want(http.StatusConflict, asked.call("/commands", at(step, string(good.Command))), "step")
	}
	h.want(http.StatusUnprocessableEntity, asked.call("/commands", at(*good.Step, `{"Answer": {}}`)), "not in this phase")
	h.want(http.StatusUnprocessableEntity, asked.call("/undo", wire.Play{Step: good.Step}), "nothing to undo")
	h.want(http.StatusForbidden, asked.call("/save", nil), "over")
	if after := asked.ok("", nil); !bytes.Equal(before.body, after.body) {
		t.Error("a refusal has changed the game")
	}

	played := asked.ok("/commands", good)
	respaced := fmt.Sprintf(`{ "command": %s, "step": %d }`, strings.ReplaceAll(string(good.Command), ":", " : "), *good.Step)
	if again := asked.ok("/commands", respaced); !bytes.Equal(again.body, played.body) {
		t.Error("the same request again has another answer")
	}
	h.want(http.StatusConflict, asked.call("/commands", at(*good.Step, `{"Concede": {}}`)), "step")
	h.want(http.StatusConflict, other.call("/commands", good))

	other.ok("/commands", at(other.state().Step, `{"Concede": {}}`))
	if end := asked.state(); !end.Over || len(end.Winners) != 1 || end.Winners[0] != asked.room().Side {
		t.Errorf("after a concession over is %v, and the winners are %v", end.Over, end.Winners)
	}
	h.want(http.StatusConflict, asked.call("/commands", at(asked.state().Step, `{"Done": {}}`)), "over")
	asked.ok("/commands", good)
	asked.ok("/save", nil)
}

func TestACommandThatWasUndoneIsNotPlayedByComingLate(t *testing.T) {
	asked := direct(t, host.Config{}).firstBlood().untilUndo()
	asked.ok("/undo", wire.Play{Step: new(asked.state().Step)})
	command := asked.suggestion()
	undo := wire.Play{Step: new(as[remote.State](asked.ok("/commands", command)).Step)}
	undone := as[remote.State](asked.ok("/undo", undo))
	asked.ok("/commands", command)
	asked.ok("/undo", undo)
	if now := asked.state(); now.Step != undone.Step || !now.YourTurn || undone.Step <= *undo.Step {
		t.Errorf("steps %d, %d and %d; your turn: %v", *undo.Step, undone.Step, now.Step, now.YourTurn)
	}
}

func TestWhatIsNoRouteIsSaidInJSON(t *testing.T) {
	h := direct(t, host.Config{})
	h.want(http.StatusOK, call{path: "/healthz"})
	h.want(http.StatusNotFound, call{path: "/v1/battles"})
	if allowed := h.want(http.StatusMethodNotAllowed, call{path: "/v1/games"}).header.Get("Allow"); allowed != "POST" {
		t.Errorf("Allow is %q", allowed)
	}
}
