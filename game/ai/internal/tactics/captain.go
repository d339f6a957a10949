// Package tactics judges positions and chooses commands without looking ahead. Its figures are
// estimates that are cheap enough to try on every move; what is legal it always asks the rules.
package tactics

import (
	"cmp"
	"slices"

	"voidwake/game/internal/breath"
	"voidwake/game/internal/course"
	"voidwake/game/internal/habit"
	"voidwake/rules"
)

// Captain chooses for whichever side a state prompts. What it keeps between calls is only scratch
// space and memos, so the same state and seed always give the same command. The zero Captain is ready.
type Captain struct {
	Habit   habit.Habit // set before the first choice, if at all
	Weights *Weights    // likewise. Nil stands for [Tuned].
	// Remit limits what it gives orders to. With nothing there to do it answers Done, or nil if asked to move.
	Remit Remit
	// Hasty is for imagined futures: it only guesses at where a move leads, and steers round no obstacle.
	Hasty  bool
	novice bool // it only advises a beginner, whose ships cannot be trusted to dodge
	// Review, if set, may change each new sheet of orders or plan of fire before the captain follows it.
	Review func(plan []rules.Command) []rules.Command

	s    *rules.State
	side rules.SideID
	seed uint64

	look     uint64 // counts the states seen, so that a profile knows when it is stale
	profiles []profile
	book     rulebook
	lines    sightLines
	agenda   agenda
	planner  course.Planner
	wanted   wanted
	sky      sky
	foretold []rules.Route
	named    []*profile
	outlook  outlook
	gunnery  gunnery
	fates    []fate // by ship

	encounters [encountersAcross][encountersAcross]encounter // by ship and enemy, wrapped round

	ranking
	spare ranking
}

func (c *Captain) regard(s *rules.State, seed uint64) {
	c.s, c.side, c.seed = s, s.Next().Side, seed
	c.Weights = cmp.Or(c.Weights, &Tuned)
	c.look++
	if len(c.profiles) < len(s.Ships) {
		c.profiles = make([]profile, len(s.Ships))
	}
	c.book.use(s.Terms)
	c.lines.use(s.Board)
}

// Choose answers the state's prompt, or returns nil if the question is not one of fleet tactics.
func (c *Captain) Choose(s *rules.State, seed uint64) rules.Command {
	breath.Take()
	c.regard(s, seed)
	switch p := s.Next(); p.Question {
	case rules.AskContacts:
		return c.shuffleContacts()
	case rules.AskOrders:
		return c.orders()
	case rules.AskMove:
		return c.move()
	case rules.AskGrapple:
		return c.grapple(s.ShipOf(p.Actor))
	case rules.AskTargets:
		return c.fire()
	case rules.AskFlight:
		return c.flight()
	case rules.AskBrace:
		return rules.Answer{Yes: habit.Answer(c.Habit.Braces, c.braces(&p))}
	case rules.AskIntercept:
		return rules.Answer{Yes: c.pounces(s.WingOf(p.Actor), p.Target)}
	case rules.AskStance:
		return rules.Answer{Yes: s.WingOf(p.Actor).Mission != rules.MissionStrike && !c.holdsFire(c.carrierOf(s.WingOf(p.Actor)))}
	case rules.AskPressOn:
		return rules.Answer{Yes: c.pressesOn(s.WingOf(p.Actor))}
	case rules.AskLosses:
		return rules.Sacrifice{Squadron: s.WingOf(p.Actor).Squadrons[0]}
	default:
		return nil
	}
}

func (c *Captain) legal(command rules.Command) bool { return c.s.Check(command) == nil }

// roundsLeft counts the rounds after this one.
func (c *Captain) roundsLeft() int { return c.s.Terms.Rounds - c.s.Round }

// whim returns a number below n that depends only on the seed and on salt.
func (c *Captain) whim(salt, n int) int {
	x := (c.seed ^ uint64(salt)) * 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xbf58476d1ce4e5b9
	return int(x >> 32 * uint64(n) >> 32)
}

// nearby is how many friends, and how many enemies, a ship takes into account.
const nearby = 6

// nearest appends the ships that are closest to one, its enemies or its friends, the closest first.
func (c *Captain) nearest(dst []*profile, to *rules.Ship, hostile bool) []*profile {
	type neighbour struct {
		id       rules.ShipID
		distance int
	}
	found := make([]neighbour, 0, nearby+1)
	for i := range c.s.Ships {
		ship := &c.s.Ships[i]
		if ship.Status != rules.ShipActive || ship.ID == to.ID || c.s.Hostile(ship.Side, to.Side) != hostile {
			continue
		}
		d, place := ship.At.Distance(to.At), len(found)
		for place > 0 && found[place-1].distance > d {
			place--
		}
		if place < nearby {
			found = slices.Insert(found, place, neighbour{ship.ID, d})
			found = found[:min(len(found), nearby)]
		}
	}
	for _, n := range found {
		dst = append(dst, c.profile(&c.s.Ships[n.id]))
	}
	return dst
}
