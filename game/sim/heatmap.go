package sim

import (
	"bytes"
	"errors"
	"image/png"

	"voidwake/game/sim/internal/heatmap"
	"voidwake/game/words"
	"voidwake/maps/store"
	"voidwake/rules/hex"
)

// ErrNoBoard is the reason that a duel has no heatmap.
var ErrNoBoard = errors.New("a duel has no board, so it has no heatmap")

// SaveHeatmap writes a PNG picture of where ships fought and died.
func (r *Report) SaveHeatmap(path string) error {
	if r.scenario.Setup.Duel != nil {
		return ErrNoBoard
	}
	games := " in " + words.Count(r.Games, "game")
	picture := heatmap.Draw(&r.scenario.Setup,
		heatmap.Panel{Title: "Hits dealt and taken" + games, Counts: r.fought},
		heatmap.Panel{Title: "Ships destroyed" + games, Counts: r.died})
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return store.Write(path, file.Bytes())
}

// Fought counts the hits that ships dealt and took in each hex. It must not be changed.
func (r *Report) Fought() map[hex.Hex]int { return r.fought }
