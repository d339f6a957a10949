package chase

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// rival returns the group whose contest matters most to g: its prey, or else its nearest pursuer.
func rival(s *rules.State, g rules.GroupID) rules.GroupID {
	c := &s.Chase
	nearest := c.Groups[g].Declaration.Prey
	if nearest != rules.NoGroup {
		return nearest
	}
	for _, foe := range s.Foes(c.Groups[g].Side) {
		if c.Pursues(foe, g) && (nearest == rules.NoGroup || c.Pair(g, foe).Band < c.Pair(g, nearest).Band) {
			nearest = foe
		}
	}
	return nearest
}

var blurbs = [rules.ManoeuvreEmergency + 1]string{
	rules.ManoeuvreMoveAndAttack: "No shot that can hurt",
	rules.ManoeuvreMove:          "No shot",
	rules.ManoeuvreAttack:        "No shot that can hurt",
	rules.ManoeuvreReverse:       "Turn on its tail",
	rules.ManoeuvreHide:          "Slip into cover",
	rules.ManoeuvreEmergency:     "It has to regain control",
}

// manoeuvreCard gives the odds of the declaration that a group is supposed to have made.
func manoeuvreCard(s *rules.State, g rules.GroupID) card {
	d := s.Chase.Groups[g].Declaration
	c := card{title: words.Manoeuvre(d.Manoeuvre), blurb: cmp.Or(blurbs[d.Manoeuvre], words.Effect(s.Terms, d.Manoeuvre)), stat: "Not pursued"}
	c.tip.Title, c.tip.Rule = c.title, "CHASE-6"
	if foe := rival(s, g); foe != rules.NoGroup {
		c.addContest(s, g, foe)
	}
	if d.Manoeuvre == rules.ManoeuvreStunt {
		c.blurb = "Risk " + words.Signed(-d.Risk)
	}
	if best, ok := likeliestShot(s, g); ok {
		c.blurb = [...]string{"Guns harm: ", "Missile harms: ", "Shove works: "}[best.means] + words.Chance(best.harms)
	}
	c.warn(wipeoutDanger(s, g), fireDanger(s, g), flakDanger(s, g))
	return c
}

func wipeoutDanger(s *rules.State, g rules.GroupID) danger {
	var wipesOut, crashes rules.Chance
	for f := range s.Members(g) {
		fails, fatal := s.Peril(f)
		wipesOut, crashes = max(wipesOut, fails), max(crashes, fatal)
	}
	return danger{"Wipeout", "It wipes out; a crash is " + words.Chance(crashes), wipesOut}
}

// A danger is something that a choice may bring on a group, in a word and in full.
type danger struct {
	word, label string
	chance      rules.Chance
}

// warn puts dangers on the card and in its details, the likeliest first.
func (c *card) warn(dangers ...danger) {
	slices.SortStableFunc(dangers, func(a, b danger) int { return cmp.Compare(b.chance, a.chance) })
	for i, d := range dangers {
		if d.chance > 0 {
			c.warnings = append(c.warnings, d.word+" "+words.Chance(d.chance))
			c.tip.Rows = append(c.tip.Rows, ui.Row{Label: d.label, Value: words.Chance(d.chance), Colour: ui.Bad, Heading: i == 0})
		}
	}
}

// fireDanger is the chance that a group's pursuers harm it this round, if each takes its best shot.
func fireDanger(s *rules.State, g rules.GroupID) danger {
	spared := rules.Sure
	for _, foe := range s.Foes(s.Chase.Groups[g].Side) {
		for f := range s.Members(foe) {
			if means, mark, _ := s.BestShot(f); mark != nil && mark.Group == g {
				spared = spared.And(rules.Sure - s.Harms(f, means, rules.Burst{Target: mark.ID, Shots: f.Rate(means)}, 0))
			}
		}
	}
	return danger{"Hurt", "Enemy fire harms it", rules.Sure - spared}
}

// addContest gives the card a contest's odds, and the chance of what the group most needs from it.
func (c *card) addContest(s *rules.State, g, foe rules.GroupID) {
	odds, d := s.Prospect(g, foe), s.Chase.Groups[g].Declaration
	chance := odds.WinsBy(0)
	switch holder := s.Chase.Pair(g, foe).Advantage; {
	case s.SlipsAway(g, foe):
		c.caption = "to shake it off"
	case d.Manoeuvre == rules.ManoeuvreReverse:
		c.caption = "to gain Advantage"
	case holder == foe:
		c.caption = "to break free"
	case d.Escaping():
		c.caption, chance = "to open the range", odds.WinsBy(1)
	case holder == g:
		c.caption, chance = "to keep Advantage", rules.Sure-odds.Loses[0]-odds.Loses[1]-odds.Loses[2]
	default:
		c.caption, chance = "to gain Advantage", odds.WinsBy(1)
	}
	c.stat, c.figure = fmt.Sprint("Contest ", odds.Test.Target()), words.Chance(chance)
	rows := table.TestRows(odds.Test)
	rows[len(rows)-1] = ui.Row{Label: "Against " + words.Group(s, foe), Value: fmt.Sprint(odds.Test.Target(), " to ", odds.Against), Heading: true}
	spread := func(by [3]rules.Chance) string {
		return words.Chance(by[0]) + " · " + words.Chance(by[1]) + " · " + words.Chance(by[2])
	}
	rows = append(rows,
		ui.Row{Label: "By", Value: words.Effect(s.Terms, dice.ForContest), Colour: ui.Dim},
		ui.Row{Label: "Win", Value: spread(odds.Wins), Colour: ui.Good}, ui.Row{Label: "Lose", Value: spread(odds.Loses), Colour: ui.Bad})
	c.tip.Figure, c.tip.Rows = c.figure, rows
}
