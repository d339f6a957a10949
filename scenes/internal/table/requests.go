package table

import (
	"voidwake/game/words"
	"voidwake/rules"
)

// requests are what has been asked of the seat. Only one is with it at a time.
type requests struct {
	answer <-chan error // nil unless one is awaited
	queued []func() rules.Command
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
	t.send(c)
	return true
}

// Then gives a further command once those before it have been taken, unless next then returns nil.
func (t *Table) Then(next func() rules.Command) {
	t.queued = append(t.queued, next)
	t.collect()
}

func (t *Table) send(c rules.Command) {
	t.answer = t.match.Do(t.View.Next().Side, c)
	t.collect()
}

func (t *Table) undo() {
	if t.answer == nil {
		t.pilot.Stop()
		t.answer = t.match.Undo()
		t.collect()
	}
}

// collect takes the answer that is awaited if it has come, and gives the commands that waited for it.
func (t *Table) collect() {
	if t.answer != nil {
		select {
		case err := <-t.answer:
			t.answer = nil
			if t.poll(); err != nil {
				t.queued = nil
				t.LetFly(ByHand)
				t.Host.Alert("That was refused", words.Sentence(words.Why(err))+".")
			}
		default:
			return
		}
	}
	for len(t.queued) > 0 && t.answer == nil {
		next := t.queued[0]
		t.queued = t.queued[1:]
		if c := next(); c != nil && t.View.Next().Side == t.Seat && t.View.Check(c) == nil {
			t.send(c)
		}
	}
}
