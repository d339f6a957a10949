package rules

import (
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/internal/gurps"
	"voidwake/rules/internal/percentile"
)

// RunOdds is the odds of one round of a run, for a group under its declaration as it stands. They
// suppose that any stunt comes off, and that every craft lives to strike.
type RunOdds struct {
	Band  Band // from the ship, when the flak fires
	Flak  dice.Test
	Fires bool
	Hit   Chance // that some hit of flak is not dodged
	Toll  Chance // an estimate of the craft that it costs, which may be more than one

	// Strike is the roll for a strike from that band, whether or not the group has declared one.
	Strike    dice.Test
	Damage    int    // its mean, in damage points
	Tenths    int    // the same in tenths of a point
	KnocksOut Chance // the system that it goes for
}

// RunOdds returns the odds for a group that has yet to resolve, in a chase that has a ship.
func (s *State) RunOdds(g GroupID) RunOdds {
	d := s.Chase.Groups[g].Declaration
	run := s.Chase.Groups[g].After(d)
	odds := RunOdds{Band: run.ShipRange()}
	odds.Flak, odds.Fires = s.flakTest(g, run, gurps.StuntBonus(d.Risk, d.HighG))
	if odds.Fires {
		odds.weighFlak(s, slices.Collect(s.Members(g)))
	}
	if p := s.payloadOf(g); p.craft > 0 && s.CanRun(g) == nil {
		odds.Strike = s.strikeTest(g, p, run)
		odds.weighStrike(s, p)
	}
	return odds
}

// withDegrees returns the chance that a percentile test passes with at least some degrees.
func withDegrees(t *dice.Test, degrees int) Chance {
	return Chance(min(max(t.Target()-10*degrees, 0), 100)) * Sure / 100
}

func (o *RunOdds) weighFlak(s *State, craft []*Flyer) {
	spared := Sure // by the hits so far
	for i := 0; withDegrees(&o.Flak, 2*i) > 0; i++ {
		f := craft[i%len(craft)]
		dodges := passes(s.dodgeTest(flakOn(f.ID), 0))
		lands := withDegrees(&o.Flak, 2*i).And(Sure - dodges)
		o.Hit += lands.And(spared)
		o.Toll += lands.And(f.flakToll())
		spared = spared.And(dodges)
	}
}

// flakToll is how much of the way to being out a hit of flak can be expected to bring a craft.
func (f *Flyer) flakToll() (toll Chance) {
	least, most := flakDice.Range()
	for roll := least; roll <= most; roll++ {
		injury := f.flakInjury(roll)
		if f.Mook && (injury >= f.HP || gurps.Major(injury, f.Profile.HP)) {
			toll += Sure
		} else {
			toll += min(Chance(injury)*Sure/Chance(f.endurance()), Sure)
		}
	}
	return toll / Chance(most)
}

func (o *RunOdds) weighStrike(s *State, p payload) {
	most, _ := percentile.BombHits(&s.Terms.House, o.Strike.Grade(1), p.craft)
	var hits, each Chance
	for degrees := range most {
		hits += withDegrees(&o.Strike, degrees)
	}
	for roll, chance := range d6Totals[p.hit.Roll.Dice.Count] {
		_, _, lost := p.hit.absorb(roll+p.hit.Roll.Target(), 0, s.RunTarget().Braced)
		each += Chance(lost) * chance
	}
	const fine = 1000
	thousandths := int(hits * (each * fine / Sure) / Sure)
	o.Damage, o.Tenths = (thousandths+fine/2)/fine, (thousandths*10+fine/2)/fine
	o.KnocksOut = withDegrees(&o.Strike, knockOutDegrees)
}
