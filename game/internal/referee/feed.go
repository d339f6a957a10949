package referee

import (
	"voidwake/game"
	"voidwake/rules"
)

// A feed is what one seat, or every watcher, has been told of a match. Taking a step is cheap: a state is worked
// out only when it is asked for.
type feed struct {
	match   *game.Match
	side    rules.SideID
	marks   []int32    // by step, from 1: how much of the match's history had happened
	seen    rules.View // as of the last step, in the match's own numbers
	known   int        // the events that had happened then
	awaited rules.SideID
	noUndo  error
	barred  error // what noUndo was before the commands that the seat can undo

	witness *rules.Witness // nil until it is needed, and after an undo
	current *snapshot      // of the last step, once it has been asked for
	teller
}

func newFeed(m *game.Match, side rules.SideID) *feed {
	f := &feed{match: m, side: side, marks: []int32{0}, noUndo: game.ErrNothingDone}
	if side == rules.NoSide {
		f.noUndo = game.ErrOtherSide
	}
	if f.look(); !f.shutOut(m.Next(), rules.AskChoice) {
		f.catchUp()
	}
	return f
}

// shutOut reports whether a prompt puts a question to one of the seat's enemies.
func (f *feed) shutOut(p rules.Prompt, q rules.Question) bool {
	return p.Question == q && f.seen.Hostile(f.side, p.Side)
}

func (f *feed) step() int { return len(f.marks) }

// history returns the match's events as of the last step.
func (f *feed) history() rules.Log { return f.match.History()[:f.marks[len(f.marks)-1]] }

// await takes a step in which nothing is told, but that the seat's own command has been played.
func (f *feed) await(side rules.SideID) {
	f.marks, f.awaited, f.current = append(f.marks, f.marks[len(f.marks)-1]), side, nil
}

// catchUp takes a step to where the match is.
func (f *feed) catchUp() {
	f.look()
	f.marks = append(f.marks, int32(f.known))
}

func (f *feed) look() {
	events := len(f.match.History())
	if events < f.known {
		f.witness, f.teller = nil, teller{}
	}
	f.match.Refresh(&f.seen, f.side)
	f.known, f.awaited, f.current = events, f.seen.Next().Side, nil
}

// informed returns the seat's witness as of the last step.
func (f *feed) informed() *rules.Witness {
	if f.witness == nil {
		f.witness = rules.NewWitness(&f.match.Scenario.Setup, f.side)
	}
	f.witness.Follow(f.match.History()[:f.known])
	return f.witness
}
