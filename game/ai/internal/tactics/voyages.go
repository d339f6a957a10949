package tactics

import (
	"slices"

	"voidwake/game/internal/course"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// A traveller is a ship, or a contact that moves as if that ship were behind it.
type traveller struct {
	*profile
	from   course.Pose
	masked bool
}

func poseOf(ship *rules.Ship) course.Pose {
	return course.Pose{At: ship.At, Facing: ship.Facing, Straight: min(ship.Straight, ship.Hull.Run)}
}

func openly(ship *profile) *traveller { return &traveller{profile: ship, from: poseOf(ship.Ship)} }

// voyage starts a traveller's voyage, with the helms that it will have in the rounds to come.
func (c *Captain) voyage(t *traveller, aim course.Aim) course.Voyage {
	v := course.Voyage{Board: c.s.Board, Aim: aim}
	if t.masked {
		v.Helm = c.s.HelmOf(rules.ContactID(0).Unit())
		return v
	}
	later := *t.Ship
	later.Turn, later.Straight, later.Faults[rules.FaultThrusters] = rules.Turn{}, 0, false
	if v.Helm = later.Helm(); !v.Helm.Nimble {
		later.Order = rules.Retros
		v.Slow = later.Helm()
	}
	return v
}

// A caution is the time that a damage point is worth.
type caution course.Ticks

// The cautions that a ship may come down through, until it has a way that is in time.
var (
	safestFirst = []caution{caution(course.Round), caution(course.Round / 4), caution(course.Round / 16), 1}
	briskFirst  = safestFirst[1:]
)

// A fear says which enemies a voyage keeps away from.
type fear uint8

const (
	fearless  fear = iota
	fearsSlow      // those that it can outrun
	fearsAll
)

// chart returns the most cautious plan that arrives within some rounds after this one, and the time that
// it has to spare. If none does, it returns one that might with every effort, or else the first and false.
func (c *Captain) chart(t *traveller, v *course.Voyage, cautions []caution, f fear, rounds int) (plan *course.Plan, slack course.Ticks, inTime bool) {
	limit := course.Ticks(rounds+1) * course.Round
	var first *course.Plan
	for _, caution := range cautions {
		c.setTolls(v, t, caution, f)
		next := c.planner.Plan(v)
		if spare := limit - next.Time(t.from); plan == nil || spare > slack+course.Round/2 {
			plan, slack = next, spare
		}
		if first == nil {
			first = plan
		}
		if slack >= 0 || limit-slack == course.Never || !next.Perilous() {
			break
		}
	}
	if effort := limit * course.Ticks(c.book.fullAhead+1) / course.Ticks(max(v.Helm.Most, 1)); slack+effort < 0 {
		return first, slack, false
	}
	return plan, slack, true
}

// setTolls prices hazards and guns by hulls alone, so that a plan outlasts the damage of a round.
func (c *Captain) setTolls(v *course.Voyage, t *traveller, caution caution, f fear) {
	const rocksHitOneIn = 3
	toll := func(d damage) course.Ticks { return max(course.Ticks(d)*course.Ticks(caution)/100, 1) }
	armour := t.armour[hex.Fore]
	if t.masked {
		armour = 0 // its way must not tell what it is
	}
	v.Tolls[rules.Asteroids] = toll(max(blow(100, asteroidBlow, armour)/rocksHitOneIn, 400))
	v.Tolls[rules.Mine] = toll(blow(100, mineBlow, armour))
	v.Tolls[rules.Minefield] = v.Tolls[rules.Mine] * (1 + mostMines) / 2
	if f == fearless {
		return
	}
	guns := v.Guns[:0]
	for enemy := range c.s.EnemiesOf(t.Side) {
		feared := enemy.Hull.Station() || c.careful(t.Ship) && (f == fearsAll || enemy.Hull.Speed < v.Helm.Most)
		if feared && armed(enemy) && len(guns) < cap(guns) {
			guns = append(guns, course.Gun{At: enemy.At, Reach: enemy.Hull.Reach(), Toll: toll(damage(broadsideTenths(enemy.Hull) * 5 / 7))})
		}
	}
}

func armed(ship *rules.Ship) bool { return len(ship.Hull.Batteries) > 0 && !ship.Prize }

func warship(ship *rules.Ship) bool { return armed(ship) && !ship.Hull.Civilian }

// urgency is the price of a round on the way to something that is worth nothing late.
func (c *Captain) urgency(value Worth, slack course.Ticks) Worth {
	return value.percent(c.Weights.Urgency) * Worth(course.Round) / Worth(max(slack, 0)+course.Round)
}

// near returns the plan for getting or staying within some hexes of a track, or nil if there is no way.
func (c *Captain) near(t *traveller, aim course.Aim, near course.Near, rounds int) (*course.Plan, course.Ticks) {
	v := c.voyage(t, aim)
	v.Near = near
	v.Near.Direct = !c.careful(t.Ship) || !c.barred(t.from.At, near.Track[0])
	plan, slack, _ := c.chart(t, &v, briskFirst[:2], fearless, rounds)
	if plan.Time(t.from) == course.Never {
		return nil, 0
	}
	return plan, slack
}

// trackOf returns where a ship will be this round and in those to come, if it holds its course.
func (c *Captain) trackOf(ship *profile) (track [4]hex.Hex) {
	track[0] = ship.next
	for i := 1; i < len(track); i++ {
		track[i] = track[i-1]
		if !c.anchored(ship.Ship) {
			track[i] = onward(c.s.Board, track[i], ship.heading, ship.cruise)
		}
	}
	return track
}

// wakeOf is trackOf for a friend, which may be known to be bound somewhere.
func (c *Captain) wakeOf(friend *profile) [4]hex.Hex {
	track, t := c.trackOf(friend), openly(friend)
	if c.Hasty || c.anchored(friend.Ship) {
		return track
	}
	g := c.posted(t)
	if !g.set() {
		g = c.escape(t)
	}
	g.price = Worth(course.Round)
	for i := 0; g.set() && i < len(track); i++ {
		if i > 0 || !friend.settled {
			c.foretell(&g)
		}
		track[i] = g.from.At
	}
	return track
}

// foretell moves a goal on by the move that its ship is likeliest to make.
func (c *Captain) foretell(g *goal) {
	c.foretold = g.plan.Moves(c.foretold[:0], g.from)
	best, most := &c.foretold[0], g.at(&c.foretold[0])
	for i := range c.foretold {
		if worth := g.at(&c.foretold[i]); worth > most {
			best, most = &c.foretold[i], worth
		}
	}
	if g.then != nil && g.plan.Arrives(g.from.At, best) {
		g.plan, g.then = g.then, nil
	}
	if !best.Leaves {
		g.from, g.left = course.After(best), max(g.left-1, 0)
	}
}

// barred reports whether the line between two hexes crosses an obstacle too large to steer round by eye.
func (c *Captain) barred(from, to hex.Hex) bool {
	const large = 7 // hexes
	var seen [large]hex.Hex
	blocks := func(h hex.Hex) bool { return c.s.Board.Contains(h) && !passable(c.s.Board.At(h)) }
	for h := range from.Between(to) {
		if !blocks(h) {
			continue
		}
		clump := append(seen[:0], h)
		for i := 0; i < len(clump); i++ {
			for next := range clump[i].Within(2) {
				if blocks(next) && !slices.Contains(clump, next) {
					if clump = append(clump, next); len(clump) == large {
						return true
					}
				}
			}
		}
	}
	return false
}

// Delays returns what each of a ship's routes would cost it in getting to a zone, or in staying there, with no
// special order. That is in hundredths of a round, and counts hazards and guns as time.
func Delays(s *rules.State, ship *rules.Ship, to *hex.Zone, aim course.Aim) func(*rules.Route) int {
	c := new(Captain)
	c.regard(s, 0)
	c.side = ship.Side
	t, fears := openly(c.profile(ship)), fearless
	v := c.voyage(t, aim)
	if v.Area, v.Slow = to, (rules.Helm{}); aim == course.Exit {
		fears = fearsSlow
	}
	plan, _, _ := c.chart(t, &v, safestFirst, fears, c.roundsLeft())
	return func(r *rules.Route) int {
		return int(min(plan.Cost(t.from.At, r, c.roundsLeft()), course.Never/100) * 100 / course.Round)
	}
}
