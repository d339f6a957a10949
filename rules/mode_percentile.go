package rules

import (
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/internal/fleet"
	"voidwake/rules/internal/lists"
	"voidwake/rules/internal/percentile"
)

// percentileMode is PCT-1 to PCT-9.
type percentileMode struct{}

const patrolPerimeter = 5

func (percentileMode) guardMissions() []Mission { return []Mission{MissionPatrol} }
func (percentileMode) waves() bool              { return false }
func (percentileMode) reach() int               { return 1 }

// launch leaves the operation open, so that one deck action launches any mix of wings (PCT-1).
func (percentileMode) launch(b *Battle, c Launch) {
	b.Ships[c.Ship].Operation = c.Mission
	b.takeOff(c)
	b.revealDetected()
}

func (percentileMode) launchOdds(_ *State, c Launch) dice.Distribution { return dice.Certain(c.size()) }

func (percentileMode) zone(s *State, w *Wing, mover Unit) (int, bool) {
	if w.OnStation() {
		return patrolPerimeter, true
	}
	if other := s.WingOf(mover); other != nil && other.Quarry == w.Unit() {
		return 0, false // it is coming to fight anyway
	}
	free := w.Engaged == Unit{} || w.Engaged == mover || mover == Unit{}
	return 1, w.Mission == MissionIntercept && !w.Returning && free
}

func (percentileMode) encounter(b *Battle, w *Wing, mover Unit) {
	if w.OnStation() {
		b.pounce(w, mover, true)
	} else {
		b.mayPounce(w, mover)
	}
}

func (percentileMode) attackCraft(b *Battle, wings []WingID, target Unit) {
	b.then(b.engage(wings, target))
}

// engage commits wings to a dogfight, and binds interceptors to that enemy (PCT-1).
func (b *Battle) engage(wings []WingID, target Unit) dogfight {
	for _, id := range wings {
		if w := &b.Wings[id]; w.Mission == MissionIntercept {
			w.Engaged = target
		}
	}
	return dogfight{Attackers: b.force(wings), Target: target}
}

// A force is the squadrons that roll as one in a dogfight, in the order that losses fall.
type force struct {
	Wings     []WingID     `json:"wings"`
	Squadrons []SquadronID `json:"squadrons"`
}

// force musters attacking wings. The patrol of each ship sends the better half of its squadrons (PCT-2).
func (s *State) force(wings []WingID) force {
	var f force
	byLosses := func(x, y SquadronID) int { return s.lossRank(x) - s.lossRank(y) }
	for i, id := range wings {
		guard := s.Wings[id].Guard
		alike := func(other WingID) bool { return s.Wings[other].Guard == guard }
		if slices.ContainsFunc(wings[:i], alike) {
			continue
		}
		var squadrons []SquadronID
		for _, other := range wings[i:] {
			if alike(other) {
				squadrons = append(squadrons, s.Wings[other].Squadrons...)
			}
		}
		slices.SortStableFunc(squadrons, byLosses)
		if guard != NoShip {
			squadrons = squadrons[len(squadrons)-fleet.Half(len(squadrons)):]
		}
		f.Squadrons = append(f.Squadrons, squadrons...)
	}
	slices.SortStableFunc(f.Squadrons, byLosses)
	f.Wings = lists.Where(wings, func(id WingID) bool { return len(s.Wings[id].among(f.Squadrons)) > 0 })
	return f
}

func (w *Wing) whole() force { return force{[]WingID{w.ID}, w.Squadrons} }

func (s *State) dogfightTest(f force) dice.Test {
	var command Skill
	for _, id := range f.Wings {
		if own := s.wingCommand(&s.Wings[id]); own.Rating > command.Rating {
			command = own
		}
	}
	fighters, rating := s.countFlying(f.Squadrons, Fighter)
	others, otherRating := s.countFlying(f.Squadrons, Bomber, TorpedoBomber, AssaultBoat)
	if fighters.Squadrons == 0 {
		rating = otherRating
	}
	return command.own(percentile.Dogfight(command.Rating, rating, fighters, others))
}

// eliminateFrom takes squadrons out of whichever of a force's wings they are in.
func (b *Battle) eliminateFrom(f force, lost []SquadronID) {
	for _, id := range f.Wings {
		w := &b.Wings[id]
		b.eliminate(w, w.among(lost))
	}
}

// among returns those of some squadrons that are in the wing.
func (w *Wing) among(squadrons []SquadronID) []SquadronID {
	return lists.Where(squadrons, func(q SquadronID) bool { return slices.Contains(w.Squadrons, q) })
}

// dogfight is PCT-5.
type dogfight struct {
	opposed
	Attackers force `json:"attackers"`
	Target    Unit  `json:"target"`
}

func (dogfight) name() string { return "dogfight" }

func (d dogfight) ask(s *State) (Prompt, bool) { //nolint:unparam // it implements throw
	attacker := d.Attackers.Wings[0].Unit()
	if d.Second {
		return s.roll(d.Target, attacker, s.dogfightTest(s.WingOf(d.Target).whole())), true
	}
	return s.roll(attacker, d.Target, s.dogfightTest(d.Attackers)), true
}

func (d dogfight) resolve(b *Battle, o dice.Outcome) {
	switch defender := b.WingOf(d.Target); {
	case defender == nil:
		b.harmCraft(d.Target, o.Degrees())
	case !d.Second:
		d.opposed = after(o)
		b.then(d)
	default:
		own := d.Attackers.Squadrons
		b.eliminate(defender, defender.Squadrons[:percentile.DogfightLosses(o, d.First, len(defender.Squadrons))])
		b.eliminateFrom(d.Attackers, own[:percentile.DogfightLosses(d.First, o, len(own))])
	}
}

func (percentileMode) harm(b *Battle, w *Wing, n int) {
	b.eliminate(w, w.Squadrons[:min(n, len(w.Squadrons))])
}

func (percentileMode) flak(ship *Ship, _ hex.Hex) (dice.Test, bool) {
	return percentile.Turrets(ship.crewBS(), ship.Turrets(), 0)
}

func (percentileMode) flakKills(o dice.Outcome, incoming int) int {
	_, kills := percentile.TurretKills(o, 0, incoming)
	return kills
}

func (percentileMode) turretsOnCraft(ship *Ship, _ hex.Hex) int { return ship.Turrets() }
