package tactics

import (
	"slices"

	"voidwake/game/internal/suggest"
	"voidwake/rules"
)

// hunted reports whether a ship's orders are to attack or capture another.
func (c *Captain) hunted(by *rules.Ship, target rules.ShipID) bool {
	d, _ := c.s.Directive(by.ID)
	return (d.Task == rules.TaskAttack || d.Task == rules.TaskCapture) && slices.Contains(d.Ships, target) && !slices.Contains(d.Spare, target)
}

// onTheHunt reports whether an enemy that a ship's orders set it on is in sight.
func (c *Captain) onTheHunt(ship *rules.Ship) bool {
	d, _ := c.s.Directive(ship.ID)
	return slices.ContainsFunc(d.Ships, func(id rules.ShipID) bool { return c.inSight(ship.Side, id) && c.hunted(ship, id) })
}

func (c *Captain) inSight(side rules.SideID, enemy rules.ShipID) bool {
	ship := &c.s.Ships[enemy]
	return ship.Status == rules.ShipActive && c.s.Hostile(side, ship.Side)
}

func (c *Captain) holdsFire(ship *rules.Ship) bool {
	d, _ := c.s.Directive(ship.ID)
	return d.HoldFire
}

func (c *Captain) spares(ship *rules.Ship, target rules.ShipID) bool {
	d, _ := c.s.Directive(ship.ID)
	return slices.Contains(d.Spare, target)
}

// seizes reports whether a ship is set on boarding an enemy, by its orders or for an objective.
func (c *Captain) seizes(ship, enemy *rules.Ship) bool {
	if d, _ := c.s.Directive(ship.ID); d.Task != rules.TaskFree {
		return d.Task == rules.TaskCapture && c.hunted(ship, enemy.ID)
	}
	return c.mayBoard(ship, enemy) && c.wouldTake(c.profile(ship), c.profile(enemy))
}

// keepsWhole reports whether a ship should take care not to wreck an enemy that its side is out to capture.
func (c *Captain) keepsWhole(ship, enemy *rules.Ship) bool {
	if d, _ := c.s.Directive(ship.ID); c.hunted(ship, enemy.ID) {
		return d.Task == rules.TaskCapture
	}
	if len(c.s.Terms.Objectives) > 0 && c.wantsWhole(ship.Side, c.profile(enemy)) {
		return c.boarders(ship.Side, enemy) > 0
	}
	if c.wanted.look != c.look {
		c.wanted.look, c.wanted.ships = c.look, c.wanted.ships[:0]
		for friend := range c.s.ShipsOf(c.side) {
			if d, _ := c.s.Directive(friend.ID); d.Task == rules.TaskCapture {
				c.wanted.ships = append(c.wanted.ships, d.Ships...)
			}
		}
	}
	return slices.Contains(c.wanted.ships, enemy.ID)
}

// wanted is the ships that any of the side's are ordered to capture.
type wanted struct {
	look  uint64
	ships []rules.ShipID
}

// survivable is how many batteries like those of one ship another is very likely to outlast in one round.
func (c *Captain) survivable(ship, enemy *rules.Ship) int {
	const usualHit, edge, badLuck = 7, 2, 15 // damage points
	if enemy.Crippled() {
		return 0
	}
	shields := enemy.Shields * (100 - c.profile(ship).piercing) / 100
	return max(enemy.DamagePoints+shields-badLuck, 0) / (max(heaviestHit(ship.Hull), usualHit) + edge)
}

// mayShoot reports whether a ship might fire any gun at an enemy. One that is wanted whole is only softened
// up, and only if it could fight back or get away.
func (c *Captain) mayShoot(ship, enemy *rules.Ship) bool {
	if c.holdsFire(ship) || c.spares(ship, enemy.ID) {
		return false
	}
	return !c.keepsWhole(ship, enemy) || c.survivable(ship, enemy) > 0 && (warship(enemy) || enemy.Speed() >= ship.Speed())
}

// mayAim returns the batteries that a ship may aim at a target, of those that bear.
func (c *Captain) mayAim(ship *rules.Ship, target rules.Unit) rules.Batteries {
	enemy := c.s.ShipOf(target)
	if c.holdsFire(ship) || enemy != nil && !c.mayShoot(ship, enemy) {
		return 0
	}
	allowed := ^rules.Batteries(0)
	if d, _ := c.s.Directive(ship.ID); d.Task == rules.TaskAttack && (enemy == nil || !c.hunted(ship, enemy.ID)) {
		for _, id := range d.Ships {
			if c.hunted(ship, id) {
				allowed &^= c.bearing(ship, id.Unit())
			}
		}
		if ship.Guns() < len(ship.Hull.Batteries) && ^allowed != 0 {
			return 0 // it may have none to spare
		}
	}
	if enemy == nil || !c.keepsWhole(ship, enemy) {
		return allowed
	}
	room := c.survivable(ship, enemy)
	for other := range c.s.Fleet() {
		if other.ID < ship.ID && !c.s.Hostile(other.Side, ship.Side) {
			room -= c.bearing(other, target).Count()
		}
	}
	for allowed &= c.bearing(ship, target); allowed.Count() > max(room, 0); {
		allowed &= allowed - 1
	}
	return allowed
}

// bearing returns the batteries of a ship that could fire at a target.
func (c *Captain) bearing(ship *rules.Ship, target rules.Unit) (set rules.Batteries) {
	if sighting, err := c.s.Sight(ship, target); err == nil {
		for i := range ship.Hull.Batteries {
			if sighting.Bears(i) == nil {
				set |= 1 << i
			}
		}
	}
	return set
}

// mayStrike reports whether a ship may ram an enemy, raid it, or send torpedoes or wings against it.
func (c *Captain) mayStrike(ship, enemy *rules.Ship) bool {
	if d, _ := c.s.Directive(ship.ID); d.Task == rules.TaskAttack && !c.hunted(ship, enemy.ID) && c.onTheHunt(ship) {
		return false
	}
	return !c.holdsFire(ship) && !c.spares(ship, enemy.ID) && !c.keepsWhole(ship, enemy)
}

// restrained reports whether there is any enemy that a ship may not strike.
func (c *Captain) restrained(ship *rules.Ship) bool {
	for enemy := range c.s.EnemiesOf(c.side) {
		if !c.mayStrike(ship, enemy) {
			return true
		}
	}
	return c.holdsFire(ship)
}

// mayRam also asks whether the ship has anywhere else to be.
func (c *Captain) mayRam(o *outlook, enemy *rules.Ship) bool {
	return (!o.goal.set() || o.goal.hunts && o.goal.pay == 0) && c.mayStrike(o.self.Ship, enemy)
}

// mayBoard reports whether a ship may grapple an enemy, which holds it where it is.
func (c *Captain) mayBoard(ship, enemy *rules.Ship) bool {
	switch d, _ := c.s.Directive(ship.ID); {
	case d.Task == rules.TaskCapture && c.onTheHunt(ship):
		return c.hunted(ship, enemy.ID)
	case d.HoldFire || c.spares(ship, enemy.ID):
		return false
	case d.Task == rules.TaskAttack:
		return c.hunted(ship, enemy.ID) || !c.onTheHunt(ship)
	case d.Task == rules.TaskGuard:
		return d.Zone.Contains(ship.At)
	case d.Task == rules.TaskRoute || d.Task == rules.TaskFlee || d.Task == rules.TaskEscort:
		return false
	}
	for i := range c.s.Terms.Objectives {
		if c.counts(i, rules.GoalEscape, ship) {
			return false
		}
	}
	return true
}

// mayLaunch reports whether a salvo of a ship or its wing is sure to leave alone all that it must: enemies
// that are spared or wanted whole, wherever they go, and friends that may not get out of its way.
func (c *Captain) mayLaunch(ship *rules.Ship, salvo *rules.Salvo) bool {
	if c.holdsFire(ship) {
		return false
	}
	for other := range c.s.Fleet() {
		stray := other.Speed()
		switch {
		case c.s.Hostile(other.Side, ship.Side) && c.spares(ship, other.ID):
			stray = other.Hull.Speed + c.book.fullAhead + 1
		case c.s.Hostile(other.Side, ship.Side):
			if salvo.Warhead == rules.WarheadBoarding || !c.keepsWhole(ship, other) {
				continue
			}
		case c.anchored(other):
			stray = 0
		case c.free(other) && !c.novice:
			continue
		}
		if other.Hull.Station() {
			stray = 0
		}
		if suggest.Imperils(c.s, salvo, other, stray) {
			return false
		}
	}
	return true
}

// obeys reports whether an attack is one that orders, objectives and friends allow. Any other command is.
func (c *Captain) obeys(command rules.Command) bool {
	switch k := command.(type) {
	case rules.Aim:
		return k.Batteries&^c.mayAim(&c.s.Ships[k.Ship], k.Target) == 0
	case rules.Torpedoes:
		salvo := c.s.SalvoFrom(&c.s.Ships[k.Ship], k.Heading)
		return c.mayLoose(&c.s.Ships[k.Ship], &salvo)
	case rules.Release:
		salvo := c.s.SalvoOfWing(&c.s.Wings[k.Wing], k.Warhead)
		return c.mayLoose(c.carrierOf(&c.s.Wings[k.Wing]), &salvo)
	case rules.Raid:
		return c.mayStrike(&c.s.Ships[k.Ship], &c.s.Ships[k.Target])
	case rules.Ram:
		return c.mayRam(c.survey(&c.s.Ships[k.Ship]), &c.s.Ships[k.Target])
	case rules.Grapple:
		return c.mayBoard(c.s.ShipOf(c.s.Next().Actor), &c.s.Ships[k.Target])
	case rules.Launch:
		return !c.holdsFire(&c.s.Ships[k.Ship])
	case rules.Attack:
		return c.mayAttack(&c.s.Wings[k.Wing], k.Target)
	default:
		return true
	}
}

// mayLoose is mayLaunch for a salvo that was not chosen by its worth, and so may be aimed at the wrong ship.
func (c *Captain) mayLoose(ship *rules.Ship, salvo *rules.Salvo) bool {
	victim, _, _ := c.s.FirstInTheWay(salvo)
	return c.mayLaunch(ship, salvo) && (victim != nil && c.mayStrike(ship, victim) || victim == nil && c.free(ship))
}

// carrierOf returns the ship whose orders a wing is under.
func (c *Captain) carrierOf(w *rules.Wing) *rules.Ship { return &c.s.Ships[w.Carrier] }

// mayAttack reports whether a wing may attack a target.
func (c *Captain) mayAttack(w *rules.Wing, target rules.Unit) bool {
	if enemy := c.s.ShipOf(target); enemy != nil {
		carrier := *c.carrierOf(w)
		carrier.Side = w.Side // it may have been taken
		return c.mayStrike(&carrier, enemy)
	}
	return !c.holdsFire(c.carrierOf(w))
}

// strikeable reports whether an enemy that a ship may strike is within some distance.
func (c *Captain) strikeable(ship *rules.Ship, reach int) bool {
	for enemy := range c.s.EnemiesOf(ship.Side) {
		if enemy.At.Distance(ship.At) <= reach && c.mayStrike(ship, enemy) {
			return true
		}
	}
	return false
}
