package chase

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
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
	split     []rules.Burst // one for each craft that a split could reach; it may have no shots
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
		g.target = max(slices.IndexFunc(g.marks, func(f *rules.Flyer) bool { return f.ID == fire.Bursts[0].Target }), 0)
	}
	g.share(len(fire.Bursts))
	return g
}

// share spreads the shots evenly over the target and the next of its group, n craft or else all that fit.
func (g *firing) share(n int) {
	const mostShown = 4
	near := slices.DeleteFunc(slices.Concat(g.marks[g.target:], g.marks[:g.target]), func(f *rules.Flyer) bool { return f.Group != g.marks[g.target].Group })
	if near = near[:min(len(near), max(n, mostShown))]; n < 2 {
		n = len(near)
	}
	g.split = rules.Spread(g.craft.Rate(rules.ByGuns), near[:min(n, len(near))])
	for _, f := range near[len(g.split):] {
		g.split = append(g.split, rules.Burst{Target: f.ID})
	}
}

func (g *firing) with(m rules.Means, splitting bool) rules.Fire {
	fire := rules.Fire{Means: m, Bursts: []rules.Burst{{Target: g.marks[g.target].ID, Shots: g.craft.Rate(m)}}}
	if m == rules.ByGuns {
		fire.Deception = g.deception
	}
	if splitting {
		fire.Bursts = slices.DeleteFunc(slices.Clone(g.split), func(b rules.Burst) bool { return b.Shots == 0 })
	}
	return fire
}

func (g *firing) pick(craft *rules.Flyer) {
	if i := slices.IndexFunc(g.marks, func(f *rules.Flyer) bool { return f.ID == craft.ID }); i >= 0 && i != g.target {
		g.target = i
		g.share(0)
	}
}

func (g *firing) title(m rules.Means, burst rules.Burst) string {
	return [...]string{words.Count(burst.Shots, "shot") + " at ", "Missile at ", "Force "}[m] + g.name(&g.View.Flyers[burst.Target])
}

// note itemises an attack: its one burst in full, or each of several in a line.
func (g *firing) note(fire rules.Fire) ui.Card {
	note := ui.Card{Title: "Split burst", Note: "The target to hit, the dodge, and the chance that a hit lands."}
	for _, burst := range fire.Bursts {
		odds := g.View.ShotOdds(g.craft, fire.Means, burst, fire.Deception)
		if len(fire.Bursts) == 1 {
			return shotCard(g.title(fire.Means, burst), odds, fire.Means)
		}
		note.Rows = append(note.Rows, ui.Row{
			Label: g.title(fire.Means, burst), Colour: ui.Gold,
			Value: fmt.Sprint(odds.Attack.Target(), " · ", odds.Dodge.Target(), " · ", words.Chance(odds.Lands)),
		})
	}
	return note
}

func (g *firing) aims() (targets []rules.FlyerID, note ui.Card) {
	fire := g.with(g.means, g.splitting)
	if g.holding || g.View.Check(fire) != nil {
		return nil, note
	}
	for _, burst := range fire.Bursts {
		targets = append(targets, burst.Target)
	}
	return targets, g.note(fire)
}

func (g *firing) tools(f *ui.Frame, r ui.Rect) {
	if !g.splitting || g.holding {
		heading(f, &r, "Target")
		options := make([]ui.Button, len(g.marks))
		for i, mark := range g.marks {
			options[i].Label = fmt.Sprintf("%.24s", g.name(mark))
		}
		g.pick(g.marks[tabs(f, r, options, g.target)])
		return
	}
	heading(f, &r, "Shots")
	spare := g.craft.Rate(rules.ByGuns)
	for _, burst := range g.split {
		spare -= burst.Shots
	}
	f.Aligned(r.CutRight(64), fmt.Sprint(spare, " spare"), ui.Small, ui.Dim, ui.Right)
	r.W = min(r.W, 210*float64(len(g.split)))
	for i, cell := range r.Columns(len(g.split), 16) {
		burst := &g.split[i]
		burst.Shots = f.Stepper(cell.CutRight(min(92, cell.W)), burst.Shots, 0, burst.Shots+spare, fmt.Sprint(burst.Shots))
		f.Name(cell.Inset(6, 0), g.name(&g.View.Flyers[burst.Target]), ui.Body, ui.Ink, ui.Right)
	}
}

func (g *firing) card(title string, m rules.Means, splitting bool) card {
	fire := g.with(m, splitting)
	c := card{title: title, refusal: g.View.Check(fire), chosen: !g.holding && m == g.means && splitting == g.splitting, caption: "to land a hit"}
	c.choose = func() { g.means, g.splitting, g.holding = m, splitting, false }
	if c.refusal != nil {
		return c
	}
	missed, injury := rules.Sure, 0
	for _, burst := range fire.Bursts {
		odds := g.View.ShotOdds(g.craft, m, burst, fire.Deception)
		missed, injury = missed.And(rules.Sure-odds.Lands), injury+odds.Injury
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
		c.blurb, c.stat, c.caption = "It rolls at −4 or wipes out", "", "to land the shove"
	}
	return c
}

func (g *firing) cards() []card {
	var cards []card
	if g.View.CanFire(g.craft, rules.ByForce) == nil {
		cards = append(cards, g.card("Force", rules.ByForce, false))
	} else {
		if cards = append(cards, g.card("Guns", rules.ByGuns, false)); len(g.split) > 1 {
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
	if g.craft.Falling {
		bar.Say += " It is out, but gets this last shot."
	}
	if g.holding {
		bar.Accept = g.Command("Hold fire", ui.KeySpace, rules.Done{})
	} else if g.means == rules.ByGuns {
		deceive := ui.Button{Caption: "Deceptive attack", Label: "None", Key: ui.Press(ebiten.KeyD), Tip: ui.Card{Note: "−2 to hit for each −1 to the dodge."}}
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
