package suggest

import (
	"slices"

	"voidwake/rules"
)

// Flying answers any question of a chase as a good pilot would, by weighing each choice by its odds.
func Flying(v *rules.View) rules.Command {
	p := newPilot(v)
	switch v.Next().Question {
	case rules.AskDive:
		return p.dive()
	case rules.AskDeclare:
		if split, ok := p.split(); ok {
			return split
		}
		return p.declare()
	case rules.AskFire:
		return bestOption(v, p.weighFire)
	default:
		return bestOption(v, p.weighGain)
	}
}

// Declaration is [Flying] for a group that is asked to declare and will not split.
func Declaration(v *rules.View) rules.Declaration { return newPilot(v).declare() }

func newPilot(v *rules.View) *pilot {
	craft := v.FlyerOf(v.Next().Actor)
	return &pilot{view: v, craft: craft, group: craft.Group, stands: map[stand]int{}}
}

// A pilot weighs one question about one craft or its group. Its values are in the units of [pilot.worth].
type pilot struct {
	view   *rules.View
	craft  *rules.Flyer
	group  rules.GroupID
	stands map[stand]int // see [pilot.outlook]
}

// bestOption returns the first of the prompt's options with the greatest value.
func bestOption(v *rules.View, value func(rules.Command) int) rules.Command {
	return greatest(v.Options(nil, rules.Unit{}), value)
}

func greatest[T any](choices []T, value func(T) int) T {
	best, most := choices[0], value(choices[0])
	for _, choice := range choices[1:] {
		if n := value(choice); n > most {
			best, most = choice, n
		}
	}
	return best
}

// dive takes to the canyons unless they make a wipeout much likelier.
func (p *pilot) dive() rules.Command {
	const tolerable = rules.Sure / 8
	for f := range p.view.Members(p.group) {
		canyons, _ := p.view.TerrainTest(f, rules.GoingCanyons)
		if fails, _ := rules.Wipeout(canyons); fails > tolerable {
			return rules.Dive{}
		}
	}
	return rules.Dive{In: true}
}

// split halves a group while the enemy has more groups than its team, so that none goes unpursued. In
// a duel it goes on until it has one to spare, which has time to get on a tail. Escorts stay with their charges.
func (p *pilot) split() (rules.Split, bool) {
	v := p.view
	var members []rules.FlyerID
	for f := range v.Members(p.group) {
		if f.Escort || !v.Terms.Craft[f.Craft].Role.Escorts() {
			return rules.Split{}, false
		}
		members = append(members, f.ID)
	}
	foes := len(v.Foes(p.craft.Side))
	friends := len(v.Aloft()) - foes
	return rules.Split{Craft: members[(len(members)+1)/2:]}, len(members) > 1 && (friends < foes || friends == foes && v.Terms.Duel != nil)
}

func (p *pilot) declare() rules.Declaration {
	var choices []rules.Declaration
	swings := slices.ContainsFunc(slices.Collect(p.view.Members(p.group)), func(f *rules.Flyer) bool { return f.Profile.SwingWings() })
	for _, prey := range append(p.view.Foes(p.craft.Side), rules.NoGroup) {
		d := rules.Declaration{Prey: prey, Afterburner: true, Jam: true}
		d.Screen = Angle(p.view.Suppose(p.group, d), p.group)
		courses := []rules.Declaration{d}
		if d.Flees() && p.view.Terms.Duel != nil {
			d.Hold = true
			courses = append(courses, d)
		}
		for _, d := range courses {
			if choices = p.manoeuvres(choices, d); swings {
				d.Swept = true
				choices = p.manoeuvres(choices, d)
			}
		}
	}
	return greatest(choices, p.weighDeclaration)
}

// manoeuvres appends each legal manoeuvre with the course and settings of d.
func (p *pilot) manoeuvres(dst []rules.Declaration, d rules.Declaration) []rules.Declaration {
	try := func(d rules.Declaration) {
		if legal(p.view, d) {
			dst = append(dst, d)
		}
	}
	for d.Manoeuvre = range rules.ManoeuvreEmergency + 1 {
		d.HighGDodge = d.Manoeuvre == rules.ManoeuvreEvade || d.Manoeuvre == rules.ManoeuvreEmergency
		try(d)
	}
	d.Manoeuvre, d.HighGDodge = rules.ManoeuvreStunt, false
	for d.Risk = 2; d.Risk <= rules.MostRisk; d.Risk += 2 {
		try(d)
	}
	return dst
}

// Angle turns a group's screen toward its pursuers if all of them must shoot at one side.
func Angle(s *rules.State, g rules.GroupID) rules.Angle {
	c := &s.Chase
	d := c.Groups[g].Declaration
	for _, foe := range s.Foes(c.Groups[g].Side) {
		if c.Pursues(foe, g) && (c.Pair(g, foe).Advantage == foe || !d.Flees() && d.Prey != foe) {
			return rules.AngleLevel
		}
	}
	if d.Flees() {
		return rules.AngleAft
	}
	return rules.AngleForward
}

func (p *pilot) weighFire(c rules.Command) int {
	fire, fires := c.(rules.Fire)
	if !fires {
		return -1
	}
	value := 0
	for _, burst := range fire.Bursts {
		value += share(p.worth(&p.view.Flyers[burst.Target]), p.view.ShotOdds(p.craft, fire.Means, burst, fire.Deception).Toll)
	}
	if fire.Means == rules.ByMissile && p.roundsLeft() >= p.craft.Missiles {
		value -= p.worth(&p.view.Flyers[fire.Bursts[0].Target]) / 20 // it may find a better moment
	}
	return value
}

func (p *pilot) weighGain(c rules.Command) int { return p.outlook(p.after(c.(rules.Gain))) }

// after returns the stand that a gain on offer would lead to.
func (p *pilot) after(gain rules.Gain) stand {
	foe := p.view.FlyerOf(p.view.Next().Target).Group
	pair := p.view.Chase.Pair(p.group, foe)
	to := stand{foe, int(pair.Band) + gain.Shift, pair.Advantage}
	if gain.Advantage {
		to.holder = p.group
	}
	return to
}
