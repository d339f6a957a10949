package shell

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/ui"
)

const itemHeight, itemGap = 54, 6

const ringRoom = 4 // above the first item, for the ring of the focus

// Item draws one entry of a list, cutting the room for it off the top of r, and reports whether it
// was clicked.
func Item(f *ui.Frame, r *ui.Rect, title, detail string, chosen bool) bool {
	return item(f, r, title, detail, ui.Dim, chosen)
}

// FaultyItem is [Item] for a file that has something wrong with it.
func FaultyItem(f *ui.Frame, r *ui.Rect, title, fault string, chosen bool) bool {
	return item(f, r, title, "! "+fault, ui.Bad, chosen)
}

func item(f *ui.Frame, r *ui.Rect, title, detail string, ink ui.Colour, chosen bool) bool {
	box := r.CutTop(itemHeight)
	r.CutTop(itemGap)
	used := f.Selectable(box, title, chosen)
	box = box.Inset(14, 7)
	f.Name(box.CutTop(22), title, ui.Strong, ui.Ink, ui.Left)
	f.Name(box, detail, ui.Small, ink, ui.Left)
	return used
}

// Option is an entry of a [List].
type Option struct {
	Title, Detail string
	Faulty        bool // Detail says what is wrong with it
	Take          func()
}

// List is a scrolling column of options, each taken with one click.
type List struct {
	Options []Option
	Empty   string // what it says if there are none

	scroll ui.Scroll
}

// Describe draws the list in r.
func (l *List) Describe(f *ui.Frame, r ui.Rect) {
	f.Scroll(r, &l.scroll, func(r *ui.Rect) {
		if r.CutTop(ringRoom); len(l.Options) == 0 {
			f.Paragraph(r, l.Empty, ui.Body, ui.Dim)
		}
		for _, o := range l.Options {
			draw := Item
			if o.Faulty {
				draw = FaultyItem
			}
			if draw(f, r, o.Title, o.Detail, false) {
				o.Take()
			}
		}
	})
}

// Dialog returns a dialog of the list, between any introduction and a note beside its Cancel button.
func (l *List) Dialog(title, introduction, note string, cancel func()) func(*ui.Frame) {
	const width, mostShown = 620, 7.5 // the half shows that there are more
	return func(f *ui.Frame) {
		rows := min(float64(max(len(l.Options), 1)), mostShown)
		r, footer := f.DialogWithFooter(title, width, f.Height(introduction, ui.Body, width)+ringRoom+rows*(itemHeight+itemGap))
		f.Paragraph(&r, introduction, ui.Body, ui.Dim)
		if l.Describe(f, r); f.Cancelled(footer, note) {
			cancel()
		}
	}
}

// AskToDelete returns the dialog that asks before an entry of a list is deleted. Either answer calls dismiss.
func AskToDelete(title, message string, dismiss, do func()) func(*ui.Frame) {
	return ui.Confirmation(title, message, ui.Button{Label: "Keep it", Key: ui.KeyEscape, Primary: true}, ui.Button{Label: "Delete it", Key: ui.Press(ebiten.KeyY)}, dismiss, do)
}
