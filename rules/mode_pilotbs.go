package rules

import (
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/internal/pilotbs"
)

// pilotBSMode is PBS-1 to PBS-11.
type pilotBSMode struct{}

// Focus is what a ship's turrets fire at in Pilot/BS mode (PBS-9).
//
//enum:names Focus
type Focus uint8

// The focuses.
const (
	FocusOrdnance Focus = iota
	FocusCraft
)

func (pilotBSMode) guardMissions() []Mission { return []Mission{MissionScreen, MissionScout} }
func (pilotBSMode) waves() bool              { return true }
func (pilotBSMode) reach() int               { return 0 }

// zone is a screen's 1 VU against bombers, boats and torpedoes (PBS-5), and any wave's own hex
// against another wave (PBS-2).
func (pilotBSMode) zone(s *State, w *Wing, mover Unit) (int, bool) {
	other := s.WingOf(mover)
	if w.OnStation() && w.Mission == MissionScreen && (other == nil || other.Mission == MissionStrike) {
		return 1, true
	}
	return 0, other != nil && other.Quarry != w.Unit() && (!w.Returning || !other.Returning)
}

func (m pilotBSMode) encounter(b *Battle, w *Wing, mover Unit) {
	if radius, _ := m.zone(&b.State, w, mover); radius > 0 {
		b.mayPounce(w, mover)
		return
	}
	b.engageInPassing(b.WingOf(mover), w.Unit())
}

// salvoMet returns an enemy salvo that a wave engages by being in its hex (PBS-2), or nil.
func (s *State) salvoMet(w *Wing) *Salvo {
	if w == nil || w.Gone || !s.Waves() {
		return nil
	}
	for v := range s.Running() {
		if v.At == w.At && s.Hostile(v.Side, w.Side) && w.Quarry != v.Unit() && !s.met(w.Unit(), v.Unit()) {
			return v
		}
	}
	return nil
}

// engageInPassing is PBS-2 for a wave that has flown into the hex of an enemy wave or salvo.
func (b *Battle) engageInPassing(mover *Wing, other Unit) {
	b.meet(mover.Unit(), other)
	b.did(EventAttacked, mover.Unit(), other, 0)
	b.chooseStance(mover, other)
	if w := b.WingOf(other); w != nil {
		b.chooseStance(w, mover.Unit())
	}
	b.then(engagement{Mover: mover.ID, Other: other})
}

func (pilotBSMode) attackCraft(b *Battle, wings []WingID, target Unit) {
	for _, id := range wings {
		w := &b.Wings[id]
		w.Attacking = true
		e := engagement{Mover: id, Other: target, Intercept: b.intercepts(w, target)}
		if other := b.WingOf(target); other != nil && !e.Intercept {
			b.chooseStance(other, w.Unit())
		}
		b.then(e)
		if w.Mission != MissionStrike {
			b.then(breakOff{id})
		}
	}
}

// intercepts reports whether an attack is resolved by PBS-4: one by interceptors, or on scouts (PBS-6).
func (s *State) intercepts(w *Wing, target Unit) bool {
	return w.Mission == MissionIntercept || s.scouting(target)
}

func (s *State) scouting(u Unit) bool {
	w := s.WingOf(u)
	return w != nil && w.Mission == MissionScout && w.OnStation()
}

// chooseStance settles whether a wave attacks or avoids. A returning wave starts nothing.
func (b *Battle) chooseStance(w *Wing, enemy Unit) {
	policy := b.Sides[w.Side].Engagement
	w.Attacking = policy == PolicyAlways && !w.Returning
	if policy == PolicyAsk && !w.Returning {
		b.then(stanceChoice{Wing: w.ID, Enemy: enemy})
	}
}

type stanceChoice struct {
	yesOrNo
	Wing  WingID `json:"wing"`
	Enemy Unit   `json:"enemy"`
}

func (stanceChoice) name() string { return "stance-choice" }

func (c stanceChoice) ask(s *State) (Prompt, bool) {
	p := question(AskStance, s.Wings[c.Wing].Side)
	p.Actor, p.Target = c.Wing.Unit(), c.Enemy
	intercepted := s.scouting(p.Actor) && s.WingOf(c.Enemy).Attacking
	return p, s.onBoard(p.Actor) && s.onBoard(p.Target) && !intercepted
}

// Detach has a squadron leave its wave for good, as a wave of its own (PBS-8).
type Detach struct {
	Wing     WingID     `json:"wing"`
	Squadron SquadronID `json:"squadron"`
}

func (c Detach) check(s *State) error {
	w, err := s.freeWing(c.Wing)
	switch {
	case err != nil:
		return err
	case !s.Waves():
		return ErrWrongMode
	}
	return refuse(len(w.Squadrons) < 2 || !slices.Contains(w.Squadrons, c.Squadron), ErrNoSuchChoice)
}

func (c Detach) apply(b *Battle) {
	alone := b.Wings[c.Wing]
	alone.ID, alone.Squadrons, alone.Officer = WingID(len(b.Wings)), []SquadronID{c.Squadron}, NoOfficer
	b.Wings[c.Wing].drop(alone.Squadrons)
	b.Wings = append(b.Wings, alone)
	for _, id := range [...]WingID{c.Wing, alone.ID} {
		w := &b.Wings[id]
		last := &b.Squadrons[w.Squadrons[len(w.Squadrons)-1]]
		w.Lead = last.Craft
		if last.Flying == Fighter {
			w.Mission = MissionIntercept
		}
	}
	b.did(EventDetached, c.Wing.Unit(), alone.Unit(), 1)
}

func (pilotBSMode) turrets(ship *Ship, from hex.Hex, at Focus) (dice.Test, bool) {
	t, fires := pilotbs.Flak(ship.House, ship.crewBS(), ship.Turrets(), ship.ArcTo(from) == hex.Aft)
	return t, fires && ship.Orders.Focus == at
}

func (m pilotBSMode) flak(ship *Ship, from hex.Hex) (dice.Test, bool) {
	return m.turrets(ship, from, FocusOrdnance)
}

func (pilotBSMode) flakKills(o dice.Outcome, incoming int) int {
	cancelled, _ := pilotbs.FlakOnOrdnance(o, incoming, 0)
	return cancelled
}

func (m pilotBSMode) turretsOnCraft(ship *Ship, from hex.Hex) int {
	if _, fires := m.turrets(ship, from, FocusCraft); !fires {
		return 0
	}
	return pilotbs.Bearing(ship.Turrets(), ship.ArcTo(from) == hex.Aft)
}
