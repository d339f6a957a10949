package tactics

import (
	"cmp"
	"slices"

	"voidwake/game/internal/course"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// earning returns the goal by which a ship best serves the objectives, if any does.
func (c *Captain) earning(t *traveller, prey *profile) goal {
	best := c.escape(t)
	for _, other := range [...]goal{c.hold(t, prey), c.prize(t, prey)} {
		if other.pay > best.pay {
			best = other
		}
	}
	if best.set() {
		return best
	}
	return c.convoy(t, prey)
}

// ground is an objective's area, as a destination.
type ground struct{ *rules.Objective }

func (g ground) Contains(h hex.Hex) bool { return g.Zone().Contains(h) }

func (g ground) distance(from hex.Hex) int { return g.Zone().Nearest(from).Distance(from) }

// roundsFor counts the rounds after this one that an objective has left.
func (c *Captain) roundsFor(o *rules.Objective) int {
	if o.ByRound > 0 {
		return min(o.ByRound-c.s.Round, c.roundsLeft())
	}
	return c.roundsLeft()
}

// counts reports whether an objective is open, and pays a ship's team for that ship.
func (c *Captain) counts(objective int, goal rules.Goal, ship *rules.Ship) bool {
	o := &c.s.Terms.Objectives[objective]
	return o.Goal == goal && c.open(objective) && !c.s.Hostile(o.Side, ship.Side) && slices.Contains(o.Ships, ship.ID)
}

// mostCharted is how many areas of a kind a ship finds its way to, the most promising first. Each takes a survey of the board.
const mostCharted = 6

// exits returns the areas by which a ship is to escape, or of many those that pay most for how far they are.
func (c *Captain) exits(t *traveller) (exits []ground) {
	for i := range c.s.Terms.Objectives {
		if c.counts(i, rules.GoalEscape, t.Ship) {
			exits = append(exits, ground{&c.s.Terms.Objectives[i]})
		}
	}
	if len(exits) <= mostCharted {
		return exits
	}
	promise := func(g ground) Worth {
		return c.reward(g.Objective) * 10 / Worth(10+g.distance(t.from.At)/max(t.Speed(), 1))
	}
	slices.SortStableFunc(exits, func(a, b ground) int { return cmp.Compare(promise(b), promise(a)) })
	return exits[:mostCharted]
}

// escape returns the best exit that a ship can reach in time.
func (c *Captain) escape(t *traveller) (best goal) {
	var most Worth
	for _, exit := range c.exits(t) {
		o, v := exit.Objective, c.voyage(t, course.Exit)
		v.Area = exit
		plan, slack, inTime := c.chart(t, &v, safestFirst, fearsSlow, c.roundsFor(o))
		if !inTime {
			continue
		}
		pay := c.reward(o)/Worth(max(o.Count, 1)) + t.stake/4
		const longWay = 10 * course.Round
		if merit := pay * Worth(longWay) / Worth(longWay+plan.Rest(t.from)); !best.set() || merit > most {
			best, most = goal{plan: plan, from: t.from, left: c.roundsFor(o), price: max(c.urgency(pay, slack), pay.percent(c.Weights.Escape)), pay: pay}, merit
			best.waits = slack > 2*course.Round && c.escorted(t.Ship)
		}
	}
	return best
}

// A claim is what an area is worth to a team, to hold or to deny.
type claim struct {
	ground
	rent, reward Worth // for each round, and at the last
	rounds       int
	ships        int // that it takes
	decisive     bool
}

func (k *claim) pay() Worth { return k.rent*Worth(k.rounds+1) + k.reward }

// claims appends the areas that a ship could hold or deny. Objectives that share an area add up.
func (c *Captain) claims(dst []claim, ship *rules.Ship) []claim {
	for i := range c.s.Terms.Objectives {
		o := &c.s.Terms.Objectives[i]
		if o.Goal != rules.GoalHold || !c.open(i) {
			continue
		}
		ships := 1
		if c.counts(i, rules.GoalHold, ship) {
			ships = o.Count
		} else if !c.s.Hostile(o.Side, ship.Side) || !warship(ship) {
			continue
		}
		same := slices.IndexFunc(dst, func(k claim) bool { return k.Area == o.Area && k.rounds == c.roundsFor(o) })
		if same < 0 {
			same, dst = len(dst), append(dst, claim{ground: ground{o}, rounds: c.roundsFor(o)})
		}
		k := &dst[same]
		k.rent, k.reward = k.rent+(Worth(o.PointsPerRound)*point).percent(c.Weights.Objective), k.reward+c.reward(o)
		k.ships, k.decisive = max(k.ships, ships), k.decisive || o.Decisive
	}
	return dst
}

// needed reports whether too few friends are better placed for one of some claims than a ship is.
func (c *Captain) needed(t *traveller, k *claim, all []claim) bool {
	own, ahead := k.distance(t.from.At), 0
	for friend := range c.s.Fleet() {
		if friend.ID == t.ID || c.s.Hostile(friend.Side, t.Side) || friend.Prize || !c.s.Hostile(k.Side, t.Side) && !slices.Contains(k.Ships, friend.ID) {
			continue
		}
		d := k.distance(friend.At)
		if d > own || d == own && friend.ID > t.ID || d > 0 && (friend.Hull.Station() || !c.free(friend)) {
			continue
		}
		if !slices.ContainsFunc(all, func(other claim) bool { return other.distance(friend.At) < d }) {
			ahead++
		}
	}
	return ahead < k.ships
}

// hold returns the best area that needs a ship, and that it can reach in time.
func (c *Captain) hold(t *traveller, prey *profile) goal {
	all := c.claims(make([]claim, 0, 4), t.Ship)
	merit := func(k claim) Worth {
		rounds := Worth(k.distance(t.from.At) / max(t.Speed(), 1))
		return (k.pay() - k.rent*rounds) * 10 / (10 + rounds)
	}
	slices.SortStableFunc(all, func(a, b claim) int { return cmp.Compare(merit(b), merit(a)) })
	for i, charted := 0, 0; i < len(all) && charted < mostCharted && merit(all[i]) > 0; i++ {
		if k := &all[i]; k.decisive || c.needed(t, k, all) {
			if g := c.holding(t, k, prey); g.set() {
				return g
			}
			charted++
		}
	}
	return goal{}
}

// holding returns the goal of a claim, or none if it is too late to set out, or there is time for better things first.
func (c *Captain) holding(t *traveller, k *claim, prey *profile) goal {
	const comingAbout, dueInRounds, threatening = 7 * course.Round, 12, 6
	price, v := max(k.rent, k.reward/dueInRounds, 1), c.voyage(t, course.Stay)
	v.Area, v.Due = k.ground, course.Ticks(k.reward*Worth(course.Round)/price)
	cautions := briskFirst
	if k.rent == 0 {
		cautions = safestFirst
	}
	plan, slack, inTime := c.chart(t, &v, cautions, fearless, k.rounds)
	busy := prey == nil || raider(prey) || prey.stake > k.pay()/2
	if !inTime || busy && k.rent == 0 && !k.decisive && slack > comingAbout {
		return goal{}
	}
	g := goal{plan: plan, from: t.from, left: k.rounds, price: price, pay: k.pay(), rents: k.rent > 0}
	switch g.hunts = raider(prey) || prey != nil && (prey.stake > k.pay() || k.distance(prey.At) <= threatening); {
	case !g.hunts:
		g.price = max(price, t.firepower()) // it has nothing better to do, however small the pay
	case raider(prey) && k.reward == 0:
		g.price = price.percent(c.Weights.Rent)
	}
	if plan.Time(t.from) > 0 {
		g.price = max(g.price, c.urgency(k.reward, slack)/2)
	}
	return g
}

// prize returns the goal of boarding a ship's prey, if that is wanted whole.
func (c *Captain) prize(t *traveller, prey *profile) goal {
	if prey == nil || !c.seizes(t.Ship, prey.Ship) {
		return goal{}
	}
	g, slack := c.alongside(t, prey)
	if g.set() {
		const melee = 3 * course.Round
		g.pay = c.ransom(t.Side, prey.Ship)
		g.price = t.firepower() + c.urgency(g.pay, slack-melee)/4
	}
	return g
}

// wouldTake reports whether a ship's side wants an enemy whole, and has the boarders for it with that ship's help.
func (c *Captain) wouldTake(ship, enemy *profile) bool {
	return c.wantsWhole(ship.Side, enemy) && c.couldBoard(ship.Ship, enemy.Ship) && c.boarders(ship.Side, enemy.Ship) >= enemy.Parties
}

// boarders counts the parties that a side's team could bring against an enemy.
func (c *Captain) boarders(side rules.SideID, enemy *rules.Ship) (parties int) {
	for friend := range c.s.Fleet() {
		if !c.s.Hostile(friend.Side, side) && !friend.Hull.Station() && c.couldBoard(friend, enemy) {
			parties += friend.Parties
		}
	}
	return parties
}

func (c *Captain) couldBoard(ship, target *rules.Ship) bool {
	alongside := *ship
	alongside.At = target.At.Step(target.Facing)
	return c.s.CanGrapple(&alongside, target.ID) == nil
}

// alongside returns the goal, as yet with no price, of ending a move next to a ship. One that has yet to
// move can be grappled where it lies.
func (c *Captain) alongside(t *traveller, target *profile) (goal, course.Ticks) {
	track := c.trackOf(target)
	if c.s.Phase == rules.PhasePiloting {
		track[0] = target.At
	}
	plan, slack := c.near(t, course.Meet, course.Near{Track: track, Radius: 1}, c.roundsLeft())
	return goal{plan: plan, from: t.from, left: c.roundsLeft(), hunts: true, moving: !target.settled}, slack
}

// convoy keeps a warship with the nearest friend that has to escape, unless its prey is worth more or could come for that friend.
func (c *Captain) convoy(t *traveller, prey *profile) goal {
	if !warship(t.Ship) {
		return goal{}
	}
	var ward *rules.Ship
	for i := range c.s.Terms.Objectives {
		o := &c.s.Terms.Objectives[i]
		if o.Goal != rules.GoalEscape || prey != nil && c.warrant(t.Side, prey.Ship) >= c.reward(o) {
			continue
		}
		for _, id := range o.Ships {
			ship := &c.s.Ships[id]
			if ship.Status == rules.ShipActive && id != t.ID && c.counts(i, rules.GoalEscape, ship) && !c.s.Hostile(ship.Side, t.Side) &&
				(ward == nil || ship.At.Distance(t.from.At) < ward.At.Distance(t.from.At)) {
				ward = ship
			}
		}
	}
	if ward == nil || raider(prey) {
		return goal{}
	}
	g := c.company(t, c.profile(ward))
	g.price, g.moving = t.firepower().percent(c.Weights.Convoy), false
	return g
}

// raider reports whether a ship's prey, if it has any, is one that has to be fought sooner or later.
func raider(prey *profile) bool { return prey != nil && warship(prey.Ship) && !prey.Hull.Station() }

// escortReach is how far an escort may be from its ward.
const escortReach = 4

// company returns the goal, as yet with no price, of staying with a friend.
func (c *Captain) company(t *traveller, ward *profile) goal {
	plan, _ := c.near(t, course.Stay, course.Near{Track: c.wakeOf(ward), Radius: escortReach}, c.roundsLeft())
	return goal{plan: plan, from: t.from, left: c.roundsLeft(), moving: !ward.settled}
}
