// Package tactics judges positions and chooses commands without looking ahead. Its figures are
// estimates that are cheap enough to try on every move; what is legal it always asks the rules.
package tactics

import (
	"cmp"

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
	Hasty bool
	// Review, if set, may change each new sheet of orders or plan of fire before the captain follows it.
	Review func(plan []rules.Command) []rules.Command

	novice bool // it only advises a beginner, whose ships cannot be trusted to dodge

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

// A Remit picks the ships and contacts that a captain commands, each with its wings. Nil is the whole side.
type Remit func(rules.Unit) bool

func (r Remit) covers(u rules.Unit) bool { return r == nil || r(u) }

// regard turns the captain to a state, which makes stale all that it has worked out about the last.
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
		return rules.Answer{Yes: c.attacksInEngagement(s.WingOf(p.Actor))}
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
