package suggest

import (
	"slices"

	"voidwake/rules"
)

// Flying answers any question of a chase as a good pilot would, by weighing each choice by its odds.
func Flying(v *rules.View) rules.Command {
	p := newPilot(v)
	switch v.Next().Question {
	case rules.AskDive:
		return p.dive()
	case rules.AskDeclare:
		if split, ok := p.split(); ok {
			return split
		}
		return p.declare()
	case rules.AskFire:
		return p.fire()
	default:
		return bestOption(v, p.weighGain)
	}
}

// Declaration is [Flying] for a group that is asked to declare and will not split.
func Declaration(v *rules.View) rules.Declaration { return newPilot(v).declare() }

func newPilot(v *rules.View) *pilot {
	craft := v.FlyerOf(v.Next().Actor)
	return &pilot{view: v, craft: craft, group: craft.Group}
}

// A pilot weighs one question about one craft or its group. Its values are in the units of [pilot.worth].
type pilot struct {
	view  *rules.View
	craft *rules.Flyer
	group rules.GroupID

	// What it has worked out so far.
	worths  [rules.MaxDuellists]int // by craft of a duel, or 0
	stands  memo[stand]
	threats memo[threat]
	runs    memo[runAhead]
}

// A memo keeps the values of a function. A pilot's are short, and searched faster than a map is made.
type memo[K comparable] struct {
	keys   []K
	values []int
}

func (m *memo[K]) of(key K, compute func() int) int {
	if i := slices.Index(m.keys, key); i >= 0 {
		return m.values[i]
	}
	value := compute()
	m.keys, m.values = append(m.keys, key), append(m.values, value)
	return value
}

// bestOption returns the first of the prompt's options with the greatest value.
func bestOption(v *rules.View, value func(rules.Command) int) rules.Command {
	best, _ := greatest(v.Options(nil, rules.Unit{}), value)
	return best
}

func greatest[T any](choices []T, value func(T) int) (best T, most int) {
	for i, choice := range choices {
		if n := value(choice); i == 0 || n > most {
			best, most = choice, n
		}
	}
	return best, most
}

func (p *pilot) anyCraft(g rules.GroupID, is func(*rules.Flyer) bool) bool {
	for f := range p.view.Members(g) {
		if is(f) {
			return true
		}
	}
	return false
}

// dive takes to the canyons unless they make a wipeout much likelier.
func (p *pilot) dive() rules.Command {
	const tolerable = rules.Sure / 8
	return rules.Dive{In: !p.anyCraft(p.group, func(f *rules.Flyer) bool {
		canyons, _ := p.view.TerrainTest(f, rules.GoingCanyons)
		fails, _ := rules.Wipeout(canyons)
		return fails > tolerable
	})}
}

// split halves a group while the enemy has more groups than its team, so that none goes unpursued. In
// a duel it goes on until it has one to spare, which has time to get on a tail. Escorts stay with their charges.
func (p *pilot) split() (rules.Split, bool) {
	v := p.view
	var members []rules.FlyerID
	for f := range v.Members(p.group) {
		if f.Escort || !v.Terms.Craft[f.Craft].Role.Escorts() {
			return rules.Split{}, false
		}
		members = append(members, f.ID)
	}
	if len(members) == 1 || v.Chase.Groups[p.group].Run != (rules.Run{}) {
		return rules.Split{}, false
	}
	foes := len(v.Foes(p.craft.Side))
	friends := len(v.Aloft()) - foes
	return rules.Split{Craft: members[(len(members)+1)/2:]}, friends < foes || friends == foes && v.Terms.Duel != nil
}

func (p *pilot) weighGain(c rules.Command) int { return p.outlook(p.after(c.(rules.Gain))) }

// after returns the stand that a gain on offer would lead to.
func (p *pilot) after(gain rules.Gain) stand {
	foe := p.view.FlyerOf(p.view.Next().Target).Group
	pair := p.view.Chase.Pair(p.group, foe)
	to := stand{foe, int(pair.Band) + gain.Shift, pair.Advantage}
	if gain.Advantage {
		to.holder = p.group
	}
	return to
}
