package rules

import "voidwake/rules/dice"

// A step is part of a procedure that is still to happen. Steps are immutable values on a stack in
// the state, so a battle can be copied or saved at any prompt. Each is an action, a throw or a decision.
type step interface {
	// name is what saves call the step.
	name() string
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

// opposed holds the first roll of a step that takes two, while it waits for the second.
type opposed struct {
	Second bool         `json:"second,omitzero"`
	First  dice.Outcome `json:"first,omitzero"`
}

func after(first dice.Outcome) opposed { return opposed{Second: true, First: first} }
