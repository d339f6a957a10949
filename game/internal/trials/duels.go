package main

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/bout"
	"voidwake/game/internal/suggest"
	"voidwake/game/sim"
	"voidwake/maps"
	"voidwake/rules"
)

// What a built-in duel is held to, in percent.
var evenDuel = band{40, 60}

const bloodyDuels, mostAtTheLimit, thinkingPays = 85, 100.0 / 3, 10

// duels plays every built-in duel between captains, and again with each side flown [headlong].
func (t *trials) duels() error {
	scenarios, err := t.scenarios()
	if err != nil {
		return err
	}
	fmt.Printf("\n| Duel | Games | First side (95%% interval) | Blood by round %d | Mean rounds | At the round limit "+
		"| Headlong costs the first side | And the second | Mooks pressing |\n|---|--:|---|--:|--:|--:|--:|--:|--:|\n", firstBlood)
	for _, s := range scenarios {
		if s.Setup.Duel == nil || strings.HasPrefix(s.ID, "tutorial") || !t.wanted(s.ID) {
			continue
		}
		if err := t.duel(s); err != nil {
			return fmt.Errorf("%s: %w", s.Name, err)
		}
	}
	return nil
}

func (t *trials) scenarios() (all []*maps.Scenario, err error) {
	if len(t.Duel) == 0 {
		return maps.BuiltIn(), nil
	}
	all = make([]*maps.Scenario, len(t.Duel))
	for i := 0; i < len(all) && err == nil; i++ {
		all[i], err = maps.Load(t.Duel[i])
	}
	return all, err
}

func (t *trials) duel(s *maps.Scenario) error {
	players := slices.Repeat(captains[:1], len(s.Setup.Sides))
	r, err := sim.Run(context.Background(), sim.Config{Scenario: s, Players: players, Games: t.Games, Seed: t.Seed, Jobs: runtime.GOMAXPROCS(0)})
	if err != nil {
		return err
	}
	var costs [2]float64
	var mooks, pressing atomic.Int64
	for side := range rules.SideID(len(costs)) {
		rash, err := shareOf(t.Games, func(ctx context.Context, i uint64) (float64, error) {
			m := game.New(s, players, t.Seed+i)
			pilot := bout.Func(func(v *rules.View, _ uint64) rules.Command {
				c := suggest.Answer(v)
				d, declares := c.(rules.Declaration)
				if declares && v.Side == side {
					return headlong(v, d)
				}
				if declares && v.FlyerOf(v.Next().Actor).Mook {
					if mooks.Add(1); d.Run || !d.Flees() {
						pressing.Add(1)
					}
				}
				return c
			})
			err := bout.Play(ctx, m, slices.Repeat([]ai.Player{pilot}, len(players)))
			return bout.Score(m, side), err
		})
		if err != nil {
			return err
		}
		costs[side] = r.Score(side).Percent() - rash.Percent()
	}
	score, bloody := r.Score(0), percentIn(r, r.FirstDamage, 1, firstBlood)
	limit := percentIn(r, r.Lengths, s.Setup.Rounds, s.Setup.Rounds)
	fmt.Printf("| %s | %d | %v%s | %.0f%%%s | %.1f | %.0f%%%s | %.0f points%s | %.0f | %.0f%% |\n", s.Name, r.Games,
		score, t.mark(evenDuel.holds(score)), bloody, t.mark(bloody >= bloodyDuels), r.MeanRounds, limit, t.mark(limit <= mostAtTheLimit),
		costs[0], t.mark(costs[0] >= thinkingPays), costs[1], 100*float64(pressing.Load())/float64(max(mooks.Load(), 1)))
	return nil
}

// headlong turns a captain's declaration into Move and Attack: on the same course if it can, and
// otherwise after the first enemy that it can pursue. A run on a ship stays a run, and ends in its strike.
func headlong(v *rules.View, thought rules.Declaration) rules.Declaration {
	courses := []rules.GroupID{thought.Prey}
	if thought.Run && thought.Manoeuvre == rules.ManoeuvreAttack {
		return thought
	}
	if !thought.Run {
		courses = append(courses, v.Foes(v.Side)...)
	}
	d := thought
	d.Manoeuvre, d.Risk, d.HighG, d.HighGDodge = rules.ManoeuvreMoveAndAttack, 0, false, false
	for _, d.Prey = range courses {
		if v.Check(d) == nil {
			g := v.FlyerOf(v.Next().Actor).Group
			d.Hold, d.Screen = d.Hold && d.Flees(), suggest.Angle(v.Suppose(g, d), g)
			return d
		}
	}
	return thought
}
