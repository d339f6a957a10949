package rules

import (
	"slices"

	"voidwake/rules/internal/grid"
)

// judgeUnopposed is the final judgement when one team is left (WIN-4): it has the rounds that remain
// to sail for its areas, and its rivals hold none.
func (b *Battle) judgeUnopposed(last teams) {
	able := b.forces()
	for i := range b.Terms.Objectives {
		o := &b.Terms.Objectives[i]
		deadline := b.Terms.Rounds
		if o.ByRound > 0 {
			deadline = min(deadline, o.ByRound)
		}
		switch {
		case b.Lapsed(o):
		case deadline <= b.Round || o.Goal != GoalHold && o.Goal != GoalEscape || b.Terms.Duel != nil:
			b.judge(i, true)
		case b.teamOf(o.Side) == last:
			if round, gets := b.soonestIn(o, &able); gets && round <= deadline {
				b.Progress[i].Points += o.PointsPerRound * (deadline - max(round-1, b.Round))
				b.award(i)
			}
		}
	}
}

// soonestIn returns the round in which enough of an objective's ships could be in its area.
func (s *State) soonestIn(o *Objective, able *forces) (round int, ever bool) {
	var rounds []int
	steps := grid.StepsTo(o.Zone(), s.Board.Columns, s.Board.Rows, s.Board.enterable)
	for _, id := range o.Ships {
		ship := &s.Ships[id]
		switch {
		case s.Hostile(ship.Side, o.Side):
		case ship.Status == ShipEscaped && o.Goal == GoalEscape:
			rounds = append(rounds, s.Round)
		case able.ships[id]:
			if round, gets := s.soonest(ship, steps(s.whereabouts(ship))); gets {
				rounds = append(rounds, round)
			}
		}
	}
	if len(rounds) < max(o.Count, 1) {
		return 0, false
	}
	slices.Sort(rounds)
	return rounds[max(o.Count, 1)-1], true
}

// soonest returns the round in which a ship could have gone so many steps at its hull's speed. A
// reserve that has no round is taken to come at once.
func (s *State) soonest(ship *Ship, steps int) (round int, ever bool) {
	if steps == grid.NoWay || steps > 0 && ship.Hull.Station() {
		return 0, false
	}
	first := s.Round + 1
	if ship.Status == ShipReserve {
		first = max(first, ship.Due)
	}
	return first + max(steps-1, 0)/max(ship.Hull.Speed, 1), true
}
