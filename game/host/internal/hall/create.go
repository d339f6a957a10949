package hall

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"
	"time"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/host/internal/ledger"
	"voidwake/game/internal/referee"
	"voidwake/game/remote"
	"voidwake/maps"
	"voidwake/rules"
)

// Create starts a game. The answer has no links.
func (h *Hall) Create(ctx context.Context, g remote.NewGame) (created *remote.Created, err error) {
	defer func() {
		if created == nil {
			h.games.Add(-1)
		}
	}()
	if h.games.Add(1) > int64(h.MostGames) {
		return nil, Refuse(Busy, "the host is full: it keeps up to %d games", h.MostGames)
	}
	header, start, err := h.prepare(ctx, &g)
	if err != nil {
		return nil, err
	}
	const idLength = 16
	made := &remote.Created{ID: strings.ToLower(rand.Text()[:idLength]), DiceHash: header.DiceHash, Watch: rand.Text(), Seats: []remote.Invitation{}}
	header.Watchers.Token = ledger.DigestOf(made.Watch)
	for i := range header.Seats {
		if seat, invite := &header.Seats[i], rand.Text(); seat.Player == game.Human {
			seat.Invite, seat.Salt = ledger.DigestOf(invite), rand.Text()
			made.Seats = append(made.Seats, remote.Invitation{Side: seat.Side, Invite: invite})
		}
	}
	if err := h.write(made.ID, header, ledger.Change{Checkpoint: start}); err != nil {
		return nil, err
	}
	h.Log.Info("game started", "game", made.ID, "name", header.Name, "players", players(header))
	if !due(header).IsZero() {
		t := h.hold(made.ID)
		defer t.release()
		h.logFault(t, "the computer cannot move", t.do(func() error { t.wakeComputer(); return nil }))
	}
	return made, nil
}

// prepare checks a new game, and returns it with its first checkpoint unless it waits for fleets.
func (h *Hall) prepare(ctx context.Context, g *remote.NewGame) (*ledger.Header, *ledger.Checkpoint, error) {
	header, err := headerFor(g)
	if err != nil {
		return nil, nil, err
	}
	if g.Scenario == "" { // a stranger's text may take a while
		if err := h.lanes.reading.Acquire(ctx, 1); err != nil {
			return nil, nil, err
		}
		defer h.lanes.reading.Release(1)
	}
	seed := h.Seed()
	hash := sha256.Sum256(seed[:])
	header.DiceHash = hex.EncodeToString(hash[:])

	var s *maps.Scenario
	if g.Skirmish != nil {
		s, err = callMuster(header, g, seed)
	} else if s, err = scenarioOf(g); err == nil {
		err = seatPlayers(header, g.Players, s)
	}
	if _, refused := errors.AsType[*Refusal](err); err != nil && !refused {
		err = Refuse(Mistaken, "%s", err)
	}
	if err != nil || header.Muster != nil {
		return header, nil, err
	}
	start, err := begin(header, s, seed)
	return header, start, err
}

func headerFor(g *remote.NewGame) (*ledger.Header, error) {
	named := slices.DeleteFunc([]bool{g.Scenario != "", g.Source != "", g.Skirmish != nil}, func(given bool) bool { return !given })
	pace, mostSeconds := strings.ToLower(strings.TrimSpace(g.Pace)), int(longestClock/time.Second)
	switch {
	case len(named) != 1:
		return nil, Refuse(Mistaken, `the body needs exactly one of "scenario", "source" and "skirmish"`)
	case len(g.Source) > MostSourceBytes:
		return nil, Refuse(TooLarge, "the scenario is over the limit of 1 MiB")
	case g.Clock < 0 || g.Clock > mostSeconds:
		return nil, Refuse(Mistaken, "a clock has from 1 to %d seconds, or 0 for none", mostSeconds)
	case pace != "" && pace != livePace && pace != slowPace:
		return nil, Refuse(Mistaken, "there is no pace %.40q; choose %s or %s", g.Pace, livePace, slowPace)
	}
	header := &ledger.Header{Clock: g.Clock, Slow: pace == slowPace, MovedAt: time.Now(), Asked: rules.NoSide}
	header.Watchers.Awaited = rules.NoSide
	return header, nil
}

// scenarioOf reads no file, whatever is named.
func scenarioOf(g *remote.NewGame) (s *maps.Scenario, err error) {
	if g.Source != "" {
		s, err = maps.ReadAlone("source", strings.NewReader(g.Source))
	} else {
		s, err = builtIn(g.Scenario)
	}
	if err != nil || g.Mode == "" {
		return s, err
	}
	mode, err := maps.ParseMode(g.Mode)
	return s.InMode(mode), err
}

func builtIn(id string) (*maps.Scenario, error) {
	var ids []string
	for _, s := range maps.BuiltIn() {
		if ids = append(ids, s.ID); strings.EqualFold(s.ID, strings.TrimSpace(id)) {
			return s, nil
		}
	}
	return nil, Refuse(Mistaken, `there is no built-in scenario %.60q; send a file's text as "source", or choose from %s`, id, strings.Join(ids, ", "))
}

func seatPlayers(h *ledger.Header, names []string, s *maps.Scenario) error {
	sides := s.Setup.Sides
	if len(names) != len(sides) {
		return Refuse(Mistaken, `the battle has %d sides, and "players" names %d: each is %s or one of %s`,
			len(sides), len(names), game.Human, strings.Join(ai.Names(), ", "))
	}
	names, err := ai.Seats(names, len(sides), game.Human)
	if err != nil {
		return Refuse(Mistaken, "%.200s, or %s", err, game.Human)
	}
	for side, name := range names {
		h.Seats = append(h.Seats, ledger.Seat{Side: sides[side].ID, Player: name, Viewer: ledger.Viewer{Awaited: rules.NoSide}})
	}
	h.Name = s.Name
	return nil
}

func players(h *ledger.Header) (names []string) {
	for _, seat := range h.Seats {
		names = append(names, seat.Player)
	}
	return names
}

// begin starts the battle of a game whose players are seated.
func begin(h *ledger.Header, s *maps.Scenario, seed [32]byte) (*ledger.Checkpoint, error) {
	for side := range h.Seats {
		h.Seats[side].Title = s.Setup.Sides[side].Name
	}
	r := referee.New(game.NewHosted(s, players(h), seed, h.Slow))
	h.Size = sizeOf(s)
	syncHeader(h, r)
	return checkpoint(h, r)
}

// sizeOf estimates the memory and the thinking that a battle takes, in ships.
func sizeOf(s *maps.Scenario) int {
	const hexesAShip, bytesAShip, squadronsAShip = 400, 4 << 10, 5
	setup, squadrons := &s.Setup, 0
	for i := range setup.Ships {
		squadrons += len(setup.Ships[i].Squadrons)
	}
	return len(setup.Ships) + len(setup.Pilots) + squadrons/squadronsAShip + len(setup.Board.Terrain)/hexesAShip + len(s.Source)/bytesAShip
}
