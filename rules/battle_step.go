package rules

import "voidwake/rules/dice"

// A step is part of a procedure that is still to happen. Steps are immutable values on a stack in
// the state, so a battle can be copied or saved at any prompt. Each is an action, a throw or a decision.
type step interface {
	// name is what saves call the step.
	name() string
}

// top returns the step that is next, or nil.
func (s *State) top() step {
	if len(s.stack) == 0 {
		return nil
	}
	return s.stack[len(s.stack)-1]
}

// An action needs no input.
type action interface {
	step
	run(b *Battle)
}

// A throw needs a roll.
type throw interface {
	step
	// ask returns the prompt, or false if there is no longer anything to roll for.
	ask(s *State) (Prompt, bool)
	resolve(b *Battle, o dice.Outcome)
}

// A decision needs a command.
type decision interface {
	step
	// ask returns the prompt, or false if there is nothing to choose (ROUND-5).
	ask(s *State) (Prompt, bool)
	// offer lists commands for one actor, or with the zero Unit those for the side as a whole.
	offer(s *State, actor Unit, o *offers)
}

// These are the shapes of the steps that only name their subject.
type (
	shipStep struct {
		Ship ShipID `json:"ship"`
	}
	sideStep struct {
		Side SideID `json:"side"`
	}
	wingStep struct {
		Wing WingID `json:"wing"`
	}
	groupStep struct {
		Group GroupID `json:"group"`
	}
)

// opposed holds the first roll of a step that takes two, while it waits for the second.
type opposed struct {
	Second bool         `json:"second,omitzero"`
	First  dice.Outcome `json:"first,omitzero"`
}

// after returns the state of such a step once its first roll is made.
func after(first dice.Outcome) opposed { return opposed{Second: true, First: first} }
