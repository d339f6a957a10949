package tactics

import (
	"voidwake/game/internal/habit"
	"voidwake/rules"
	"voidwake/rules/dice"
)

// ramWorth is what a ship on Full ahead gains by trying to ram a target in its path.
func (c *Captain) ramWorth(ship, target *profile) Worth {
	if ship.RamValue() == 0 || target.RamValue() == 0 || !c.mayStrike(ship.Ship, target.Ship) {
		return 0
	}
	dealt, taken := ship.ramDamage(target)
	gain := target.loss(dealt).percent(c.Weights.Ram) - ship.loss(taken).percent(c.Weights.Caution)
	return gain.percent(chance(c.s.RamTest(ship.Ship, target.Ship)))
}

// bestRam returns the best target for the surveyed ship, which may be a copy put on Full ahead.
func (c *Captain) bestRam(o *outlook, ship *rules.Ship) (target *profile, gain Worth) {
	if ship.Order != rules.FullAhead {
		return nil, 0
	}
	for _, enemy := range o.enemies {
		if c.s.CanRam(ship, enemy.ID) == nil && c.mayRam(o, enemy.Ship) {
			if worth := c.ramWorth(&o.self, enemy); target == nil || worth > gain {
				target, gain = enemy, worth
			}
		}
	}
	return target, gain
}

// fighters counts the ship's parties, and half of its leader's dice, which fight but absorb no losses.
func (p *profile) fighters() int {
	if p.Parties == 0 {
		return 0
	}
	return min(p.Parties+p.LeaderDice()/2, rules.MaxParties)
}

// prizeWorth is what holding on to a target is worth to a boarder, with the help of any already there.
func (c *Captain) prizeWorth(ship, target *profile) Worth {
	if ship.Spec.Mechanical {
		return 0
	}
	boarders := ship.fighters()
	if target.Boarders > 0 {
		for other := range c.s.Fleet() {
			if other.Grappling == target.ID && other.ID != ship.ID && !c.s.Hostile(other.Side, ship.Side) {
				boarders += other.Parties
			}
		}
	}
	odds := captures(boarders, target.fighters(), min(c.roundsLeft()+1, meleeHorizon))
	if odds == 0 {
		return 0
	}
	prize := (Worth(target.Spec.Cost) * point).percent(c.book.prize) + Worth(target.DamagePoints)*target.price + c.ransom(ship.Side, target.Ship)
	return prize.percent(odds).percent(c.Weights.Board)
}

// boardingWorth is what trying to grapple gains, less the rounds of fire that it gives up.
func (c *Captain) boardingWorth(ship, target *profile) Worth {
	if !c.couldBoard(ship.Ship, target.Ship) || !c.mayBoard(ship.Ship, target.Ship) || ship.Side == c.side && habit.Is(c.Habit.Boards, false) {
		return 0
	}
	worth := c.prizeWorth(ship, target)
	if breaksFree(target.Hull, ship.Hull) {
		worth /= 4
	}
	if worth -= ship.firepower(); worth <= 0 {
		return worth
	}
	return worth.percent(chance(c.s.Leadership(ship.Ship, dice.ForGrapple)))
}

func (c *Captain) grapple(ship *rules.Ship) rules.Command {
	var choice rules.Command = rules.Done{}
	most := c.profile(ship).firepower() / 2
	for enemy := range c.s.EnemiesOf(c.side) {
		if c.s.CanGrapple(ship, enemy.ID) == nil && c.mayBoard(ship, enemy) {
			if c.seizes(ship, enemy) {
				return rules.Grapple{Target: enemy.ID}
			}
			if worth := c.boardingWorth(c.profile(ship), c.profile(enemy)); worth > most || choice == (rules.Done{}) && habit.Is(c.Habit.Boards, true) {
				choice, most = rules.Grapple{Target: enemy.ID}, worth
			}
		}
	}
	return choice
}

// raid sends shuttles where a critical is likely enough to be worth the party that a failure costs.
func (c *Captain) raid(ship *rules.Ship) rules.Command {
	const criticalDamage = 600
	if ship.Hull.Shuttles() == 0 || ship.Parties == 0 || ship.DeckActions() == 0 {
		return nil
	}
	var choice rules.Command
	var most Worth
	party := c.profile(ship).stake * Worth(c.Weights.Party) / 1000 * 3 / Worth(ship.Parties)
	if c.roundsLeft() == 0 {
		party = 0
	}
	for enemy := range c.s.EnemiesOf(c.side) {
		if enemy.At.Distance(ship.At) > shuttleReach || !c.mayStrike(ship, enemy) {
			continue
		}
		odds := c.raidChance(ship, enemy)
		worth := c.profile(enemy).loss(criticalDamage).percent(odds) - party.percent(100-odds)
		if raid := (rules.Raid{Ship: ship.ID, Target: enemy.ID}); worth > most && c.legal(raid) {
			choice, most = raid, worth
		}
	}
	return choice
}

// braces reports whether halving a blow is worth half of next round's guns.
func (c *Captain) braces(p *rules.Prompt) bool {
	ship := c.profile(c.s.ShipOf(p.Actor))
	threat := damage(100 * p.Amount)
	if p.Target.Kind != rules.KindShip {
		threat /= 2 // torpedoes and bombs have still to hit
	}
	return c.roundsLeft() == 0 || ship.loss(threat)-ship.loss(braced(threat)) > (ship.firepower()/2).percent(c.Weights.Brace) || p.Amount >= ship.DamagePoints
}
