package chase

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// firing drafts a craft's attack, starting from what the computer would do.
type firing struct {
	asked
	marks     []*rules.Flyer // by any means
	target    int            // among marks
	means     rules.Means
	splitting bool
	shots     []int // of a split, at each of marks
	deception int
	holding   bool
}

func newFiring(a asked) *firing {
	g := &firing{asked: a}
	for m := range rules.ByForce + 1 {
		if marks := a.View.Marks(a.craft, m); len(marks) > len(g.marks) {
			g.marks = marks
		}
	}
	fire, fires := ai.SuggestFlying(a.View).(rules.Fire)
	if g.holding = !fires; fires {
		g.means, g.deception, g.splitting = fire.Means, fire.Deception, len(fire.Bursts) > 1
		g.target = max(g.find(fire.Bursts[0].Target), 0)
	}
	if g.share(); g.splitting {
		clear(g.shots)
		for _, burst := range fire.Bursts {
			g.shots[g.find(burst.Target)] = burst.Shots
		}
	}
	return g
}

// find returns a craft's place among the marks, or -1.
func (g *firing) find(id rules.FlyerID) int {
	return slices.IndexFunc(g.marks, func(f *rules.Flyer) bool { return f.ID == id })
}

// neighbours returns the marks that a split could reach: the target, and the rest of its group.
func (g *firing) neighbours() []*rules.Flyer {
	marks := slices.Concat(g.marks[g.target:], g.marks[:g.target])
	return slices.DeleteFunc(marks, func(f *rules.Flyer) bool { return f.Group != g.marks[g.target].Group })
}

// share spreads a split's shots evenly over the target and its next few neighbours.
func (g *firing) share() {
	const usually = 3
	near := g.neighbours()
	g.shots = make([]int, len(g.marks))
	for _, burst := range rules.Spread(g.craft.Rate(rules.ByGuns), near[:min(usually, len(near))]) {
		g.shots[g.find(burst.Target)] = burst.Shots
	}
}

// allot gives the target n of a split's shots. If none is spare, it takes from the craft with the most.
func (g *firing) allot(n int) {
	g.shots[g.target] = 0
	for g.spare() < n {
		g.shots[slices.Index(g.shots, slices.Max(g.shots))]--
	}
	g.shots[g.target] = n
}

func (g *firing) spare() int {
	spare := g.craft.Rate(rules.ByGuns)
	for _, n := range g.shots {
		spare -= n
	}
	return spare
}

func (g *firing) with(m rules.Means, splitting bool) rules.Fire {
	fire := rules.Fire{Means: m}
	if m == rules.ByGuns {
		fire.Deception = g.deception
	}
	for i, mark := range g.marks {
		if splitting && g.shots[i] > 0 {
			fire.Bursts = append(fire.Bursts, rules.Burst{Target: mark.ID, Shots: g.shots[i]})
		} else if !splitting && i == g.target {
			fire.Bursts = append(fire.Bursts, rules.Burst{Target: mark.ID, Shots: g.craft.Rate(m)})
		}
	}
	return fire
}

func (g *firing) pick(craft *rules.Flyer) {
	was, i := g.marks[g.target], g.find(craft.ID)
	if i < 0 || i == g.target {
		return
	}
	if g.target = i; !g.splitting || craft.Group != was.Group {
		g.share()
	}
}

// note itemises an attack: its one burst in full, or each of several in a line.
func (g *firing) note(fire rules.Fire) ui.Card {
	const mostListed = 8
	note := ui.Card{Title: "Split burst", Rule: "CHASE-12", Rows: []ui.Row{{Value: "to hit · dodge · harms", Colour: ui.Dim, Small: true}}}
	for _, burst := range fire.Bursts[:min(len(fire.Bursts), mostListed)] {
		part := aim(&g.View.State, g.craft, fire.Means, burst, fire.Deception)
		if len(fire.Bursts) == 1 {
			return g.shotCard(part)
		}
		note.Rows = append(note.Rows, ui.Row{
			Label: g.shotTitle(part), Colour: ui.Gold,
			Value: fmt.Sprint(part.Attack.Target(), " · ", part.Dodge.Target(), " · ", words.Chance(part.harms)),
		})
	}
	return note
}

func (g *firing) aims() (targets []rules.Unit, note ui.Card) {
	fire := g.with(g.means, g.splitting)
	if g.holding || g.View.Check(fire) != nil {
		return nil, note
	}
	for _, burst := range fire.Bursts {
		targets = append(targets, burst.Target.Unit())
	}
	return targets, g.note(fire)
}

func (g *firing) tools(f *ui.Frame, r ui.Rect) {
	heading(f, &r, "Target")
	dividing := g.splitting && !g.holding
	if dividing {
		g.allot(dial(f, &r, g.shots[g.target], 0, g.craft.Rate(rules.ByGuns), words.Count(g.shots[g.target], "shot")))
	}
	options := make([]ui.Button, len(g.marks))
	for i, mark := range g.marks {
		if options[i].Label = g.name(mark); dividing {
			options[i].Label += fmt.Sprint(" · ", g.shots[i])
		}
	}
	g.pick(g.marks[tabs(f, r, options, g.target)])
}

func (g *firing) card(title string, m rules.Means, splitting bool) card {
	fire := g.with(m, splitting)
	c := card{title: title, refusal: g.View.Check(fire), chosen: !g.holding && m == g.means && splitting == g.splitting, caption: "to do harm"}
	c.choose = func() { g.means, g.splitting, g.holding = m, splitting, false }
	if c.refusal != nil {
		return c
	}
	missed, injury := rules.Sure, 0
	for _, burst := range fire.Bursts {
		part := aim(&g.View.State, g.craft, m, burst, fire.Deception)
		missed, injury = missed.And(rules.Sure-part.harms), injury+part.Injury
	}
	c.figure, c.stat, c.tip = words.Chance(rules.Sure-missed), fmt.Sprintf("About %d HP", injury), g.note(fire)
	switch p := g.craft.Profile; {
	case splitting:
		c.blurb = fmt.Sprint("Among ", words.Count(len(fire.Bursts), "craft"))
	case m == rules.ByGuns:
		c.blurb = fmt.Sprint(words.Count(p.Shots, "shot"), " of ", words.Punch(p.Gun))
	case m == rules.ByMissile:
		c.blurb = fmt.Sprint(words.Punch(p.Missile), "; ", g.craft.Missiles, " left")
	default:
		c.blurb, c.stat, c.caption = words.Effect(g.View.Terms, rules.ByForce), "", "that it wipes out"
	}
	return c
}

func (g *firing) cards() []card {
	var cards []card
	if g.View.CanFire(g.craft, rules.ByForce) == nil {
		cards = append(cards, g.card("Force", rules.ByForce, false))
	} else {
		if cards = append(cards, g.card("Guns", rules.ByGuns, false)); len(g.neighbours()) > 1 && g.craft.Rate(rules.ByGuns) > 1 {
			cards = append(cards, g.card("Split burst", rules.ByGuns, true))
		}
		if g.craft.Profile.Missiles > 0 {
			cards = append(cards, g.card("Missile", rules.ByMissile, false))
		}
	}
	return append(cards, card{title: "Hold fire", blurb: "No attack this round", chosen: g.holding, choose: func() { g.holding = true }})
}

func (g *firing) bar() table.Bar {
	bar := table.Bar{Say: "Choose a target and a weapon.", Accept: g.Command("Fire", ui.KeySpace, g.with(g.means, g.splitting))}
	switch {
	case g.craft.Falling:
		bar.Say = g.name(g.craft) + " is out, but has a last shot."
	case g.splitting && g.spare() > 0:
		bar.Say = words.Count(g.spare(), "shot") + " to spare."
	}
	if g.holding {
		bar.Accept = g.Command("Hold fire", ui.KeySpace, rules.Done{})
	} else if g.means == rules.ByGuns {
		deceive := ui.Button{Caption: "Deceptive attack", Label: "None", Key: ui.Press(ebiten.KeyD), Tip: ui.Card{Note: words.Effect(g.View.Terms, dice.Deception)}}
		if g.deception > 0 {
			deceive.Label = "Dodge " + words.Signed(-g.deception)
		}
		bar.Actions = append(bar.Actions, table.Action{Button: deceive, Do: func() {
			if g.deception++; g.View.Check(g.with(g.means, g.splitting)) != nil {
				g.deception = 0
			}
		}})
	}
	return bar
}
