package ai

import (
	"context"

	"voidwake/game/ai/internal/tactics"
	"voidwake/rules"
)

// captain judges each position by itself, without looking ahead.
type captain struct{ tactics tactics.Captain }

func (c *captain) Choose(_ context.Context, v *rules.View, seed uint64) rules.Command {
	if choice := byLot(v, seed); choice != nil {
		return choice
	}
	if rule := c.tactics.Habit.Target; rule != nil && v.Next().Question == rules.AskTargets {
		if aim := aimByHabit(v, *rule); aim != nil {
			return aim
		}
	}
	if command := c.tactics.Choose(&v.State, seed); command != nil {
		return command
	}
	return SuggestAnswer(v)
}
