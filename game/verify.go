package game

import (
	"bytes"
	"errors"
	"fmt"

	"voidwake/rules"
)

// Verify plays the match's inputs again from its scenario and seed, and names the first difference.
// That is [ErrDamaged] unless the match began under another revision of the rules.
func (m *Match) Verify() error {
	err := m.firstDifference()
	switch {
	case err == nil:
		return nil
	case m.revision != rules.Revision:
		return fmt.Errorf("it was played under rules revision %d and these are revision %d, so a difference is no sign of damage: %w",
			m.revision, rules.Revision, err)
	default:
		return damaged(err)
	}
}

func (m *Match) firstDifference() error {
	record, err := m.record()
	if err != nil {
		return err
	}
	again := New(m.Scenario, make([]string, len(m.Players)), m.Seed)
	compared := 0
	for i, stored := range record {
		if err := again.replay(stored); err != nil {
			return fmt.Errorf("input %d, %s: %w", i+1, stored, err)
		}
		for ; compared < len(again.history); compared++ {
			if compared >= len(m.history) || again.history[compared] != m.history[compared] {
				return fmt.Errorf("after input %d, event %d (%s) is not as recorded", i+1, compared+1, again.history[compared].Kind)
			}
		}
	}
	if len(again.history) != len(m.history) {
		return fmt.Errorf("the inputs give %d events, but %d are recorded", len(again.history), len(m.history))
	}
	replayed, err1 := again.battle.MarshalJSON()
	stored, err2 := m.battle.MarshalJSON()
	if !bytes.Equal(replayed, stored) || again.dice != m.dice {
		return errors.New("the inputs do not lead to the stored position and dice")
	}
	return errors.Join(err1, err2)
}

func (m *Match) replay(stored []byte) error {
	var input rules.Input
	if err := input.UnmarshalJSON(stored); err != nil {
		return err
	}
	if input.Command != nil {
		if err := m.Do(input.Command); err != nil {
			return fmt.Errorf("the rules refuse it (%w)", err)
		}
		return nil
	}
	if !m.Roll() {
		return errors.New("the rules want a decision, not a roll")
	}
	if rolled := m.inputs[len(m.inputs)-1].Roll; rolled != input.Roll {
		return fmt.Errorf("the dice give %d", rolled)
	}
	return nil
}
