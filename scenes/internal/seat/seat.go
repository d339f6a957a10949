// Package seat is all that the screens of play have of a match: what the people at one screen may
// know of it, and the way to give their commands.
package seat

import (
	"voidwake/maps"
	"voidwake/rules"
)

// A Seat is a place at a match, for the side or sides that are played at one screen. No method waits.
// The answer to a request is sent on its channel, at once or later, and is nil unless it was refused.
// The news of a request can be had by the time that its answer is sent.
type Seat interface {
	// Poll returns how things stand as viewer knows them, or false if that is as it last said. A match
	// that waits to be watched takes a step if there is nothing else to tell.
	Poll(viewer rules.SideID) (News, bool)
	// Do gives a side's command.
	Do(side rules.SideID, c rules.Command) <-chan error
	// Undo takes back the last command that was given here.
	Undo() <-chan error
	// Relieve has a captain play a side that is played here, or gives the side back.
	Relieve(side rules.SideID, byComputer bool) <-chan error
	// Rest abandons any work that is in hand, until the next Poll.
	Rest()
}

// News is how a match stands. What it points to is good until the next news.
type News struct {
	View *rules.View
	// Opening is the same viewer's view before any event.
	Opening *rules.View
	// Events is everything so far that someone at the screen may know: filter it for the viewer with
	// [rules.State.Sees]. Undo makes it shorter.
	Events rules.Log
	// Past says that the events are over and done with, and are not to be played out.
	Past bool
	// Retracted counts the events at the end of the last news that have been taken back, where others
	// may have followed in their place.
	Retracted int
	// Distant says that the match is on a host. It does not wait to be watched, and its news wakes the screen.
	Distant bool
	// NoUndo is why the last command cannot be taken back, or nil.
	NoUndo error

	// Scenario has the terms, and only the texts that someone at the screen may read by now.
	Scenario *maps.Scenario
	// Players is by side: game.Human for those played here, Elsewhere, or a computer player's name.
	Players []string
	// Relieved marks the sides that are played here, but are with the computer for now.
	Relieved [rules.MaxSides]bool
	// Dice says where the rolls come from: "seed 5".
	Dice string
	// Trouble is something that has just gone wrong, which the players have to be told.
	Trouble *Trouble
}

// Elsewhere is the player of a side that a person plays at another screen.
const Elsewhere = "elsewhere"

// Trouble is a title and its explanation.
type Trouble struct{ Title, Message string }

// Answered returns an answer that has already come.
func Answered(err error) <-chan error {
	answer := make(chan error, 1)
	answer <- err
	return answer
}
