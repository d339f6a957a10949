package ai

import (
	"voidwake/game/ai/internal/tactics"
	"voidwake/rules"
)

// Depute returns a captain's next command for some of the prompted side's ships and contacts and their
// wings, or nil if it has none for them. It never ends the side's go, and it flies no chase.
func Depute(v *rules.View, charges func(rules.Unit) bool, seed uint64) rules.Command {
	p := v.Next()
	if p.Kind != rules.Decide || p.Question == rules.AskContacts || p.Question.InChase() {
		return nil
	}
	deputy := tactics.Captain{Remit: charges}
	if w := v.WingOf(p.Actor); w != nil {
		p.Actor = w.Carrier.Unit()
	}
	if p.Actor != (rules.Unit{}) {
		if !charges(p.Actor) {
			return nil
		}
		return deputy.Choose(&v.State, seed)
	}
	if command := deputy.Choose(&v.State, seed); command != (rules.Done{}) {
		return command
	}
	return nil
}
