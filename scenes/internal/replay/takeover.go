package replay

import (
	"slices"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// offerSeats asks who is to play on. Until a battle is over its seats stay as they are, since a
// rival's seat would show its secrets.
func (v *viewer) offerSeats() {
	const width, seatHeight = 560, 74
	v.running = false
	players, note := slices.Clone(v.original.Players), "This starts a new game from here, with the same dice to come. The original is kept."
	choosing := 0
	if v.finished() {
		if choosing = len(players); !slices.Contains(players, game.Human) {
			players[max(v.side, 0)] = game.Human
		}
	}
	v.table.Open(func(f *ui.Frame) {
		r, footer := f.DialogWithFooter("Take over", width, f.Height(note, ui.Body, width)+float64(choosing)*seatHeight+8)
		f.Paragraph(&r, note, ui.Body, ui.Dim)
		for side := range rules.SideID(choosing) {
			v.chooseSeat(f, r.CutTop(seatHeight), side, &players[side])
		}
		switch f.Buttons(footer, ui.Cancel, ui.Button{Label: "Play on", Key: ui.KeySpace, Primary: true}) {
		case 0:
			v.table.Open(nil)
		case 1:
			m := v.reel.seek(v.stop)
			m.Players = players
			v.table.Host.Play(m, shell.Outing{})
		}
	})
}

func (v *viewer) chooseSeat(f *ui.Frame, r ui.Rect, side rules.SideID, player *string) {
	r.CutTop(10)
	shell.SideName(f, r.CutTop(30), side, words.Side(&v.table.View.State, side))
	*player = choose.Player(f, r, *player)
}
