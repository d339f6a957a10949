package rules

import "voidwake/rules/hex"

// Attack flies a wing to a target by the safest path. The attack itself is made when its side ends
// its Flight, together with those of the side's other wings. A wing that has flown may still attack
// from where it is.
type Attack struct {
	Wing   WingID `json:"wing"`
	Target Unit   `json:"target"`
}

func (c Attack) check(s *State) error {
	w, err := s.freeWing(c.Wing)
	flown := err == ErrMoved && w.Quarry == Unit{}
	if err != nil && !flown {
		return err
	}
	path, err := s.Approach(w, c.Target)
	if flown && (err == ErrOutOfRange || path.Len() > 0) {
		return ErrMoved
	}
	return err
}

func (c Attack) apply(b *Battle) {
	w := &b.Wings[c.Wing]
	path, _ := b.Approach(w, c.Target)
	w.Quarry = c.Target
	b.fly(w, path)
}

// CanAttack returns why a wing could not attack a target even if it were near, or nil.
func (s *State) CanAttack(w *Wing, target Unit) error {
	if _, err := s.enemy(w.Side, target); err != nil {
		return err
	}
	if w.Engaged != (Unit{}) && w.Engaged != target {
		return ErrOtherEnemy
	}
	if ship := s.ShipOf(target); ship != nil {
		return refuse(len(s.bombersOf(w, ship)) == 0 && (!s.Flies(w, AssaultBoat) || ship.Hull.fighter()), ErrWrongCraft)
	}
	if other := s.WingOf(target); w.Mission == MissionStrike && !s.Waves() && (other == nil || other.Engaged != w.Unit()) {
		return ErrWrongCraft // a strike only stays to fight those that set on it (PCT-5)
	}
	return refuse(s.met(w.Unit(), target), ErrFought)
}

// bombersOf returns the squadrons that would bomb a ship: bombers, or fighters on an intercept that
// strafe a class 1 or 2 ship (CRAFT-3).
func (s *State) bombersOf(w *Wing, target *Ship) []SquadronID {
	if w.Mission == MissionIntercept && target.Hull.Class <= 2 {
		return w.Squadrons
	}
	return s.inRole(w, Bomber)
}

func (s *State) attackReach(target Unit) int {
	if target.Kind == KindShip {
		return 1
	}
	return s.mode().reach()
}

// Approach returns the path by which a wing would come to attack a target, or why it cannot.
func (s *State) Approach(w *Wing, target Unit) (hex.Path, error) {
	if err := s.CanAttack(w, target); err != nil {
		return hex.Path{}, err
	}
	piece, _ := s.Piece(target)
	reach := s.attackReach(target)
	if w.At.Distance(piece.At) > s.Range(w)+reach {
		return hex.Path{}, ErrOutOfRange
	}
	search := s.flightSearch(w, s.Range(w))
	search.aim(piece.At, reach)
	search.settleFor(0)
	path, found := search.safest(w.Piece)
	return path, refuse(!found, ErrOutOfRange)
}

// pressAttacks makes a side's attacks, one target at a time: craft and torpedoes, and then ships.
type pressAttacks sideStep

func (pressAttacks) name() string { return "press-attacks" }

func (p pressAttacks) run(b *Battle) {
	var next *Wing
	for w := range b.WingsOf(p.Side) {
		if b.closedIn(w) && (next == nil || next.Quarry.Kind == KindShip && w.Quarry.Kind != KindShip) {
			next = w
		}
	}
	if next == nil {
		return
	}
	target := next.Quarry
	if ship := b.ShipOf(target); ship != nil {
		next.Quarry = Unit{}
		b.did(EventAttacked, next.Unit(), target, 0)
		b.mode().attackShip(b, next, ship)
		b.then(breakOff{next.ID})
	} else {
		var wings []WingID
		for w := range b.WingsOf(p.Side) {
			if w.Quarry == target && b.closedIn(w) {
				wings = append(wings, w.ID)
			}
		}
		b.setOn(wings, target)
		if prey := b.WingOf(target); prey != nil && prey.outbound() {
			b.then(takeStock{prey.ID, b.strength(prey)})
		}
	}
	b.then(p)
}

// closedIn reports whether a wing has reached a quarry that it can still attack.
func (s *State) closedIn(w *Wing) bool {
	piece, _ := s.Piece(w.Quarry)
	return !w.Returning && s.CanAttack(w, w.Quarry) == nil && w.At.Distance(piece.At) <= s.attackReach(w.Quarry)
}

func (b *Battle) setOn(wings []WingID, target Unit) {
	for _, id := range wings {
		b.Wings[id].Quarry = Unit{}
		b.meet(id.Unit(), target)
	}
	b.did(EventAttacked, wings[0].Unit(), target, 0)
	b.mode().attackCraft(b, wings, target)
}

// breakOff sends a wing home once its attack is over.
type breakOff wingStep

func (breakOff) name() string    { return "break-off" }
func (o breakOff) run(b *Battle) { b.sendHome(&b.Wings[o.Wing]) }

// An attackRun is a wing against a ship. Each of its steps is a type of the same shape.
type attackRun struct {
	Wing WingID `json:"wing"`
	Ship ShipID `json:"ship"`
}

func (r attackRun) parties(s *State) (w *Wing, target *Ship, on bool) {
	w, target = &s.Wings[r.Wing], &s.Ships[r.Ship]
	return w, target, !w.Gone && !w.Returning && target.active()
}
