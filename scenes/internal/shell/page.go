package shell

import (
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/ui"
)

// Page draws the frame of a menu screen, and returns the room for its body and for its buttons.
func Page(f *ui.Frame, title, subtitle string) (body, footer ui.Rect) {
	const widest, tallest = 1360, 900
	f.Navigable()
	art.Sky(f, f.Bounds)
	body = ui.Around(f.Bounds.Centre(), min(f.Bounds.W-80, widest), min(f.Bounds.H-48, tallest))
	heading := body.CutTop(46)
	if browser.Present && f.Button(heading.CutRight(90).Inset(0, 5), FilesButton) {
		browser.ShowFiles()
	}
	f.Name(heading, title, ui.Display, ui.Ink, ui.Left)
	f.Name(body.CutTop(24), subtitle, ui.Body, ui.Dim, ui.Left)
	body.CutTop(14)
	footer = body.CutBottom(40)
	body.CutBottom(16)
	return body, footer
}

// Pane draws a panel and returns the room inside it.
func Pane(f *ui.Frame, r ui.Rect) ui.Rect {
	f.Box(r, 8, ui.Panel, ui.Edge)
	return r.Inset(18, 14)
}

// FilesButton stands in a browser for the desktop's file manager.
var FilesButton = ui.Button{Label: "Files", Centred: true, Tip: ui.Card{Note: "Open a file, or download your own."}}

// Where names a folder of the player's, to follow "in".
func Where(folder string) string {
	if browser.Present {
		return "this browser, under Files"
	}
	return folder
}

// FooterButton draws a button at the left of a footer, cutting the room for it off.
func FooterButton(f *ui.Frame, footer *ui.Rect, b ui.Button) bool {
	const gap, least = 8, 110
	defer footer.CutLeft(gap)
	return f.Button(footer.CutLeft(max(f.ButtonWidth(b)+gap, least)), b)
}

// Back is the [FooterButton] that leaves a page.
func Back(f *ui.Frame, footer *ui.Rect) bool {
	return FooterButton(f, footer, ui.Button{Label: "Back", Key: ui.KeyEscape})
}

// SideName draws a name in a side's colour, after the side's emblem.
func SideName(f *ui.Frame, r ui.Rect, side rules.SideID, name string) {
	art.Emblem(f, side, r.CutLeft(14).Centre(), 14)
	f.Name(r.Inset(8, 0), name, ui.Strong, ui.SideColour(side), ui.Left)
}
