package rules

import (
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/internal/gurps"
)

// ScreenUp returns a craft's screen this round, before angling and hits.
func (s *State) ScreenUp(f *Flyer) int {
	if f.Disabled[SystemScreen] || s.Chase.Thrill == ThrillIonStorm {
		return 0
	}
	return f.Profile.Screen
}

// ScreenAgainst returns what is left of a craft's screen on the side that an attacker shoots at. One
// with Advantage picks the weakest (CHASE-6, CHASE-15).
func (s *State) ScreenAgainst(f, attacker *Flyer) int {
	d, screen := s.DeclarationOf(f), s.ScreenUp(f)
	covered := d.Screen == AngleForward && d.Prey == attacker.Group || d.Screen == AngleAft && d.Flees()
	switch {
	case d.Screen == AngleLevel:
	case covered && s.Chase.Pair(f.Group, attacker.Group).Advantage != attacker.Group:
		screen *= 2
	default:
		screen /= 2
	}
	return max(screen-f.Drain, 0)
}

func (f *Flyer) punch(m Means) Punch {
	if m == ByMissile {
		return f.Profile.Missile
	}
	return f.Profile.Gun
}

// screen returns the screen that the next hit meets.
func (p pass) screen(s *State) int {
	if p.Means == ByFlak {
		return 0
	}
	attacker, f := p.parties(s)
	return s.ScreenAgainst(f, attacker)
}

// wound splits a hit's damage (CHASE-15). Nothing stops flak (CHASE-23).
func (p pass) wound(s *State, damage, screen int) (screened, armoured, injury int) {
	if p.Means == ByFlak {
		return 0, 0, damage
	}
	attacker, f := p.parties(s)
	screened, armoured, injury, _ = gurps.Wound(damage, attacker.punch(p.Means).Divisor, screen, f.Profile.DR)
	return screened, armoured, injury
}

// A barrage is the hits of one pass, as they are worked out.
type barrage struct {
	pass
	Critical bool `json:"critical,omitzero"`
	Major    bool `json:"major,omitzero"`
	HP       int  `json:"hp"`              // the target's, before them
	Screen   int  `json:"screen,omitzero"` // that the first of them met
	First    int  `json:"first,omitzero"`  // its damage
}

type damageRoll struct {
	barrage
	Hits int `json:"hits"` // still to be rolled
}

func (damageRoll) name() string { return "chase-damage" }

func (r damageRoll) ask(s *State) (Prompt, bool) {
	if r.Means == ByFlak {
		return r.byAttacker(s, dice.Total(dice.ForWound, flakDice, 0))
	}
	return r.byAttacker(s, dice.Total(dice.ForWound, dice.D(s.Flyers[r.Attacker].punch(r.Means).Dice, 6), 0))
}

func (r damageRoll) resolve(b *Battle, o dice.Outcome) {
	attacker, f := r.parties(&b.State)
	damage := o.Value * attacker.punch(r.Means).Times
	if r.Means == ByFlak {
		damage = f.flakInjury(o.Value)
	}
	screened, armoured, injury := r.wound(&b.State, damage, r.screen(&b.State))
	if r.First == 0 {
		r.First = damage
	}
	f.Drain += damage
	r.Major = r.Major || gurps.Major(injury, f.Profile.HP)
	b.emit(Event{
		Kind: EventWounded, Side: f.Side, Actor: r.source(&b.State), Target: f.Unit(),
		Amount: injury, Shielded: screened, Armoured: armoured, Chase: Detail{Means: r.Means},
	})
	b.injure(f, injury, r.Major)
	r.Hits--
	switch {
	case r.Hits > 0:
		b.then(r)
	case f.Mook:
	case r.Major || r.Critical:
		b.then(systemsRoll{barrage: r.barrage})
	default:
		b.queueHT(f, r.HP, false)
	}
}

// injure takes HP off a craft, and puts it out if that needs no roll (CHASE-17).
func (b *Battle) injure(f *Flyer, injury int, major bool) {
	f.HP -= injury
	switch {
	case f.Mook && (major || f.HP <= 0):
		b.putOut(f, FateShotDown)
	case f.overkill(f.HP) >= fatalOverkill:
		b.putOut(f, FateDestroyed)
	}
}

const fatalOverkill = 5

// overkill counts the full multiples of the craft's HP by which hp is below zero.
func (f *Flyer) overkill(hp int) int { return max(-hp, 0) / f.Profile.HP }

// putOut takes a craft out of the chase.
func (b *Battle) putOut(f *Flyer, fate Fate) {
	f.Fate, f.Falling = fate, fate.Out() && b.Terms.Duel == nil
	b.tell(EventOut, f, nil, 0, Detail{Fate: fate})
	b.trigger(OnDestroyed, func(t *Trigger) bool {
		return slices.Contains(t.Pilots, f.ID) && !slices.ContainsFunc(t.Pilots, func(id FlyerID) bool { return !b.Flyers[id].Fate.Out() })
	})
}

// systemsRoll is CHASE-16. A roll that a cascade called for is Extra, and leaves the HT rolls to the last.
type systemsRoll struct {
	barrage
	Extra int `json:"extra,omitzero"` // how many such rolls there are, with this one
}

func (systemsRoll) name() string { return "systems" }

var systemsTable = map[int]System{
	3: SystemCockpit, 4: SystemCockpit, 5: SystemSensors, 6: SystemSensors, 7: SystemScreen, 8: SystemControls,
	13: SystemFuel, 14: SystemEngines, 15: SystemWeapons, 16: SystemWeapons,
}

func (r systemsRoll) ask(s *State) (Prompt, bool) {
	return r.byAttacker(s, dice.Total(dice.ForSystems, dice.D(3, 6), 0))
}

func (r systemsRoll) resolve(b *Battle, o dice.Outcome) {
	const cascade = 17
	f := &b.Flyers[r.Target]
	if system, struck := systemsTable[o.Value]; struck {
		b.disable(f, system)
	}
	switch {
	case o.Value >= cascade && r.Extra == 0:
		b.then(systemsRoll{b.cascade(r.barrage), 2})
	case r.Extra > 1:
		b.then(systemsRoll{r.barrage, r.Extra - 1})
	default:
		b.queueHT(f, r.HP, r.Major)
	}
}

// cascade doubles the first hit's damage, after the fact.
func (b *Battle) cascade(r barrage) barrage {
	f := &b.Flyers[r.Target]
	_, _, single := r.wound(&b.State, r.First, r.Screen)
	_, _, double := r.wound(&b.State, 2*r.First, r.Screen)
	f.Drain += r.First
	r.Major = r.Major || gurps.Major(double, f.Profile.HP)
	b.tell(EventCascade, f, nil, double-single, Detail{})
	b.injure(f, double-single, r.Major)
	return r
}

func (b *Battle) disable(f *Flyer, system System) {
	f.Disabled[system] = true
	b.tell(EventDisabled, f, nil, 0, Detail{System: system})
	switch system {
	case SystemCockpit:
		b.putOut(f, FateEjected)
	case SystemEngines:
		b.loseControl(f)
	default:
	}
}
