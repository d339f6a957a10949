package editor

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// seats is the dialog that chooses who plays each side of a trial battle.
func (e *Editor) seats(f *ui.Frame) {
	const seatHeight = 68
	sides, kinds := e.setup().Sides, append([]string{game.Human}, ai.Names()...)
	labels := make([]string, len(kinds))
	for i, kind := range kinds {
		labels[i] = words.Sentence(kind)
	}
	if e.players[0] == "" {
		e.players = [...]string{game.Human, ai.Default, ai.Default, ai.Default}
	}
	r := f.Dialog("Play it now", 520, float64(len(sides))*seatHeight+ui.ButtonHeight+12)
	for i, side := range sides {
		seat := r.CutTop(seatHeight)
		f.Name(seat.CutTop(26), side.Name, ui.Strong, ui.SideColour(rules.SideID(i)), ui.Left)
		e.players[i] = kinds[f.Choice(seat.CutTop(34), labels, slices.Index(kinds, e.players[i]))]
	}
	switch f.Buttons(r.CutBottom(ui.ButtonHeight), cancel, ui.Button{Label: "Begin", Key: ui.KeySpace, Primary: true}) {
	case 0:
		e.open(nil)
	case 1:
		e.open(nil)
		e.play()
	}
}

// play shows a battle that is never saved, and comes back.
func (e *Editor) play() {
	if err := e.Keep(); err != nil {
		e.tell("No copy of unsaved work can be kept: " + err.Error())
	}
	m := game.New(e.work.Scenario, e.players[:len(e.setup().Sides)], rand.Uint64N(1_000_000))
	back := func() { e.host.Show(e) }
	e.host.Play(m, shell.Outing{Keep: e.Keep, Home: "the editor", Leave: back, Onward: "Back to the editor", Finish: func() {
		s := &m.View(rules.NoSide).State
		e.tell(fmt.Sprintf("%s in round %d. %s.", words.Verdict(s), s.Round, words.Conclusion(s)))
		back()
	}})
}
