package rules

import "math/bits"

// Ending says why a battle is over (WIN-1).
//
//enum:names Ending
type Ending uint8

// The endings.
const (
	EndingNone Ending = iota
	EndingRoundLimit
	EndingDecisive
	EndingLastTeam
	EndingConcession
	EndingEvent
)

// Result is how a battle came out. With no winner it is a draw.
type Result struct {
	Ending  Ending
	Won     [MaxSides]bool
	Trigger int // with EndingEvent, the one that named the winner
}

// teams is a set of teams: bit i is the team whose first side is i.
type teams uint8

func (t teams) count() int { return bits.OnesCount8(uint8(t)) }

// teamOf returns the set of just a side's team.
func (s *State) teamOf(side SideID) teams { return 1 << s.team(side) }

// bounty returns the percentage of its cost that a ship is now worth to the enemy (WIN-2).
func (s *State) bounty(ship *Ship) int {
	switch {
	case ship.Status == ShipUnknown || ship.Status == ShipEscaped && !s.captured(ship):
		return 0
	case ship.Status == ShipDestroyed:
		return 100
	case s.captured(ship):
		return 150
	case ship.Status == ShipWithdrawn:
		return 50
	case ship.Crippled() && !ship.Status.unseen() && !ship.Pardoned:
		return 25
	}
	return 0
}

// Worth returns the victory points that a ship is now worth to the enemy.
func (s *State) Worth(ship *Ship) int { return (ship.Spec.Cost*s.bounty(ship) + 50) / 100 }

// Points returns the victory points of a side's team (WIN-2).
func (s *State) Points(side SideID) int {
	sum := s.duelPoints(side)
	for i := range s.Terms.Objectives {
		if !s.Hostile(side, s.Terms.Objectives[i].Side) {
			sum += s.Progress[i].Points
		}
	}
	for i := range s.Ships {
		ship := &s.Ships[i]
		if worth := s.Worth(ship); worth > 0 && s.credited(side, ship) {
			sum += worth
		}
	}
	return sum
}

// credited reports whether a side's team scores for a ship: as its captor, as the last enemy to hit
// it, or like every enemy if none did.
func (s *State) credited(side SideID, ship *Ship) bool {
	switch {
	case s.captured(ship):
		return !s.Hostile(side, ship.Side)
	case ship.LastAttacker != NoSide:
		return !s.Hostile(side, ship.LastAttacker)
	default:
		return s.Hostile(side, ship.Spec.Side)
	}
}

// judgement ends the round, and perhaps the battle.
type judgement struct{}

func (judgement) name() string { return "judgement" }

func (judgement) run(b *Battle) {
	b.payRent()
	b.markStage(EventRentPaid)
	b.then(review{Judging: true})
	b.then(verdict{})
}

// The verdict waits until events have had their say on what the judgement found.
type verdict struct{}

func (verdict) name() string { return "verdict" }

func (verdict) run(b *Battle) {
	switch {
	case b.decided() != 0:
		b.finish(EndingDecisive)
	case b.fighting().count() <= 1:
		b.finish(EndingLastTeam)
	case b.Round >= b.Terms.Rounds:
		b.finish(EndingRoundLimit)
	}
}

// decided returns the teams that have met a decisive objective.
func (s *State) decided() teams {
	var set teams
	for i := range s.Terms.Objectives {
		if o := &s.Terms.Objectives[i]; o.Decisive && s.Progress[i].Met {
			set |= s.teamOf(o.Side)
		}
	}
	return set & s.unconceded()
}

func (s *State) unconceded() teams {
	var set teams
	for side := range s.Sides {
		if !s.Sides[side].Conceded {
			set |= s.teamOf(SideID(side))
		}
	}
	return set
}

func (b *Battle) finish(why Ending) {
	decided := b.decided()
	if last := b.fighting(); why != EndingConcession && last.count() == 1 {
		b.judgeUnopposed(last)
	} else {
		b.judgeObjectives(true)
	}
	if why != EndingDecisive {
		decided = b.decided()
	}
	contenders := b.unconceded()
	if decided.count() == 1 {
		contenders = decided
	}
	best, leaders := -1, teams(0)
	for team := range SideID(len(b.Sides)) {
		switch points := b.Points(team); {
		case contenders>>team&1 == 0:
		case points > best:
			best, leaders = points, 1<<team
		case points == best:
			leaders |= 1 << team
		}
	}
	b.Result.Ending = why
	for side := range b.Sides {
		b.Result.Won[side] = leaders == b.teamOf(SideID(side)) && !b.Sides[side].Conceded
	}
	b.end()
}

func (b *Battle) end() {
	b.lastReview()
	b.emit(Event{Kind: EventEnded, Side: NoSide})
}
