package sim

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/arena"
	"voidwake/game/internal/bout"
	"voidwake/game/sim/internal/breakeven"
	"voidwake/rules"
)

// PriceConfig says what to price.
type PriceConfig struct {
	Hull    string
	Faction string // that crews it; by default the first of Pack's that fields it, or else each standard one by turns
	Pack    string // the id or the path of a pack that may define those two
	Designs string // or tables that may, as a scenario has them; they never change the enemy

	Seed     uint64
	Jobs     int
	Effort   int               // as a percentage of the usual number of games, or 0 for that
	Progress func(percent int) // if set, called as games finish
}

const (
	// leastCost is what the smallest enemy comes to for each ship of the largest fleet, and mostCost the most that a file may give a hull.
	leastCost, mostCost = 0.2, 9999

	// Pricing stops after so many games, or so much work. Work is counted and not timed, so that it
	// bounds the wait however large the battles are, and the quote does not depend on the machine's speed.
	mostGames, mostWork = 800, 6_000_000
)

// Price finds the cost at which a fleet of one hull wins as often as it loses against mixed standard
// fleets. The hull's own cost plays no part, and the quote is the same whatever Jobs is.
func Price(ctx context.Context, c PriceConfig) (*Quote, error) {
	models, err := c.models()
	if err != nil {
		return nil, err
	}
	deck, effort := float64(models[0].Deck()), cmp.Or(c.Effort, 100)
	search := breakeven.New(max(deck, leastCost), deck+mostCost)
	var games, draws, work int
	for done := 0; done < 100; {
		costs := search.Next()
		results, err := bout.Each(ctx, len(costs), c.Jobs, func(ctx context.Context, i int) (priced, error) {
			return playPriced(ctx, models, costs[i], c.Seed<<32+uint64(games+i))
		})
		if err != nil {
			return nil, err
		}
		for _, r := range results {
			if games, work = games+1, work+r.work; r.score == 0.5 {
				draws++
			} else {
				search.Add(r.cost, r.score == 1)
			}
		}
		done = min(max(work/(mostWork/100), 100*games/mostGames)*100/effort, 100)
		if low, _, high := search.Estimate(); high-low < 1 { // costs are whole numbers
			done = 100
		}
		if c.Progress != nil {
			c.Progress(done)
		}
	}
	return quote(models, search, games, draws), nil
}

// A priced is the result of one game.
type priced struct {
	cost  float64 // of each ship, with its squadrons
	score float64
	work  int // about a microsecond each
}

// playPriced draws a battle at about a cost. What the enemy really costs is then shared among the hull's
// ships, since both sides score and steer by it.
func playPriced(ctx context.Context, models []arena.Model, cost float64, seed uint64) (_ priced, err error) {
	defer survive(seed, &err)
	var side rules.SideID
	var mode rules.Mode
	b := arena.Contest(seed, func(source *rand.Rand, budget int) [2]arena.Fleet {
		side, mode = rules.SideID(source.IntN(2)), [...]rules.Mode{rules.ModePercentile, rules.ModePilotBS}[source.IntN(2)]
		model := models[source.IntN(len(models))]
		alike := arena.Copies(model.Fleet(), cost, budget)
		fleets := [...]arena.Fleet{alike, arena.Varied(source, arena.AnyFaction(source), int(math.Round(cost*float64(len(alike.Hulls)))))}
		cost = float64(fleets[1].Cost()) / float64(len(fleets[0].Hulls))
		fleets[0].Refit = model.At(max(int(math.Round(cost)), 1)).Fleet().Refit
		fleets[0], fleets[side] = fleets[side], fleets[0]
		return fleets
	})
	b.Mode = mode
	s, err := b.Scenario()
	if err != nil {
		return priced{}, err
	}
	m := game.New(s, []string{ai.Default, ai.Default}, seed)
	if err := Play(ctx, m); err != nil {
		return priced{}, err
	}
	return priced{cost, bout.Score(m, side), m.Inputs() * (len(s.Setup.Ships) + 2)}, nil
}
