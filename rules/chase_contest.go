package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/internal/gurps"
)

var contestModifiers = [ManoeuvreEmergency + 1]int{
	ManoeuvreMoveAndAttack: -2, ManoeuvreForce: -2, ManoeuvreEvade: -2,
	ManoeuvreHide: -5, ManoeuvreEmergency: -5, ManoeuvreReverse: -10,
}

// ContestTest returns a group's roll in a contest, with the stunts rolled so far (CHASE-4, CHASE-7).
func (s *State) ContestTest(g GroupID) dice.Test {
	group := &s.Chase.Groups[g]
	d := group.Declaration
	parts := func(f *Flyer) (handling, step int) {
		handling, speed := f.Trim(d)
		if d.Manoeuvre == ManoeuvreAttack {
			speed = 0
		}
		return handling, gurps.Step(speed)
	}
	handling, step := parts(s.Leader(g))
	for f := range s.Members(g) {
		if h, n := parts(f); h+n < handling+step {
			handling, step = h, n
		}
	}
	t := gurps.Control(dice.ForContest, s.least(g, func(f *Flyer) int { return f.Pilot }), handling)
	t.Add(dice.SpeedStep, step)
	t.Add(dice.Manoeuvre, contestModifiers[d.Manoeuvre])
	t.Add(dice.Stunt, s.least(g, func(f *Flyer) int { return f.Stunt }))
	t.AddIf(d.JamMissiles && s.anyMember(g, s.jamsByHand), dice.Jamming, jammingPenalty)
	t.AddIf(group.Skirting, dice.Skirting, -5)
	t.AddIf(s.anyMember(g, func(f *Flyer) bool { return f.GreyedOut }), dice.GreyedOut, greyedOutPenalty)
	return t
}

// rivals is two groups of which one pursues the other.
type rivals struct {
	A GroupID `json:"a"`
	B GroupID `json:"b"`
}

func (r rivals) leaders(s *State) (a, b *Flyer, both bool) {
	a, b = s.Leader(r.A), s.Leader(r.B)
	return a, b, a != nil && b != nil
}

// contest is CHASE-7.
type contest struct {
	opposed
	rivals
}

func (contest) name() string { return "contest" }

func (c contest) ask(s *State) (Prompt, bool) {
	roller, other, both := c.leaders(s)
	if !both {
		return Prompt{}, false
	}
	if c.Second {
		roller, other = other, roller
	}
	return s.roll(roller.Unit(), other.Unit(), s.ContestTest(roller.Group)), true
}

func (c contest) resolve(b *Battle, o dice.Outcome) {
	if !c.Second {
		c.opposed = after(o)
		b.then(c)
		return
	}
	winner, loser, lead := c.A, c.B, gurps.Lead(c.First, o)
	if lead < 0 {
		winner, loser, lead = loser, winner, -lead
	}
	b.tell(EventContest, b.Leader(winner), b.Leader(loser), lead, Detail{})
	if lead > 0 {
		b.winContest(winner, loser, lead)
	}
	b.then(headOn{c.rivals})
}

func (b *Battle) winContest(winner, loser GroupID, lead int) {
	b.endAdvantage(loser, winner)
	switch pair := b.Chase.Pair(winner, loser); {
	case b.Chase.Groups[winner].Declaration.Manoeuvre == ManoeuvreReverse:
		b.takeAdvantage(winner, loser)
		b.shiftRange(winner, loser, int(BandShort)-int(pair.Band))
	case b.SlipsAway(winner, loser):
		b.shakeOff(winner, loser)
	case gurps.Gains(lead) > 0:
		b.then(gainChoice{rivals{winner, loser}, gurps.Gains(lead)})
	}
}

// SlipsAway reports whether any win would shake a pursuer off: by hiding, or by outrunning it at the
// last band (CHASE-6, CHASE-8).
func (s *State) SlipsAway(g, pursuer GroupID) bool {
	c := &s.Chase
	top := func(g GroupID) int { return s.least(g, func(f *Flyer) int { return f.speed(c.Groups[g].Declaration) }) }
	d := c.Groups[g].Declaration
	return d.Manoeuvre == ManoeuvreHide || d.Escaping() && c.Pair(g, pursuer).Band == c.Going.LastBand() && top(g) > top(pursuer)
}

func (b *Battle) shakeOff(g, pursuer GroupID) {
	b.Chase.Pair(g, pursuer).Shaken = true
	b.tell(EventShookOff, b.Leader(g), b.Leader(pursuer), 0, Detail{})
}

func (b *Battle) takeAdvantage(g, over GroupID) {
	b.Chase.Pair(g, over).Advantage = g
	b.tell(EventAdvantage, b.Leader(g), b.Leader(over), 0, Detail{})
}

// endAdvantage ends the Advantage that g may hold over another group.
func (b *Battle) endAdvantage(g, over GroupID) {
	if pair := b.Chase.Pair(g, over); pair.Advantage == g {
		pair.Advantage = NoGroup
		b.tell(EventAdvantageEnded, b.Leader(g), b.Leader(over), 0, Detail{})
	}
}

// shiftRange opens the range between two groups by some bands, or below zero closes it, as far as it goes.
func (b *Battle) shiftRange(g, other GroupID, bands int) {
	pair := b.Chase.Pair(g, other)
	to := Band(min(max(int(pair.Band)+bands, 0), int(b.Chase.Going.LastBand())))
	bands = int(to) - int(pair.Band)
	if bands != 0 {
		pair.Band = to
		b.tell(EventRange, b.Leader(g), b.Leader(other), bands, Detail{Band: to})
	}
}

// headOn closes groups that pursue each other by a band, if both agree.
type headOn struct{ rivals }

func (headOn) name() string { return "head-on" }

func (h headOn) run(b *Battle) {
	c := &b.Chase
	closes := func(g, other GroupID) bool { return c.Pursues(g, other) && !c.Groups[g].Declaration.Hold }
	if _, _, both := h.leaders(&b.State); both && closes(h.A, h.B) && closes(h.B, h.A) {
		b.shiftRange(h.A, h.B, -1)
	}
}

// gainChoice asks A what it makes of its win over B.
type gainChoice struct {
	rivals
	Gains int `json:"gains"`
}

func (gainChoice) name() string { return "gain-choice" }

func (c gainChoice) ask(s *State) (Prompt, bool) {
	winner, loser, both := c.leaders(s)
	if !both {
		return Prompt{}, false
	}
	p, _ := s.askFlyer(AskGain, winner)
	p.Target, p.Amount = loser.Unit(), c.Gains
	return p, true
}

func (c gainChoice) offer(_ *State, _ Unit, o *offers) {
	for _, advantage := range [...]bool{true, false} {
		for shift := -c.Gains; shift <= c.Gains; shift++ {
			try(o, Gain{advantage, shift})
		}
	}
}

// Gain is what the winner of a contest takes. Advantage and each band count one, up to the prompt's
// Amount. A group that is escaping shakes its pursuer off by opening one band past the last.
type Gain struct {
	Advantage bool `json:"advantage,omitzero"`
	Shift     int  `json:"shift,omitzero"` // the bands that it opens, or below zero closes
}

func (c Gain) check(s *State) error {
	winner, err := s.promptedFlyer(AskGain)
	if err != nil {
		return err
	}
	pair, left := s.Chase.Pair(winner.Group, s.FlyerOf(s.prompt.Target).Group), s.prompt.Amount
	if c.Advantage {
		left--
	}
	farthest := int(s.Chase.Going.LastBand())
	if s.DeclarationOf(winner).Escaping() {
		farthest++
	}
	if c.Shift < -left || c.Shift > left || c.Advantage && pair.Advantage == winner.Group {
		return ErrNoSuchChoice
	}
	to := int(pair.Band) + c.Shift
	return refuse(to < 0 || to > farthest, ErrNoSuchBand)
}

func (c Gain) apply(b *Battle) {
	winner, loser := b.FlyerOf(b.prompt.Actor).Group, b.FlyerOf(b.prompt.Target).Group
	away := int(b.Chase.Pair(winner, loser).Band)+c.Shift > int(b.Chase.Going.LastBand())
	if c.Advantage {
		b.takeAdvantage(winner, loser)
	}
	b.shiftRange(winner, loser, c.Shift)
	if away {
		b.shakeOff(winner, loser)
	}
}
