package choose

import (
	"strings"

	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// These are the parts of the screens here that other set-up screens share.

// Briefing shows a scenario's picture, briefing, fleets and objectives.
type Briefing struct {
	preview board.Preview
	scroll  ui.Scroll
}

// Draw fits the briefing into r.
func (b *Briefing) Draw(f *ui.Frame, r ui.Rect, s *maps.Scenario) {
	describe(f, r, s, &b.preview, &b.scroll)
}

// ModeEffect says in a line what a dogfight mode changes.
func ModeEffect(m rules.Mode) string { return modeEffects[m.String()] }

// Digits returns the digits of a typed seed.
func Digits(typed string) string { return strings.Map(digitsOnly, typed) }
