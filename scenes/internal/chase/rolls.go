package chase

import (
	"cmp"
	"fmt"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/ui"
)

// latestRolls returns the last few rolls of this chase that have been shown, the latest first.
func (s *Screen) latestRolls(most int) (rolls []*rules.Event) {
	history := s.Past()
	if e, _ := s.Event(); e != nil && e.Kind == rules.EventRolled {
		rolls = append(rolls, e)
	} else if e != nil && e.Kind == rules.EventChaseBegan {
		return nil
	}
	for i := len(history) - 1; i >= 0 && len(rolls) < most && history[i].Kind != rules.EventChaseBegan; i-- {
		if history[i].Kind == rules.EventRolled {
			rolls = append(rolls, &history[i])
		}
	}
	return rolls
}

// paintRoll draws who rolled what against which target, and why that was the target.
func (s *Screen) paintRoll(f *ui.Frame, r ui.Rect, e *rules.Event, latest bool) {
	edge, verdict, colour := ui.Edge, e.Test.Dice.String(), ui.Ink
	if latest {
		edge = ui.Faint
	}
	if o := e.Test.Grade(e.Amount); e.Test.System == dice.SystemSuccess {
		if verdict, colour = fmt.Sprint("against ", e.Test.Target()), ui.Bad; o.Passed {
			colour = ui.Good
		}
		if o.Critical {
			verdict += ", critical"
		}
	}
	f.Box(r, 7, ui.Raised, edge)
	r = r.Inset(11, 7)
	f.Pair(r.CutTop(22), cmp.Or(words.Name(&s.View.State, e.Actor), "Everyone"), words.Purpose(e.Test.Purpose), ui.Strong, ui.SideColour(e.Side), ui.Ink)
	line, roll := r.CutTop(28), fmt.Sprint(e.Amount)
	f.Text(line.CutLeft(f.Width(roll, ui.Heading)+8), roll, ui.Heading, colour)
	f.Text(line, verdict, ui.Body, ui.Dim)
	var mods []string
	if e.Test.System == dice.SystemSuccess {
		mods = append(mods, fmt.Sprint(words.Base(e.Test), " ", e.Test.Base))
	}
	for _, m := range e.Test.Mods.All() {
		mods = append(mods, words.Reason(m.Reason)+" "+words.Signed(int(m.Value)))
	}
	font := ui.Font{Size: 10.5}
	lines := f.Wrap(strings.Join(mods, ", "), font, r.W)
	for _, line := range lines[:min(len(lines), 3)] {
		f.Text(r.CutTop(14.5), line, font, ui.Dim)
	}
}
