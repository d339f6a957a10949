package game

import (
	"errors"
	"fmt"

	"voidwake/game/internal/packed"
	"voidwake/rules"
)

// Verify plays the match's inputs again from its scenario and seed, and names the first difference.
// That is [ErrDamaged] unless the match began under another revision of the rules.
func (m *Match) Verify() error {
	err := m.firstDifference()
	switch {
	case err == nil || errors.Is(err, errDropped):
		return err
	case m.revision != rules.Revision:
		return fmt.Errorf("it was played under rules revision %d and these are revision %d, so a difference is no sign of damage: %w",
			m.revision, rules.Revision, err)
	default:
		return packed.Damaged(err)
	}
}

func (m *Match) firstDifference() error {
	r, err := m.strictReplay()
	if err == nil {
		err = r.Seek(m.Inputs())
	}
	if err != nil {
		return err
	}
	return r.arrived()
}
