package rules

import (
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/house"
	"voidwake/rules/internal/fleet"
)

// embark gives a ship its squadrons and their torpedoes, with the bays ready (DECK-1, TB-2).
func (s *State) embark(ship *Ship) {
	for _, q := range ship.Spec.Squadrons {
		s.Squadrons = append(s.Squadrons, Squadron{Craft: q.Craft, Home: ship.ID, Weak: q.Weak, Hits: s.figure(house.SquadronHits)})
		if s.Terms.Craft[q.Craft].Role == TorpedoBomber {
			ship.Stowed, ship.InHold = ship.Hull.stowage()
		}
	}
	s.fillBays(ship, NoCraft)
}

// DeckActions counts the deck actions that the ship has left this round (DECK-1).
func (s *Ship) DeckActions() int {
	actions := 1
	if s.Staffed(RoleCoordinator) {
		actions++
	}
	return max(actions-s.DeckUsed, 0)
}

// TrafficLeft counts the launches and landings that the ship has left this round (BAY-3).
func (s *Ship) TrafficLeft() int { return max(fleet.LaunchLimit(len(s.Spec.Squadrons)), 1) - s.Traffic }

// BayStrength adds up the bays that are undamaged, and those of them that can launch this round.
func (s *State) BayStrength(ship *Ship) (working, open int) {
	for i, strength := range ship.Hull.Bays {
		if !ship.BayOut[i] {
			working += strength
			if ship.BayShutTill[i] < s.Round {
				open += strength
			}
		}
	}
	return working, open
}

// fillBays readies squadrons up to the bays' Strength (BAY-2, BAY-4). Those that are named, or of the
// preferred type, come first and displace others. The rest are taken from each type in turn.
func (s *State) fillBays(ship *Ship, prefer CraftID, named ...SquadronID) {
	room, _ := s.BayStrength(ship)
	ready := slices.Collect(s.SquadronsOf(ship, SquadronReady))
	stowed := slices.Collect(s.SquadronsOf(ship, SquadronStowed))
	stowed = slices.DeleteFunc(stowed, func(id SquadronID) bool { return !s.CraftOf(id).Role.Fights() })
	ofType := func(list []SquadronID, craft CraftID) (n int) {
		for _, id := range list {
			if s.Squadrons[id].Craft == craft {
				n++
			}
		}
		return n
	}
	var chosen []SquadronID
	rank := func(id SquadronID) int {
		const wasStowed = 100
		q := &s.Squadrons[id]
		switch {
		case q.Craft == prefer || slices.Contains(named, id):
			return -1
		case q.Status == SquadronReady:
			return 0
		default:
			return wasStowed + ofType(chosen, q.Craft)
		}
	}
	waiting := slices.Concat(ready, stowed)
	for len(chosen) < room && len(waiting) > 0 {
		best := slices.MinFunc(waiting, func(a, b SquadronID) int { return rank(a) - rank(b) })
		chosen = append(chosen, best)
		waiting = slices.DeleteFunc(waiting, func(id SquadronID) bool { return id == best })
	}
	for _, id := range chosen {
		s.Squadrons[id].Status = SquadronReady
	}
	for _, id := range waiting {
		s.Squadrons[id].Status = SquadronStowed
	}
}

// stowExcess stows the ready squadrons that damaged bays no longer hold.
func (b *Battle) stowExcess(ship *Ship) {
	room, _ := b.BayStrength(ship)
	for id := range b.SquadronsOf(ship, SquadronReady) {
		room--
		if room < 0 {
			b.Squadrons[id].Status = SquadronStowed
		}
	}
}

// Ready is the deck action that tries to fill a ship's bays, with squadrons of Prefer first unless
// it is NoCraft (BAY-4).
type Ready struct {
	Ship   ShipID  `json:"ship"`
	Prefer CraftID `json:"prefer" none:"allowed"`
}

func (c Ready) check(s *State) error {
	ship, err := s.ownShip(c.Ship, AskFlight)
	if err != nil {
		return err
	}
	return s.canReady(ship, c.Prefer)
}

// readyRoom returns how many squadrons a ship's bays keep ready, and why it cannot ready any now.
func (s *State) readyRoom(ship *Ship) (int, error) {
	room, _ := s.BayStrength(ship)
	if room == 0 {
		return 0, ErrNoBay
	}
	return room, refuse(ship.DeckActions() == 0, ErrDeckBusy)
}

func (s *State) canReady(ship *Ship, prefer CraftID) error {
	room, err := s.readyRoom(ship)
	if err != nil {
		return err
	}
	for id := range s.SquadronsOf(ship, SquadronReady) {
		if prefer == NoCraft || s.Squadrons[id].Craft == prefer {
			room--
		}
	}
	for id := range s.SquadronsOf(ship, SquadronStowed) {
		if s.CraftOf(id).Role.Fights() && (prefer == NoCraft || s.Squadrons[id].Craft == prefer) {
			return refuse(room <= 0, ErrBaysFull)
		}
	}
	return ErrNoneStowed
}

func (c Ready) apply(b *Battle) { b.beginReadying(readying{Ship: c.Ship, Prefer: c.Prefer}) }

// ReadySquadrons is [Ready] with the squadrons that come first named one by one. At least one of them
// is stowed (DECK-3).
type ReadySquadrons struct {
	Ship      ShipID       `json:"ship"`
	Squadrons []SquadronID `json:"squadrons"`
}

func (c ReadySquadrons) check(s *State) error {
	ship, err := s.ownShip(c.Ship, AskFlight)
	if err != nil {
		return err
	}
	room, err := s.readyRoom(ship)
	if err != nil {
		return err
	}
	if len(c.Squadrons) > room {
		return ErrBaysFull
	}
	stowed := false
	for i, id := range c.Squadrons {
		if id < 0 || int(id) >= len(s.Squadrons) || slices.Contains(c.Squadrons[:i], id) {
			return ErrNoSuchChoice
		}
		q := &s.Squadrons[id]
		if q.Home != ship.ID || q.Status > SquadronReady {
			return ErrNoSuchChoice
		}
		if !s.CraftOf(id).Role.Fights() {
			return ErrWrongCraft
		}
		stowed = stowed || q.Status == SquadronStowed
	}
	return refuse(!stowed, ErrNoneStowed)
}

func (c ReadySquadrons) apply(b *Battle) {
	b.beginReadying(readying{Ship: c.Ship, Prefer: NoCraft, Named: slices.Clone(c.Squadrons)})
}

func (b *Battle) beginReadying(r readying) {
	ship := &b.Ships[r.Ship]
	ship.DeckUsed++
	ship.Operation = MissionNone
	b.then(r)
}

// ReadyTest returns the Command test of BAY-4.
func (s *Ship) ReadyTest() dice.Test {
	t := s.SkillAt(DutyCoordinator).test(dice.ForReadying)
	t.Add(dice.Routine, 10)
	t.AddIf(s.Doubled(RoleCoordinator), dice.TwoRoles, -10)
	return t
}

type readying struct {
	Ship   ShipID       `json:"ship"`
	Prefer CraftID      `json:"prefer" none:"allowed"`
	Named  []SquadronID `json:"named,omitzero"`
}

func (readying) name() string { return "readying" }

func (r readying) ask(s *State) (Prompt, bool) {
	return s.roll(r.Ship.Unit(), Unit{}, s.Ships[r.Ship].ReadyTest()), s.Ships[r.Ship].active()
}

func (r readying) resolve(b *Battle, o dice.Outcome) {
	if o.Passed {
		b.fillBays(&b.Ships[r.Ship], r.Prefer, r.Named...)
	}
}

// loseDeck deals with the squadrons of a ship that has left the board or changed hands. Those aboard
// share its fate, and the wings that guarded it turn back.
func (b *Battle) loseDeck(ship *Ship) {
	if ship.Status == ShipDestroyed || ship.Prize {
		b.loseAboard(ship)
	}
	for wing := range b.Flying() {
		if wing.OnStation() && (wing.Guard == ship.ID || wing.Carrier == ship.ID) {
			b.sendHome(wing)
		}
	}
}

// restoreSquadrons brings eliminated squadrons back after four rounds, if the scenario says so (PCT-9).
func (b *Battle) restoreSquadrons() {
	const twoHours = 4
	if !b.Terms.SquadronsReturn {
		return
	}
	for ship := range b.Fleet() {
		n := 0
		for id := range b.SquadronsOf(ship, SquadronEliminated) {
			if q := &b.Squadrons[id]; !ship.Prize && b.Round >= q.LostIn+twoHours && b.freeBerths(ship) > 0 {
				q.Status, q.Hits = SquadronStowed, b.figure(house.SquadronHits)
				n++
			}
		}
		if n > 0 {
			b.did(EventRestored, ship.Unit(), Unit{}, n)
		}
	}
}
