package rules

import (
	"iter"
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/internal/fleet"
)

// initiative is ROUND-3.
type initiative sideStep

func (initiative) name() string { return "initiative" }

func (i initiative) ask(s *State) (Prompt, bool) {
	best := Skill{Rating: fleet.CrewRating(0)}
	for ship := range s.ShipsOf(i.Side) {
		if own := ship.SkillAt(DutyCaptain); ship.Staffed(RoleNavigator) && own.Level() > best.Level() {
			best = own
		}
	}
	t := best.own(dice.Total(dice.ForInitiative, dice.D(1, 20), 0))
	t.Add(dice.CrewLevel, best.Level())
	return Prompt{Kind: Roll, Side: i.Side, Test: t}, s.present(i.Side)
}

func (i initiative) resolve(b *Battle, o dice.Outcome) { b.Sides[i.Side].Initiative = o.Value }

// TurnOrder yields the sides as they act in a phase: the lowest initiative first. A tie is won by
// the side listed first, which so acts later.
func (s *State) TurnOrder() iter.Seq[SideID] {
	return func(yield func(SideID) bool) {
		order := s.turnOrder()
		for _, side := range order[:len(s.Sides)] {
			if !yield(side) {
				return
			}
		}
	}
}

func (s *State) turnOrder() [MaxSides]SideID {
	order := [MaxSides]SideID{0, 1, 2, 3}
	slices.SortFunc(order[:len(s.Sides)], func(a, b SideID) int {
		return MaxSides*(s.Sides[a].Initiative-s.Sides[b].Initiative) + int(b-a)
	})
	return order
}

// alternate gives the next side in the turn order its go in Piloting (ROUND-3).
type alternate struct {
	Next int `json:"next"` // a place in the turn order
}

func (alternate) name() string { return "alternate" }

func (a alternate) run(b *Battle) {
	order := b.turnOrder()
	var left [MaxSides]int // by place
	for place := range b.Sides {
		left[place] = b.unmoved(order[place], len(b.Ships)+len(b.Contacts))
	}
	for i := range b.Sides {
		place := (a.Next + i) % len(b.Sides)
		if moves := movesInGo(left, place); moves > 0 {
			for range moves {
				b.then(helmChoice{order[place]})
			}
			b.then(alternate{place + 1})
			return
		}
	}
}

// movesInGo spreads what the side at a place has left to move over the goes that its largest rival
// needs, and keeps its last move until the sides before it have finished.
func movesInGo(left [MaxSides]int, place int) int {
	goes, waits := 0, false
	for other, n := range left {
		switch {
		case other < place && n > 0:
			goes, waits = max(goes, n+1), true // it has already had this go
		case other > place:
			goes = max(goes, n)
		}
	}
	switch own := left[place]; {
	case own == 0 || own == 1 && waits:
		return 0
	case goes == 0:
		return 1
	default:
		return max(own/goes, 1)
	}
}
