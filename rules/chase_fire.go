package rules

import (
	"iter"
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/internal/gurps"
)

// Means is what a craft attacks with.
//
//enum:names By
type Means uint8

// The means.
const (
	ByGuns Means = iota
	ByMissile
	ByForce
	ByFlak // a ship's, and no craft's
)

// mostDeception is the most that a deceptive attack takes off a dodge (CHASE-12).
const mostDeception = 4

// Fire is the prompted craft's attack. Guns may be split among craft of one group; a missile or a
// Force is one burst of one shot.
type Fire struct {
	Means     Means   `json:"means"`
	Bursts    []Burst `json:"bursts"`
	Deception int     `json:"deception,omitzero"` // with guns, what comes off each dodge
}

// Burst is the part of an attack that is aimed at one craft.
type Burst struct {
	Target FlyerID `json:"target"`
	Shots  int     `json:"shots"`
}

// Rate returns the most shots that the craft fires by some means.
func (f *Flyer) Rate(m Means) int {
	if m == ByGuns {
		return f.Profile.Shots
	}
	return 1
}

// CanFire returns why a craft cannot attack by some means under its group's declaration, or nil.
func (s *State) CanFire(f *Flyer, m Means) error {
	d := s.DeclarationOf(f)
	switch {
	case m > ByForce || !f.Flying() && (!f.Falling || m == ByForce):
		return ErrNoSuchChoice
	case m == ByForce:
		return refuse(d.Manoeuvre != ManoeuvreForce, ErrWrongManoeuvre)
	case d.Manoeuvre != ManoeuvreMoveAndAttack && d.Manoeuvre != ManoeuvreAttack && (d.Manoeuvre != ManoeuvreStunt || !f.Ace):
		return ErrWrongManoeuvre
	case d.Run && d.Manoeuvre == ManoeuvreAttack:
		return ErrWrongManoeuvre
	case f.Spinning:
		return ErrOutOfControl
	case f.Disabled[SystemWeapons] || f.Rate(m) == 0:
		return ErrWeaponsOut
	case m == ByMissile && f.Missiles == 0:
		return ErrNoMissiles
	case m == ByMissile && !s.senses(f):
		return ErrBlind
	}
	return refuse(d.Flees() && (m != ByGuns || !f.Profile.Turret), ErrNoTurret)
}

func (s *State) senses(f *Flyer) bool {
	return !f.Disabled[SystemSensors] && s.Chase.Thrill != ThrillFlare
}

// bears returns why an armed craft cannot attack a target by some means, or nil.
func (s *State) bears(f, target *Flyer, m Means) error {
	c, d := &s.Chase, s.DeclarationOf(f)
	switch {
	case target == nil || target.ID < c.First || !target.Flying() || !s.Hostile(f.Side, target.Side):
		return ErrNotEnemy
	case !d.Flees() && target.Group != d.Prey, d.Flees() && m == ByGuns && !c.Pursues(target.Group, f.Group):
		return ErrNotPrey
	case !target.Escort && s.anyMember(target.Group, func(f *Flyer) bool { return f.Escort }):
		return ErrEscorted
	}
	return refuse(m == ByForce && !f.reaches(d, c.Pair(f.Group, target.Group).Band), ErrTooFarToForce)
}

// Marks returns the craft that f can attack by some means, with all its shots.
func (s *State) Marks(f *Flyer, m Means) []*Flyer { return slices.Collect(s.marks(f, m)) }

func (s *State) marks(f *Flyer, m Means) iter.Seq[*Flyer] {
	return func(yield func(*Flyer) bool) {
		if s.CanFire(f, m) != nil {
			return
		}
		prey, chasers := s.DeclarationOf(f).Prey, s.Chasers()
		for i := range chasers {
			target := &chasers[i]
			if (prey == NoGroup || target.Group == prey) && s.bears(f, target, m) == nil &&
				s.attackTest(f, m, Burst{target.ID, f.Rate(m)}, 0).Target() >= gurps.LeastAttack && !yield(target) {
				return
			}
		}
	}
}

func (s *State) firstMark(f *Flyer, m Means) *Flyer {
	for target := range s.marks(f, m) {
		return target
	}
	return nil
}

// attackTest is CHASE-12, CHASE-13 or the Force of CHASE-6.
func (s *State) attackTest(f *Flyer, m Means, burst Burst, deception int) dice.Test {
	if m == ByForce {
		return s.controlTest(dice.ForForce, f)
	}
	target := &s.Flyers[burst.Target]
	size, speed := target.Profile.Size, target.speed(s.DeclarationOf(target))
	var t dice.Test
	if m == ByMissile {
		t = gurps.Missile(f.Gunnery, size, speed, target.Profile.ECM)
	} else {
		g := gurps.Gun{
			Skill: f.Gunnery, Size: size, Speed: speed, Shots: burst.Shots, Band: int(s.Chase.Pair(f.Group, target.Group).Band),
			Lock: f.Profile.Lock && s.senses(f), Computer: f.Profile.Computer && !f.Disabled[SystemSensors],
		}
		if manoeuvre := s.DeclarationOf(f).Manoeuvre; manoeuvre == ManoeuvreAttack || manoeuvre == ManoeuvreMoveAndAttack && f.Ace {
			g.Accuracy = f.Profile.Accuracy
		}
		t = g.Test()
	}
	t.Add(dice.Deception, -2*deception)
	t.AddIf(f.Jammed, dice.Jammed, -3)
	t.AddIf(s.jamsByHand(f), dice.Jamming, jammingPenalty)
	t.AddIf(f.GreyedOut, dice.GreyedOut, greyedOutPenalty)
	t.AddIf(s.Chase.Thrill == ThrillDust, dice.Dust, -2)
	return t
}

func (c Fire) check(s *State) error {
	f, err := s.promptedFlyer(AskFire)
	if err != nil {
		return err
	}
	if err := s.CanFire(f, c.Means); err != nil {
		return err
	}
	if len(c.Bursts) == 0 || c.Deception < 0 || c.Deception > mostDeception || c.Deception > 0 && c.Means != ByGuns {
		return ErrNoSuchChoice
	}
	left := f.Rate(c.Means)
	for i, burst := range c.Bursts {
		target := s.FlyerOf(burst.Target.Unit())
		switch err := s.bears(f, target, c.Means); {
		case err != nil:
			return err
		case burst.Shots < 1 || slices.ContainsFunc(c.Bursts[:i], func(b Burst) bool { return b.Target == burst.Target }):
			return ErrNoSuchChoice
		case target.Group != s.Flyers[c.Bursts[0].Target].Group:
			return ErrNotPrey
		case burst.Shots > left:
			return ErrRateOfFire
		case s.attackTest(f, c.Means, burst, c.Deception).Target() < gurps.LeastAttack:
			return ErrHopeless
		}
		left -= burst.Shots
	}
	return nil
}

func (c Fire) apply(b *Battle) {
	f := b.FlyerOf(b.prompt.Actor)
	for _, burst := range c.Bursts {
		b.then(attackRoll{pass{f.ID, burst.Target, c.Means}, burst.Shots, c.Deception, b.attackTest(f, c.Means, burst, c.Deception)})
	}
	if c.Means == ByMissile {
		f.Missiles--
	}
	f.Jammed = f.Jammed && c.Means == ByForce
}

// Spread returns a burst for each target, with the shots shared as evenly as they go.
func Spread(shots int, targets []*Flyer) []Burst {
	bursts := make([]Burst, min(len(targets), shots))
	for i := range bursts {
		bursts[i] = Burst{targets[i].ID, (shots + len(bursts) - 1 - i) / len(bursts)}
	}
	return bursts
}

type fireChoice struct{ solo }

func (fireChoice) name() string { return "fire-choice" }

func (c fireChoice) ask(s *State) (Prompt, bool) {
	for m := range ByForce + 1 {
		if f := &s.Flyers[c.Flyer]; s.firstMark(f, m) != nil {
			return s.askFlyer(AskFire, f)
		}
	}
	return Prompt{}, false
}

// offer lists all the shots at each target with each deception, and even splits among the first few.
func (c fireChoice) offer(s *State, _ Unit, o *offers) {
	f := &s.Flyers[c.Flyer]
	for m := range ByForce + 1 {
		marks := s.Marks(f, m)
		for i, target := range marks {
			for deception := range mostDeception + 1 {
				try(o, Fire{m, []Burst{{target.ID, f.Rate(m)}}, deception})
			}
			if i > 0 && i < f.Rate(m) {
				try(o, Fire{Means: m, Bursts: Spread(f.Rate(m), marks[:i+1])})
			}
		}
	}
}
