package results

import (
	"fmt"
	"math/big"
	"strings"

	"voidwake/game/words"
	"voidwake/scenes/internal/ui"
)

func (l *luck) describe(f *ui.Frame, r *ui.Rect) {
	f.Section(r, "Luck")
	if l.attacks.rolls+l.checks.rolls == 0 {
		f.Text(r.CutTop(24), "It rolled no attack or check.", ui.Body, ui.Faint)
		return
	}
	share := words.Percent(new(big.Rat).SetFloat64(min(max(l.rank, 0.001), 0.999)))
	headline := r.CutTop(22)
	f.Text(headline, l.verdict(), ui.Strong, ui.Ink)
	f.Aligned(headline, "luckier than "+share+" of games", ui.Small, ui.Dim, ui.Right)
	f.Tip(headline, ui.Card{Note: "Of all the ways that its attacks and checks could have fallen, " + share + " pass fewer of them."})
	gauge(f, r.CutTop(20), l.rank)
	scoreRow(f, r.CutTop(18), ui.Tiny, ui.Faint, ui.Faint, "", "rolled", "expected", "")
	l.attacks.describe(f, r, fmt.Sprintf("Hits, of %d", l.attacks.rolls))
	l.checks.describe(f, r, fmt.Sprintf("Passes, of %d", l.checks.rolls))
	l.damage.describe(f, r, "Damage dice")
}

// gauge draws a bar from the middle of r to a fraction of the way along it.
func gauge(f *ui.Frame, r ui.Rect, at float64) {
	track, colour := r.Inset(0, (r.H-6)/2), ui.Good
	if at < 0.5 {
		colour = ui.Bad
	}
	f.Fill(track, 3, ui.Edge)
	f.Fill(ui.Rect{X: track.X + track.W*min(at, 0.5), Y: track.Y, W: track.W * max(at-0.5, 0.5-at), H: track.H}, 3, colour)
	f.Fill(ui.Around(r.Centre(), 2, 12), 0, ui.Dim)
}

func (s *score) describe(f *ui.Frame, r *ui.Rect, label string) {
	if s.rolls == 0 {
		return
	}
	over := new(big.Rat).Sub(big.NewRat(int64(s.got), 1), &s.expected)
	difference, colour := "+"+over.FloatString(1), ui.Good
	if over.Sign() < 0 {
		difference, colour = strings.Replace(over.FloatString(1), "-", "−", 1), ui.Bad
	}
	scoreRow(f, r.CutTop(21), ui.Compact, ui.Ink, colour, label, fmt.Sprint(s.got), s.expected.FloatString(1), difference)
}

func scoreRow(f *ui.Frame, r ui.Rect, font ui.Font, ink, differenceInk ui.Colour, label, got, expected, difference string) {
	width := min(r.W*0.2, 80)
	f.Name(r.CutRight(width), difference, font, differenceInk, ui.Right)
	f.Name(r.CutRight(width), expected, font, ink, ui.Right)
	f.Name(r.CutRight(0.8*width), got, font, ink, ui.Right)
	f.Name(r, label, font, ui.Dim, ui.Left)
}
