package words

import (
	"fmt"
	"strings"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// reckoning is what the rolls of this round say about the next damage.
type reckoning struct {
	rolled int // by the damage dice that are still to be accounted for
	braced [rules.MaxShips]bool
}

func (r *reckoning) note(e *rules.Event) {
	switch o := e.Test.Grade(e.Amount); {
	case e.Test.Purpose == dice.ForDamage || e.Test.Purpose == dice.ForWound:
		r.rolled = o.Value
	case e.Test.Purpose == dice.ForBrace && e.Actor.Kind == rules.KindShip:
		r.braced[e.Actor.Index] = o.Passed
	}
}

// complete returns damage with its Braced and Excess. Rules revision 1 recorded neither, so there
// they are what is missing from the roll.
func (r *reckoning) complete(e rules.Event) rules.Event {
	through := r.rolled - e.Shielded - e.Armoured - e.Aimed
	if r.rolled = 0; through > e.Amount+e.Braced+e.Excess {
		if e.Target.Kind == rules.KindShip && r.braced[e.Target.Index] {
			e.Braced = through / 2
		}
		e.Excess = through - e.Braced - e.Amount
	}
	return e
}

// damaged tells a ship's damage as a sum: "torpedo 15, armour −3, brace −6".
func damaged(s *rules.State, e *rules.Event) Entry {
	entry := Entry{Title: fmt.Sprintf("%s takes %d damage", Name(s, e.Target), e.Amount), Rule: "HULL-2"}
	if e.Amount == 0 {
		entry.Title = Name(s, e.Target) + " is unharmed"
	}
	return entry.with(sum(plain(e.Cause), e.Amount,
		deduction{"shields", e.Shielded}, deduction{"armour", e.Armoured}, deduction{"aiming", e.Aimed},
		deduction{"brace", e.Braced}, deduction{"overkill", e.Excess}))
}

// wounded tells a craft's injury as a sum: "×5 damage 55, screen −20, DR −15".
func (r *reckoning) wounded(s *rules.State, e *rules.Event) Entry {
	title, what := fmt.Sprintf("%s loses %d HP", Name(s, e.Target), e.Amount), "damage"
	if e.Chase.Means == rules.ByFlak {
		return Entry{Title: title, Detail: "that many tenths of its full HP", Rule: "CHASE-23"}
	}
	if r.rolled > 0 {
		what = fmt.Sprintf("×%d damage", (e.Amount+e.Shielded+e.Armoured)/r.rolled)
	}
	r.rolled = 0
	return Entry{Title: title, Detail: sum(what, e.Amount, deduction{"screen", e.Shielded}, deduction{"DR", e.Armoured}), Rule: "CHASE-15"}
}

type deduction struct {
	reason string
	amount int
}

// sum starts from what there was before the deductions that left net.
func sum(what string, net int, deductions ...deduction) string {
	var terms strings.Builder
	for _, d := range deductions {
		if net += d.amount; d.amount > 0 {
			fmt.Fprintf(&terms, ", %s %s", d.reason, Signed(-d.amount))
		}
	}
	return fmt.Sprintf("%s %d%s", what, net, &terms)
}
