package game

import (
	"errors"
	"fmt"
	"slices"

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
	return r.finalDifference()
}

// finalDifference returns how the end of the replay differs from the original, or nil.
func (r *Replay) finalDifference() error {
	again, m := r.Match, r.original
	if !slices.Equal(again.history, m.history) {
		return fmt.Errorf("the %d events that the inputs give are not the %d that are recorded", len(again.history), len(m.history))
	}
	replayed, err1 := again.battle.MarshalJSON()
	stored, err2 := m.battle.MarshalJSON()
	if !slices.Equal(replayed, stored) || !slices.Equal(again.dice.state(), m.dice.state()) {
		return errors.New("the inputs do not lead to the stored position and dice")
	}
	return errors.Join(err1, err2)
}
