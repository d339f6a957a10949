package chase

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/table"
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

// landing is how far through its time a roll shows its result.
const landing = 0.55

// suspense returns for how many seconds a roll holds the screen: longer if much hangs on it and it is in doubt.
func suspense(e *rules.Event) float64 {
	if e.Test.System == dice.SystemTotal {
		return 0
	}
	chance, _ := e.Test.Chance().Float64()
	switch failed := !e.Test.Grade(e.Amount).Passed; e.Test.Purpose {
	case dice.ForContest:
		return 0.6
	case dice.ForStealth, dice.ForSensors:
		return 1.7
	case dice.ForHoldUp, dice.ForBreakUp, dice.ForStrike:
		return 1.3
	case dice.ForJam, dice.ForRestart, dice.ForHighG:
		return 0.15
	case dice.ForTerrain:
		if !failed {
			return 0.1
		}
	default:
	}
	if chance < 0.05 || chance > 0.95 {
		return 0.35
	}
	return 0.85
}

// A throw is a roll as the deck tells it.
type throw struct {
	*rules.Event
	rival    *rules.Event // in a contest, the roll that it has to beat
	tumbling float64      // until it has landed, how far it has to go, from 1 down
}

// good reports whether a total would be good for the one who rolls.
func (t throw) good(total int) bool {
	if t.rival != nil {
		return t.Test.Grade(total).Value > t.rival.Test.Grade(t.rival.Amount).Value
	}
	return t.Test.Grade(total).Passed
}

// verdict returns the roll, and what it was against or came to.
func (t throw) verdict() (roll, text string, colour ui.Colour) {
	o, contest := t.Test.Grade(t.Amount), opposed(t.Event)
	switch roll, colour = fmt.Sprint(t.Amount), ui.Bad; {
	case t.Test.System == dice.SystemTotal:
		return roll, "on " + t.Test.Dice.String(), ui.Ink
	case t.tumbling > 0 && t.rival != nil:
		return "?", "to beat a margin of " + words.Number(t.rival.Test.Grade(t.rival.Amount).Value), ui.Gold
	case t.tumbling > 0 && contest:
		return "?", fmt.Sprint("against ", t.Test.Target()), ui.Gold
	case t.tumbling > 0:
		return "?", fmt.Sprintf("needs %d or less · %s", t.Test.Target(), table.Chance(t.Test)), ui.Gold
	case contest && t.rival == nil:
		colour = ui.Ink
	case t.good(t.Amount):
		colour = ui.Good
	}
	if text = fmt.Sprint("against ", t.Test.Target()); contest {
		text = "a margin of " + words.Number(o.Value)
	} else if o.Passed && t.Test.System == dice.SystemPercentile {
		text += ", " + words.Count(o.Degrees(), "degree")
	} else if o.Critical {
		text += ", critical"
	}
	return roll, text, colour
}

// paintRolls draws the latest roll large, with its odds, and those before it beside it.
func (s *Screen) paintRolls(f *ui.Frame, r ui.Rect) {
	const shown, oddsWidth = 4, 160
	first := r.CutLeft((r.W-oddsWidth)/shown + oddsWidth + 30)
	r.CutLeft(cardGap)
	cells, rolls := append([]ui.Rect{first}, r.Columns(shown-1, cardGap)...), s.latestRolls(shown+1)
	if len(rolls) == 0 {
		f.Text(first.CutTop(22), "Nothing has been rolled yet.", ui.Body, ui.Faint)
	}
	for i, e := range rolls[:min(len(rolls), shown)] {
		t, edge := throw{Event: e}, ui.Edge
		if i+1 < len(rolls) && answers(e, rolls[i+1]) {
			t.rival = rolls[i+1]
		}
		if now, progress := s.Event(); now == e && suspense(e) > 0.5 {
			t.tumbling = max(1-progress/landing, 0)
		}
		if _, _, colour := t.verdict(); i == 0 {
			edge = colour
		}
		f.Box(cells[i], 7, ui.Raised, edge)
		inside := cells[i].Inset(11, 7)
		if i == 0 && e.Test.System != dice.SystemTotal {
			t.paintOdds(f, inside.CutRight(oddsWidth-16))
			inside.CutRight(12)
		}
		s.paintRoll(f, inside, t)
	}
}

// opposed reports whether a roll is one of two whose margins are compared.
func opposed(e *rules.Event) bool {
	return e.Test.Purpose == dice.ForContest || e.Test.Purpose == dice.ForStealth || e.Test.Purpose == dice.ForSensors
}

// answers reports whether a roll is the reply to the one before it.
func answers(e, before *rules.Event) bool {
	return opposed(e) && opposed(before) && before.Actor == e.Target && before.Target == e.Actor
}

// paintOdds draws how likely each total is, which are good, and where the dice are.
func (t throw) paintOdds(f *ui.Frame, r ui.Rect) {
	const mostBars = 20
	least, most := t.Test.Dice.Range()
	ways, _ := t.Test.Dice.Ways()
	at, each, commonest := t.Amount, (most-least+mostBars)/mostBars, float64(slices.Max(ways))
	if t.tumbling > 0 {
		at = least + int(float64(most-least)*(1+math.Sin(float64(t.Amount)+11*t.tumbling*t.tumbling))/2)
	}
	scale := r.CutBottom(14)
	f.Pair(scale, fmt.Sprint(least), fmt.Sprint(most), ui.Tiny, ui.Faint, ui.Faint)
	r.CutTop(12)
	for i, bar := range r.Columns((most-least+1)/each, 2) {
		total, colour := least+i*each, ui.Bad
		if (at-least)/each == i {
			total = at
		}
		if t.good(total) {
			colour = ui.Good
		}
		if opposed(t.Event) && t.rival == nil {
			colour = ui.Dim
		}
		bar = bar.CutBottom(max(bar.H*float64(ways[total])/commonest, 3))
		if total == at {
			f.Dot(ui.Point{X: bar.Centre().X, Y: bar.Y - 7}, 4, ui.White)
		} else {
			colour = ui.Fade(colour, 0.35)
		}
		f.Fill(bar, 1.5, colour)
	}
}

// paintRoll says who rolled what against which target, and why that was the target.
func (s *Screen) paintRoll(f *ui.Frame, r ui.Rect, t throw) {
	f.Pair(r.CutTop(22), cmp.Or(words.Name(&s.View.State, t.Actor), "Everyone"), words.Purpose(t.Test.Purpose), ui.Strong, ui.SideColour(t.Side), ui.Ink)
	roll, verdict, colour := t.verdict()
	line := r.CutTop(28)
	f.Text(line.CutLeft(f.Width(roll, ui.Heading)+8), roll, ui.Heading, colour)
	f.Name(line, verdict, ui.Body, ui.Dim, ui.Left)
	var mods []string
	if t.Test.System != dice.SystemTotal {
		mods = append(mods, fmt.Sprint(words.Base(t.Test), " ", t.Test.Base))
	}
	for _, m := range t.Test.Mods.All() {
		mods = append(mods, words.Reason(m.Reason)+" "+words.Signed(int(m.Value)))
	}
	font := ui.Font{Size: 10.5}
	lines := f.Wrap(strings.Join(mods, ", "), font, r.W)
	for _, line := range lines[:min(len(lines), 3)] {
		f.Text(r.CutTop(14.5), line, font, ui.Dim)
	}
}
