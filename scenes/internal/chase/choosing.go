package chase

import (
	"fmt"
	"slices"

	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// choosing picks one of the rules' options, starting from the one that the computer would. A card
// gives its answer at once, as there is nothing else to set.
type choosing[C interface {
	rules.Command
	comparable
}] struct {
	asked
	title, say, accept string
	options            []C
	chosen             C
	describe           func(C) card
	suppose            func(C) *rules.State
}

func (c *choosing[C]) offer() *choosing[C] {
	for _, option := range c.View.Options(nil, rules.Unit{}) {
		c.options = append(c.options, option.(C))
	}
	c.chosen = ai.SuggestFlying(c.View).(C)
	return c
}

func (c *choosing[C]) supposed() *rules.State { return c.suppose(c.chosen) }

func (c *choosing[C]) tools(f *ui.Frame, r ui.Rect) {
	heading(f, &r, c.title)
	how := "A click or a digit decides. Point, or press Tab, to look first."
	if f.ByTouch() {
		how = "Tap to look, and again to decide."
	}
	f.Name(r, how, ui.Small, ui.Faint, ui.Right)
	if f.Key(ui.KeyTab) {
		c.chosen = c.options[(slices.Index(c.options, c.chosen)+1)%len(c.options)]
	}
}

func (c *choosing[C]) cards() []card {
	cards := make([]card, len(c.options))
	for i, option := range c.options {
		cards[i] = c.describe(option)
		cards[i].chosen, cards[i].choose, cards[i].point = option == c.chosen, func() { c.Do(option) }, func() { c.chosen = option }
	}
	return cards
}

func (c *choosing[C]) bar() table.Bar {
	return table.Bar{Say: c.say, Accept: c.Command(c.accept, ui.KeySpace, c.chosen)}
}

func newDiving(a asked) control {
	g := a.craft.Group
	c := &choosing[rules.Dive]{asked: a, title: "A giant asteroid", say: "Into its canyons, or round it?", accept: "Fly on"}
	c.suppose = func(dive rules.Dive) *rules.State {
		s := a.View.WhatIf()
		s.Chase.Groups[g].InCanyons = dive.In
		return s
	}
	c.describe = func(dive rules.Dive) card {
		s, made := c.suppose(dive), card{title: "Evade it", blurb: words.Effect(a.View.Terms, dice.Skirting), figure: "100%", caption: "to keep control"}
		if dive.In {
			made.title, made.blurb = "Dive in", words.Effect(s.Terms, rules.GoingCanyons)
		}
		worst := slices.MinFunc(slices.Collect(s.Members(g)), func(x, y *rules.Flyer) int {
			tx, _ := s.TerrainTest(x, rules.GoingCanyons)
			ty, _ := s.TerrainTest(y, rules.GoingCanyons)
			return tx.Target() - ty.Target()
		})
		if t, needed := s.TerrainTest(worst, s.Chase.GoingFor(g)); needed {
			_, crashes := rules.Wipeout(t)
			made.stat, made.figure, made.tip = fmt.Sprint("Terrain ", t.Target()), table.Chance(t), table.TestCard(a.name(worst), t)
			made.warn(danger{"Crash", "It crashes", crashes})
		}
		return made
	}
	return c.offer()
}

func newGaining(a asked) control {
	g, foe := a.craft.Group, a.View.FlyerOf(a.View.Next().Target).Group
	pair, last := *a.View.Chase.Pair(g, foe), a.View.Chase.Going.LastBand()
	c := &choosing[rules.Gain]{asked: a, title: "The winner's choice", accept: "Take it"}
	c.say = fmt.Sprintf("%s outflies %s. What does it gain?", a.groupName(g), a.groupName(foe))
	c.suppose = func(gain rules.Gain) *rules.State {
		s := a.View.WhatIf()
		to := s.Chase.Pair(g, foe)
		if to.Band = min(rules.Band(int(pair.Band)+gain.Shift), last); gain.Advantage {
			to.Advantage = g
		}
		return s
	}
	c.describe = func(gain rules.Gain) card {
		s := c.suppose(gain)
		to := s.Chase.Pair(g, foe)
		made := card{title: [...]string{"Close", "Stay", "Open"}[min(max(gain.Shift, -1), 1)+1], blurb: "at " + words.Label(to.Band)}
		if gain.Shift != 0 {
			made.blurb = "to " + words.Label(to.Band)
		}
		if gain.Advantage {
			made.title = "Advantage"
		}
		if int(pair.Band)+gain.Shift > int(last) {
			return card{title: "Shake it off", blurb: "Out of its sight"}
		}
		s = s.Exchange(g, foe, *to)
		if theirs, ok := likeliestShot(s, foe); ok {
			made.warnings = []string{"Hurt " + words.Chance(theirs.harms)}
		}
		own, ok := likeliestShot(s, g)
		if made.figure, made.caption = words.Chance(own.harms), "to harm it"; ok {
			made.tip = a.shotCard(own)
		}
		return made
	}
	return c.offer()
}
