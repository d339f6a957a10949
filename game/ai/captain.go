package ai

import (
	"context"

	"voidwake/game/ai/internal/tactics"
	"voidwake/rules"
)

// captain judges each position by itself, without looking ahead.
type captain struct{ tactics tactics.Captain }

func (c *captain) Choose(_ context.Context, v *rules.View, seed uint64) rules.Command {
	if command := c.tactics.Choose(&v.State, seed); command != nil {
		return command
	}
	return SuggestAnswer(v)
}
