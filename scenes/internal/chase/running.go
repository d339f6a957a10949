package chase

import (
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// runManoeuvres lists those of a run. Into the last band there is only the strike.
func (d *declaring) runManoeuvres() []rules.Manoeuvre {
	if d.View.Chase.Groups[d.group].Closed == rules.RunLegs-1 {
		return []rules.Manoeuvre{rules.ManoeuvreAttack}
	}
	all := []rules.Manoeuvre{rules.ManoeuvreMove, rules.ManoeuvreEvade, rules.ManoeuvreStunt, rules.ManoeuvreAttack}
	if d.anyCraft(func(f *rules.Flyer) bool { return f.Profile.Turret }) && len(d.View.Foes(d.craft.Side)) > 0 {
		all = append(all, rules.ManoeuvreMoveAndAttack)
	}
	return all
}

// strike has the draft go for a part of the ship, if it may.
func (d *declaring) strike(aim rules.AimPoint) {
	if d.steer(theShip); d.draft.Run {
		d.draft.Manoeuvre, d.draft.Aim = rules.ManoeuvreAttack, aim
	}
}

// aimDial steps through the parts of the ship that can be struck.
func (d *declaring) aimDial(f *ui.Frame, r *ui.Rect) {
	var aims []rules.AimPoint
	for aim := range rules.AimBay + 1 {
		if d.View.RunTarget().Exposes(aim) {
			aims = append(aims, aim)
		}
	}
	d.draft.Aim = aims[dial(f, r, max(slices.Index(aims, d.draft.Aim), 0), 0, len(aims)-1, words.Label(d.draft.Aim))]
}

// aimCards offers a strike at each part of the ship.
func (d *declaring) aimCards() (cards []card) {
	for aim := range rules.AimBay + 1 {
		strike := d.chosen()
		strike.Aim = aim
		c := card{refusal: d.View.Check(strike)}
		if c.refusal == nil {
			c = d.runCard(strike)
			c.blurb = aimBlurbs[aim]
		}
		c.title, c.chosen, c.choose = words.Label(aim), aim == d.draft.Aim, func() { d.strike(aim) }
		cards = append(cards, c)
	}
	return cards
}

var aimBlurbs = [...]string{
	rules.AimHull: "A chance of a critical", rules.AimTurrets: "No more flak", rules.AimShields: "Later strikes hit harder",
	rules.AimEngines: "It slows", rules.AimBay: "It launches less",
}

func flakDanger(s *rules.State, g rules.GroupID) danger {
	d := danger{word: "Flak", label: "Flak hits it, past the dodge"}
	if s.RunTarget() != nil {
		d.chance = s.RunOdds(g).Hit
	}
	return d
}

// runCard gives the odds of a leg of a run: in, the strike, or out.
func (d *declaring) runCard(leg rules.Declaration) card {
	s := d.View.Suppose(d.group, leg)
	odds := s.RunOdds(d.group)
	c := card{title: words.RunManoeuvre(leg.Manoeuvre), blurb: "Out through the flak"}
	c.figure, c.caption = words.Chance(rules.Sure-odds.Hit), "to clear the flak"
	if c.tip = (ui.Card{Title: "No flak at " + words.Label(odds.Band)}); odds.Fires {
		c.tip = table.TestCard("Clear the flak at "+words.Label(odds.Band), odds.Flak)
		c.tip.Rows[len(c.tip.Rows)-1] = ui.Row{Label: "It finds them", Value: table.Chance(odds.Flak)}
	}
	c.tip.Figure = c.figure
	switch {
	case !leg.Run:
		c.title = words.Manoeuvre(leg.Manoeuvre)
	case leg.Manoeuvre == rules.ManoeuvreAttack:
		c.addStrike(s, leg.Aim, odds)
	default:
		c.blurb, c.stat = "Strike at Close: "+table.Chance(strikeFromClose(s, d.group)), "To "+words.Label(odds.Band)
	}
	if best, ok := likeliestShot(s, d.group); ok {
		c.blurb = "Its shot harms: " + words.Chance(best.harms)
	}
	c.warn(wipeoutDanger(s, d.group), fireDanger(s, d.group), flakDanger(s, d.group))
	return c
}

// strikeFromClose returns the strike of a group that flies the leg that it has declared, and then steadily in.
func strikeFromClose(s *rules.State, g rules.GroupID) dice.Test {
	what := s.WhatIf()
	group := &what.Chase.Groups[g]
	group.Run = group.After(group.Declaration)
	group.Closed, group.Declaration.Manoeuvre = rules.RunLegs-1, rules.ManoeuvreAttack
	return what.RunOdds(g).Strike
}

// addStrike gives the card a strike's odds: to knock its system out, or with none to hit.
func (c *card) addStrike(s *rules.State, aim rules.AimPoint, odds rules.RunOdds) {
	damage := fmt.Sprintf("%d.%d", odds.Tenths/10, odds.Tenths%10)
	c.blurb, c.stat = fmt.Sprintf("%s, from %s", words.Label(aim), words.Label(odds.Band)), damage+" damage"
	c.tip = table.TestCard(fmt.Sprint("Strike at the ", aim), odds.Strike)
	c.tip.Rows[len(c.tip.Rows)-1] = ui.Row{Label: fmt.Sprintf("Hits, for %s on average", damage), Value: table.Chance(odds.Strike), Heading: true}
	if c.figure, c.caption = table.Chance(odds.Strike), "to hit"; aim != rules.AimHull {
		c.figure, c.caption = words.Chance(odds.KnocksOut), "to knock it out"
		knockOut := ui.Row{Label: "Knocks it out", Value: c.figure, Colour: ui.Gold}
		if s.Terms.Duel != nil {
			knockOut.Label += ", for " + words.Count(s.RunTarget().SystemWorth(), "point")
		}
		c.tip.Rows = append(c.tip.Rows, knockOut)
	}
	c.tip.Figure = c.figure
}
