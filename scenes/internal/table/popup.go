package table

import (
	"cmp"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/ui"
)

// popUp draws an action's menu above its button. The first nine items have the digits as their keys.
func (t *Table) popUp(f *ui.Frame, button ui.Rect, bar *Bar, items []Action) {
	const width, itemHeight, padding = 400, 46, 6
	f.Navigable()
	height := min(float64(len(items))*itemHeight+2*padding, button.Y-HeaderHeight-16)
	box := ui.Rect{X: min(button.X, f.Bounds.W-width-8), Y: button.Y - 8 - height, W: width, H: height}
	box = t.slide(box, f.Bounds.Inset(8, 0), bar)
	t.menuBox = box
	f.Box(box, 8, ui.Panel, ui.Faint)
	f.Scroll(box.Inset(padding+4, padding), &t.menuScroll, func(r *ui.Rect) {
		for i, item := range items {
			if i < 9 {
				item.Key = ui.Press(ebiten.KeyDigit1 + ebiten.Key(i))
			}
			if menuItem(f, r.CutTop(itemHeight), item) {
				t.menu = ui.Shortcut{}
				item.Do()
			}
		}
	})
	if f.Clicked(box); f.Clicked(f.Bounds) || f.In.RightPressed || f.Key(ui.KeyEscape) {
		t.menu, f.In.RightPressed = ui.Shortcut{}, false
	}
}

// slide moves a menu sideways to where it covers least. One that is open already holds still unless
// the selected unit comes under it.
func (t *Table) slide(wanted, within ui.Rect, bar *Bar) ui.Rect {
	const step, perShip = 8, 300 // pixels
	covers := func(menu, r ui.Rect) bool { return menu.Intersect(r).Area() > 0 }
	best, least := wanted, math.Inf(1)
	r := wanted
	if r.X = t.menuBox.X; t.menuBox.W > 0 && r.Right() <= within.Right() && !covers(r, bar.Selected) {
		return r
	}
	for r.X = within.X + math.Mod(wanted.X-within.X, step); r.Right() <= within.Right(); r.X += step {
		cost := math.Abs(r.X - wanted.X)
		for _, ship := range bar.Ships {
			if covers(r, ship) {
				cost += perShip
			}
		}
		if cost < least && !covers(r, bar.Selected) {
			best, least = r, cost
		}
	}
	return best
}

func menuItem(f *ui.Frame, r ui.Rect, item Action) bool {
	used, lit := f.Control(r, item.Label, item.Why == "")
	ink, figure, detail := ui.Ink, ui.Gold, ui.Dim
	if item.Why != "" {
		ink, figure, detail = ui.Faint, ui.Faint, ui.Faint
	}
	switch {
	case item.On:
		f.Box(r.Inset(0, 1), 6, ui.Lit, ui.Accent)
	case lit:
		f.Fill(r.Inset(0, 1), 6, ui.Key)
	}
	if lit && item.Why == "" {
		if f.ShowTip(r, item.Tip); item.Preview != nil {
			item.Preview()
		}
	}
	r = r.Inset(8, 4)
	f.Name(r.CutLeft(20), item.Key.String(), ui.Small, ui.Faint, ui.Left)
	f.Pair(r.CutTop(21), item.Label, item.Figure, ui.Strong, ink, figure)
	f.Name(r, cmp.Or(item.Why, item.Detail), ui.Small, detail, ui.Left)
	return item.Why == "" && (used && f.Meant(r, item.Tip) || f.Key(item.Key))
}

func (t *Table) isOpen(a Action) bool { return a.Menu != nil && t.MenuOpen() && a.Key == t.menu }

// MenuOpen reports whether an action's menu has the input.
func (t *Table) MenuOpen() bool { return t.menu != ui.Shortcut{} }

// MenuBounds returns where the open menu is.
func (t *Table) MenuBounds() ui.Rect {
	if !t.MenuOpen() {
		return ui.Rect{}
	}
	return t.menuBox
}
