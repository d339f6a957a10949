package choose

import (
	"slices"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/scenes/internal/ui"
)

// Players lists who can play a side, a person and then the computer's players, with their names on screen.
func Players() (kinds, labels []string) {
	kinds = append([]string{game.Human}, ai.Names()...)
	for _, kind := range kinds {
		labels = append(labels, words.Sentence(kind))
	}
	return kinds, labels
}

// Player draws the choice of who plays a side, and returns who now does.
func Player(f *ui.Frame, r ui.Rect, player string) string {
	kinds, labels := Players()
	return kinds[f.Choice(r, labels, max(slices.Index(kinds, player), 0))]
}
