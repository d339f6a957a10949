package rules

import (
	"voidwake/rules/hex"
	"voidwake/rules/internal/fleet"
)

// chaseMode is CHASE-19: percentile mode, but for dogfights between craft and the runs that players choose to fly.
type chaseMode struct{ percentileMode }

// BoardChaseRounds is the most rounds of a chase on the board.
const BoardChaseRounds = 3

func (chaseMode) attackCraft(b *Battle, wings []WingID, target Unit) {
	fight := b.engage(wings, target)
	if defender := b.WingOf(target); defender != nil {
		b.then(openChase{[2]force{fight.Attackers, defender.whole()}})
	} else {
		b.then(fight)
	}
}

// An openChase begins a chase between the attackers and the defenders of a dogfight.
type openChase struct {
	Forces [2]force `json:"forces"`
}

func (openChase) name() string { return "open-chase" }

func (o openChase) run(b *Battle) {
	attacker, defender := &b.Wings[o.Forces[0].Wings[0]], &b.Wings[o.Forces[1].Wings[0]]
	b.clearChase(defender.At)
	squadrons := b.lineUp(o.Forces)
	b.emit(Event{Kind: EventChaseBegan, Side: attacker.Side, Actor: attacker.Unit(), Target: defender.Unit(), At: defender.At})
	b.then(flyOn{o.Forces, squadrons})
}

// lineUp gives an empty chase a group for each wing, and returns the squadron of each of its craft.
func (s *State) lineUp(forces [2]force) []SquadronID {
	var squadrons []SquadronID
	for _, side := range forces {
		for _, id := range side.Wings {
			w := &s.Wings[id]
			g, sent := s.Chase.addGroup(w.Side, BandExtreme), w.among(side.Squadrons)
			for i, q := range sent {
				squadrons = append(squadrons, q)
				a := s.squadronLeader(w, q, i == len(sent)-1)
				a.Wing = w.Unit()
				if a.Name == "" && len(sent) > 1 {
					a.Number = i + 1
				}
				if f := s.scramble(a, g); s.Squadrons[q].Weak {
					f.HP = fleet.Half(f.HP)
				}
			}
		}
	}
	return squadrons
}

// clearChase puts the last chase away, and begins an empty one in a hex.
func (s *State) clearChase(at hex.Hex) {
	for i := range s.Chasers() {
		s.Chasers()[i].Group = NoGroup
	}
	c := &s.Chase
	c.Pursuit = Pursuit{On: true, First: FlyerID(len(s.Flyers)), Going: goingIn(s.TerrainAt(at))}
	c.Groups, c.pairs = c.Groups[:0], c.pairs[:0]
}

func goingIn(t Terrain) Going {
	switch t {
	case Asteroids, Nebula:
		return GoingRough
	case Minefield:
		return GoingTight
	default:
		return GoingOpen
	}
}

// squadronLeader returns who flies for a squadron. A wing's officer leads the last that it would lose.
func (s *State) squadronLeader(w *Wing, id SquadronID, last bool) Aviator {
	skill := func(rating int) int { return 9 + fleet.Half(max(rating-fleet.CrewRating(0), 0)/5) }
	q, officer := &s.Squadrons[id], NoOfficer
	if last {
		officer = w.Officer
	}
	carrier := s.Ships[w.Carrier].Spec
	o := carrier.RatingsOf(officer)
	a := Aviator{
		Name: carrier.nameOf(officer), Side: w.Side, Craft: q.Craft, Pilot: skill(o.Pilot), Gunnery: skill(o.BS),
		Mook: officer == NoOfficer, Escort: w.Mission == MissionStrike && q.Flying == Fighter,
	}
	if !a.Mook {
		own := &carrier.Officers[officer-1]
		a.Ace, a.Daredevil, a.Robot = own.Ace, own.Daredevil, own.Robot
	}
	return a
}

// flyOn queues the next round of a chase on the board, or ends it and takes its losses.
type flyOn struct {
	Forces    [2]force     `json:"forces"`
	Squadrons []SquadronID `json:"squadrons"` // by craft
}

func (flyOn) name() string { return "fly-on" }

func (o flyOn) run(b *Battle) {
	if (b.Chase.Round < BoardChaseRounds || b.onBoardRun()) && b.contested() {
		b.then(chaseRound{})
		b.then(o)
		return
	}
	var lost []SquadronID
	for i, id := range o.Squadrons[:min(len(o.Squadrons), len(b.Chasers()))] {
		if b.Chasers()[i].Fate.Out() {
			lost = append(lost, id)
		}
	}
	b.Chase.On = false
	b.emit(Event{Kind: EventChaseEnded, Side: NoSide, Amount: len(lost)})
	b.eliminateFrom(o.Forces[1], lost)
	b.eliminateFrom(o.Forces[0], lost)
}
