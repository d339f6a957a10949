package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// salvoLoss is what a salvo that reaches a ship is likely to cost it.
func salvoLoss(salvo *rules.Salvo, target *profile) Worth {
	const raid, fire = 4, 2 // damage points that each is about as bad as
	hits, armour := target.salvoHits(salvo), target.armour[hex.Port]
	switch salvo.Warhead {
	case rules.WarheadBoarding:
		return target.loss(damage(raid * min(hits, 150)))
	case rules.WarheadMelta:
		return target.loss(blow(hits, meltaBlow+fire, armour))
	default:
		return target.loss(blow(hits, plasmaBlow, armour))
	}
}

// tubesWorth is what a ship's loaded tubes would do to a target.
func (c *Captain) tubesWorth(ship, target *profile) Worth {
	if ship.CanLaunch() != nil || !c.mayTorpedo(ship.Ship, ship.Spec.Warhead, target.Ship) {
		return 0
	}
	salvo := c.s.SalvoFrom(ship.Ship, ship.Facing)
	return salvoLoss(&salvo, target)
}

// firstVictim returns the ship that a salvo meets on its next run, or nil. Most meet none, and that is
// quicker to find out than which.
func (c *Captain) firstVictim(salvo *rules.Salvo) *rules.Ship {
	run, _ := c.s.Track(salvo)
	for ship := range c.s.Fleet() {
		if ship.At.Distance(salvo.At) <= run+1 && passes(salvo.At, salvo.Facing, run, ship.At) && c.s.Endangers(salvo, ship, c.s.Round) {
			first, _, _ := c.s.FirstInTheWay(salvo)
			return first
		}
	}
	return nil
}

// menace is what a salvo is about to cost the side.
func (c *Captain) menace(salvo *rules.Salvo) Worth {
	if victim := c.firstVictim(salvo); victim != nil && !c.s.Hostile(victim.Side, c.side) {
		return salvoLoss(salvo, c.profile(victim))
	}
	return 0
}

// salvoWorth is what a new salvo is worth: all of its harm to a ship that it reaches at once, and
// otherwise a part of its harm to each that is heading across its track, friend or foe.
func (c *Captain) salvoWorth(launcher *rules.Ship, salvo *rules.Salvo) Worth {
	if victim := c.firstVictim(salvo); victim != nil {
		if !c.mayTorpedo(launcher, salvo.Warhead, victim) {
			return 0
		}
		return salvoLoss(salvo, c.profile(victim))
	}
	first, second := c.s.Track(salvo)
	if c.roundsLeft() == 0 || second == 0 {
		return 0
	}
	from := salvo.At.Ahead(salvo.Facing, first)
	var worth Worth
	for ship := range c.s.Fleet() {
		if ship.At.Distance(from) > 2*second || !c.s.Endangers(salvo, ship, c.s.Round+1) {
			continue
		}
		odds := c.exposure(ship, from, salvo.Facing, second)
		if odds == 0 {
			continue
		}
		if p := c.profile(ship); c.s.Hostile(ship.Side, c.side) && c.mayTorpedo(launcher, salvo.Warhead, ship) {
			worth += salvoLoss(salvo, p).percent(odds)
		} else {
			worth -= salvoLoss(salvo, p).percent(odds)
		}
	}
	return worth
}

// exposure is about the chance, in hundredths, that a ship is caught by a run that it sees coming.
func (c *Captain) exposure(ship *rules.Ship, from hex.Hex, heading hex.Facing, run int) int {
	if c.anchored(ship) {
		if passes(from, heading, run, ship.At) {
			return 100
		}
		return 0
	}
	later := *ship
	later.Turn = rules.Turn{}
	helm, crossings := later.Helm(), 0
	for _, moved := range [...]int{helm.Least, helm.Most} {
		if passes(from, heading, run, ship.At.Ahead(ship.Facing, moved)) {
			crossings++
		}
	}
	return c.Weights.LongShot * crossings / (ship.Hull.Turns + 1)
}

// mayTorpedo is mayStrike, but for boarding warheads, which leave a ship whole.
func (c *Captain) mayTorpedo(ship *rules.Ship, warhead rules.Warhead, enemy *rules.Ship) bool {
	if warhead == rules.WarheadBoarding && c.keepsWhole(ship, enemy) {
		return !c.holdsFire(ship) && !c.spares(ship, enemy.ID) && c.survivable(ship, enemy) > 0
	}
	return c.mayStrike(ship, enemy)
}

// torpedoes returns a launch that is worth emptying a ship's tubes for, or nil.
func (c *Captain) torpedoes(ship *rules.Ship) rules.Command {
	if ship.CanLaunch() != nil {
		return nil
	}
	const usualPrice = 2 * point
	most := damage(600 * ship.Hull.Tubes).at(usualPrice).percent(c.Weights.Reload)
	switch {
	case c.roundsLeft() == 0:
		most = 0
	case ship.Magazine == 0:
		most *= 2
	}
	var choice rules.Command
	for _, turn := range launchTurns {
		salvo := c.s.SalvoFrom(ship, ship.Facing.Turn(turn))
		if worth := c.salvoWorth(ship, &salvo); worth > most && c.mayLaunch(ship, &salvo) {
			choice, most = rules.Torpedoes{Ship: ship.ID, Heading: salvo.Facing}, worth
		}
	}
	return choice
}
