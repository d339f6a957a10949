package table

import (
	"slices"

	"voidwake/game/ai"
	"voidwake/rules"
)

// AsAFlight reports whether a person gives a side's craft in a chase their orders together. That is how
// a battle starts, and a duel does not.
func (t *Table) AsAFlight(side rules.SideID) bool {
	return t.regrouped[side] == (t.View.Terms.Duel != nil)
}

// FlyAsAFlight sets [Table.AsAFlight] for the seated side.
func (t *Table) FlyAsAFlight(on bool) { t.regrouped[t.Seat] = on == (t.View.Terms.Duel != nil) }

// leftToFlight reports whether the question is one that a flight answers without its leader: a shot,
// a declaration or a win after the round's first, or one that leaves no real choice.
func (t *Table) leftToFlight() bool {
	p, c := t.View.Next(), &t.View.Chase
	if !p.Question.InChase() || !t.AsAFlight(p.Side) {
		return false
	}
	switch p.Question {
	case rules.AskFire:
		return true
	case rules.AskDeclare:
		_, given := t.lead(p.Side)
		craft := t.View.FlyerOf(p.Actor)
		return given || craft.Recovering || t.View.Terms.Duel == nil && c.Groups[craft.Group].Spent
	case rules.AskGain:
		return t.View.Terms.Duel == nil && c.Round == rules.BoardChaseRounds || t.hasGained(p.Side)
	default:
		return false
	}
}

// lead returns what a side has declared of its own will this round, if it has.
func (t *Table) lead(side rules.SideID) (d rules.Declaration, given bool) {
	for _, g := range t.View.Chase.Groups {
		if g.Side == side && g.Declared && g.Declaration.Manoeuvre != rules.ManoeuvreEmergency {
			return g.Declaration, true
		}
	}
	return d, false
}

// hasGained reports whether a side has spent a win in this round.
func (t *Table) hasGained(side rules.SideID) bool {
	for _, g := range slices.Backward(t.given) {
		if _, gains := g.command.(rules.Gain); gains && g.side == side {
			return g.in == t.chaseRound()
		}
	}
	return false
}

// followSuit answers a question that is left to a flight, and reports whether it has.
func (t *Table) followSuit() bool {
	if !t.asked() || t.delegated() || !t.leftToFlight() {
		return false
	}
	own := t.askedView()
	if own.Next().Question != rules.AskDeclare {
		t.send(ai.SuggestFlying(own), true)
	} else if d, given := t.lead(own.Side); given && own.Check(d) == nil {
		t.send(d, true)
	} else {
		t.send(ai.SuggestDeclaration(own), true)
	}
	return true
}
