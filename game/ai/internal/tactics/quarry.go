package tactics

import (
	"cmp"
	"slices"

	"voidwake/game/internal/course"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// chooseGoal picks the surveyed ship's quarry and its goal.
func (c *Captain) chooseGoal(o *outlook) {
	self := &o.self
	centre := self.next
	for _, friend := range o.friends {
		centre.Q, centre.R = centre.Q+friend.next.Q, centre.R+friend.next.R
	}
	o.fleetCentre = hex.Hex{Q: centre.Q / (len(o.friends) + 1), R: centre.R / (len(o.friends) + 1)}
	o.standOff = c.standOff(self)
	prey, sought := c.chooseQuarry(o)
	t := traveller{profile: self, from: poseOf(self.Ship)}
	if o.goal = c.goalOf(&t, prey); !o.goal.set() && !self.Hull.Station() && o.standOff < outOfHarm {
		o.goal = c.detour(&t, sought, prey)
	}
	o.hunting = !o.goal.set() || o.goal.hunts
}

const outOfHarm = 200 // tenths of a hex

// standOff is the range that a ship wants, in tenths of a hex.
func (c *Captain) standOff(ship *profile) int {
	if (ship.Prize || ship.Hull.Civilian) && !c.onTheHunt(ship.Ship) {
		return outOfHarm
	}
	hurt := max(ship.Hull.DamagePoints-2*ship.DamagePoints, 0)
	tenths := c.Weights.Range + c.Weights.HurtRange*hurt/ship.Hull.DamagePoints + c.Weights.DeckRange*min(ship.Hull.Strength(), len(ship.Spec.Squadrons))
	if ship.Hull.Ability == rules.Shroud {
		tenths += c.Weights.ShroudRange
	}
	if ship.layout.oneArc && ship.gunRange > shortGuns {
		tenths += c.Weights.OneArcRange
	}
	// Longer guns than usual keep away, and shorter ones come closer.
	switch {
	case ship.gunRange > longGuns:
		tenths += min(ship.gunRange-longGuns, outOfHarm/2)
	case ship.gunRange > 0 && ship.gunRange < shortGuns:
		tenths = tenths * ship.gunRange / shortGuns
	}
	return tenths
}

// chooseQuarry picks what the ship steers by when no gun bears: an enemy that is near both it and its
// friends, or else a contact. It returns that enemy, if it is a ship, and where it is now.
func (c *Captain) chooseQuarry(o *outlook) (prey *profile, at hex.Hex) {
	const unknown = 12
	self, board := &o.self, c.s.Board
	remoteness := func(h hex.Hex) int { return 2*h.Distance(self.At) + h.Distance(o.fleetCentre) }
	o.quarry = rules.Piece{At: hex.At(board.Columns/2, board.Rows/2)}
	at, least, found := o.quarry.At, 0, false
	c.named = c.withNamed(append(c.named[:0], o.enemies...), self.Ship)
	for _, enemy := range c.named {
		if far := remoteness(enemy.next) + c.distaste(self, enemy); !found || far < least {
			prey, at, least, found = enemy, enemy.At, far, true
			o.quarry = rules.Piece{At: onward(board, enemy.next, enemy.heading, enemy.cruise/2), Facing: enemy.heading}
		}
	}
	for i := range c.s.Contacts {
		if contact := &c.s.Contacts[i]; !contact.Gone && c.s.Hostile(contact.Side, self.Side) {
			if far := remoteness(contact.At) + unknown; !found || far < least {
				prey, at, least, found, o.quarry = nil, contact.At, far, true, contact.Piece
			}
		}
	}
	return prey, at
}

// distaste is how much farther off than it is an enemy counts as a ship's quarry, in thirds of a hex.
func (c *Captain) distaste(ship, enemy *profile) int {
	const ordered, wanted, harmless, anyDistance = 1 << 16, 24, 18, 1 << 10
	switch {
	case c.hunted(ship.Ship, enemy.ID):
		return -ordered
	case c.spares(ship.Ship, enemy.ID):
		return ordered
	case enemy.Prize:
		return harmless
	case len(c.s.Terms.Objectives) == 0:
		return 0
	case c.seizes(ship.Ship, enemy.Ship) || c.warrant(ship.Side, enemy.Ship) > Worth(enemy.Spec.Cost)*point:
		return -wanted
	case !warship(enemy.Ship) && enemy.stake <= Worth(enemy.Spec.Cost)*point && c.sought(ship.Side):
		return anyDistance
	default:
		return 0
	}
}

// sought reports whether the objectives pay a side for any enemy in sight.
func (c *Captain) sought(side rules.SideID) bool {
	for enemy := range c.s.EnemiesOf(side) {
		if c.warrant(side, enemy)+c.ransom(side, enemy) > 0 {
			return true
		}
	}
	return false
}

// withHunted appends the enemies in sight that a ship's orders set it on, but for those already listed.
func (c *Captain) withHunted(enemies []*profile, ship *rules.Ship) []*profile {
	if d, _ := c.s.Directive(ship.ID); d.Task == rules.TaskAttack || d.Task == rules.TaskCapture {
		return c.withEach(enemies, ship.Side, d.Ships)
	}
	return enemies
}

// withNamed is withHunted, and appends the targets of its side's objectives too.
func (c *Captain) withNamed(enemies []*profile, ship *rules.Ship) []*profile {
	for i := range c.s.Terms.Objectives {
		o := &c.s.Terms.Objectives[i]
		if (o.Goal == rules.GoalDestroy || o.Goal == rules.GoalCapture) && len(o.Ships) <= nearby && c.open(i) && !c.s.Hostile(o.Side, ship.Side) {
			enemies = c.withEach(enemies, ship.Side, o.Ships)
		}
	}
	return c.withHunted(enemies, ship)
}

func (c *Captain) withEach(enemies []*profile, side rules.SideID, ids []rules.ShipID) []*profile {
	for _, id := range ids {
		if c.inSight(side, id) && !slices.Contains(enemies, &c.profiles[id]) {
			enemies = append(enemies, c.profile(&c.s.Ships[id]))
		}
	}
	return enemies
}

// gunRange is how near a ship has to be to an enemy to count as fighting it.
func gunRange(ship *rules.Ship) int {
	const near = 4
	reach := cmp.Or(ship.Hull.Reach(), near)
	return max(reach/2-1, min(reach, near))
}

// withinRange returns the goal, as yet with no price, of getting a shot at something.
func (c *Captain) withinRange(t *traveller, track [4]hex.Hex) (goal, course.Ticks) {
	radius := gunRange(t.Ship)
	if t.masked {
		radius = shadowing
	}
	plan, slack := c.near(t, course.Meet, course.Near{Track: track, Radius: radius, Sighted: true}, c.roundsLeft())
	return goal{plan: plan, from: t.from, left: c.roundsLeft()}, slack
}

// detour returns the way round an obstacle that lies between a ship and its quarry, if one does.
func (c *Captain) detour(t *traveller, quarry hex.Hex, prey *profile) goal {
	if !c.careful(t.Ship) || !c.barred(t.from.At, quarry) {
		return goal{}
	}
	const fight = 4 * course.Round
	g, slack := c.withinRange(t, [...]hex.Hex{quarry, quarry, quarry, quarry})
	if !g.set() || g.plan.Time(t.from) == 0 {
		return goal{}
	}
	if g.price, g.wary = t.firepower(), true; prey != nil {
		if warrant := c.warrant(t.Side, prey.Ship); warrant > 0 {
			g.price, g.wary = g.price+c.urgency(warrant, slack-fight)/4, false
		}
	}
	return g
}
