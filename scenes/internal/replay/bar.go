package replay

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

var (
	keyEarlier = ui.Press(ebiten.KeyBracketLeft)
	keyLater   = ui.Press(ebiten.KeyBracketRight)
)

// takeKeys uses up, and returns, the presses that are the bar's.
func (v *viewer) takeKeys(f *ui.Frame) (taken []ui.Shortcut) {
	for _, key := range []ui.Shortcut{ui.KeySpace, ui.KeyEscape} {
		if f.Key(key) {
			taken = append(taken, key)
		}
	}
	return taken
}

func (v *viewer) describeBar(f *ui.Frame, r ui.Rect) {
	const gap, playWidth = 6, 128
	f.Fill(r, 0, ui.Panel)
	f.Fill(r.CutTop(1), 0, ui.Edge)
	r = r.Inset(16, 0)
	r.CutBottom(14)
	row := r.CutBottom(38)
	v.timeline(f, r.Inset(0, 9))
	act := func(r ui.Rect, a table.Action) {
		if f.Button(r, a.Button) {
			a.Do()
			f.Animate()
		}
	}
	_, inChase := v.screen.BarBounds(f)
	for _, a := range v.ways(inChase) {
		act(row.CutLeft(f.ButtonWidth(a.Button)), a)
		row.CutLeft(gap)
	}
	act(row.CutRight(playWidth), v.playing())
	for _, a := range v.steps() {
		row.CutRight(gap)
		act(row.CutRight(f.ButtonWidth(a.Button)), a)
	}
}

func action(label string, key ui.Shortcut, note string, do func()) table.Action {
	return table.Action{Button: ui.Button{Label: label, Key: key, Tip: ui.Card{Note: note}}, Do: do}
}

// ways are the actions that lead elsewhere, or to another side's view.
func (v *viewer) ways(inChase bool) []table.Action {
	takeOver := action("Take over", ui.Press(ebiten.KeyT), "Play on from here, as a new game.", v.offerSeats)
	switch {
	case v.table.View.Result.Ending != rules.EndingNone:
		takeOver.Why = "The battle is over at this point."
	case !v.reel.replay.Playable():
		takeOver.Why = "This part was played under earlier rules, so it can only be watched."
	}
	who := "everyone"
	if v.side != rules.NoSide {
		who = words.Side(&v.table.View.State, v.side)
	}
	look := action("Change side", ui.Press(ebiten.KeyV), "You see what is known to "+who+".", func() {
		if v.side++; int(v.side) == len(v.original.Players) {
			v.side = rules.NoSide
		}
		v.jump(v.stop)
	})
	if !v.finished() {
		look.Why = "Each side keeps its secrets until the battle is over."
	}
	actions := []table.Action{action("Close", ui.KeyEscape, "", v.leave), takeOver, look}
	if inChase {
		actions = append(actions, v.table.PlaybackActions()...) // the board has them above it
	}
	return actions
}

func (v *viewer) playing() table.Action {
	a := action("Play", ui.KeySpace, "", func() { v.running = !v.running })
	switch {
	case v.running:
		a.Label = "Pause"
	case v.stop == v.reel.last():
		a = action("Restart", ui.KeySpace, "", func() { v.jump(0); v.running = true })
	}
	a.Primary = true
	return a
}

// steps are listed from the right.
func (v *viewer) steps() []table.Action {
	on := action("Step", ui.Press(ebiten.KeyN), "", func() { v.running = false; v.step() })
	back := action("Back", ui.Press(ebiten.KeyB), "", func() { v.running = false; v.jump(v.stop - 1) })
	if v.stop == v.reel.last() {
		on.Why = "This is the end."
	}
	if v.stop == 0 {
		back.Why = "This is the start."
	}
	return []table.Action{on, back}
}

// timeline draws the rounds, all as wide as each other, between buttons that jump from one to the next.
// A click or a drag along it goes to that point.
func (v *viewer) timeline(f *ui.Frame, r ui.Rect) {
	reel := v.reel
	earlier, later := ui.Button{Label: "‹ Round", Key: keyEarlier}, ui.Button{Label: "Round ›", Key: keyLater}
	if f.Button(r.CutLeft(f.ButtonWidth(earlier)), earlier) {
		v.jump(reel.roundStart(reel.round(max(v.stop-1, 0))))
	}
	if f.Button(r.CutRight(f.ButtonWidth(later)), later) {
		v.jump(reel.roundStart(reel.round(v.stop) + 1))
	}
	r = r.Inset(14, 0)
	span := r.W / float64(len(reel.rounds))
	if v.scrubbing = v.scrubbing && f.In.Held || f.Clicked(r.Inset(-8, 0)); v.scrubbing {
		if stop := v.stopAt((f.In.Cursor.X-r.X)/span, 8/span); stop != v.stop {
			v.jump(stop)
		}
	}
	now := r.X + span*v.position()
	for round := range reel.rounds {
		cell := ui.Rect{X: r.X + span*float64(round), Y: r.Y, W: max(span-2, 1), H: r.H}
		ink, label := ui.Dim, fmt.Sprint(round+1)
		if round == reel.round(v.stop) {
			ink = ui.Gold
		}
		if title := cell.CutTop(15); f.Width(label, ui.Tiny) <= title.W {
			f.Text(title, label, ui.Tiny, ink)
		}
		cell = cell.Inset(0, (cell.H-6)/2)
		if f.Fill(cell, 2, ui.Lit); now > cell.X {
			f.Fill(cell.CutLeft(min(now-cell.X, cell.W)), 2, ui.Accent)
		}
	}
	f.Dot(ui.Point{X: now, Y: r.Y + (r.H+15)/2}, 6, ui.Gold)
}

// position returns how many rounds into the timeline the viewer is.
func (v *viewer) position() float64 {
	round := v.reel.round(v.stop)
	from, to := v.reel.roundStart(round), v.reel.roundStart(round+1)
	return float64(round) + float64(v.stop-from)/float64(max(to-from, 1))
}

// stopAt is the reverse of position. Within snap of the start of a round, it is that start.
func (v *viewer) stopAt(position, snap float64) int {
	if nearest := math.Round(position); math.Abs(position-nearest) < snap {
		position = nearest
	}
	round, part := math.Modf(max(position, 0))
	from, to := v.reel.roundStart(int(round)), v.reel.roundStart(int(round)+1)
	return from + int(math.Round(part*float64(to-from)))
}
