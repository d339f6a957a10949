package main

import (
	"context"
	"fmt"
	"runtime"

	"voidwake/game/sim"
	"voidwake/maps"
)

// mostMispriced is how far a hull's quote may be from its cost, as a percentage of that.
const mostMispriced = 20

// prices prices each standard warship as the price command does, so with its own number of games.
func (t *trials) prices() error {
	fmt.Println("\n| Hull | Cost | Quote | 95% interval | Games | Off by |\n|---|--:|--:|---|--:|--:|")
	for _, ship := range maps.Factions()[0].Warships {
		hull := &ship.Hull
		if !t.wanted(hull.Form) {
			continue
		}
		q, err := sim.Price(context.Background(), sim.PriceConfig{Hull: hull.Form, Seed: t.Seed, Jobs: runtime.GOMAXPROCS(0)})
		if err != nil {
			return fmt.Errorf("%s: %w", hull.Form, err)
		}
		off := 100 * float64(q.Cost-hull.Cost) / float64(hull.Cost)
		fmt.Printf("| %s | %d | %d | %d-%d | %d | %+.0f%%%s |\n", hull.Form, hull.Cost, q.Cost, q.Low, q.High, q.Games, off, t.mark(max(off, -off) <= mostMispriced))
	}
	return nil
}
