package tactics

import (
	"cmp"
	"slices"

	"voidwake/rules"
)

// Choice is a command that is worth a closer look.
type Choice struct {
	Command rules.Command
	Doubt   Worth // how much worse than its own choice the captain thinks it
}

// Choices returns the captain's own choice and then its best rivals, up to most in all. There are
// none if the question is not one of fleet tactics.
func (c *Captain) Choices(s *rules.State, seed uint64, most int) []Choice {
	own := c.Choose(s, seed)
	if own == nil {
		return nil
	}
	choices := []Choice{{Command: own}}
	switch p := s.Next(); p.Question {
	case rules.AskMove:
		choices = c.otherMoves(choices, most)
	case rules.AskOrders:
		if own == (rules.Done{}) {
			choices = c.otherOrders(choices)
		}
	case rules.AskTargets:
		choices = c.otherSalvos(choices)
	case rules.AskFlight:
		choices = c.otherAttacks(choices)
	case rules.AskGrapple:
		for _, option := range s.Options(nil, rules.Unit{}) {
			if grapple, boards := own.(rules.Grapple); option != own && (!boards || !c.seizes(s.ShipOf(p.Actor), &s.Ships[grapple.Target])) {
				choices = append(choices, Choice{Command: option})
			}
		}
	case rules.AskBrace:
		choices = append(choices, Choice{Command: rules.Answer{Yes: !own.(rules.Answer).Yes}})
	default:
	}
	choices = choices[:1+len(slices.DeleteFunc(choices[1:], func(other Choice) bool { return !c.obeys(other.Command) }))]
	slices.SortStableFunc(choices[1:], func(a, b Choice) int { return cmp.Compare(a.Doubt, b.Doubt) })
	return choices[:min(len(choices), most)]
}

// otherMoves adds the best of the routes just ranked that differ by more than a hex from those before them.
func (c *Captain) otherMoves(choices []Choice, most int) []Choice {
	o := &c.outlook
	switch own := choices[0].Command.(type) {
	case rules.Attempt:
		return choices
	case rules.Move:
		if own.Unit.Kind != rules.KindShip {
			return choices
		}
		if target, _ := c.bestRam(o, o.self.Ship); target != nil {
			choices = append(choices, Choice{Command: rules.Ram{Ship: o.self.ID, Target: target.ID}})
		}
	}
	slices.SortStableFunc(c.ranked, func(a, b rankedRoute) int { return cmp.Compare(b.worth, a.worth) })
	for _, r := range c.ranked {
		alike := slices.ContainsFunc(choices, func(other Choice) bool {
			move, ok := other.Command.(rules.Move)
			return ok && move.Facing == r.Facing && move.To.Distance(r.To) <= 1
		})
		if !alike && len(choices) < most && c.keepsTo(o, r.Route, choices[0].Command) {
			choices = append(choices, Choice{o.moveAlong(r), c.ranked[0].worth - r.worth})
		}
	}
	return choices
}

// otherOrders adds the special orders that the captain thought of and let go.
func (c *Captain) otherOrders(choices []Choice) []Choice {
	for ship := range c.s.ShipsOf(c.side) {
		if _, err := c.s.OrderTest(ship, rules.LockOn); err != nil || ship.Orders.Special != rules.NoOrder {
			continue
		}
		if o := c.survey(ship); len(o.foes) > 0 {
			for s := range c.specials(o) {
				plan := rules.Plan{Ship: ship.ID, Orders: ship.Orders}
				if plan.Orders.Special = s.order; s.order != rules.NoOrder && -s.gain < o.self.firepower()/2 {
					choices = append(choices, Choice{plan, max(-s.gain, 0)})
				}
			}
		}
	}
	return choices
}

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
				choices = append(choices, Choice{Command: other})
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
			choices = append(choices, Choice{other, max(best-c.strikeWorth(wing, enemy), 0)})
		}
	}
	return choices
}
