package rules

import (
	"slices"

	"voidwake/rules/dice"
)

// MaxParties is the most boarding parties on one ship.
const MaxParties = 20

// queueMelees starts one fight for each chain of grappled ships (BOARDING-2).
func (b *Battle) queueMelees() {
	var fought [MaxShips]bool
	for ship := range b.Fleet() {
		if ship.Grappling == NoShip || fought[ship.ID] {
			continue
		}
		chain := []ShipID{ship.ID}
		for i := 0; i < len(chain); i++ {
			link := &b.Ships[chain[i]]
			fought[link.ID] = true
			for other := range b.Fleet() {
				if (other.Grappling == link.ID || link.Grappling == other.ID) && !slices.Contains(chain, other.ID) {
					chain = append(chain, other.ID)
				}
			}
		}
		b.nextToFight(melee{Ships: chain})
	}
}

// A melee rolls each ship's parties in turn, and takes the losses once all have rolled.
type melee struct {
	Ships []ShipID      `json:"ships"`
	Next  int           `json:"next"`
	Kills [MaxSides]int `json:"kills"` // by team
}

func (melee) name() string { return "melee" }

// meleeRoll is a d6 for each party, of which each 5 or 6 removes an enemy (BOARDING-1, BOARDING-2).
func meleeRoll(parties int) dice.Test {
	d := dice.D(parties, 6)
	d.HitsOn = 5
	return dice.Total(dice.ForBoarding, d, 0)
}

// LeaderDice is how many dice the officer who leads the ship's boarders adds to theirs (OFFICER-3).
func (s *Ship) LeaderDice() int {
	const commandPerDie = 25
	if s.OfficerAt(DutyBoarders) == NoOfficer {
		return 0
	}
	return s.SkillAt(DutyBoarders).Rating / commandPerDie
}

func (s *Ship) meleeTest() dice.Test {
	return s.skillOf(s.OfficerAt(DutyBoarders), DutyBoarders).own(meleeRoll(s.Parties + s.LeaderDice()))
}

func (b *Battle) nextToFight(m melee) {
	for m.Next < len(m.Ships) && b.Ships[m.Ships[m.Next]].Parties == 0 {
		m.Next++
	}
	if m.Next < len(m.Ships) {
		b.then(m)
	} else {
		b.endMelee(m)
	}
}

func (m melee) ask(s *State) (Prompt, bool) {
	ship := &s.Ships[m.Ships[m.Next]]
	return s.roll(ship.Unit(), Unit{}, ship.meleeTest()), true
}

func (m melee) resolve(b *Battle, o dice.Outcome) {
	m.Kills[b.team(b.Ships[m.Ships[m.Next]].Side)] += o.Value
	m.Next++
	b.nextToFight(m)
}

func (b *Battle) endMelee(m melee) {
	lost := make([]int, len(m.Ships))
	left := func(i int) int { return b.Ships[m.Ships[i]].Parties - lost[i] }
	for team, kills := range m.Kills[:len(b.Sides)] {
		for range kills {
			victim := -1 // the enemy with most parties, which is what pools them
			for i, id := range m.Ships {
				if b.Hostile(SideID(team), b.Ships[id].Side) && left(i) > 0 && (victim < 0 || left(i) > left(victim)) {
					victim = i
				}
			}
			if victim >= 0 {
				lost[victim]++
			}
		}
	}
	for i, id := range m.Ships {
		b.loseParties(&b.Ships[id], lost[i])
	}
	for _, id := range m.Ships {
		if boarder := &b.Ships[id]; boarder.Grappling != NoShip && boarder.Parties > 0 && b.Ships[boarder.Grappling].Parties == 0 {
			b.capture(boarder, &b.Ships[boarder.Grappling])
		}
	}
}

func (b *Battle) loseParties(ship *Ship, n int) {
	n = min(n, ship.Parties)
	if n > 0 {
		ship.Parties -= n
		b.befell(EventPartiesLost, ship.Unit(), n)
		if ship.Parties == 0 {
			b.loseBoardersLeader(ship)
		}
	}
}

// capture is BOARDING-3.
func (b *Battle) capture(boarder, prize *Ship) {
	b.did(EventCaptured, boarder.Unit(), prize.Unit(), 0)
	b.ungrappleAll(prize)
	b.crewPrize(boarder, prize)
	b.trigger(OnCaptured, func(t *Trigger) bool { return t.Ship == prize.ID })
	b.enterAreas(prize)
}

func (b *Battle) crewPrize(boarder, prize *Ship) {
	boarder.Parties--
	prize.Side, prize.Prize, prize.Parties = boarder.Side, true, 1
	prize.Orders, prize.tasking, prize.JumpReady = Orders{}, tasking{}, false
	b.loseDeck(prize)
}

// captured reports whether a ship is held by an enemy of its own side.
func (s *State) captured(ship *Ship) bool { return s.Hostile(ship.Side, ship.Spec.Side) }
