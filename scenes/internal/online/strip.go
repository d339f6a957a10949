package online

import (
	"errors"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

const stripHeight = 34

var keyChat, keyPlayers = ui.Press(ebiten.KeySlash), ui.Press(ebiten.KeyF2)

// describeStrip draws who is there, the clock and the latest chat, or else what is wrong with the line.
func (g *Game) describeStrip(f *ui.Frame, r ui.Rect) {
	whole := r
	f.Fill(r, 0, ui.Space)
	f.Fill(r.CutTop(1), 0, ui.Edge)
	r = r.Inset(12, 3)
	shown, onPlayers := g.page.(*players)
	button := ui.Button{Label: "Players", Key: keyPlayers, On: onPlayers, Tip: ui.Card{Note: "Who has each seat, and the links to copy."}}
	switch used := f.Button(r.CutRight(f.ButtonWidth(button)), button); {
	case used && !onPlayers:
		g.showPlayers()
	case used && shown.before != nil:
		g.page = shown.before
	}
	r.CutRight(6)
	g.chatButton(f, r.CutRight(112))
	r.CutRight(12)
	if err := g.status.Fault; err != nil {
		describeFault(f, r, err)
	} else {
		g.describeCompany(f, &r)
		g.describeLatest(f, r)
	}
	g.describeChat(f, whole)
}

func describeFault(f *ui.Frame, r ui.Rect, err error) {
	text := shell.Reason(err) + " Trying again…"
	if errors.Is(err, remote.ErrUnreachable) {
		text = "The connection is lost. Trying again… Nothing that has been played is lost with it."
		f.Tip(r, ui.Card{Note: shell.Reason(err)})
	}
	f.Dot(r.CutLeft(10).Centre(), 5, ui.Bad)
	f.Name(r.Inset(8, 0), text, ui.Strong, ui.Bad, ui.Left)
}

// describeCompany cuts room off r for each seat, and for the watchers.
func (g *Game) describeCompany(f *ui.Frame, r *ui.Rect) {
	const gap = 22
	text := func(s string, font ui.Font, colour ui.Colour, widest float64) {
		f.Name(r.CutLeft(min(f.Width(s, font), widest)), s, font, colour, ui.Left)
		r.CutLeft(7)
	}
	names := g.players()
	for i, name := range names {
		side := rules.SideID(i)
		art.Emblem(f, side, r.CutLeft(13).Centre(), 13)
		r.CutLeft(7)
		text(name, ui.Strong, ui.SideColour(side), 300/float64(len(names)))
		standing, colour := g.standing(side)
		text(standing, ui.Small, colour, r.W)
		if deadline := g.status.Deadline; side == g.status.Asked && !deadline.IsZero() {
			const urgent = 10 * time.Second
			if g.clock, colour = countdown(deadline), ui.Gold; time.Until(deadline) < urgent {
				colour = ui.Bad
			}
			text(g.clock, ui.Strong, colour, r.W)
		}
		r.CutLeft(gap - 7)
	}
	if n := g.status.Room.Watchers; n > 0 {
		text(words.Count(n, "watcher"), ui.Small, ui.Dim, r.W)
	}
}
