package sim

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"voidwake/maps"
)

// Report sums up a run. Allies each count a win.
type Report struct {
	Games           int              `json:"games"`
	Wins            map[string]int   `json:"wins"` // by side id
	Draws           int              `json:"draws"`
	MeanRounds      float64          `json:"mean_rounds"`
	MeanFirstDamage float64          `json:"mean_first_damage_round"` // over the games that had any
	Inputs          int64            `json:"inputs"`
	Digest          string           `json:"digest"`
	Counts          map[string]int64 `json:"counts"`

	scenario *maps.Scenario
}

func newReport(s *maps.Scenario) *Report {
	r := &Report{Wins: map[string]int{}, Counts: map[string]int64{}, scenario: s}
	for _, side := range s.Setup.Sides {
		r.Wins[side.ID] = 0
	}
	return r
}

// collect adds up tallies in the order queued.
func (r *Report) collect(ctx context.Context, queue <-chan chan tally, progress func()) error {
	digest := sha256.New()
	var rounds, firstDamage, bloody int
	for result := range queue {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case t := <-result:
			r.add(&t)
			digest.Write(t.digest[:])
			rounds, firstDamage, bloody = rounds+t.rounds, firstDamage+t.firstDamage, bloody+min(t.firstDamage, 1)
		}
		if progress != nil {
			progress()
		}
	}
	r.Digest = hex.EncodeToString(digest.Sum(nil))
	r.MeanRounds = float64(rounds) / float64(max(r.Games, 1))
	r.MeanFirstDamage = float64(firstDamage) / float64(max(bloody, 1))
	return ctx.Err()
}

func (r *Report) add(t *tally) {
	r.Games++
	r.Inputs += int64(t.inputs)
	drawn := true
	for side, spec := range r.scenario.Setup.Sides {
		if t.won[side] {
			r.Wins[spec.ID]++
			drawn = false
		}
	}
	if drawn {
		r.Draws++
	}
	for kind, n := range t.counts {
		r.Counts[countNames[kind]] += int64(n)
	}
}

// String returns the report as text for an author.
func (r *Report) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %d games\n", r.scenario.Name, r.Games)
	share := func(name string, n int) {
		fmt.Fprintf(&out, "  %-20s %6d  %5.1f%%\n", name, n, 100*float64(n)/float64(r.Games))
	}
	for _, side := range r.scenario.Setup.Sides {
		share(side.ID, r.Wins[side.ID])
	}
	share("draws", r.Draws)
	fmt.Fprintf(&out, "%.1f rounds a game, first damage in round %.1f\n", r.MeanRounds, r.MeanFirstDamage)
	for _, name := range countNames {
		fmt.Fprintf(&out, "  %-20s %6d\n", name, r.Counts[name])
	}
	fmt.Fprintf(&out, "%d inputs, digest %s\n", r.Inputs, r.Digest)
	return out.String()
}
