package ai

import (
	"voidwake/game/ai/internal/search"
	"voidwake/rules"
)

// newAdmiral returns the player that tries a captain's ideas out before it chooses.
func newAdmiral() Player {
	return &search.Searcher{Otherwise: func(v *rules.View, _ uint64) rules.Command { return SuggestAnswer(v) }}
}
