package ai

import (
	"context"

	"voidwake/game/ai/internal/search"
	"voidwake/game/internal/suggest"
	"voidwake/rules"
)

// admiral tries a captain's ideas out before it chooses. It flies a chase as a captain does, by its exact odds.
type admiral struct{ search search.Searcher }

func newAdmiral() Player { return &admiral{search.Searcher{Others: hastily}} }

func (a *admiral) Choose(ctx context.Context, v *rules.View, seed uint64) rules.Command {
	if choice := byLot(v, seed); choice != nil {
		return choice
	}
	if command := a.search.Choose(ctx, v, seed); command != nil {
		return command
	}
	return SuggestAnswer(v)
}

// hastily answers a question of a future that is not one of fleet tactics.
func hastily(v *rules.View) rules.Command {
	if v.Next().Question.InChase() {
		return suggest.AsNovice(v)
	}
	return suggest.Answer(v)
}
