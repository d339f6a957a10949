package ai

import (
	"context"

	"voidwake/game/ai/internal/search"
	"voidwake/game/internal/suggest"
	"voidwake/rules"
)

// admiral tries a captain's ideas out before it chooses. It flies a chase as a captain does, by its exact odds.
type admiral struct{ search search.Searcher }

func newAdmiral() Player { return &admiral{search.Searcher{Pilot: suggest.AsNovice}} }

func (a *admiral) Choose(ctx context.Context, v *rules.View, seed uint64) rules.Command {
	if choice := byLot(v, seed); choice != nil {
		return choice
	}
	if command := a.search.Choose(ctx, v, seed); command != nil {
		return command
	}
	return SuggestAnswer(v)
}
