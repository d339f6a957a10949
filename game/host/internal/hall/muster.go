package hall

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"voidwake/game"
	"voidwake/game/host/internal/ledger"
	"voidwake/game/remote"
	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// callMuster seats the players of a new skirmish, and checks the fleets that come with it. It returns the
// battle if none is missing, and otherwise gives the header a muster.
func callMuster(h *ledger.Header, g *remote.NewGame, seed [32]byte) (_ *maps.Scenario, err error) {
	m := &ledger.Muster{Skirmish: *g.Skirmish, Seed: seed[:]}
	if g.Mode != "" {
		if m.Mode, err = maps.ParseMode(g.Mode); err != nil {
			return nil, err
		}
	}
	plan, err := rehearsal(m)
	if err != nil {
		return nil, err
	}
	s, err := plan.Scenario()
	if err != nil {
		return nil, err
	}
	if err := seatPlayers(h, g.Players, s); err != nil {
		return nil, err
	}
	for i := range m.Skirmish.Seats {
		force := &m.Skirmish.Seats[i].Force
		if force.Fleet == "" && h.Seats[i].Player != game.Human {
			*force = drawFleet(plan, i)
		}
		if force.Fleet == "" {
			h.Muster = m
			continue
		}
		fleet, err := inspect(m, i, *force)
		if err != nil {
			return nil, fmt.Errorf("seat %d: %w", i+1, err)
		}
		m.Designs = append(m.Designs, designsIn(fleet.Designs)...)
	}
	if h.Muster != nil {
		return nil, nil
	}
	return battleOf(m)
}

// rehearsal returns a muster's plan with a token fleet in every seat, so that what is wrong with it can
// say nothing of anybody's real one.
func rehearsal(m *ledger.Muster) (skirmish.Plan, error) {
	if len(m.Skirmish.Seats) > rules.MaxSides {
		return skirmish.Plan{}, fmt.Errorf("a skirmish has a limit of %d seats", rules.MaxSides)
	}
	plan, err := m.Skirmish.Plan()
	token := skirmish.Random(0, skirmish.LeastPoints)
	if plan.Mode = m.Mode; plan.Duel != nil {
		token = skirmish.RandomDuel(0, skirmish.LeastDuelPoints)
	}
	for i := range plan.Seats {
		plan.Seats[i].Fleet = token.Seats[0].Fleet
	}
	return plan, err
}

// drawFleet builds a computer player's fleet, and not from the map's seed, which everybody knows.
func drawFleet(plan skirmish.Plan, seat int) remote.Force {
	plan.Seed, plan.Seats = rand.Uint64(), slices.Clone(plan.Seats)
	plan.Seats[seat].Fleet = maps.Fleet{Faction: maps.Factions()[rand.N(len(maps.Factions()))].ID}
	return remote.ForceOf(&skirmish.Seat{Fleet: plan.Muster(seat)})
}

// seatOf is the inverse of [remote.ForceOf]. It reads no file.
func seatOf(f remote.Force, team int) (skirmish.Seat, error) {
	fleet, err := maps.ReadFleetAlone("fleet", strings.NewReader(f.Fleet))
	if err != nil {
		return skirmish.Seat{}, err
	}
	seat := skirmish.Seat{Team: team, Fleet: *fleet}
	for _, post := range f.Posts {
		seat.Posts = append(seat.Posts, skirmish.Post{At: hex.At(post.At[0], post.At[1]), Facing: post.Facing})
	}
	return seat, nil
}

// inspect returns a force's fleet, or why a seat may not field it.
func inspect(m *ledger.Muster, seat int, force remote.Force) (*maps.Fleet, error) {
	plan, err := rehearsal(m)
	if err != nil {
		return nil, err
	}
	if plan.Seats[seat], err = seatOf(force, plan.Seats[seat].Team); err != nil {
		return nil, err
	}
	fleet := &plan.Seats[seat].Fleet
	points, err := price(fleet, plan.Duel != nil)
	if err != nil {
		return nil, err
	}
	if limit := plan.Limit(seat); points > limit {
		return nil, fmt.Errorf("the fleet costs %d points, and the limit is %d", points, limit)
	}
	_, err = plan.Scenario()
	return fleet, err
}

func price(fleet *maps.Fleet, duel bool) (int, error) {
	if duel {
		pilots, craft, err := fleet.Flight()
		return skirmish.FlightPrice(pilots, craft), err
	}
	ships, _, err := fleet.Outfit()
	return skirmish.Total(ships), err
}

// battleOf returns the battle of a muster that has every fleet.
func battleOf(m *ledger.Muster) (*maps.Scenario, error) {
	plan, err := rehearsal(m)
	for i := 0; err == nil && i < len(plan.Seats); i++ {
		plan.Seats[i], err = seatOf(m.Skirmish.Seats[i].Force, plan.Seats[i].Team)
	}
	if err != nil {
		return nil, err
	}
	return plan.Scenario()
}

// Bring gives the visitor's fleet to a skirmish, which begins with the last. Until then it can be changed.
func (v *Visitor) Bring(ctx context.Context, force remote.Force) (*remote.Room, error) {
	if len(force.Fleet) > MostSourceBytes {
		return nil, Refuse(TooLarge, "the fleet is over the limit of 1 MiB")
	}
	sent, err := json.Marshal(force)
	if err != nil {
		return nil, err
	}
	reading := v.table.hall.lanes.reading
	if err := reading.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer reading.Release(1)
	return v.inRoom(func(t *table) error {
		seat, err := v.seat()
		if err != nil || seat.Force == ledger.DigestOf(string(sent)) {
			return err
		}
		m := t.header.Muster
		if m == nil {
			return Refuse(Untimely, "the battle has begun")
		}
		fleet, err := inspect(m, int(v.side), force)
		if err != nil {
			return Refuse(Illegal, "%s", err)
		}
		if !agreed(m, fleet) {
			return Refuse(Illegal, "a guest's fleet may use only the designs that come with the game, or that the skirmish's maker has brought")
		}
		seat.Force, m.Skirmish.Seats[v.side].Force = ledger.DigestOf(string(sent)), force
		start, err := beginIfReady(t.header)
		if err != nil {
			t.forget()
			return err
		}
		return t.writeRoom(ledger.Change{Checkpoint: start})
	})
}

func beginIfReady(h *ledger.Header) (*ledger.Checkpoint, error) {
	m := h.Muster
	if slices.ContainsFunc(m.Skirmish.Seats, func(s remote.SkirmishSeat) bool { return s.Fleet == "" }) {
		return nil, nil
	}
	s, err := battleOf(m)
	if err != nil { // whose words may quote another's fleet
		return nil, Refuse(Illegal, "the fleet is sound, but does not fit into one battle with the others")
	}
	h.Muster = nil
	return begin(h, s, [32]byte(m.Seed))
}

func hasFleet(h *ledger.Header, seat int) bool {
	return h.Muster == nil || h.Muster.Skirmish.Seats[seat].Fleet != ""
}

// musterTerms returns a muster's skirmish without its fleets, or nil.
func musterTerms(h *ledger.Header) *remote.Skirmish {
	if h.Muster == nil {
		return nil
	}
	s := h.Muster.Skirmish
	s.Seats = nil
	for _, seat := range h.Muster.Skirmish.Seats {
		s.Seats = append(s.Seats, remote.SkirmishSeat{Team: seat.Team})
	}
	return &s
}
