package tactics

import (
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// ramWorth is what a ship on Full ahead gains by trying to ram a target in its path.
func (c *Captain) ramWorth(ship, target *profile) Worth {
	if ship.RamValue() == 0 || target.RamValue() == 0 || c.wantsWhole(ship.Side, target) {
		return 0
	}
	struck, back := target.ArcTo(ship.At), target.RamValue()
	if struck != hex.Fore {
		back /= 2
	}
	dealt := target.loss(damage(100 * max(ship.RamValue()+ship.Hull.RamBonus+7-target.armour[struck], 0)))
	taken := ship.loss(damage(100 * max(back+4-ship.armour[hex.Fore], 0)))
	return (dealt.percent(tuned.Ram) - taken.percent(tuned.Caution)).percent(chance(c.s.RamTest(ship.Ship, target.Ship)))
}

// bestRam returns the best target for the surveyed ship, which may be a copy put on Full ahead.
func (c *Captain) bestRam(o *outlook, ship *rules.Ship) (target *profile, gain Worth) {
	if ship.Order != rules.FullAhead {
		return nil, 0
	}
	for _, enemy := range o.enemies {
		if c.s.CanRam(ship, enemy.ID) == nil {
			if worth := c.ramWorth(&o.self, enemy); target == nil || worth > gain {
				target, gain = enemy, worth
			}
		}
	}
	return target, gain
}

// captureChance is about the chance, in hundredths, that boarders take a ship in the next few rounds.
func (c *Captain) captureChance(boarders, defenders int) int {
	if boarders == 0 {
		return 0
	}
	if defenders == 0 {
		return 100
	}
	rounds := min(c.roundsLeft()+1, 3)
	kills := rounds * (100*boarders - 100*defenders*(rounds-1)/6) / 3
	return min(max(55+(kills-100*defenders)/5, 0), 95)
}

// prizeWorth is what holding on to a target is worth to a boarder, with the help of any already there.
func (c *Captain) prizeWorth(ship, target *profile) Worth {
	boarders := ship.Parties
	if target.Boarders > 0 {
		for other := range c.s.Fleet() {
			if other.Grappling == target.ID && other.ID != ship.ID && !c.s.Hostile(other.Side, ship.Side) {
				boarders += other.Parties
			}
		}
	}
	odds := c.captureChance(boarders, target.Parties)
	if odds == 0 {
		return 0
	}
	prize := Worth(target.Spec.Cost)*point/2 + Worth(target.DamagePoints)*target.price + c.ransom(ship.Side, target.Ship)
	return prize.percent(odds).percent(tuned.Board)
}

// boardingWorth is what trying to grapple gains, less the rounds of fire that it gives up.
func (c *Captain) boardingWorth(ship, target *profile) Worth {
	if ship.Prize || ship.Parties == 0 || ship.Hull.Class == 1 || target.Hull.Class == 1 {
		return 0
	}
	worth := c.prizeWorth(ship, target)
	if target.Hull.Class >= ship.Hull.Class+2 && !target.Hull.Station() {
		worth /= 4 // it will break free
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
		if c.s.CanGrapple(ship, enemy.ID) == nil {
			if worth := c.boardingWorth(c.profile(ship), c.profile(enemy)); worth > most {
				choice, most = rules.Grapple{Target: enemy.ID}, worth
			}
		}
	}
	return choice
}

// raid sends shuttles where a critical is likely enough to be worth the party that a failure costs.
func (c *Captain) raid(ship *rules.Ship) rules.Command {
	const evenRaid, criticalDamage = 30, 600
	if ship.Hull.Shuttles() == 0 || ship.Parties == 0 || ship.DeckActions() == 0 {
		return nil
	}
	var choice rules.Command
	var most Worth
	party := c.profile(ship).stake * Worth(tuned.Party) / 1000 * 3 / Worth(ship.Parties)
	if c.roundsLeft() == 0 {
		party = 0
	}
	for enemy := range c.s.EnemiesOf(c.side) {
		if enemy.At.Distance(ship.At) > pointBlank+1 {
			continue
		}
		odds := chance(c.s.ShuttleTest(ship, enemy)) * max(evenRaid+ship.Rating()-enemy.Rating(), 5) / 100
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
	return c.roundsLeft() == 0 || ship.loss(threat)-ship.loss(threat/2) > (ship.firepower()/2).percent(tuned.Brace) || p.Amount >= ship.DamagePoints
}
