package seat

import (
	"errors"
	"fmt"
	"slices"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
)

// ErrNotPlayedHere refuses a command for a side that nobody at the screen plays.
var ErrNotPlayedHere = errors.New("that side is not played here")

// local is a match in this program, with all its people at one screen. It rolls the dice and asks the
// computer players, one input for each Poll.
type local struct {
	match    *game.Match
	reporter Reporter
	bots     Thinker
	untold   bool // the match has changed since the last news
	past     bool
	trouble  *Trouble
	relieved [rules.MaxSides]bool
	last     rules.SideID // who gave the latest command from here
}

// Local seats the people who play a match. One in progress opens at its present position.
func Local(m *game.Match) Seat {
	return &local{match: m, untold: true, past: m.Inputs() > 0, last: m.Next().Side}
}

func (l *local) people() []rules.SideID {
	return sidesWhere(l.match, func(player string) bool { return player == game.Human })
}

func (l *local) Poll(viewer rules.SideID) (News, bool) {
	people := l.people()
	if !slices.Contains(people, viewer) {
		viewer = rules.NoSide
	}
	if !l.untold && viewer == l.reporter.view.Side && !l.step() {
		return News{}, false
	}
	news := l.reporter.Report(l.match, viewer, l.people())
	news.Past, news.Trouble, news.NoUndo = l.past, l.trouble, l.match.CanUndoAs(l.last)
	news.Relieved = l.relieved
	l.untold, l.past, l.trouble = false, false, nil
	return news, true
}

// step supplies one roll or one computer player's command, if there is one to be had now.
func (l *local) step() bool {
	m := l.match
	p := m.Next()
	if p.Kind != rules.Decide || l.player(p.Side) == game.Human {
		return m.Roll()
	}
	if !l.bots.Busy() {
		if err := l.bots.Ask(l.player(p.Side), m.View(p.Side), m.Whim()); err != nil {
			l.takeOver(p.Side, err.Error())
			return true
		}
	}
	c, ready := l.bots.Answer()
	if !ready {
		return false
	}
	if err := m.DoAs(p.Side, c); err != nil {
		l.takeOver(p.Side, words.Why(err))
	}
	return true
}

func (l *local) player(side rules.SideID) string {
	if l.relieved[side] {
		return ai.Default
	}
	return l.match.Players[side]
}

// takeOver hands a side to a person when its computer player cannot go on.
func (l *local) takeOver(side rules.SideID, why string) {
	l.match.Players[side], l.relieved[side] = game.Human, false
	l.trouble = &Trouble{"The computer cannot play on", fmt.Sprintf("%s: %s. That side is now yours to play.", words.Side(&l.reporter.view.State, side), why)}
}

func (l *local) Do(side rules.SideID, c rules.Command) <-chan error {
	if !slices.Contains(l.people(), side) {
		return Answered(ErrNotPlayedHere)
	}
	err := l.match.DoAs(side, c)
	if err == nil {
		l.last = side
	}
	l.untold = true
	return Answered(err)
}

func (l *local) Undo() <-chan error {
	err := l.match.CanUndoAs(l.last)
	if err == nil {
		l.bots.Stop()
		err = l.match.Undo()
	}
	l.untold = true
	return Answered(err)
}

func (l *local) Relieve(side rules.SideID, byComputer bool) <-chan error {
	if !slices.Contains(l.people(), side) {
		return Answered(ErrNotPlayedHere)
	}
	l.bots.Stop()
	l.relieved[side], l.untold = byComputer, true
	return Answered(nil)
}

func (l *local) Rest() { l.bots.Stop() }
