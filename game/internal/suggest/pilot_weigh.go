package suggest

import (
	"iter"
	"math"
	"slices"

	"voidwake/rules"
)

// share returns the part of a value that a chance is worth.
func share(value int, c rules.Chance) int { return int(rules.Chance(value) * c / rules.Sure) }

// decisive is what winning a duel outright is worth, in points.
const decisive = 150

// stake returns a craft's share of what its team loses by having nobody left in a duel, in points.
func stake(v *rules.View, f *rules.Flyer) int {
	left := 0
	for i := range v.Flyers {
		if mate := &v.Flyers[i]; mate.Fate <= rules.FateReserve && mate.Side != rules.NoSide && !v.Hostile(mate.Side, f.Side) {
			left++
		}
	}
	return decisive / max(left, 1)
}

// objectiveWorth returns what the objectives of one kind that name a craft are worth, in points.
func objectiveWorth(v *rules.View, f *rules.Flyer, goal rules.Goal) int {
	sum := 0
	for i := range v.Terms.Objectives {
		if o := &v.Terms.Objectives[i]; o.Goal == goal && !v.Progress[i].Met && !v.Lapsed(o) && slices.Contains(o.Pilots, f.ID) {
			sum += prize(o) / o.Count
		}
	}
	return sum
}

// prize returns what meeting an objective is worth, in points.
func prize(o *rules.Objective) int {
	points := min(o.Points, 10*decisive)
	if o.Decisive {
		points += decisive
	}
	return points
}

// A point is one victory point, in the units that a pilot weighs with.
const point = 1000

const squadronWorth = 20 * point

// worth is what the loss of a craft costs its side.
func (p *pilot) worth(f *rules.Flyer) int {
	if p.view.Terms.Duel == nil {
		return squadronWorth
	}
	if p.worths[f.ID] == 0 {
		points := f.Worth() + stake(p.view, f)
		for _, goal := range [...]rules.Goal{rules.GoalDestroy, rules.GoalProtect, rules.GoalEscape} {
			points += objectiveWorth(p.view, f, goal)
		}
		p.worths[f.ID] = points*point + p.menace(f)
	}
	return p.worths[f.ID]
}

// leaving is what the group's escape is worth, beyond being shot at no more. Fighters on the board
// are there to fight, and are loath to.
func (p *pilot) leaving() int {
	v, value := p.view, 0
	for f := range v.Members(p.group) {
		switch {
		case v.MustEscape(f):
			value += p.worth(f)
		case v.Chase.Groups[p.group].Spent:
			value += p.worth(f) / 2
		case v.Terms.Duel != nil:
			value += (objectiveWorth(v, f, rules.GoalProtect) - f.Worth() - stake(v, f)) * point
		case v.Terms.Craft[f.Craft].Role.Escorts() && !f.Escort:
			value -= p.worth(f) * p.roundsLeft() / 2
		}
	}
	return value
}

// losing is what it would cost to let an enemy group escape.
func (p *pilot) losing(foe rules.GroupID) (value int) {
	for f := range p.view.Members(foe) {
		if p.view.MustEscape(f) {
			value += p.worth(f)
		}
	}
	return value
}

func (p *pilot) roundsLeft() int {
	switch v := p.view; {
	case v.Terms.Duel != nil:
		return v.Terms.Rounds - v.Round
	case v.RunTarget() != nil:
		return max(rules.BoardRunRounds-v.Chase.Round, 0)
	default:
		return rules.BoardChaseRounds - v.Chase.Round
	}
}

// harm is the worth that one group's attacks can be expected to cost another in s.
func (p *pilot) harm(s *rules.State, by, to rules.GroupID) int {
	sum, most, each := 0, 0, 0
	var last *rules.Flyer
	for f := range s.Members(by) {
		if last == nil || !alike(last, f) {
			last, each = f, 0
			if _, target, toll := s.BestShot(f); target != nil && target.Group == to {
				each = share(p.worth(target), toll)
			}
		}
		sum += each
	}
	for f := range s.Members(to) {
		most += p.worth(f)
	}
	return min(sum, most)
}

// promise is the percentage at which next round's fire is counted. Much higher, and a pilot goes on
// manoeuvring for a better shot and never takes one.
const promise = 40

// A stand is how the group might come to lie with an enemy. Past the last band it has shaken it off.
type stand struct {
	foe    rules.GroupID
	band   int
	holder rules.GroupID
}

// outlook values a stand by the exchange of fire that it would bring next round.
func (p *pilot) outlook(at stand) int {
	last := int(p.view.Chase.Going.LastBand())
	if at.band > last {
		return p.leaving()
	}
	return p.stands.of(at, func() int {
		value := -at.band // other things being equal, it closes
		if p.roundsLeft() > 0 {
			s := p.view.Exchange(p.group, at.foe, rules.Pair{Band: rules.Band(at.band), Advantage: at.holder})
			value += (p.harm(s, p.group, at.foe) - p.harm(s, at.foe, p.group)) * promise / 100
		}
		return value + (max(p.leaving(), 0)-p.losing(at.foe))*at.band/(last+2)
	})
}

// afterContest values a contest won by one group with some gains, which it takes as suits it best.
func (p *pilot) afterContest(s *rules.State, foe, winner rules.GroupID, gains int) int {
	reverses := s.Chase.Groups[winner].Declaration.Manoeuvre == rules.ManoeuvreReverse
	switch slips := !reverses && s.SlipsAway(winner, p.group+foe-winner); {
	case slips && winner == foe:
		return -p.losing(foe)
	case slips:
		return p.leaving()
	}
	least, most := math.MaxInt, math.MinInt
	for to := range p.spoils(&s.Chase, foe, winner, gains) {
		value := p.outlook(to)
		least, most = min(least, value), max(most, value)
	}
	if winner == foe {
		return least
	}
	return most
}

// spoils yields the stands that the winner of a contest can choose among. The rules tell that only
// once it is won, so a test holds the two together.
func (p *pilot) spoils(c *rules.Chase, foe, winner rules.GroupID, gains int) iter.Seq[stand] {
	return func(yield func(stand) bool) {
		pair, d := c.Pair(p.group, foe), c.Groups[winner].Declaration
		if d.Manoeuvre == rules.ManoeuvreReverse {
			yield(stand{foe, int(rules.BandShort), winner})
			return
		}
		last, holder := int(c.Going.LastBand()), pair.Advantage
		if holder != winner {
			holder = rules.NoGroup
		}
		if winner == p.group && d.Escaping() {
			last++
		}
		for shift := -gains; shift <= gains; shift++ {
			band := min(max(int(pair.Band)+shift, 0), last)
			if !yield(stand{foe, band, holder}) || max(shift, -shift) < gains && !yield(stand{foe, band, winner}) {
				return
			}
		}
	}
}

// contest values a contest with an enemy by its odds.
func (p *pilot) contest(s *rules.State, foe rules.GroupID) int {
	odds, pair := s.Prospect(p.group, foe), s.Chase.Pair(p.group, foe)
	value, tied := 0, rules.Sure
	for gains := range odds.Wins {
		value += share(p.afterContest(s, foe, p.group, gains), odds.Wins[gains])
		value += share(p.afterContest(s, foe, foe, gains), odds.Loses[gains])
		tied -= odds.Wins[gains] + odds.Loses[gains]
	}
	return value + share(p.outlook(stand{foe, int(pair.Band), pair.Advantage}), tied)
}
