package rules

import (
	"cmp"

	"voidwake/rules/dice"
	"voidwake/rules/internal/gurps"
)

// A solo is one craft's part in a round. Each of its steps is a type of the same shape.
type solo struct {
	Flyer FlyerID `json:"flyer"`
}

// roll is the prompt for a test that the craft makes if it is needed and the craft is still flying.
func (t solo) roll(s *State, test dice.Test, needed bool) (Prompt, bool) {
	return s.roll(t.Flyer.Unit(), Unit{}, test), needed && s.Flyers[t.Flyer].Flying()
}

// queueTurn is how a craft resolves: HT, terrain, robot, manoeuvre, attack (CHASE-5).
func (b *Battle) queueTurn(f *Flyer) {
	turn, d := solo{f.ID}, b.DeclarationOf(f)
	b.then(burn{turn})
	b.then(holdUp{turn})
	b.then(terrainRoll{turn})
	if f.Robot > 0 {
		b.then(robotRoll{turn})
	}
	if d.HighG {
		b.then(strain{solo: turn, Stunt: true})
	}
	if d.Manoeuvre == ManoeuvreStunt {
		b.then(stuntRoll{turn})
	}
	b.then(fireChoice{turn})
}

func (s *State) controlTest(p dice.Purpose, f *Flyer) dice.Test {
	handling, _ := f.Trim(s.DeclarationOf(f))
	return gurps.Control(p, f.Pilot, handling)
}

// TerrainTest returns the roll that a craft makes in some terrain, if it needs one (CHASE-9).
func (s *State) TerrainTest(f *Flyer, going Going) (t dice.Test, needed bool) {
	t = s.controlTest(dice.ForTerrain, f)
	t.Add(dice.Terrain, going.penalty())
	return t, going != GoingOpen
}

type terrainRoll struct{ solo }

func (terrainRoll) name() string { return "terrain" }

func (r terrainRoll) ask(s *State) (Prompt, bool) {
	f := &s.Flyers[r.Flyer]
	t, needed := s.TerrainTest(f, s.Chase.GoingFor(f.Group))
	stunts := s.DeclarationOf(f).Manoeuvre == ManoeuvreStunt && !f.Spinning
	return r.roll(s, t, needed && !stunts)
}

func (r terrainRoll) resolve(b *Battle, o dice.Outcome) { b.keepControl(&b.Flyers[r.Flyer], o) }

// keepControl makes a failed roll a wipeout (CHASE-11).
func (b *Battle) keepControl(f *Flyer, o dice.Outcome) {
	switch {
	case o.Passed:
	case gurps.Crashes(o):
		b.putOut(f, FateCrashed)
	default:
		b.loseControl(f)
	}
}

func (b *Battle) loseControl(f *Flyer) {
	f.Spinning = true
	b.note(EventLostControl, f)
}

// strain is a pilot's HT roll for a High-G stunt or dodge. A failure greys the pilot out.
type strain struct {
	solo
	Stunt bool `json:"stunt,omitzero"`
}

func (strain) name() string { return "strain" }

func (f *Flyer) strainTest() dice.Test {
	return dice.Success(dice.ForHighG, cmp.Or(f.HT, UsualPilotHT))
}

func (r strain) ask(s *State) (Prompt, bool) {
	f := &s.Flyers[r.Flyer]
	return r.roll(s, f.strainTest(), f.pullsG(s.DeclarationOf(f)) && (!r.Stunt || !f.Spinning))
}

func (r strain) resolve(b *Battle, o dice.Outcome) {
	if f := &b.Flyers[r.Flyer]; !o.Passed {
		f.GreyedOut = true
		b.note(EventGreyedOut, f)
	}
}

// stuntTest returns the roll for the stunt that a craft's group has declared (CHASE-6).
func (s *State) stuntTest(f *Flyer) dice.Test {
	d := s.DeclarationOf(f)
	handling, _ := f.Trim(d)
	return gurps.Stunt(f.Pilot, handling, d.Risk)
}

type stuntRoll struct{ solo }

func (stuntRoll) name() string { return "stunt" }

func (r stuntRoll) ask(s *State) (Prompt, bool) {
	f := &s.Flyers[r.Flyer]
	return r.roll(s, s.stuntTest(f), !f.Spinning)
}

func (r stuntRoll) resolve(b *Battle, o dice.Outcome) {
	f := &b.Flyers[r.Flyer]
	switch d := b.DeclarationOf(f); {
	case o.Passed:
		f.Stunt = gurps.StuntBonus(d.Risk, d.HighG && f.pullsG(d))
		b.tell(EventStunt, f, nil, f.Stunt, Detail{})
	case f.Daredevil && !f.Rerolled:
		f.Rerolled = true
		b.note(EventRerolled, f)
		b.then(r)
	default:
		b.keepControl(f, o)
	}
}
