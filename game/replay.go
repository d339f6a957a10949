package game

import (
	"encoding/json"
	"errors"
	"fmt"

	"voidwake/game/internal/breath"
	"voidwake/rules"
)

// Replay plays a match again from its record, one input at a time. If the match began under other
// rules, then from the first input that these rules play otherwise it is retold from its stored events.
type Replay struct {
	// Match is the battle as far as it has been replayed. While it is [Replay.Playable] it can be played
	// on as a match of its own, with the dice that the original had to come; then the replay must
	// [Replay.Seek] before it goes on.
	Match *Match

	original *Match
	record   []json.RawMessage
	retell   *retelling // nil if every input has to play as recorded
}

// Replay returns a replay that is at the start of the match, which must not change while it is in use.
func (m *Match) Replay() (*Replay, error) {
	r, err := m.strictReplay()
	if m.revision != rules.Revision {
		r.retell = &retelling{from: len(r.record) - 1, ends: inputEnds(r.record, m.history)}
	}
	return r, err
}

func (m *Match) strictReplay() (*Replay, error) {
	record, err := m.record()
	r := &Replay{original: m, record: record}
	return r, errors.Join(err, r.Seek(0))
}

// Seek starts a new Match and plays it up to a number of inputs, or to the first that fails.
func (r *Replay) Seek(inputs int) error {
	r.Match = New(r.original.Scenario, r.original.Players, r.original.Seed)
	if h := r.original.hosted; h != nil {
		r.Match.host(h.seed)
	}
	if r.original.dropped > 0 {
		return errDropped
	}
	for r.Match.Inputs() < inputs && !r.Done() {
		if err := r.Step(); err != nil {
			return err
		}
	}
	return nil
}

// Done reports whether the whole record has been played.
func (r *Replay) Done() bool { return r.Match.Inputs() >= len(r.record) }

// Playable reports whether Match can be played on or saved. Midway through a retelling it is only to
// be looked at.
func (r *Replay) Playable() bool {
	return r.retell == nil || r.Match.Inputs() <= r.retell.from || r.Done()
}

// Step plays the next input. It fails if there is none, or if a match of these rules does not go as
// recorded.
func (r *Replay) Step() error {
	if r.Done() {
		return errors.New("the record has ended")
	}
	if i := r.Match.Inputs(); r.retell == nil || i < r.retell.from {
		if err := r.playNext(); err == nil || r.retell == nil {
			return err
		}
		r.retell.from = i
		if err := r.Seek(i); err != nil { // the failed input may have been half played
			return err
		}
	}
	r.retellNext()
	return nil
}

func (r *Replay) playNext() error {
	breath.Take()
	i, from := r.Match.Inputs(), len(r.Match.history)
	if i == 0 {
		from = 0
	}
	if err := r.play(r.record[i]); err != nil {
		return fmt.Errorf("input %d, %.200s: %w", i+1, r.record[i], err)
	}
	for n, recorded := from, r.original.history; n < len(r.Match.history); n++ {
		if e := r.Match.history[n]; n >= len(recorded) || e != recorded[n] {
			return fmt.Errorf("after input %d, event %d (%s) is not as recorded", i+1, n+1, e.Kind)
		}
	}
	return nil
}

func (r *Replay) play(stored []byte) error {
	var input rules.Input
	if err := input.UnmarshalJSON(stored); err != nil {
		return err
	}
	m := r.Match
	if input.Command != nil {
		if err := m.obey(input.Command); err != nil {
			return fmt.Errorf("the rules refuse it (%w)", err)
		}
		return nil
	}
	if !m.throw() {
		return errors.New("the rules want a decision, not a roll")
	}
	if rolled := m.inputs[len(m.inputs)-1].Roll; rolled != input.Roll {
		return fmt.Errorf("the dice give %d", rolled)
	}
	return nil
}
