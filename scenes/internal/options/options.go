// Package options is the screen that changes the settings.
package options

import (
	"cmp"
	"fmt"

	"voidwake/rules"
	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/settings"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Screen changes the settings. Each change takes effect, and is saved, at once.
type Screen struct {
	host   shell.Host
	back   func()
	dialog func(*ui.Frame)
	scroll ui.Scroll
}

// New returns the screen, which calls back to close.
func New(host shell.Host, back func()) *Screen { return &Screen{host: host, back: back} }

// Update implements [shell.Screen].
func (s *Screen) Update(f *ui.Frame) { f.Under(s.dialog, s.page) }

func (s *Screen) page(f *ui.Frame) {
	body, footer := shell.Page(f, "Settings", "Changes take effect at once, and last.")
	columns := body.Columns(2, 18)
	s.preferences(f, shell.Pane(f, columns[0]))
	s.keys(f, shell.Pane(f, columns[1]))
	if shell.Back(f, &footer) {
		s.back()
	}
}

func (s *Screen) preferences(f *ui.Frame, r ui.Rect) {
	both := []bool{false, true}

	choice(s, f, &r, "Interface scale", func(s *settings.Settings) *int { return &s.Scale }, []int{0, 100, 125, 150, 175, 200}, percentOr("Auto"))
	f.Text(r.CutTop(22), fmt.Sprintf("Now %.0f%%. It is never more than this window has room for.", 100*f.Scale/f.Density), ui.Small, ui.Dim)
	if !browser.Present {
		choice(s, f, &r, "Display", func(s *settings.Settings) *bool { return &s.FullScreen }, both, either("Window", "Full screen"))
	}
	choice(s, f, &r, "Volume", func(s *settings.Settings) *int { return &s.Volume }, []int{0, 20, 40, 60, 80, 100}, percentOr("Off"))
	choice(s, f, &r, "Animation speed", func(s *settings.Settings) *int { return &s.Speed }, []int{50, 100, 200, 400}, func(n int) string {
		return fmt.Sprintf("×%g", float64(n)/100)
	})
	choice(s, f, &r, "Bracing", func(s *settings.Settings) *bool { return &s.AskToBrace }, both, either("Left to the crew", "Ask me"))
	choice(s, f, &r, "Motion", func(s *settings.Settings) *bool { return &s.ReducedMotion }, both, either("Full", "Reduced: no gliding or flashes"))
	choice(s, f, &r, "Palette", func(s *settings.Settings) *bool { return &s.ColourBlind }, both, either("Usual", "Colour-blind"))
	r.CutTop(6)
	for side, cell := range r.CutTop(24).Columns(rules.MaxSides, 6) {
		shell.SideName(f, cell, rules.SideID(side), fmt.Sprint("Side ", side+1))
	}
}

// choice draws a titled row of the values that one setting can take.
func choice[T comparable](s *Screen, f *ui.Frame, r *ui.Rect, title string, field func(*settings.Settings) *T, values []T, label func(T) string) {
	f.Section(r, title)
	now := *field(new(s.host.Settings()))
	if chosen := ui.Pick(f, r.CutTop(30), values, now, label); chosen != now {
		s.host.ChangeSettings(func(s *settings.Settings) { *field(s) = chosen })
	}
}

func percentOr(zero string) func(int) string {
	return func(n int) string { return cmp.Or(ui.Unless(n == 0, fmt.Sprint(n, "%")), zero) }
}

func either(off, on string) func(bool) string {
	return func(b bool) string { return cmp.Or(ui.Unless(b, off), on) }
}
