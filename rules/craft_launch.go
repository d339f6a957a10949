package rules

import (
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/internal/lists"
	"voidwake/rules/internal/pilotbs"
)

// Launch puts ready squadrons into the air as one wing. Fighter-bombers fly as fighters among
// Fighters and as bombers among Strikers (CRAFT-3).
type Launch struct {
	Ship     ShipID       `json:"ship"`
	Mission  Mission      `json:"mission"`
	Fighters []SquadronID `json:"fighters,omitzero"`
	Strikers []SquadronID `json:"strikers,omitzero"`             // bombers, torpedo bombers and boats of a strike
	Guard    ShipID       `json:"guard,omitzero" none:"allowed"` // for a mission that guards a ship
	Officer  int          `json:"officer,omitzero"`              // as [Wing.Officer]
}

func (c Launch) size() int { return len(c.Fighters) + len(c.Strikers) }

// LaunchRoom returns the most squadrons that a ship can launch now on a mission, or why none.
func (s *State) LaunchRoom(ship *Ship, m Mission) (int, error) {
	_, open := s.BayStrength(ship)
	ready := lists.Count(s.SquadronsOf(ship, SquadronReady))
	switch {
	case open == 0:
		return 0, ErrNoBay
	case ready == 0:
		return 0, ErrNotReady
	case ship.TrafficLeft() <= 0:
		return 0, ErrLaunchLimit
	case ship.DeckActions() == 0 && (m == MissionNone || m != ship.Operation):
		return 0, ErrDeckBusy
	}
	return min(open, ready, ship.TrafficLeft()), nil
}

func (c Launch) check(s *State) error {
	ship, err := s.ownShip(c.Ship, AskFlight)
	if err != nil {
		return err
	}
	room, err := s.LaunchRoom(ship, c.Mission)
	switch {
	case err != nil:
		return err
	case c.Mission != MissionStrike && c.Mission != MissionIntercept && !slices.Contains(s.GuardMissions(), c.Mission):
		return ErrWrongMode
	case c.size() == 0 || (c.Mission == MissionStrike) != (len(c.Strikers) > 0):
		return ErrWrongCraft
	case c.Officer != NoOfficer && ship.canServe(c.Officer) != nil:
		return ship.canServe(c.Officer)
	}
	if err := c.checkSquadrons(s, ship); err != nil {
		return err
	}
	if c.size() > room {
		return ErrLaunchLimit
	}
	return c.checkGuard(s, ship)
}

func (c Launch) checkSquadrons(s *State, ship *Ship) error {
	var buffer [8]SquadronID
	all, torpedoes := append(append(buffer[:0], c.Fighters...), c.Strikers...), 0
	for i, id := range all {
		if id < 0 || int(id) >= len(s.Squadrons) || slices.Contains(all[:i], id) {
			return ErrNoSuchChoice
		}
		if q := &s.Squadrons[id]; q.Home != ship.ID || q.Status != SquadronReady {
			return ErrNotReady
		}
		role := s.CraftOf(id).Role
		if i < len(c.Fighters) && !role.Escorts() || i >= len(c.Fighters) && !role.Strikes() {
			return ErrWrongCraft
		}
		if role == TorpedoBomber {
			if torpedoes >= ship.Stowed+ship.InHold {
				return ErrNoTorpedoes
			}
			torpedoes += s.torpedoLoad(id)
		}
	}
	return nil
}

// checkGuard allows a patrol any friendly ship within its speed (PCT-2), and a screen its own (PBS-5).
func (c Launch) checkGuard(s *State, ship *Ship) error {
	if !c.Mission.Guards() || c.Guard == ship.ID {
		return nil
	}
	guard := s.ShipOf(c.Guard.Unit())
	if c.Mission != MissionPatrol || guard == nil || !guard.active() || s.Hostile(ship.Side, guard.Side) {
		return ErrNotYours
	}
	return refuse(guard.At.Distance(ship.At) > s.slowest(c.Fighters), ErrOutOfRange)
}

func (c Launch) apply(b *Battle) {
	if ship := &b.Ships[c.Ship]; ship.Operation != c.Mission {
		ship.DeckUsed++
	}
	c.Fighters, c.Strikers = slices.Clone(c.Fighters), slices.Clone(c.Strikers)
	b.mode().launch(b, c)
}

// LaunchOdds returns how many squadrons a legal launch gets into the air.
func (s *State) LaunchOdds(c Launch) dice.Distribution { return s.mode().launchOdds(s, c) }

// SupposeLaunch returns a copy of the position in which every squadron of a launch has taken off, as
// its last wing, and the odds of how many of them would really be free to fly.
func (s *State) SupposeLaunch(c Launch) (launched *State, free dice.Distribution) {
	var b Battle
	b.copyFrom(s)
	b.takeOff(c)
	if !s.Waves() {
		return &b.State, s.LaunchOdds(c)
	}
	return &b.State, sortieCheck(c).test(s).Odds(func(o dice.Outcome) int {
		if n, tethered, _ := pilotbs.Sortie(o, c.size()); !tethered {
			return n
		}
		return 0
	})
}

// takeOff makes the wing.
func (b *Battle) takeOff(c Launch) *Wing {
	ship := &b.Ships[c.Ship]
	w := Wing{
		ID: WingID(len(b.Wings)), Piece: ship.Piece, Sortie: Sortie{
			Squadrons: slices.Concat(c.Fighters, c.Strikers),
			Carrier:   ship.ID, Officer: c.Officer, Mission: c.Mission, Guard: NoShip,
		},
	}
	for i, id := range w.Squadrons {
		b.arm(ship, id, i < len(c.Fighters))
	}
	slices.SortStableFunc(w.Squadrons, func(x, y SquadronID) int { return b.lossRank(x) - b.lossRank(y) })
	w.Lead = b.Squadrons[w.Squadrons[len(w.Squadrons)-1]].Craft
	w.Fuel = b.endurance(&w)
	ship.Traffic += c.size()
	if c.Officer != NoOfficer {
		ship.OfficerAway[c.Officer-1] = true
	}
	b.Wings = append(b.Wings, w)
	wing := &b.Wings[w.ID]
	b.emit(Event{Kind: EventLaunched, Side: w.Side, Actor: ship.Unit(), Target: w.Unit(), At: w.At, Amount: c.size(), Mission: c.Mission})
	if c.Mission.Guards() {
		wing.Guard = c.Guard
		b.keepStation(&b.Ships[c.Guard])
	}
	return wing
}

func (b *Battle) arm(ship *Ship, id SquadronID, asFighter bool) {
	q := &b.Squadrons[id]
	q.Status, q.Flying = SquadronOut, b.CraftOf(id).Role
	switch {
	case asFighter:
		q.Flying = Fighter
	case q.Flying == FighterBomber:
		q.Flying = Bomber
	case q.Flying == TorpedoBomber:
		q.Torpedoes = ship.drawTorpedoes(b.torpedoLoad(id))
	}
}

// lossRank puts escorts before what they escort (PCT-3), and in each the weak and then the worst first.
func (s *State) lossRank(id SquadronID) int {
	const escorted, atFullStrength = 2000, 1000
	rank := s.craftRating(id)
	if s.Squadrons[id].Flying != Fighter {
		rank += escorted
	}
	if !s.Squadrons[id].Weak {
		rank += atFullStrength
	}
	return rank
}

// endurance is PCT-1, PCT-2, PCT-7 and PCT-8.
func (s *State) endurance(w *Wing) int {
	switch {
	case w.Mission.Guards():
		return 0
	case s.Flies(w, Fighter) || s.Flies(w, AssaultBoat):
		return 4
	default:
		return 6
	}
}

// offerLaunches offers, for each mission, the first few ready squadrons that could fly it.
func offerLaunches(s *State, ship *Ship, o *offers) {
	var fighters, strikers, escorts []SquadronID
	for id := range s.SquadronsOf(ship, SquadronReady) {
		role := s.CraftOf(id).Role
		if role.Escorts() {
			fighters = append(fighters, id)
		}
		if role.Strikes() {
			strikers = append(strikers, id)
		} else {
			escorts = append(escorts, id)
		}
	}
	for officer := range len(ship.Spec.Officers) + 1 {
		for n := 1; n <= len(fighters); n++ {
			try(o, Launch{Ship: ship.ID, Mission: MissionIntercept, Fighters: fighters[:n], Officer: officer})
			for _, m := range s.GuardMissions() {
				for guard := range s.ShipsOf(ship.Side) {
					try(o, Launch{Ship: ship.ID, Mission: m, Fighters: fighters[:n], Guard: guard.ID, Officer: officer})
				}
			}
		}
		for n := range strikers {
			for e := range len(escorts) + 1 {
				try(o, Launch{Ship: ship.ID, Mission: MissionStrike, Fighters: escorts[:e], Strikers: strikers[n:], Officer: officer})
			}
		}
	}
	for id := range s.SquadronsOf(ship, SquadronStowed) {
		if id == 0 || s.Squadrons[id-1] != s.Squadrons[id] {
			try(o, Ready{ship.ID, s.Squadrons[id].Craft})
		}
	}
	if stowed := slices.Collect(s.SquadronsOf(ship, SquadronStowed)); len(stowed) > 1 {
		try(o, ReadySquadrons{ship.ID, []SquadronID{stowed[0], stowed[len(stowed)-1]}})
	}
	try(o, Ready{ship.ID, NoCraft})
}
