package table

import (
	"voidwake/game/words"
	"voidwake/rules"
)

// requests are what has been asked of the seat. Only one is with it at a time.
type requests struct {
	answer  <-chan error // nil unless one is awaited
	queued  []sequel
	given   []given
	undoing bool // what is being undone was joined to the command before it
}

// A sequel is a command that waits for those before it.
type sequel struct {
	next   func() rules.Command
	joined bool
}

// given is a command that has been sent. A joined one came of the same choice as the one before, and
// they are undone together.
type given struct {
	command rules.Command
	side    rules.SideID
	in      chaseRound
	joined  bool
}

// Do gives a person's command, and reports whether the rules allow it as far as the screen knows.
// The answer may come later, so a command that depends on this one is for [Table.Then].
func (t *Table) Do(c rules.Command) bool {
	if t.answer != nil {
		t.Then(func() rules.Command { return c })
		return true
	}
	if t.View.Check(c) != nil {
		return false
	}
	t.Mark()
	t.send(c, false)
	return true
}

// DoAll gives several commands as one choice.
func (t *Table) DoAll(commands []rules.Command) {
	if len(commands) == 0 || !t.Do(commands[0]) {
		return
	}
	for _, c := range commands[1:] {
		t.queued = append(t.queued, sequel{func() rules.Command { return c }, true})
	}
	t.collect()
}

// Then gives a further command once those before it have been taken, unless next then returns nil.
func (t *Table) Then(next func() rules.Command) {
	t.queued = append(t.queued, sequel{next: next})
	t.collect()
}

func (t *Table) send(c rules.Command, joined bool) {
	side := t.View.Next().Side
	t.given, t.undoing = append(t.given, given{c, side, t.chaseRound(), joined}), false
	t.answer = t.match.Do(side, c)
	t.collect()
}

func (t *Table) undo() {
	if t.answer != nil {
		return
	}
	t.pilot.Stop()
	t.undoing = false
	if last := len(t.given) - 1; last >= 0 {
		t.laid[t.given[last].side], t.undoing, t.given = nil, t.given[last].joined, t.given[:last]
	}
	t.answer = t.match.Undo()
	t.collect()
}

// collect takes the answer that is awaited if it has come, and gives the commands that waited for it.
func (t *Table) collect() {
	if t.answer != nil {
		select {
		case err := <-t.answer:
			t.answer = nil
			if t.poll(); err != nil {
				t.requests, t.courses, t.handed, t.deputed = requests{}, courses{}, nil, nil
				t.LetFly(ByHand)
				t.Host.Alert("That was refused", words.Sentence(words.Why(err))+".")
			} else if t.undoing && t.noUndo == nil {
				t.undo()
			}
		default:
			return
		}
	}
	for len(t.queued) > 0 && t.answer == nil {
		first := t.queued[0]
		t.queued = t.queued[1:]
		if c := first.next(); c != nil && t.View.Next().Side == t.Seat && t.View.Check(c) == nil {
			t.send(c, first.joined)
		}
	}
}
