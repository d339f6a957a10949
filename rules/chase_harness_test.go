package rules_test

import (
	"errors"
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// The craft of test duels. The first two have the figures that the rules fix.
const (
	starhawk rules.CraftID = iota
	typhoon
	gunboat
)

var (
	blaster   = rules.Punch{Dice: 6, Times: 5, Divisor: 5}
	duelCraft = []rules.Craft{
		starhawk: {Profile: rules.Profile{
			Points: 60, HP: 140, HT: 11, Size: 5, DR: 15, Screen: 200, Fuel: 6,
			Forward: rules.Rig{Handling: 4, Speed: 250, Boosted: 300}, Swept: rules.Rig{Handling: 3, Speed: 450, Boosted: 650},
			Shots: 12, Accuracy: 9, Gun: blaster, Missiles: 4, Missile: rules.Punch{Dice: 6, Times: 10, Divisor: 1},
			Lock: true, Computer: true, ECM: 4, Decoys: true,
		}},
		typhoon: {Profile: rules.Profile{
			Points: 20, HP: 90, HT: 9, Flammable: true, Size: 4, DR: 15, Fuel: 6, Forward: rules.Rig{Handling: 5, Speed: 600, Boosted: 750},
			Shots: 6, Accuracy: 9, Gun: blaster, Lock: true, Computer: true, ECM: 4, Decoys: true, ESM: true,
		}},
		gunboat: {Profile: rules.Profile{
			Points: 40, HP: 200, HT: 12, Size: 6, DR: 30, Fuel: 1, Forward: rules.Rig{Handling: 2, Speed: 100, Boosted: 150},
			Shots: 4, Gun: blaster, Turret: true, Lock: true, Computer: true,
		}},
	}
)

// inChaseMode gives a battle's craft types profiles, and has them fight in chases.
func inChaseMode(s *rules.Setup) {
	s.Mode, s.Craft = rules.ModeChase, slices.Clone(s.Craft)
	for i := range s.Craft {
		s.Craft[i].Profile = duelCraft[gunboat].Profile
	}
	s.Craft[fighter].Profile, s.Craft[fighterBomber].Profile = duelCraft[typhoon].Profile, duelCraft[starhawk].Profile
}

// An entry is craft that start a duel as one group.
type entry []rules.PilotSpec

// flyer has the same Pilot and Gunnery.
func flyer(side rules.SideID, craft rules.CraftID, skill int) entry {
	return entry{{Aviator: rules.Aviator{Side: side, Craft: craft, Pilot: skill, Gunnery: skill}}}
}

func (e entry) with(change func(*rules.PilotSpec)) entry {
	for i := range e {
		change(&e[i])
	}
	return e
}

func (e entry) mook() entry       { return e.with(func(p *rules.PilotSpec) { p.Mook = true }) }
func (e entry) ace() entry        { return e.with(func(p *rules.PilotSpec) { p.Ace = true }) }
func (e entry) daredevil() entry  { return e.with(func(p *rules.PilotSpec) { p.Daredevil = true }) }
func (e entry) robot(n int) entry { return e.with(func(p *rules.PilotSpec) { p.Robot = n }) }

func (e entry) and(wingmen entry) entry {
	return append(e, wingmen.with(func(p *rules.PilotSpec) { p.Wingman = true })...)
}

func (e entry) times(n int) entry { return e.and(slices.Repeat(e, n-1)) }

func (e entry) addTo(b *fight) { b.setup.Pilots = append(b.setup.Pilots, e...) }

func through(g rules.Going) setting    { return func(s *rules.Setup) { s.Duel.Going = g } }
func ambushBy(id rules.SideID) setting { return func(s *rules.Setup) { s.Duel.Ambush = id } }

// duel starts a duel in open space.
func duel(t *testing.T, from rules.Band, parts ...part) *fight {
	return battle(t, append([]part{setting(func(s *rules.Setup) {
		s.Craft, s.Duel = duelCraft, &rules.Duel{Range: from, Ambush: rules.NoSide}
	})}, parts...)...)
}

// Craft and groups are numbered in the order in which a duel lists them.
const (
	us   = 0
	them = 1
)

func pursue(prey rules.GroupID, m rules.Manoeuvre) rules.Declaration {
	return rules.Declaration{Manoeuvre: m, Prey: prey, Afterburner: true}
}

func flee(m rules.Manoeuvre) rules.Declaration { return pursue(rules.NoGroup, m) }

func stunt(prey rules.GroupID, risk int) rules.Declaration {
	d := pursue(prey, rules.ManoeuvreStunt)
	d.Risk = risk
	return d
}

func angled(d rules.Declaration, a rules.Angle) rules.Declaration {
	d.Screen = a
	return d
}

func guns(target rules.FlyerID, shots int) rules.Fire {
	return rules.Fire{Bursts: []rules.Burst{{Target: target, Shots: shots}}}
}

func strikeBy(m rules.Means, target rules.FlyerID) rules.Fire {
	return rules.Fire{Means: m, Bursts: guns(target, 1).Bursts}
}

// orders gives the next command, which has to be one for a certain craft or the group that it leads.
func (b *fight) orders(leader rules.FlyerID, c rules.Command) {
	b.t.Helper()
	want(b.t, "the craft that is asked", b.Next().Actor, leader.Unit())
	b.input(rules.Input{Command: c})
}

func (b *fight) forbids(c rules.Command, why rules.Refusal) {
	b.t.Helper()
	if err := b.Do(c, nil); !errors.Is(err, why) {
		b.t.Fatalf("%T%+[1]v gave %v, want %v", c, err, why)
	}
}

// both declares for the first two groups, in whichever order they are asked.
func (b *fight) both(ours, theirs rules.Declaration) {
	b.t.Helper()
	for range 2 {
		leader := b.FlyerOf(b.Next().Actor)
		b.orders(leader.ID, [...]rules.Declaration{ours, theirs}[leader.Group])
	}
}

// rolls supplies the very next roll, which has to be a certain craft's and have a certain target.
func (b *fight) rolls(f rules.FlyerID, why dice.Purpose, target, result int) {
	b.t.Helper()
	want(b.t, "the next roll", b.Next().Test.Purpose, why)
	want(b.t, "the craft that rolls", b.Next().Actor, f.Unit())
	b.test(why, target, result)
}

// contest rolls the next contest so that the group that rolls first wins by some lead, from -12 to 12.
func (b *fight) contest(lead int) {
	b.t.Helper()
	p := b.rolling(dice.ForContest)
	gap := lead - p.Test.Target() + b.ContestTest(b.FlyerOf(p.Target).Group).Target()
	first := min(16, 16-gap)
	b.roll(dice.ForContest, first, first+gap)
}

// quietThrill opens the next round.
func (b *fight) quietThrill() {
	b.t.Helper()
	b.roll(dice.ForThrill, 9)
}

func (b *fight) wantPair(x, y rules.GroupID, band rules.Band, holder rules.GroupID) {
	b.t.Helper()
	want(b.t, "the band", b.Chase.Pair(x, y).Band, band)
	want(b.t, "the group with Advantage", b.Chase.Pair(x, y).Advantage, holder)
}

func (b *fight) wantFate(f rules.FlyerID, fate rules.Fate) {
	b.t.Helper()
	want(b.t, "the craft's fate", b.Flyers[f].Fate, fate)
}

// wound rolls one hit's damage dice, and checks the HP that it costs.
func (b *fight) wound(roll, injury int) {
	b.t.Helper()
	f := b.FlyerOf(b.rolling(dice.ForWound).Target)
	before := f.HP
	b.roll(dice.ForWound, roll)
	want(b.t, "the injury", before-f.HP, injury)
}
