// Package suggest holds the default answers. The window offers them to people, computer players fall
// back on them, and a match takes them for a player that has no answer.
package suggest

import (
	"slices"

	"voidwake/rules"
)

// Answer returns a legal reply to any question: the sensible one where there must be one, and otherwise Done.
func Answer(v *rules.View) rules.Command {
	switch p := v.Next(); p.Question {
	case rules.AskMove:
		actors := v.Actors(nil)
		mover := actors[slices.IndexFunc(actors, func(u rules.Unit) bool { return v.CanMove(u) == nil })]
		route := Move(v, mover)
		return rules.Move{Unit: mover, To: route.To, Facing: route.Facing}
	case rules.AskGrapple:
		ship := v.ShipOf(p.Actor)
		for enemy := range v.EnemiesOf(p.Side) {
			if grapple := (rules.Grapple{Target: enemy.ID}); ship.Parties > enemy.Parties+1 && legal(v, grapple) {
				return grapple
			}
		}
	case rules.AskBrace:
		return rules.Answer{Yes: 2*p.Amount >= v.ShipOf(p.Actor).DamagePoints}
	case rules.AskIntercept, rules.AskStance, rules.AskPressOn:
		return rules.Answer{Yes: true}
	case rules.AskChoice:
		return rules.Choose{}
	case rules.AskRun:
		return rules.Answer{}
	case rules.AskLosses:
		return rules.Sacrifice{Squadron: v.WingOf(p.Actor).Squadrons[0]}
	case rules.AskDive, rules.AskDeclare, rules.AskFire, rules.AskGain:
		return Flying(v)
	default:
	}
	return rules.Done{}
}

func legal(v *rules.View, c rules.Command) bool { return v.Check(c) == nil }
