package sim

import (
	"context"
	"crypto/sha256"
	"fmt"

	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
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

	Lengths     []int                       `json:"games_by_rounds"`
	FirstDamage []int                       `json:"games_by_first_damage_round"` // at 0, those with none
	Endings     map[string]int              `json:"endings"`
	Damage      map[string]map[string]int64 `json:"damage_taken"` // by side id and cause
	Objectives  []int                       `json:"objectives_met"`
	Units       []UnitReport                `json:"units"`

	// By event id: the games in which it fired, in which each of its choices was picked, and that it or one of them ended.
	EventsFired   map[string]int   `json:"events_fired"`
	ChoicesPicked map[string][]int `json:"choices_picked,omitempty"`
	EventEndings  map[string]int   `json:"event_endings,omitempty"`

	fired, ended []int           // games, by trigger
	fought       map[hex.Hex]int // hits that ships dealt and took
	died         map[hex.Hex]int
	scenario     *maps.Scenario
	players      []string
}

// UnitReport is what became of a ship, or of a craft in a duel.
type UnitReport struct {
	Name  string         `json:"name"`
	Side  string         `json:"side"`
	Fates map[string]int `json:"fates"`
	Dealt int64          `json:"damage_dealt"` // to the enemy; by a ship, with its torpedoes and craft
}

func newReport(s *maps.Scenario, players []string) *Report {
	setup := &s.Setup
	r := &Report{
		Wins: map[string]int{}, Counts: map[string]int64{}, Endings: map[string]int{}, Damage: map[string]map[string]int64{},
		Lengths: make([]int, setup.Rounds+1), FirstDamage: make([]int, setup.Rounds+1), Objectives: make([]int, len(setup.Objectives)),
		fired: make([]int, len(setup.Triggers)), ended: make([]int, len(setup.Triggers)),
		fought: map[hex.Hex]int{}, died: map[hex.Hex]int{}, scenario: s, players: players,
	}
	for _, side := range setup.Sides {
		r.Wins[side.ID], r.Damage[side.ID] = 0, map[string]int64{}
	}
	for _, ship := range setup.Ships {
		r.Units = append(r.Units, UnitReport{Name: ship.Name, Side: setup.Sides[ship.Side].ID, Fates: map[string]int{}})
	}
	for _, pilot := range setup.Pilots {
		r.Units = append(r.Units, UnitReport{Name: pilotName(&pilot), Side: setup.Sides[pilot.Side].ID, Fates: map[string]int{}})
	}
	return r
}

// Score returns a side's share of the games, with half for each draw.
func (r *Report) Score(side rules.SideID) Share {
	return Share{float64(r.Wins[r.scenario.Setup.Sides[side].ID]) + float64(r.Draws)/2, r.Games}
}

// collect adds up tallies in the order queued.
func (r *Report) collect(ctx context.Context, queue <-chan chan *tally, progress func()) error {
	digest := sha256.New()
	for result := range queue {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case t := <-result:
			r.add(t)
			digest.Write(t.digest[:])
		}
		if progress != nil {
			progress()
		}
	}
	r.nameEvents()
	r.Digest = fmt.Sprintf("%x", digest.Sum(nil))
	r.MeanRounds, r.MeanFirstDamage = meanRound(r.Lengths), meanRound(r.FirstDamage)
	return ctx.Err()
}

// meanRound returns the mean of games counted by round, leaving out those at 0.
func meanRound(games []int) float64 {
	var sum, n float64
	for round := 1; round < len(games); round++ {
		sum, n = sum+float64(round)*float64(games[round]), n+float64(games[round])
	}
	return sum / max(n, 1)
}

func (r *Report) add(t *tally) {
	sides := r.scenario.Setup.Sides
	r.Games++
	r.Inputs += int64(t.inputs)
	r.Lengths[t.rounds]++
	r.FirstDamage[t.firstDamage]++
	r.Endings[t.result.Ending.String()]++
	r.countEvents(t)
	if t.result.Won == [rules.MaxSides]bool{} {
		r.Draws++
	}
	for side, spec := range sides {
		if t.result.Won[side] {
			r.Wins[spec.ID]++
		}
	}
	for kind, n := range t.counts {
		r.Counts[countNames[kind]] += int64(n)
	}
	for harm, n := range t.damage {
		r.Damage[sides[harm.side].ID][harm.cause] += int64(n)
	}
	for i, progress := range t.objectives {
		if progress.Met {
			r.Objectives[i]++
		}
	}
	for i, unit := range t.units {
		r.Units[i].Fates[fateNames[unit.fate]]++
		r.Units[i].Dealt += int64(unit.dealt)
		if unit.fate == destroyed && r.scenario.Setup.Duel == nil {
			r.died[unit.at]++
		}
	}
	for _, h := range t.fought {
		r.fought[h]++
	}
}
