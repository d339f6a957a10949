package host_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/must"
	"voidwake/game/internal/referee"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/maps"
	"voidwake/rules"
)

// A shadow plays a game on a host, and the same game here with the same dice. It repeats each request until
// that is answered, and fails at the first answer that is not the very one that the local game gives. So it
// would notice a command that was lost, or played twice.
type shadow struct {
	*line
	id     string
	tokens map[rules.SideID]string
	local  *referee.Referee
	bots   [rules.MaxSides]ai.Player
	undos  *rand.Rand // nil if it never undoes
	last   call       // the latest request that was played
}

func newShadow(ctx context.Context, l *line, s *maps.Scenario, players []string, pace string) (*shadow, error) {
	g := &shadow{line: l, tokens: map[rules.SideID]string{}, local: referee.New(game.NewHosted(s, players, dice, pace == "slow"))}
	a, err := g.insist(ctx, call{path: "/v1/games", body: remote.NewGame{Scenario: s.ID, Players: players, Mode: s.Setup.Mode.String(), Pace: pace}})
	if err != nil {
		return nil, err
	}
	created := as[remote.Created](a)
	g.id, g.tokens[rules.NoSide] = created.ID, created.Watch
	for _, seat := range created.Seats {
		if a, err = g.insist(ctx, g.call(rules.NoSide, "/seats", wire.Join{Invite: seat.Invite, Nonce: "a secret of this very test"})); err != nil {
			return nil, err
		}
		side := slices.IndexFunc(s.Setup.Sides, func(s rules.SideSpec) bool { return s.ID == seat.Side })
		g.tokens[rules.SideID(side)] = as[remote.Joined](a).Token
	}
	for side, name := range players {
		g.bots[side], _ = ai.New(name)
	}
	return g, nil
}

func (g *shadow) call(side rules.SideID, route string, body any) call {
	return call{path: "/v1/games/" + g.id + route, token: g.tokens[side], body: body}
}

// insist repeats a call until the host has taken it or turned it down, for up to two minutes.
func (g *shadow) insist(ctx context.Context, c call) (answer, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	for ; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
		switch a, err := g.try(ctx, c); {
		case err != nil || a.status == http.StatusServiceUnavailable:
		case a.status >= http.StatusBadRequest:
			return a, fmt.Errorf("%s: status %d: %s", c.path, a.status, a.body)
		default:
			return a, nil
		}
	}
	return answer{}, ctx.Err()
}

func (g *shadow) compare(a answer, side rules.SideID, after int) error {
	var got, want bytes.Buffer
	json.HTMLEscape(&got, bytes.TrimSpace(a.body))
	want.Write(must.Get(json.Marshal(must.Get(g.local.State(side, after)))))
	if !bytes.Equal(got.Bytes(), want.Bytes()) {
		fields := func(b bytes.Buffer) []string { return strings.Split(b.String(), ",") }
		return fmt.Errorf("after step %d side %d is told (-want +got):\n%s", after, side, cmp.Diff(fields(want), fields(got)))
	}
	return nil
}

// look compares what a seat is told, once the host has come as far as the local game.
func (g *shadow) look(ctx context.Context, side rules.SideID) error {
	after := g.local.Step(side) - 1
	a, err := g.insist(ctx, g.call(side, fmt.Sprintf("?after=%d&wait=60", after), nil))
	if err != nil {
		return err
	}
	return g.compare(a, side, after)
}

func (g *shadow) over() bool { return g.local.Match().Next().Kind == rules.Over }

// move plays the computer up to a person's go, and then what is suggested to that person, or an undo.
func (g *shadow) move(ctx context.Context) error {
	m := g.local.Match()
	botsGo := func() bool { return !g.over() && g.bots[m.Next().Side] != nil }
	if botsGo() {
		for botsGo() {
			side := m.Next().Side
			if err := g.local.Do(side, g.bots[side].Choose(ctx, m.View(side), m.Whim())); err != nil {
				return err
			}
		}
		return g.look(ctx, m.Next().Side)
	}
	side := m.Next().Side
	step := g.local.Step(side)
	if g.undos != nil && g.undos.IntN(5) == 0 && g.local.Undo(side) == nil {
		g.last = g.call(side, "/undo", wire.Play{Step: &step})
	} else {
		command := must.Get(g.local.State(side, step)).Suggested
		if err := g.local.Do(side, must.Get(g.local.Read(side, command))); err != nil {
			return err
		}
		g.last = g.call(side, "/commands", wire.Play{Step: &step, Command: command})
	}
	a, err := g.insist(ctx, g.last)
	if err != nil || botsGo() { // which may have moved before a repeat was answered
		return err
	}
	return g.compare(a, side, step)
}

// finish plays to the end, and compares the host's save with the local battle.
func (g *shadow) finish(ctx context.Context) error {
	for !g.over() {
		if err := g.move(ctx); err != nil {
			return err
		}
	}
	if err := g.look(ctx, rules.NoSide); err != nil {
		return err
	}
	a, err := g.insist(ctx, g.call(rules.NoSide, "/save", nil))
	if err != nil {
		return err
	}
	saved, _, err := game.ResumeEnclosed(a.body) // which verifies it
	if err != nil {
		return err
	}
	local := g.local.Match()
	if saved.Inputs() != local.Inputs() || !slices.Equal(saved.History(), local.History()) ||
		!reflect.DeepEqual(saved.View(rules.NoSide).Result, local.View(rules.NoSide).Result) {
		return errors.New("the host's save is of another battle than the local one")
	}
	return nil
}
