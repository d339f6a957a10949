package host_test

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/host"
	"voidwake/game/internal/must"
	"voidwake/game/internal/twins"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/maps"
	"voidwake/rules"
)

var (
	everyGame = flag.Bool("every-game", false, "play every built-in scenario in every mode, at both paces")
	pairs     = flag.Uint64("pairs", 1, "how many pairs of battles that differ only in secrets to compare")
)

func TestWholeGamesOverHTTPAreThoseOfALocalMatch(t *testing.T) {
	long(t)
	play := func(s *maps.Scenario, pace string) {
		t.Run(fmt.Sprint(s.ID, " ", s.Setup.Mode, " ", pace), func(t *testing.T) {
			t.Parallel()
			players := slices.Repeat([]string{"captain"}, len(s.Setup.Sides))
			players[0] = game.Human
			g, err := newShadow(t.Context(), onLoopback(t).line, s, players, pace)
			must.Succeed(t, err)
			must.Succeed(t, g.finish(t.Context()))
		})
	}
	if !*everyGame {
		play(must.Load("tutorial-carriers").InMode(rules.ModeChase), "live")
		play(must.Load("ghosts"), "slow")
		play(must.Load("two-against-five"), "live")
		return
	}
	for _, s := range maps.BuiltIn() {
		for _, mode := range maps.Modes() {
			play(s.InMode(mode), "live")
			play(s.InMode(mode), "slow")
		}
	}
}

// twin is one of a pair of battles.
type twin struct{ *table }

func (g twin) ask(side rules.SideID, route string, body any) answer {
	s := g.watcher
	if side != rules.NoSide {
		s = g.seats[side]
	}
	a, err := g.try(g.t.Context(), s.call(route, body))
	must.Succeed(g.t, err)
	return a
}

// State has the summary in it too, under a key that a mirror ignores.
func (g twin) State(side rules.SideID, after int) []byte {
	state := g.ask(side, fmt.Sprint("?after=", after), nil).body
	return fmt.Appendf(nil, `{"summary": %s, %s`, g.ask(side, "/summary", nil).body, state[1:])
}

func (g twin) Command(side rules.SideID, step int, command []byte) ([]byte, bool) {
	a := g.ask(side, "/commands", fmt.Sprintf(`{"step": %d, "command": %s}`, step, command))
	return withStatus(a), a.status == http.StatusOK
}

func (g twin) Undo(side rules.SideID, step int) []byte {
	return withStatus(g.ask(side, "/undo", wire.Play{Step: &step}))
}

func withStatus(a answer) []byte { return fmt.Appendf(nil, "%d %s", a.status, a.body) }

func TestBattlesThatDifferOnlyInSecretsGiveTheSameAnswers(t *testing.T) {
	long(t)
	h, all := onLoopback(t), 0
	for seed := range *pairs {
		pair := twins.Deal(seed)
		var games [2]twins.Game
		for i, source := range pair.Sources {
			g := remote.NewGame{Source: source, Players: slices.Repeat([]string{game.Human}, pair.Sides), Mode: pair.Mode}
			if pair.Slow {
				g.Pace = "slow"
			}
			games[i] = twin{h.seated(g)}
		}
		compared, err := pair.Play(games)
		if all += compared; err != nil {
			t.Fatalf("pair %d, after %d answers: %v", seed, compared, err)
		}
	}
	if t.Log(all, "answers compared"); all < 50*int(*pairs) {
		t.Errorf("only %d answers were compared before secrets came out", all)
	}
}

func TestAHostThatIsStartedAgainGivesTheSameAnswersAndUndos(t *testing.T) {
	long(t)
	h := onLoopback(t)
	g, err := newShadow(t.Context(), h.line, must.Load("tutorial-carriers").InMode(rules.ModeChase), twoPeople, "live")
	must.Succeed(t, err)
	g.undos = rand.New(rand.NewPCG(1, 1))
	met := map[string]int{}
	for !g.over() {
		must.Succeed(t, g.move(t.Context()))
		kind := fmt.Sprint(g.local.Match().Next().Question, " undo ", g.local.Match().CanUndo() == nil)
		if met[kind]++; met[kind] > 1 {
			continue
		}
		h.restart()
		h.want(http.StatusOK, g.last)
		for side := range g.tokens {
			must.Succeed(t, g.look(t.Context(), side))
		}
	}
	if t.Log(met); len(met) < 8 {
		t.Errorf("it was stopped only at %v", met)
	}
	must.Succeed(t, g.finish(t.Context()))
}

func TestEachGameHasItsOwnDiceAndItsSaveHoldsTheirSeed(t *testing.T) {
	running, listener, l := must.Get(host.Open(host.Config{Data: t.TempDir()})), must.Get(net.Listen("tcp", "127.0.0.1:0")), newLine(t)
	defer func() { must.Succeed(t, running.Close()) }()
	go func() { _ = running.Serve(listener) }()
	l.address.Store(new(listener.Addr().String()))

	g := l.create(remote.NewGame{Scenario: "first-blood", Players: []string{"cadet", "random"}})
	if other := l.firstBlood(); other.DiceHash == g.DiceHash {
		t.Errorf("two games have the dice %s", g.DiceHash)
	}
	g.watcher.until(over)
	var save struct {
		Seed string `json:"dice-seed"`
	}
	must.Succeed(t, json.NewDecoder(must.Get(gzip.NewReader(bytes.NewReader(g.watcher.ok("/save", nil).body)))).Decode(&save))
	seed := must.Get(hex.DecodeString(save.Seed))
	if hash := sha256.Sum256(seed); len(seed) != 32 || hex.EncodeToString(hash[:]) != g.DiceHash {
		t.Errorf("the seed %x does not have the hash %s", seed, g.DiceHash)
	}
}
