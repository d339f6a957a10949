package online

import (
	"context"

	"voidwake/scenes/internal/online/ledger"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// An attempt is a page's request for a place at a game.
type attempt struct {
	busy      bool
	abandoned bool // the page has been left
	failure   error
}

// run gets a place, lists it among the player's games, and goes to it.
func (a *attempt) run(d *Desk, get func(context.Context) (ledger.Game, error)) {
	a.busy, a.failure = true, nil
	d.later(func(ctx context.Context) func() {
		g, err := get(ctx)
		return func() {
			if a.busy, a.failure = false, err; err != nil {
				return
			}
			d.change(func(l *ledger.Ledger) { *l.Enter(g.Link.Link) = g })
			if a.abandoned {
				d.lookout.follow()
			} else {
				d.sit(g.Link.Link)
			}
		}
	})
}

// button draws the page's main button, which waits while the host is asked.
func (a *attempt) button(f *ui.Frame, footer ui.Rect, b ui.Button) bool {
	if a.busy {
		b.Label, b.Why = "Asking the host…", "The host has yet to answer."
	}
	return f.Button(footer.CutRight(220), b)
}

func (a *attempt) describeFailure(f *ui.Frame, r ui.Rect) {
	if r.CutTop(12); a.failure != nil {
		f.Clip(r, func() { f.Paragraph(&r, shell.Reason(a.failure), ui.Body, ui.Bad) })
	}
}
