package rules

import "voidwake/rules/dice"

// stowage is how many torpedoes a hull keeps for its bombers (TB-2). One with tubes keeps as many as
// its magazine holds.
func (h *Hull) stowage() (stowed, inHold int) {
	munitorium := 6
	if h.Class >= 5 {
		munitorium = 9
	}
	if h.Hold {
		inHold = munitorium
	}
	if h.Tubes > 0 {
		return magazineSalvos * h.Tubes, inHold
	}
	return munitorium, inHold
}

// BomberTorpedoes is how many the hull stows if it carries torpedo bombers (TB-2).
func (h *Hull) BomberTorpedoes() int {
	stowed, inHold := h.stowage()
	return stowed + inHold
}

// torpedoLoad is one torpedo a craft (TB-1).
func (s *State) torpedoLoad(id SquadronID) int {
	if s.Squadrons[id].Weak {
		return max(s.CraftOf(id).Size/2, 1)
	}
	return s.CraftOf(id).Size
}

// drawTorpedoes takes up to n from the ship's stock, emptying the hold first.
func (s *Ship) drawTorpedoes(n int) int {
	fromHold := min(n, s.InHold)
	stowed := min(n-fromHold, s.Stowed)
	s.InHold -= fromHold
	s.Stowed -= stowed
	return fromHold + stowed
}

// stow takes unspent torpedoes back, as far as there is room for them, into the hold last.
func (s *Ship) stow(n int) {
	room, roomInHold := s.Hull.stowage()
	stowed := min(n, room-s.Stowed)
	s.Stowed += stowed
	s.InHold = min(s.InHold+n-stowed, roomInHold)
}

// holdFire is the one chance in four that torpedoes in a damaged hold explode, for a d6 each (TB-2).
type holdFire shipStep

func (holdFire) name() string { return "hold-fire" }

func (h holdFire) ask(s *State) (Prompt, bool) {
	return s.roll(h.Ship.Unit(), Unit{}, dice.Total(dice.ForHoldFire, dice.D(1, 4), 0)), s.Ships[h.Ship].active()
}

func (h holdFire) resolve(b *Battle, o dice.Outcome) {
	if ship := &b.Ships[h.Ship]; o.Value == 1 {
		b.then(blow{Target: ship.ID, Cause: CauseExplosion, Roll: damageDice(ship.InHold, 0)})
		ship.InHold = 0
	}
}

// Release has torpedo bombers launch, instead of moving. The salvo runs at once (TB-1).
type Release struct {
	Wing    WingID  `json:"wing"`
	Warhead Warhead `json:"warhead"`
}

// SalvoOfWing returns the salvo that a wing would launch now. It may have no torpedoes.
func (s *State) SalvoOfWing(w *Wing, warhead Warhead) Salvo {
	v := Salvo{
		ID: SalvoID(len(s.Salvos)), Piece: w.Piece, Payload: Payload{
			Warhead: warhead, BS: s.wingSkill(w, DutyGunner1).Rating,
			Launcher: w.Unit(), Launched: s.Round, Range: salvoRange / 2,
		},
	}
	for _, id := range w.Squadrons {
		v.Torpedoes += s.Squadrons[id].Torpedoes
	}
	return v
}

func (c Release) check(s *State) error {
	w, err := s.freeWing(c.Wing)
	switch {
	case err != nil:
		return err
	case c.Warhead > WarheadBoarding:
		return ErrNoSuchChoice
	}
	return refuse(s.SalvoOfWing(w, c.Warhead).Torpedoes == 0, ErrNoTorpedoes)
}

func (c Release) apply(b *Battle) {
	w := &b.Wings[c.Wing]
	v := b.SalvoOfWing(w, c.Warhead)
	for _, id := range w.Squadrons {
		b.Squadrons[id].Torpedoes = 0
	}
	w.Moved = true
	b.addSalvo(v)
	if !b.Flies(w, Bomber) && !b.Flies(w, AssaultBoat) {
		b.sendHome(w)
	}
	b.startRun(&b.Salvos[v.ID])
}
