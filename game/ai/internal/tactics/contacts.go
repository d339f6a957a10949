package tactics

import (
	"slices"

	"voidwake/game/internal/course"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// shadowing is how near a contact comes to the enemy: just out of reach of a scan.
const shadowing = 13

// shuffleContacts swaps hidden ships about, so that knowing the scenario does not give them away. A ship
// with orders stays where its author put it.
func (c *Captain) shuffleContacts() rules.Command {
	var swaps []rules.Command
	contacts := 0
	for i := range c.s.Contacts {
		if contact := &c.s.Contacts[i]; contact.Side == c.side && (contact.Ship == rules.NoShip || c.free(&c.s.Ships[contact.Ship])) {
			swaps, contacts = c.s.Options(swaps, contact.Unit()), contacts+1
		}
	}
	swaps = slices.DeleteFunc(swaps, func(swap rules.Command) bool { return !c.free(&c.s.Ships[swap.(rules.Assign).Ship]) })
	const swapsEach, mostSwaps = 6, 60 // on average
	if len(swaps) == 0 || c.whim(0, min(swapsEach*contacts, mostSwaps)) == 0 {
		return rules.Done{}
	}
	return swaps[c.whim(1, len(swaps))]
}

// springs reports whether a hidden ship has more to gain by showing itself than by staying unseen.
func (c *Captain) springs(contact *rules.Contact) bool {
	if contact.Ship == rules.NoShip {
		return false
	}
	ship := c.profile(&c.s.Ships[contact.Ship])
	enemy, found := c.nearestEnemy(contact.At)
	distance := enemy.Distance(contact.At)
	d, _ := c.s.Directive(ship.ID)
	switch {
	case d.Task == rules.TaskLurk:
		return found && distance <= d.Within
	case d.Task == rules.TaskEscort || d.Task == rules.TaskFlee:
		return true // a contact is too slow for either
	case c.neededInSight(contact, ship):
		return true
	case !found || !armed(ship.Ship) && len(ship.Spec.Squadrons) == 0 || d.HoldFire:
		return false
	}
	reach := ship.Speed() + ship.Hull.Reach()/2 + c.Weights.Ambush + 2*min(ship.Hull.Strength(), len(ship.Spec.Squadrons))
	if distance <= reach {
		return true
	}
	const fight = 3 // rounds
	late := (distance-gunRange(ship.Ship))/max(ship.Speed(), 1)+fight > c.roundsLeft() || 2*c.s.Round > c.s.Terms.Rounds
	return warship(ship.Ship) && !ship.Hull.Station() && d.Task != rules.TaskGuard && d.Task != rules.TaskRoute && (late || c.joined())
}

// neededInSight reports whether a hidden ship's objective needs it to show itself: it is about to get there,
// the ground pays by the round, or a contact's pace would be too slow.
func (c *Captain) neededInSight(contact *rules.Contact, ship *profile) bool {
	if len(c.s.Terms.Objectives) == 0 || !c.free(ship.Ship) {
		return false
	}
	t := c.masked(contact, ship)
	hidden := c.earning(t, nil)
	t.masked, t.from.Straight = false, ship.Hull.Run
	shown := c.earning(t, nil)
	if shown.pay == 0 {
		return false
	}
	const margin = 2 * course.Round
	time := shown.plan.Time(t.from)
	return shown.rents || time <= course.Round || hidden.pay == 0 || hidden.plan.Time(t.from)+margin > course.Ticks(hidden.left+1)*course.Round
}

// joined reports whether the enemy's warships have any of the team's ships under their guns.
func (c *Captain) joined() bool {
	for enemy := range c.s.EnemiesOf(c.side) {
		for friend := range c.s.EnemiesOf(enemy.Side) {
			if warship(enemy) && !c.s.Hostile(friend.Side, c.side) && friend.At.Distance(enemy.At) <= enemy.Hull.Reach() {
				return true
			}
		}
	}
	return false
}

func (c *Captain) masked(contact *rules.Contact, ship *profile) *traveller {
	return &traveller{profile: ship, from: course.Pose{At: contact.At, Facing: contact.Facing}, masked: true}
}

// partOf returns the hidden ship whose part a contact plays: its own, or for a decoy any one of its side's.
// With none left it is nil.
func (c *Captain) partOf(contact *rules.Contact) *profile {
	if contact.Ship != rules.NoShip {
		return c.profile(&c.s.Ships[contact.Ship])
	}
	var hidden []*rules.Ship
	for i := range c.s.Ships {
		if ship := &c.s.Ships[i]; ship.Side == contact.Side && ship.Status == rules.ShipHidden {
			hidden = append(hidden, ship)
		}
	}
	if len(hidden) == 0 {
		return nil
	}
	return c.profile(hidden[int(contact.ID)%len(hidden)])
}

// contactToMove returns the side's first contact that has yet to move, or nil. Their order tells nothing of them.
func (c *Captain) contactToMove() *rules.Contact {
	for i := range c.s.Contacts {
		if contact := &c.s.Contacts[i]; contact.Side == c.side && c.Remit.covers(contact.Unit()) && c.s.CanMove(contact.Unit()) == nil {
			return contact
		}
	}
	return nil
}

// drift moves a contact as the ship whose part it plays would go: to its goal, or else toward the enemy.
func (c *Captain) drift(contact *rules.Contact) rules.Command {
	cost := c.stalking(contact)
	c.routes = c.s.Routes(c.routes[:0], contact.Unit())
	best, least := &c.routes[0], 0
	for i := range c.routes {
		r := &c.routes[i]
		if n := cost(r); i == 0 || n < least {
			best, least = r, n
		}
	}
	return rules.Move{Unit: contact.Unit(), To: best.To, Facing: best.Facing}
}

// stalking returns the cost of each of a contact's routes.
func (c *Captain) stalking(contact *rules.Contact) func(*rules.Route) int {
	const seen = 100 // for a hazard
	enemy, _ := c.nearestEnemy(contact.At)
	if ship := c.partOf(contact); ship != nil {
		if d, _ := c.s.Directive(ship.ID); d.Task == rules.TaskLurk {
			return c.lurking(contact, seen)
		}
		t := c.masked(contact, ship)
		var prey *profile
		if hunted := c.withHunted(nil, ship.Ship); len(hunted) > 0 {
			prey, enemy = hunted[0], hunted[0].At
		}
		g := c.goalOf(t, prey)
		if !g.set() {
			g = c.detour(t, enemy, nil)
		}
		if g.set() {
			return func(r *rules.Route) int { return int(g.plan.Cost(contact.At, r, g.left) + g.onward(r)) }
		}
	}
	return func(r *rules.Route) int {
		off := r.To.Distance(enemy) - shadowing
		return seen*int(r.Hazards) + 2*max(off, -2*off) + 2*r.Facing.TurnsTo(r.To.Bearing(enemy))
	}
}

// lurking is the cost of routes for a contact that circles where it is. A ship is drawn back to its start too.
func (c *Captain) lurking(contact *rules.Contact, hazard int) func(*rules.Route) int {
	const near = 2
	return func(r *rules.Route) int {
		cost := hazard*int(r.Hazards) + 2*r.To.Distance(contact.At) + r.Facing.TurnsTo(contact.Facing.Turn(1))
		for _, h := range [...]hex.Hex{r.To, r.To.Step(r.Facing)} {
			if !c.navigable(h) {
				cost += hazard / 4
			}
			if contact.Ship != rules.NoShip {
				cost += 4 * max(h.Distance(c.s.Ships[contact.Ship].At)-near, 0)
			}
		}
		return cost
	}
}
