package skirmish

import (
	"voidwake/game/words"
	"voidwake/scenes/internal/ui"
)

const gap = 8

// cycle draws a setting that each use moves on to its next option, and reports whether it moved.
func cycle(f *ui.Frame, r ui.Rect, caption string, options []string, chosen int, note string) (next int, moved bool) {
	tip := ui.Card{Note: note}
	for i, option := range options {
		if tip.Rows = append(tip.Rows, ui.Row{Label: words.Sentence(option)}); i == chosen {
			tip.Rows[i].Value, tip.Rows[i].Colour = "chosen", ui.Gold
		}
	}
	moved = f.Button(r, ui.Button{Caption: caption, Label: words.Sentence(options[chosen]), Tip: tip})
	return (chosen + 1) % len(options), moved
}

// rowText fills what is left of a list's row, after its picture.
func rowText(f *ui.Frame, r ui.Rect, title, detail, figure string, colour ui.Colour) {
	r.CutLeft(12)
	f.Aligned(r.CutRight(f.Width(figure, ui.Strong)+4), figure, ui.Strong, colour, ui.Right)
	f.Name(r.CutTop(r.H*5/9), title, ui.Strong, ui.Ink, ui.Left)
	f.Name(r, detail, ui.Small, ui.Dim, ui.Left)
}
