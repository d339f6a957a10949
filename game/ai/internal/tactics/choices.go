package tactics

import (
	"cmp"
	"slices"

	"voidwake/rules"
)

// Choice is a command that is worth a closer look.
type Choice struct {
	Command rules.Command
	Actor   rules.Unit // the ship or wing that it is for, if any
	Doubt   Worth      // what the captain holds against it, whatever a look ahead may show
}

// Rivals returns the choice that the captain has just made and then its best rivals, up to most in all.
// They keep to authors' orders.
func (c *Captain) Rivals(own rules.Command, most int) []Choice {
	p := c.s.Next()
	choices := []Choice{{Command: own, Actor: p.Actor}}
	switch p.Question {
	case rules.AskMove:
		choices = c.otherMoves(choices, most)
	case rules.AskTargets:
		choices = c.otherSalvos(choices)
	case rules.AskFlight:
		choices = c.otherLaunches(c.otherAttacks(choices))
	case rules.AskGrapple:
		grapple, boards := own.(rules.Grapple)
		for _, option := range c.s.Options(nil, rules.Unit{}) {
			if option != own && (!boards || !c.seizes(c.s.ShipOf(p.Actor), &c.s.Ships[grapple.Target])) {
				choices = append(choices, Choice{Command: option, Actor: p.Actor})
			}
		}
	case rules.AskBrace, rules.AskIntercept, rules.AskPressOn:
		if answer, ok := own.(rules.Answer); ok && (answer.Yes || p.Question == rules.AskBrace) {
			choices = append(choices, Choice{Command: rules.Answer{Yes: !answer.Yes}, Actor: p.Actor})
		}
	default:
	}
	choices = choices[:1+len(slices.DeleteFunc(choices[1:], func(other Choice) bool { return !c.obeys(other.Command) }))]
	return closest(choices, most)
}

// closest keeps the first choice, and the least doubted of the rest.
func closest(choices []Choice, most int) []Choice {
	slices.SortStableFunc(choices[1:], func(a, b Choice) int { return cmp.Compare(a.Doubt, b.Doubt) })
	return choices[:min(len(choices), most)]
}

// doubt is what counts against a route that the captain thinks some amount worse than the best. A look ahead
// knows better what this round will bring, but nothing of those after.
func (c *Captain) doubt(o *outlook, best, other *rules.Route, worse Worth) Worth {
	return worse/4 + (c.promise(o, best)-c.promise(o, other))/2
}

// otherMoves adds the surveyed ship's ram and feats, and the best of the routes just ranked.
func (c *Captain) otherMoves(choices []Choice, most int) []Choice {
	o, own := &c.outlook, choices[0].Command
	if move, moves := own.(rules.Move); moves && move.Unit.Kind != rules.KindShip {
		return choices
	}
	if choices[0].Actor = o.self.Unit(); len(o.foes) == 0 && len(o.shadows) == 0 {
		return choices
	}
	add := func(command rules.Command, doubt Worth) {
		if command != own && len(choices) < most {
			choices = append(choices, Choice{command, o.self.Unit(), doubt})
		}
	}
	c.suppose(o, asItIs)
	slices.SortStableFunc(c.ranked, func(a, b rankedRoute) int { return cmp.Compare(b.worth, a.worth) })
	const firstRoutes = 3 // come before any feat
	for i, r := range c.ranked {
		if len(choices) < most && c.keepsTo(o, r.Route) {
			add(o.moveAlong(r), c.doubt(o, c.ranked[0].Route, r.Route, c.ranked[0].worth-r.worth))
		}
		if i != min(firstRoutes, len(c.ranked)-1) {
			continue
		}
		for _, feat := range [...]rules.Feat{rules.Evade, rules.TightTurn} {
			if attempt := (rules.Attempt{Ship: o.self.ID, Feat: feat}); c.legal(attempt) {
				add(attempt, o.self.firepower()/8)
			}
		}
		if target, _ := c.bestRam(o, o.self.Ship); target != nil {
			add(rules.Ram{Ship: o.self.ID, Target: target.ID}, 0)
		}
	}
	return choices
}

// OtherMovers returns the moves of some ships that could go before the one that the captain has just chosen,
// the nearest to it first.
func (c *Captain) OtherMovers(first *rules.Ship, most int) (choices []Choice) {
	if first.Attempted || c.precedence(first) != 0 {
		return nil
	}
	for _, friend := range c.nearest(nil, first, false) {
		if ship := friend.Ship; len(choices) < most && ship.Side == c.side && c.s.CanMove(ship.Unit()) == nil && c.precedence(ship) == 0 {
			choices = append(choices, Choice{Command: c.steer(ship), Actor: ship.Unit()})
		}
	}
	return choices
}

// MovesOf is [Captain.Rivals] for the move of one of the [Captain.OtherMovers].
func (c *Captain) MovesOf(ship *rules.Ship, most int) []Choice { return c.Rivals(c.steer(ship), most) }

// otherSalvos adds other headings for a launch, or once the captain is done any launch toward an enemy.
func (c *Captain) otherSalvos(choices []Choice) []Choice {
	own := choices[0].Command
	launch, launching := own.(rules.Torpedoes)
	for ship := range c.s.ShipsOf(c.side) {
		if ship.CanLaunch() != nil || own != (rules.Done{}) && (!launching || launch.Ship != ship.ID) {
			continue
		}
		for _, turn := range launchTurns {
			salvo := c.s.SalvoFrom(ship, ship.Facing.Turn(turn))
			other := rules.Torpedoes{Ship: ship.ID, Heading: salvo.Facing}
			if other != own && c.s.Round < c.s.Terms.Rounds && c.towardEnemy(&salvo) {
				choices = append(choices, Choice{Command: other, Actor: ship.Unit()})
			}
		}
	}
	return choices
}

func (c *Captain) towardEnemy(salvo *rules.Salvo) bool {
	const middleOfSecondRun, spread = 2 * pointBlank, 5
	enemy, found := c.nearestEnemy(salvo.At.Ahead(salvo.Facing, middleOfSecondRun))
	return found && enemy.Distance(salvo.At.Ahead(salvo.Facing, middleOfSecondRun)) <= spread
}

// otherAttacks adds the other ships that a strike could attack.
func (c *Captain) otherAttacks(choices []Choice) []Choice {
	own, attacking := choices[0].Command.(rules.Attack)
	if !attacking || own.Target.Kind != rules.KindShip {
		return choices
	}
	wing := &c.s.Wings[own.Wing]
	best := c.strikeWorth(wing, c.s.ShipOf(own.Target))
	for enemy := range c.s.EnemiesOf(c.side) {
		if other := (rules.Attack{Wing: own.Wing, Target: enemy.Unit()}); other != own && c.legal(other) {
			choices = append(choices, Choice{other, wing.Unit(), max(best-c.strikeWorth(wing, enemy), 0) / 2})
		}
	}
	return choices
}

// otherLaunches adds the other missions that the captain would be content to give the deck that it launches from.
func (c *Captain) otherLaunches(choices []Choice) []Choice {
	own, launching := choices[0].Command.(rules.Launch)
	if !launching {
		return choices
	}
	h := c.hangar(&c.s.Ships[own.Ship])
	for _, launch := range [...]func(*hangar) (rules.Launch, bool){c.strike, c.spotter, c.guard} {
		if other, wanted := launch(&h); wanted && other.Mission != own.Mission && c.fit(&other) {
			choices = append(choices, Choice{Command: other, Actor: own.Ship.Unit()})
		}
	}
	return choices
}
