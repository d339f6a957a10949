// Package search chooses among a captain's ideas by playing each of them out under the real rules, and
// appraising what comes of it.
package search

import (
	"cmp"
	"context"
	"slices"

	"voidwake/game/ai/internal/tactics"
	"voidwake/rules"
)

// Searcher chooses by looking ahead. Its choices do not depend on how many cores share the work.
type Searcher struct {
	// Others answers, in futures, the questions that are not of fleet tactics, so it has to be quick. It is
	// called from many goroutines.
	Others func(*rules.View) rules.Command

	captain tactics.Captain
	adviser tactics.Captain // finds rivals while the captain is in the middle of a plan
	rewound rules.Battle
	scene   scene
	workers []*worker
}

// Choose answers the view's prompt, or returns nil if the question is not one of fleet tactics. If ctx
// ends it returns the best that it has found.
func (s *Searcher) Choose(ctx context.Context, v *rules.View, seed uint64) rules.Command {
	s.captain.Review = func(plan []rules.Command) []rules.Command { return s.review(ctx, v, plan) }
	own := s.captain.Choose(&v.State, seed)
	if ctx.Err() != nil {
		s.captain.Forget()
		return own
	}
	if own == nil || v.Next().Question == rules.AskOrders {
		return own
	}
	e := effortFor(&v.State, own)
	choices := s.captain.Rivals(own, e.contenders)
	if v.Next().Question != rules.AskMove || len(choices) == 1 {
		return s.best(ctx, v, seed, choices, e).Command
	}
	// Which ship to move matters as much as where. If another should go first, its moves get the same look.
	first := v.ShipOf(choices[0].Actor)
	best := s.best(ctx, v, seed, append(choices, s.captain.OtherMovers(first, e.contenders/contendersAMover)...), e)
	if best.Actor != first.Unit() {
		best = s.best(ctx, v, seed+1, s.captain.MovesOf(v.ShipOf(best.Actor), e.contenders), e)
	}
	return best.Command
}

func (s *Searcher) best(ctx context.Context, v *rules.View, seed uint64, choices []tactics.Choice, e effort) tactics.Choice {
	if len(choices) == 1 {
		return choices[0]
	}
	field := make([]contender, len(choices))
	for i, choice := range choices {
		field[i] = contender{commands: []rules.Command{choice.Command}, doubt: choice.Doubt}
	}
	v.Sample(&s.scene.battle)
	s.scene.set(choices[len(choices)/2].Actor, seed)
	return choices[s.contest(ctx, field, e)]
}

// review improves a plan of many commands. It is made once for them all, so no seed bears on it.
func (s *Searcher) review(ctx context.Context, v *rules.View, plan []rules.Command) []rules.Command {
	if len(plan) == 0 || ctx.Err() != nil {
		return plan
	}
	v.Sample(&s.rewound)
	tactics.Rewind(&s.rewound.State)
	if v.Next().Question == rules.AskOrders {
		return s.reviewOrders(ctx, plan)
	}
	return s.reviewFire(ctx, plan)
}

// reviewOrders tries other orders for one ship at a time, and for as many as it can afford: those whose
// choice is closest.
func (s *Searcher) reviewOrders(ctx context.Context, sheet []rules.Command) []rules.Command {
	lines := s.adviser.OtherOrders(&s.rewound.State, sheet, onOrders.contenders)
	var open []int
	for i := range lines {
		if len(lines[i]) > 1 {
			open = append(open, i)
		}
	}
	slices.SortStableFunc(open, func(a, b int) int { return cmp.Compare(lines[a][1].Doubt, lines[b][1].Doubt) })
	for _, i := range open[:min(len(open), linesReviewed)] {
		field := make([]contender, len(lines[i]))
		for j, choice := range lines[i] {
			field[j] = contender{commands: append(slices.Clone(sheet), rules.Done{}), doubt: choice.Doubt}
			field[j].commands[i] = choice.Command
		}
		s.scene.battle.CopyFrom(&s.rewound)
		s.scene.set(lines[i][0].Actor, mix(uint64(s.rewound.Round)<<32|uint64(i)))
		sheet[i] = lines[i][s.contest(ctx, field, onOrders)].Command
	}
	return sheet
}

// reviewFire tries the whole side's guns on other targets.
func (s *Searcher) reviewFire(ctx context.Context, plan []rules.Command) []rules.Command {
	plans := s.adviser.OtherFire(&s.rewound.State, plan, onFire.contenders)
	field := make([]contender, len(plans))
	for i := range plans {
		field[i].commands = append(slices.Clone(plans[i]), rules.Done{})
	}
	s.scene.battle.CopyFrom(&s.rewound)
	s.scene.set(rules.Unit{}, mix(uint64(s.rewound.Round)))
	return plans[s.contest(ctx, field, onFire.among(len(s.rewound.Ships)/2))]
}
