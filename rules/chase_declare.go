package rules

import "slices"

// Manoeuvre is what a group does in a round (CHASE-6).
//
//enum:names Manoeuvre
type Manoeuvre uint8

// The manoeuvres.
const (
	ManoeuvreMoveAndAttack Manoeuvre = iota
	ManoeuvreMove
	ManoeuvreStunt
	ManoeuvreAttack
	ManoeuvreForce
	ManoeuvreEvade
	ManoeuvreReverse
	ManoeuvreHide
	ManoeuvreEmergency
)

// Angle is where a screen is doubled (CHASE-15).
//
//enum:names Angle
type Angle uint8

// The angles.
const (
	AngleLevel Angle = iota
	AngleForward
	AngleAft
)

// MostRisk is the greatest risk of a stunt.
const MostRisk = 10

// Declaration is the command that says what the prompted group does this round (CHASE-6). A setting
// means nothing to a craft that lacks the gear for it.
type Declaration struct {
	Manoeuvre Manoeuvre `json:"manoeuvre"`
	Prey      GroupID   `json:"prey" none:"allowed"` // NoGroup to flee
	Risk      int       `json:"risk,omitzero"`       // of a stunt, as a positive number
	HighG     bool      `json:"high-g,omitzero"`     // for a stunt

	Afterburner bool  `json:"afterburner,omitzero"`
	Swept       bool  `json:"swept,omitzero"`
	Screen      Angle `json:"screen,omitzero"`
	HighGDodge  bool  `json:"high-g-dodge,omitzero"`
	Jam         bool  `json:"jam,omitzero"` // a robot with nothing to restart jams an enemy
	// JamMissiles keeps a robot for a missile instead, and has a pilot with none try by hand (CHASE-21).
	JamMissiles bool `json:"jam-missiles,omitzero"`
	// Hold keeps a pursuer from closing head on (CHASE-7), and a fleeing group from escaping (CHASE-8).
	Hold bool `json:"hold,omitzero"`

	// Run has a group that pursues nobody close on the ship (CHASE-22). With an Attack it strikes at Aim.
	Run bool     `json:"run,omitzero"`
	Aim AimPoint `json:"aim,omitzero"`
}

// Flees reports whether the group pursues nobody.
func (d Declaration) Flees() bool { return d.Prey == NoGroup }

// Escaping reports whether the group will leave the chase if it can.
func (d Declaration) Escaping() bool {
	return d.Flees() && !d.Run && (!d.Hold || d.Manoeuvre == ManoeuvreHide)
}

// promptedFlyer returns the craft that a question of the chase is about.
func (s *State) promptedFlyer(q Question) (*Flyer, error) {
	return s.FlyerOf(s.prompt.Actor), refuse(s.prompt.Question != q, ErrNotNow)
}

func (d Declaration) check(s *State) error {
	leader, err := s.promptedFlyer(AskDeclare)
	if err != nil {
		return err
	}
	g := leader.Group
	switch {
	case d.Manoeuvre > ManoeuvreEmergency || d.Screen > AngleAft || d.Aim > AimBay || d.Manoeuvre != ManoeuvreStunt && (d.Risk != 0 || d.HighG):
		return ErrNoSuchChoice
	case !d.Flees() && (s.Leader(d.Prey) == nil || !s.Hostile(leader.Side, s.Chase.Groups[d.Prey].Side)):
		return ErrNotEnemy
	case !d.Flees() && s.Chase.Pair(g, d.Prey).Advantage == d.Prey:
		return ErrOutflown
	case leader.Recovering:
		return refuse(d.Manoeuvre != ManoeuvreEmergency || d.Run, ErrOutOfControl)
	case d.Run:
		return d.checkRun(s, g)
	}
	return d.checkManoeuvre(s, g)
}

func (d Declaration) checkManoeuvre(s *State, g GroupID) error {
	c, side := &s.Chase, s.Chase.Groups[g].Side
	switch d.Manoeuvre {
	case ManoeuvreMove:
		return nil
	case ManoeuvreMoveAndAttack:
		return refuse(d.Flees() && !s.anyMember(g, func(f *Flyer) bool { return f.Profile.Turret }), ErrNoTurret)
	case ManoeuvreStunt:
		if d.Risk%2 != 0 || d.Risk < c.LeastRisk(g, d.Prey) || d.Risk > MostRisk {
			return ErrRisk
		}
		return refuse(d.HighG && s.anyMember(g, func(f *Flyer) bool { return !f.pullsG(d) }), ErrTooSlow)
	case ManoeuvreAttack:
		return refuse(d.Flees() || c.Pair(g, d.Prey).Advantage != g, ErrNeedsAdvantage)
	case ManoeuvreForce:
		return refuse(!slices.ContainsFunc(s.Foes(side), func(foe GroupID) bool {
			return (d.Flees() || foe == d.Prey) && s.anyMember(g, func(f *Flyer) bool { return f.reaches(d, c.Pair(g, foe).Band) })
		}), ErrTooFarToForce)
	case ManoeuvreEmergency:
		return ErrInControl
	default:
	}
	switch {
	case !d.Flees():
		return ErrNotFleeing
	case d.Manoeuvre != ManoeuvreHide:
		return nil
	case c.GoingFor(g) == GoingOpen:
		return ErrNoCover
	}
	return refuse(slices.ContainsFunc(s.Foes(side), func(foe GroupID) bool { return c.Pair(g, foe).Band < BandLong }), ErrTooNearToHide)
}

// LeastRisk returns the least risk of a stunt by a group that pursues prey, or with NoGroup flees.
func (c *Chase) LeastRisk(g, prey GroupID) int {
	const roundAnAsteroid = 6
	if group := &c.Groups[g]; group.Skirting || prey != NoGroup && c.Groups[prey].InCanyons && !group.InCanyons {
		return roundAnAsteroid
	}
	return max(-c.GoingFor(g).penalty(), 2)
}

func (d Declaration) apply(b *Battle) {
	leader := b.FlyerOf(b.prompt.Actor)
	group := &b.Chase.Groups[leader.Group]
	group.Declaration, group.Declared = d, true
	told := Detail{Manoeuvre: d.Manoeuvre}
	if d.Run {
		b.emit(Event{Kind: EventDeclared, Side: leader.Side, Actor: leader.Unit(), Target: b.Chase.Ship, Amount: d.Risk, Chase: told})
	} else {
		b.tell(EventDeclared, leader, b.Leader(d.Prey), d.Risk, told)
	}
}

// declarations asks the lowest group that has yet to declare, until none has.
type declarations struct{}

func (declarations) name() string { return "declarations" }

func (d declarations) run(b *Battle) {
	if g := b.nextToDeclare(); g != NoGroup {
		b.then(declare{g})
		b.then(d)
	}
}

// nextToDeclare returns the lowest group that has yet to declare, or NoGroup. In a slow duel a side that
// has begun goes on until all its groups have.
func (s *State) nextToDeclare() GroupID {
	var begun [MaxSides]bool
	next, ranking := NoGroup, s.ranking()
	for _, g := range ranking {
		if group := &s.Chase.Groups[g]; group.Declared && s.Terms.Slow && s.Terms.Duel != nil {
			begun[group.Side] = true
		}
	}
	for _, g := range slices.Backward(ranking) {
		switch group := &s.Chase.Groups[g]; {
		case group.Declared:
		case begun[group.Side]:
			return g
		case next == NoGroup:
			next = g
		}
	}
	return next
}

type declare groupStep

func (declare) name() string { return "declare" }

func (d declare) ask(s *State) (Prompt, bool) { return s.askFlyer(AskDeclare, s.Leader(d.Group)) }

// askFlyer is the prompt for a question about a craft, if there is one.
func (s *State) askFlyer(q Question, f *Flyer) (Prompt, bool) {
	if f == nil {
		return Prompt{}, false
	}
	p := question(q, f.Side)
	p.Actor = f.Unit()
	return p, true
}

// offer lists every manoeuvre on every course with the settings as they were, and then a Move, or the
// Emergency Action, with each setting changed.
func (d declare) offer(s *State, _ Unit, o *offers) {
	group := &s.Chase.Groups[d.Group]
	plain := group.Declaration
	plain.Risk, plain.HighG, plain.Run, plain.Aim = 0, false, false, AimHull
	for _, plain.Prey = range append(s.Foes(group.Side), NoGroup) {
		plain.offerManoeuvres(o)
	}
	if s.CanRun(d.Group) == nil {
		run := plain
		run.Run = true
		run.offerManoeuvres(o)
		for run.Manoeuvre, run.Aim = ManoeuvreAttack, AimTurrets; run.Aim <= AimBay; run.Aim++ {
			try(o, run)
		}
	}
	plain.Manoeuvre = ManoeuvreEmergency
	if plain.check(s) != nil {
		plain.Manoeuvre = ManoeuvreMove
	}
	for _, setting := range [...]*bool{&plain.Afterburner, &plain.Swept, &plain.HighGDodge, &plain.Jam, &plain.JamMissiles, &plain.Hold} {
		*setting = !*setting
		add(o, plain)
		*setting = !*setting
	}
	for range AngleAft {
		plain.Screen = (plain.Screen + 1) % (AngleAft + 1)
		add(o, plain)
	}
	var members []FlyerID
	for f := range s.Members(d.Group) {
		members = append(members, f.ID)
	}
	for n := 1; n < len(members); n++ {
		try(o, Split{members[n:]})
	}
}

func (d Declaration) offerManoeuvres(o *offers) {
	for d.Manoeuvre = range ManoeuvreEmergency + 1 {
		try(o, d)
	}
	for d.Manoeuvre, d.Risk = ManoeuvreStunt, 2; d.Risk <= MostRisk; d.Risk += 2 {
		for _, d.HighG = range [...]bool{false, true} {
			try(o, d)
		}
	}
}
