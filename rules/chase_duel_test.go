package rules_test

import (
	"testing"

	"voidwake/rules"
)

func (e entry) arriving(round int) entry {
	return e.with(func(p *rules.PilotSpec) { p.Arrives = round })
}

// playMildly gives the lowest rolls and the first options until something is so, or the battle is over.
func (b *fight) playMildly(until func() bool) {
	for b.Next().Kind != rules.Over && !until() {
		b.input(mildInput(&b.State))
	}
}

func (b *fight) concede(side rules.SideID) {
	b.playMildly(func() bool { return b.Next().Kind == rules.Decide && b.Next().Side == side })
	b.input(rules.Input{Command: rules.Concede{}})
}

func TestTheEndOfADuel(t *testing.T) {
	const reserve = 2
	escape := func(side rules.SideID, byRound int, pilots ...rules.FlyerID) setting {
		return objective(rules.Objective{Side: side, Goal: rules.GoalEscape, Pilots: pilots, Count: len(pilots), ByRound: byRound, Decisive: true})
	}
	pair := []part{flyer(blue, starhawk, 12), flyer(red, typhoon, 12), flyer(blue, gunboat, 12).arriving(3)}

	t.Run("WIN-1 a side that concedes loses at once, though it has a craft to come", func(t *testing.T) {
		b := duel(t, rules.BandLong, pair...)
		b.concede(blue)
		b.wantResult(rules.EndingConcession, red)
	})
	t.Run("WIN-3 a side that concedes has run with all its craft, and its ally gains no escape by it", func(t *testing.T) {
		b := duel(t, rules.BandLong, append(pair, flyer(green, typhoon, 12), thirdSide(blue), escape(blue, 0, us, reserve))...)
		b.concede(blue)
		want(t, "the reserve", b.Flyers[reserve].Fate, rules.FateEscaped)
		want(t, "its enemy's points", b.Points(red), (60+40)/2)
		b.playMildly(func() bool { return b.Round > 1 })
		want(t, "the objective is met", b.Progress[0].Met, false)
	})
	t.Run("WIN-4 with no enemy left, a craft that would come in time escapes", func(t *testing.T) {
		for byRound, met := range map[int]bool{0: true, 3: true, 2: false} {
			b := duel(t, rules.BandLong, append(pair, escape(blue, byRound, us, reserve))...)
			b.Flyers[them].Fate = rules.FateEscaped
			b.playMildly(func() bool { return false })
			want(t, "the objective is met", b.Progress[0].Met, met)
		}
	})
}
