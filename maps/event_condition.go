package maps

import (
	"cmp"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

func (b *builder) premises(conditions []document.Value[conditionFile], depth int) (all []rules.Premise) {
	for i := range conditions {
		all = append(all, b.premise(&conditions[i].V, conditions[i].At, depth))
	}
	return all
}

// premise reads a condition that is depth deep, from 1.
func (b *builder) premise(f *conditionFile, at document.Place, depth int) (p rules.Premise) {
	if !b.atMost(depth, deepestCondition, "conditions, one inside another", at) || !b.checkCondition(f, at) {
		return p
	}
	switch {
	case f.Round.Set:
		p.Kind, p.Rounds = rules.IfRound, f.Round.V
	case f.Flag.Set:
		return b.flagPremise(f)
	case f.Ships.Set:
		return b.shipsPremise(f)
	case f.Objective.Set:
		p.Kind = map[standing]rules.PremiseKind{met: rules.IfMet, failed: rules.IfFailed}[f.Is.V]
		p.Index, _ = b.lookUp(&b.objectiveIDs, f.Objective)
	case f.After.Set:
		p.Kind, p.Rounds = rules.IfAfter, f.Rounds.V
		p.Index, _ = b.lookUp(&b.eventIDs, f.After)
	case f.Not.Set:
		p.Kind, p.Of = rules.IfNot, []rules.Premise{b.premise(f.Not.V, f.Not.At, depth+1)}
	default:
		p.Kind, p.Of = rules.IfAny, b.premises(f.Any, depth+1)
	}
	return p
}

// checkCondition reports whether a condition asks exactly one thing, and refuses keys that belong to another.
func (b *builder) checkCondition(f *conditionFile, at document.Place) bool {
	flag, ships := f.Flag.At > 0, f.Ships.At > 0
	if countOf(f.Round.At > 0, flag, ships, f.Objective.At > 0, f.After.At > 0, len(f.Any) > 0, f.Not.At > 0) != 1 {
		b.Errorf(at, `a condition needs exactly one of "round", "flag", "ships", "objective", "after", "any" and "not"; to ask for two things, list two conditions`)
		return false
	}
	for _, key := range []struct {
		name, with string
		at         document.Place
		allowed    bool
	}{
		{"are", `"ships"`, f.Are.At, ships}, {"in", `"ships"`, f.In.At, ships},
		{"at-least", `"flag" or "ships"`, f.AtLeast.At, flag || ships}, {"at-most", `"flag" or "ships"`, f.AtMost.At, flag || ships},
		{"is", `"objective"`, f.Is.At, f.Objective.At > 0}, {"rounds", `"after"`, f.Rounds.At, f.After.At > 0},
	} {
		if key.at > 0 && !key.allowed {
			b.Errorf(key.at, "%q goes only with %s", key.name, key.with)
		}
	}
	if f.AtLeast.Set && f.AtMost.Set && f.AtLeast.V > f.AtMost.V {
		b.Warnf(f.AtMost.At, "this condition can never hold: no number is at least %d and at most %d", f.AtLeast.V, f.AtMost.V)
	}
	return true
}

func (b *builder) flagPremise(f *conditionFile) rules.Premise {
	p := rules.Premise{Kind: rules.IfFlag, Index: b.flag(f.Flag.V, f.Flag.At)}
	b.flagUses[p.Index].read = cmp.Or(b.flagUses[p.Index].read, f.Flag.At)
	if !f.AtLeast.Set && !f.AtMost.Set {
		return rules.Premise{Kind: rules.IfNot, Of: []rules.Premise{p}}
	}
	p.Least, p.Most = -rules.MaxFlag, rules.MaxFlag
	f.AtLeast.Into(&p.Least)
	f.AtMost.Into(&p.Most)
	return p
}

func (b *builder) shipsPremise(f *conditionFile) rules.Premise {
	p := rules.Premise{Kind: rules.IfShips, Are: f.Are.V}
	p.Ships, p.Pilots = b.someShips("ships", f.Ships)
	absent, so := b.countCarried(f, &p)
	if p.Most = len(p.Ships) + len(p.Pilots) + absent; !f.AtLeast.Set && !f.AtMost.Set {
		p.Least = p.Most
	}
	f.AtLeast.Into(&p.Least)
	f.AtMost.Into(&p.Most)
	p.Least, p.Most = p.Least-so, p.Most-so
	if b.setup.Duel != nil && f.In.At > 0 {
		b.Errorf(f.In.At, "a duel has no areas")
	} else {
		p.In = b.optionalZone(f.In)
	}
	return p
}
