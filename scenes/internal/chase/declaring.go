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

// declaring drafts a group's declaration, starting from what the computer would do.
type declaring struct {
	asked
	group rules.GroupID
	draft rules.Declaration // with the risk that a stunt would take, whatever the manoeuvre

	dealt    []card // for the draft as it was
	dealtFor rules.Declaration
}

func newDeclaring(a asked) *declaring {
	d := &declaring{asked: a, group: a.craft.Group, draft: ai.SuggestDeclaration(a.View)}
	d.draft.Risk = max(d.draft.Risk, 4)
	d.draft.Hold = d.draft.Hold || d.lingers()
	if !d.duel() && a.View.RunTarget() != nil { // the player has just chosen to fly it
		d.steer(theShip)
	}
	if !slices.Contains(d.manoeuvres(), d.draft.Manoeuvre) {
		d.draft.Manoeuvre = d.manoeuvres()[0]
	}
	return d
}

// lingers reports whether the draft flees without meaning to escape. Leaving a duel is for the player to choose.
func (d *declaring) lingers() bool {
	return d.draft.Flees() && d.duel() && !d.View.MustEscape(d.craft) && !d.View.Chase.Groups[d.group].Spent
}

// with returns the draft as it would be declared with a manoeuvre.
func (d *declaring) with(m rules.Manoeuvre) rules.Declaration {
	c := d.draft
	c.Manoeuvre, c.Risk = m, max(c.Risk, d.View.Chase.LeastRisk(d.group, c.Prey))
	if m != rules.ManoeuvreStunt {
		c.Risk, c.HighG = 0, false
	}
	if !c.Run || m != rules.ManoeuvreAttack {
		c.Aim = rules.AimHull
	}
	if c.HighG && d.View.Check(c) != nil {
		c.HighG = false
	}
	return c
}

func (d *declaring) chosen() rules.Declaration { return d.with(d.draft.Manoeuvre) }

func (d *declaring) supposed() *rules.State {
	s := d.View.WhatIf()
	group := &s.Chase.Groups[d.group]
	group.Declaration, group.Declared = d.chosen(), true
	return s
}

// manoeuvres lists those that make sense on the draft's course.
func (d *declaring) manoeuvres() []rules.Manoeuvre {
	switch fleeing := []rules.Manoeuvre{
		rules.ManoeuvreMove, rules.ManoeuvreStunt, rules.ManoeuvreEvade, rules.ManoeuvreReverse, rules.ManoeuvreHide, rules.ManoeuvreForce,
	}; {
	case d.craft.Recovering:
		return []rules.Manoeuvre{rules.ManoeuvreEmergency}
	case d.draft.Run:
		return d.runManoeuvres()
	case len(d.View.Foes(d.craft.Side)) == 0:
		return fleeing[:3] // the rest need an enemy craft
	case !d.draft.Flees():
		return []rules.Manoeuvre{rules.ManoeuvreMoveAndAttack, rules.ManoeuvreMove, rules.ManoeuvreStunt, rules.ManoeuvreAttack, rules.ManoeuvreForce}
	case d.anyCraft(func(f *rules.Flyer) bool { return f.Profile.Turret }):
		return slices.Insert(fleeing, 0, rules.ManoeuvreMoveAndAttack)
	default:
		return fleeing
	}
}

func (d *declaring) anyCraft(is func(*rules.Flyer) bool) bool {
	return slices.ContainsFunc(slices.Collect(d.View.Members(d.group)), is)
}

// course returns what the draft goes after: a group, theShip, or NoGroup.
func (d *declaring) course() rules.GroupID {
	if d.draft.Run {
		return theShip
	}
	return d.draft.Prey
}

// steer changes course, and with it the screen's angle and any manoeuvre that no longer suits.
func (d *declaring) steer(prey rules.GroupID) {
	if prey == d.course() || d.refusal(prey) != nil {
		return
	}
	d.draft.Prey, d.draft.Run = max(prey, rules.NoGroup), prey == theShip
	d.draft.Hold = d.lingers()
	if d.View.Check(d.chosen()) != nil || !slices.Contains(d.manoeuvres(), d.draft.Manoeuvre) {
		d.draft.Manoeuvre = d.manoeuvres()[0]
	}
	d.draft.Screen = ai.SuggestAngle(d.View.Suppose(d.group, d.chosen()), d.group)
}

func (d *declaring) refusal(prey rules.GroupID) error {
	c := rules.Declaration{Manoeuvre: rules.ManoeuvreMove, Prey: prey}
	if d.craft.Recovering {
		c.Manoeuvre = rules.ManoeuvreEmergency
	}
	if prey == theShip {
		c = rules.Declaration{Manoeuvre: rules.ManoeuvreAttack, Prey: rules.NoGroup, Run: true}
	}
	return d.View.Check(c)
}

func (d *declaring) pick(craft *rules.Flyer) { d.steer(craft.Group) }

func (d *declaring) aims() ([]rules.Unit, ui.Card) {
	if ship := []rules.Unit{d.View.Chase.Ship}; d.draft.Run && d.draft.Manoeuvre == rules.ManoeuvreAttack {
		return ship, d.runCard(d.chosen()).tip
	} else if d.draft.Run {
		return ship, ui.Card{}
	}
	if best, ok := likeliestShot(d.View.Suppose(d.group, d.chosen()), d.group); ok {
		return []rules.Unit{best.burst.Target.Unit()}, d.shotCard(best)
	}
	if prey := d.View.Leader(d.draft.Prey); prey != nil {
		return []rules.Unit{prey.Unit()}, ui.Card{}
	}
	return nil, ui.Card{}
}

func (d *declaring) tools(f *ui.Frame, r ui.Rect) {
	heading(f, &r, "Course")
	d.jamming(f, &r)
	if stunt := d.chosen(); stunt.Manoeuvre == rules.ManoeuvreStunt {
		stunt.HighG = true
		highG := table.Action{Button: ui.Button{Label: "High-G", Key: ui.Press(ebiten.KeyG), On: d.chosen().HighG}}
		highG.Tip.Note = words.Effect(d.View.Terms, dice.ForHighG)
		if highG.Refuse(d.View.Check(stunt)); f.Button(r.CutRight(92), highG.Button) {
			d.draft.HighG = !highG.On
		}
		r.CutRight(8)
		least := d.View.Chase.LeastRisk(d.group, stunt.Prey)
		d.draft.Risk = 2 * dial(f, &r, stunt.Risk/2, least/2, rules.MostRisk/2, "Risk "+words.Signed(-stunt.Risk))
	}
	if d.draft.Run && d.draft.Manoeuvre == rules.ManoeuvreAttack && len(d.manoeuvres()) > 1 {
		d.aimDial(f, &r)
	}
	courses := append(d.View.Foes(d.craft.Side), rules.NoGroup)
	if ship := d.View.RunTarget(); ship != nil && d.View.Hostile(ship.Side, d.craft.Side) {
		courses = slices.Insert(courses, 0, theShip)
	}
	options := make([]ui.Button, len(courses))
	for i, prey := range courses {
		option := table.Action{Button: ui.Button{Label: d.courseName(prey)}}
		option.Refuse(d.refusal(prey))
		options[i] = option.Button
	}
	d.steer(courses[tabs(f, r, options, slices.Index(courses, d.course()))])
}

func (d *declaring) courseName(prey rules.GroupID) string {
	switch run := d.View.Chase.Groups[d.group].Run; {
	case prey == theShip:
		return fmt.Sprintf("Run at %s · %s", short(words.Name(&d.View.State, d.View.Chase.Ship)), words.Label(run.ShipRange()))
	case prey != rules.NoGroup && len(d.View.Foes(d.craft.Side)) > 2: // so that every course has room
		return "Pursue " + d.groupName(prey)
	case prey != rules.NoGroup:
		return fmt.Sprintf("Pursue %s · %s", d.groupName(prey), words.Label(d.View.Chase.Pair(d.group, prey).Band))
	case run.Closed > 0:
		return "Get out"
	default:
		return "Flee"
	}
}

func (d *declaring) cards() []card {
	if d.dealt == nil || d.dealtFor != d.draft {
		d.dealt, d.dealtFor = d.deal(), d.draft
	}
	return d.dealt
}

func (d *declaring) deal() (cards []card) {
	if d.draft.Run && len(d.manoeuvres()) == 1 {
		return d.aimCards()
	}
	for _, m := range d.manoeuvres() {
		c := card{title: words.Manoeuvre(m), refusal: d.View.Check(d.with(m))}
		switch {
		case c.refusal != nil:
		case d.draft.Run || d.View.Chase.Groups[d.group].Closed > 0 && rival(d.supposed(), d.group) == rules.NoGroup:
			c = d.runCard(d.with(m))
		default:
			c = manoeuvreCard(d.View.Suppose(d.group, d.with(m)), d.group)
		}
		c.chosen, c.choose = m == d.draft.Manoeuvre, func() { d.draft.Manoeuvre = m }
		cards = append(cards, c)
	}
	return cards
}

func (d *declaring) bar() table.Bar {
	bar := table.Bar{Say: "Choose a course and a manoeuvre.", Accept: d.Command("Declare", ui.KeySpace, d.chosen())}
	s := d.View.Suppose(d.group, d.chosen())
	if foe := rival(s, d.group); foe != rules.NoGroup && !d.View.Chase.Groups[foe].Declared {
		bar.Say = "The enemy declares later. Odds suppose its " + words.Manoeuvre(s.Chase.Groups[foe].Declaration.Manoeuvre) + "."
	}
	if d.draft.Run && len(d.manoeuvres()) == 1 {
		bar.Say = "The last band: pick what to strike, or get out."
	}
	bar.Actions = d.settings()
	return bar
}
