package choose

import (
	"slices"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Players lists who can play a side: a person, and then the computer's players.
func Players() []string { return append([]string{game.Human}, ai.Names()...) }

// Player draws the choice of who plays a side, and returns who now does.
func Player(f *ui.Frame, r ui.Rect, player string) string {
	players := Players()
	if !slices.Contains(players, player) {
		player = game.Human
	}
	return ui.Pick(f, r, players, player, words.Sentence)
}

// Opponent returns who plays a seat other than the first, until the player says: online, a person.
func Opponent(host shell.Host) string {
	if _, online := host.(shell.Distant); online {
		return game.Human
	}
	return ai.Default
}
