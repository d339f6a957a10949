// Package missions deals battles that try a computer player's grasp of a map and an objective. The first
// side has the task, and each deadline is one that the rules are known to allow.
package missions

import (
	"context"
	"math/rand/v2"
	"slices"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/bout"
	"voidwake/maps"
	"voidwake/rules"
)

// Outcome is how a battle ended, and what happened in it.
type Outcome struct {
	*rules.View
	Log   rules.Log
	Turns []Turn // of the first side
}

// A Turn is a command, and the view in which it was given.
type Turn struct {
	*rules.View
	Command rules.Command
}

// Play has a player take the first side of a battle against a captain.
func Play(ctx context.Context, s *maps.Scenario, player string, seed uint64) (o Outcome, err error) {
	m := game.New(s, []string{player, ai.Default}, seed)
	players, err := bout.Seat(m)
	if err != nil {
		return o, err
	}
	subject := players[0]
	players[0] = bout.Func(func(v *rules.View, seed uint64) rules.Command {
		command := subject.Choose(ctx, v, seed)
		o.Turns = append(o.Turns, Turn{m.View(v.Side), command})
		return command
	})
	err = bout.Play(ctx, m, players)
	o.View, o.Log = m.View(rules.NoSide), m.History()
	return o, err
}

// A Kind is a task, on any map, with any hull and heading.
type Kind struct {
	Name string
	// Done reports whether the first side did what a player would expect.
	Done func(Outcome) bool
	deal func(*draft) bool // false if the task came out impossible
}

// Kinds are the tasks that objectives and the map set.
var Kinds = []Kind{
	{"maze", met, maze},
	{"belt", func(o Outcome) bool { return met(o) && !o.hurtBy(rules.CauseMine) && !o.hurtBy(rules.CauseAsteroids) }, belt},
	{"siege", met, siege},
	{"hold", met, hold},
	{"rent", func(o Outcome) bool { return o.Result.Won[0] }, rent},
	{"capture", met, capture},
	{"escort", func(o Outcome) bool { return met(o) && !o.Ships[0].Crippled() }, escort},
	{"ambush", ambushed, ambush},
	{"torpedoes", func(o Outcome) bool { return !o.hurtBy(rules.CauseTorpedo) }, torpedoes},
}

// Deal returns the kind's battle for a seed.
func (k Kind) Deal(seed uint64) (*maps.Scenario, error) {
	for source := rand.New(rand.NewPCG(seed, 0)); ; {
		if d := (&draft{Rand: source}); k.deal(d) || d.err != nil {
			return d.scenario()
		}
	}
}

func met(o Outcome) bool { return o.Progress[0].Met }

func (o Outcome) hurtBy(cause rules.Cause) bool {
	return slices.ContainsFunc(o.Log, func(e rules.Event) bool { return e.Kind == rules.EventDamaged && e.Side == 0 && e.Cause == cause })
}

// ambushed reports whether the first side showed no ship in the first round, and one that was hidden did damage later.
func ambushed(o Outcome) bool {
	round := 0
	for _, e := range o.Log {
		switch {
		case e.Kind == rules.EventPhase:
			round = e.Amount
		case e.Kind == rules.EventRevealed && round <= 1:
			return false
		case e.Kind == rules.EventDamaged && e.Side != 0:
			if ship := o.ShipOf(o.Origin(e.Actor)); ship != nil && ship.Spec.Hidden {
				return true
			}
		}
	}
	return false
}
